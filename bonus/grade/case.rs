//! What a mark is given for.

use crate::class::task::{Program, Task};
use crate::class::verdict::Rule;

/// With no side over this, a right program has no excuse for being slow.
const SMALL_SIDE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Basics,
    Generating,
    Solving,
    Optimization,
    Robustness,
}

impl Heading {
    pub const ALL: [Self; 5] =
        [Self::Basics, Self::Generating, Self::Solving, Self::Optimization, Self::Robustness];

    pub fn name(self) -> &'static str {
        match self {
            Self::Basics => "basics",
            Self::Generating => "generating",
            Self::Solving => "solving",
            Self::Optimization => "optimization",
            Self::Robustness => "robustness",
        }
    }
}

pub enum Work {
    /// Each of these runs must be right.
    Runs(Vec<Task>),
    /// No run in the other cases may break this.
    Rule(Rule),
}

pub struct Case {
    pub heading: Heading,
    pub name: String,
    pub program: Program,
    pub work: Work,
    /// The subject is silent or disputed, so a fault is only noted.
    pub is_optional: bool,
    /// A fixed reply would meet it, so it counts only for a program that has shown work in another case.
    pub needs_proof: bool,
    /// `--only` lets it through.
    pub is_selected: bool,
}

impl Case {
    pub fn new(heading: Heading, name: String, program: Program, work: Work) -> Self {
        Self { heading, name, program, work, is_optional: false, needs_proof: false, is_selected: true }
    }

    pub fn of_tasks(heading: Heading, name: String, tasks: Vec<Task>) -> Self {
        Self::new(heading, name, tasks[0].program(), Work::Runs(tasks))
    }

    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn needing_proof(self) -> Self {
        Self { needs_proof: true, ..self }
    }

    pub fn tasks(&self) -> &[Task] {
        match &self.work {
            Work::Runs(tasks) => tasks,
            Work::Rule(_) => &[],
        }
    }

    pub fn is_small(&self) -> bool {
        let mut sizes = self.tasks().iter().filter_map(Task::size);
        sizes.all(|size| size.width().max(size.height()) <= SMALL_SIDE)
    }

    fn is_refusal(&self) -> bool {
        matches!(self.tasks(), [Task::Refuse { .. }])
    }

    pub fn asks_for_a_real_maze(&self) -> bool {
        matches!(self.tasks(), [Task::Generate { must_be_real: true, .. }])
    }

    /// Whether `other` needs this case to have run, even if `--only` hides it.
    pub fn informs(&self, other: &Self, has_shown_work: bool) -> bool {
        let is_quick = self.tasks().len() == 1 && self.is_small() && !self.is_optional;
        let is_first_proof = !self.needs_proof && !has_shown_work;
        let is_needed = match other.work {
            Work::Rule(Rule::ErrorStream) => self.is_refusal() || is_first_proof,
            Work::Rule(_) => !self.is_refusal(),
            Work::Runs(_) => other.needs_proof && is_first_proof,
        };
        self.program == other.program && is_quick && is_needed
    }
}
