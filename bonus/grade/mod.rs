//! Grades someone's `generator` and `solver`.
//!
//! A case fails on the content of its output. A fault of form, such as a final newline, would show in every
//! case, so it is set aside, and fails the one case that is about it.

mod evidence;
mod process;
pub mod report;
mod suite;
mod verdict;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::os::DeferredInterrupt;
use crate::progress::Progress;
use evidence::Folder;
use suite::{Case, Heading};
use verdict::{Failure, Rule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Generator,
    Solver,
}

impl Program {
    pub const BOTH: [Self; 2] = [Self::Generator, Self::Solver];

    fn name(self) -> &'static str {
        match self {
            Self::Generator => "generator",
            Self::Solver => "solver",
        }
    }

    pub fn path(self, submission: &Path) -> PathBuf {
        submission.join(self.name()).join(self.name())
    }
}

/// How a case went.
pub struct Graded {
    heading: Heading,
    name: String,
    seconds: f64,
    failure: Option<Failure>,
    notes: Vec<String>,
}

pub struct Grades {
    cases: Vec<Graded>,
    /// Where the failures' input and output are.
    folder: Option<PathBuf>,
}

impl Grades {
    pub fn failed(&self) -> usize {
        self.cases.iter().filter(|case| case.failure.is_some()).count()
    }
}

/// `submission` must be an absolute path.
pub fn grade(submission: &Path, timeout: Duration) -> io::Result<Grades> {
    let _interrupt = DeferredInterrupt::new();
    let (folder, mut progress, suite) = (Folder::new()?, Progress::new(Duration::ZERO), suite::cases());
    let mut grader = Grader { submission, timeout, folder, slips: Vec::new(), answered: Vec::new() };
    let mut cases = Vec::new();
    for (index, case) in suite.iter().enumerate() {
        progress.show(&format!("{}/{} {}", index + 1, suite.len(), case.name));
        cases.push(grader.run(case, index + 1)?);
    }
    cases.extend(
        Program::BOTH.into_iter().flat_map(|program| Rule::ALL.map(|rule| grader.rule_case(program, rule))),
    );
    cases.sort_by_key(|case| case.heading);
    let folder =
        cases.iter().any(|case| case.failure.as_ref().is_some_and(|failure| failure.repeat.is_some()));
    Ok(Grades { folder: folder.then(|| grader.folder.keep()), cases })
}

struct Grader<'a> {
    submission: &'a Path,
    timeout: Duration,
    folder: Folder,
    /// The first fault of form against each rule.
    slips: Vec<(Program, Rule, Failure)>,
    /// The programs that have printed an answer whose form could be judged.
    answered: Vec<Program>,
}

impl Grader<'_> {
    fn run(&mut self, case: &Case, number: usize) -> io::Result<Graded> {
        let mut graded = Graded {
            heading: case.heading,
            name: case.name.clone(),
            seconds: 0.0,
            failure: None,
            notes: Vec::new(),
        };
        let program = case.program.path(self.submission);
        if !program.is_file() {
            graded.failure = Some(missing(case.program));
            return Ok(graded);
        }
        let exhibit = self.folder.exhibit(number, &program, case)?;
        let run = process::run(exhibit.command(), self.timeout, case.most_output())?;
        let mut verdict = verdict::judge(case, &run)?;
        if case.is_optional {
            verdict.forgive();
        }
        if verdict.has_form && !self.answered.contains(&case.program) {
            self.answered.push(case.program);
        }
        verdict.slips.retain(|(rule, _)| {
            !self.slips.iter().any(|(program, known, _)| (*program, known) == (case.program, rule))
        });
        if verdict.failure.is_some() || !verdict.slips.is_empty() {
            let repeat = exhibit.keep(&run)?;
            let with_repeat = |failure| Failure { repeat: Some(repeat.clone()), ..failure };
            graded.failure = verdict.failure.map(with_repeat);
            self.slips.extend(
                verdict.slips.into_iter().map(|(rule, failure)| (case.program, rule, with_repeat(failure))),
            );
        } else {
            exhibit.discard();
        }
        Ok(Graded { seconds: run.time.as_secs_f64(), notes: verdict.notes, ..graded })
    }

    fn rule_case(&self, program: Program, rule: Rule) -> Graded {
        let slip = self.slips.iter().find(|(by, broken, _)| (*by, *broken) == (program, rule));
        let failure = match slip {
            Some((.., failure)) => Some(failure.clone()),
            None if self.answered.contains(&program) => None,
            None if program.path(self.submission).is_file() => {
                Some(Failure::new("an answer to judge", "none in any case"))
            }
            None => Some(missing(program)),
        };
        Graded {
            heading: Heading::Basics,
            name: format!("{} {}", program.name(), rule.name()),
            seconds: 0.0,
            failure,
            notes: Vec::new(),
        }
    }
}

fn missing(program: Program) -> Failure {
    Failure::new(&format!("a program at {0}/{0}", program.name()), "it is missing; build it first")
}
