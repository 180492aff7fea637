//! How a submission did.

use std::path::PathBuf;
use std::time::Duration;

use dante::Size;

use super::case::{Case, Heading};
use crate::class::stage::Outcome;
use crate::class::task::Task;
use crate::class::verdict::{Failure, Note};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    /// An optional case that is not met. It counts neither way.
    Unmet,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Unmet => "unmet",
        }
    }
}

/// The run that shows a failure.
#[derive(Clone)]
pub struct Exhibit {
    pub task: Task,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The size at which it first failed, if a smaller one was looked for.
    pub first_size: Option<Size>,
    /// The shell commands that repeat it, once it is kept: as it was, and for a crash under valgrind.
    pub repeat: Option<String>,
    pub debug: Option<String>,
}

impl Exhibit {
    pub fn new(task: &Task, outcome: &Outcome) -> Self {
        Self {
            task: task.clone(),
            stdout: outcome.stdout.clone(),
            stderr: outcome.stderr.clone(),
            first_size: None,
            repeat: None,
            debug: None,
        }
    }

    /// What came of the search for a smaller failing size.
    pub fn smallest(&self) -> Option<String> {
        let first = self.first_size?;
        let size = self.task.size()?;
        Some(if size == first { size.to_string() } else { format!("{size}, shrunk from {first}") })
    }
}

/// How a case went.
#[derive(Clone)]
pub struct Graded<'a> {
    pub case: &'a Case,
    pub failure: Option<Failure>,
    pub exhibit: Option<Exhibit>,
    /// Of all its runs, if it had some and they passed.
    pub seconds: Option<f64>,
    pub notes: Vec<Note>,
}

impl<'a> Graded<'a> {
    pub fn new(case: &'a Case, failure: Option<Failure>) -> Self {
        Self { case, failure, exhibit: None, seconds: None, notes: Vec::new() }
    }

    pub fn status(&self) -> Status {
        match self.failure {
            None => Status::Passed,
            Some(_) if self.case.is_optional => Status::Unmet,
            Some(_) => Status::Failed,
        }
    }

    /// The failure, if it counts.
    pub fn fault(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|_| !self.case.is_optional)
    }

    /// Whether both fail, and likely from one bug.
    pub fn fails_like(&self, other: &Self) -> bool {
        let key = |graded: &Self| graded.fault().map(|failure| (graded.case.program, failure.cause));
        key(self).is_some() && key(self) == key(other)
    }

    /// Its notes, and why it is unmet if it is.
    pub fn remarks(&self) -> Vec<String> {
        let unmet = self.failure.iter().filter(|_| self.case.is_optional);
        let unmet = unmet.map(|failure| format!("not required, and not met: {}", failure.came));
        self.notes.iter().map(|note| note.text().to_owned()).chain(unmet).collect()
    }
}

pub struct Grades<'a> {
    pub submission: String,
    pub seed: u64,
    /// By heading.
    pub(super) cases: Vec<Graded<'a>>,
    /// Why the folder could not be read or built, if so.
    pub(super) trouble: Option<String>,
    /// Why a program has next to no marks: it is missing, say, or always hangs.
    pub(super) note: String,
    /// For each program that passed a small case, the longest that such a run took.
    pub(super) usual_times: [Option<Duration>; 2],
    /// Where the failures' input and output are.
    pub(super) folder: Option<PathBuf>,
}

impl Grades<'_> {
    pub fn is_flawless(&self) -> bool {
        self.count(Status::Failed) == 0 && self.trouble.is_none()
    }

    pub(super) fn count(&self, status: Status) -> usize {
        self.cases.iter().filter(|graded| graded.status() == status).count()
    }

    /// The cases of a heading that passed, and all of them that count, unless there are none.
    pub(super) fn score(&self, heading: Heading) -> Option<(usize, usize)> {
        let under = || self.cases.iter().filter(|graded| graded.case.heading == heading).map(Graded::status);
        let passed = under().filter(|&status| status == Status::Passed).count();
        let counted = under().filter(|&status| status != Status::Unmet).count();
        (counted > 0).then_some((passed, counted))
    }

    /// The percentage under each heading and then their mean, to one decimal, with their names.
    pub(super) fn marks(&self) -> Vec<(&'static str, Option<f64>)> {
        let percent = |heading| self.score(heading).map(|(passed, all)| 100.0 * passed as f64 / all as f64);
        let mut marks = Vec::from(Heading::ALL.map(|heading| (heading.name(), percent(heading))));
        let given: Vec<f64> = marks.iter().filter_map(|&(_, mark)| mark).collect();
        let mean = (!given.is_empty()).then(|| given.iter().sum::<f64>() / given.len() as f64);
        marks.push(("total", mean));
        for (_, mark) in &mut marks {
            *mark = mark.map(|mark| (mark * 10.0).round() / 10.0);
        }
        marks
    }
}
