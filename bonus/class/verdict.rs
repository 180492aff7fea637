//! Judges one run, by the code behind `check`.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use dante::machine::Cpu;
use dante::maze::{Place, NO_SOLUTION};
use dante::program::{Error, FAILURE};
use dante::{Mode, ReadError, Size};

use super::cannot;
use super::stage::Outcome;
use super::task::{Task, INPUT};
use crate::formats::dante::Text;
use crate::judge::facts::Facts;
use crate::judge::solution::Answer;
use crate::judge::steps::searched_steps;
use crate::judge::{kind_flaws, real, size_flaw, Flaw, Kind};
use crate::runner::Ending;

/// Readers of the subject agree that a maze needs a loop only if both sides are this long.
const LOOP_SIDE: usize = 10;
const EXCERPT: usize = 60;

/// Two runs with one cause fail in the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    NotStarted,
    Ended(Ending),
    Output(Kind),
    ExitCode,
    Broke(Rule),
    /// There was no run: the program is missing, or always hangs, or has given nothing to judge.
    Missing,
    Hangs,
    Unproven,
}

#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    pub expected: String,
    pub came: String,
    /// In standard output.
    pub place: Option<Place>,
}

impl Failure {
    pub fn new(cause: Cause, expected: &str, came: &str) -> Self {
        Self { cause, expected: expected.to_owned(), came: came.to_owned(), place: None }
    }

    fn of_flaws(expected: &str, flaws: &[Flaw]) -> Option<Self> {
        let cause = Cause::Output(flaws.first()?.kind);
        let came: Vec<String> = flaws.iter().map(Flaw::to_string).collect();
        let place = flaws.iter().find_map(|flaw| flaw.place);
        Some(Self { place, ..Self::new(cause, expected, &came.join("; ")) })
    }

    pub fn is_timeout(&self) -> bool {
        self.cause == Cause::Ended(Ending::TimedOut)
    }
}

/// A rule of form. A program that breaks one does so in every run, so that is set apart from the run's content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    ExactBytes,
    ExitCode,
    ErrorStream,
}

impl Rule {
    /// What it is to break it.
    pub fn breach(self) -> &'static str {
        match self {
            Self::ExactBytes => "not the exact bytes",
            Self::ExitCode => "an exit code other than 0",
            Self::ErrorStream => "an error on standard output",
        }
    }
}

/// What is worth telling, and costs nothing.
#[derive(Clone, PartialEq, Eq)]
pub enum Note {
    Detour,
    Other(String),
}

impl Note {
    pub fn text(&self) -> &str {
        match self {
            Self::Detour => "the path is valid, but not the shortest",
            Self::Other(text) => text,
        }
    }
}

#[derive(Default)]
pub struct Verdict {
    pub failure: Option<Failure>,
    /// The rules that could be applied to this run, and how each was broken, if it was.
    pub rules: Vec<(Rule, Option<Failure>)>,
    pub notes: Vec<Note>,
    /// It printed a right maze or a right path, which no fixed reply can do.
    pub shows_work: bool,
}

impl Verdict {
    pub fn of(task: &Task, outcome: &Outcome, timeout: Duration) -> Result<Self, Error> {
        let mut verdict = Self::default();
        match outcome.run.as_ref().map(|run| run.ending) {
            Ok(Ending::Exited(code)) => verdict.judge(task, &Printed { outcome, code })?,
            Ok(ending) => {
                let expected = "the program to end by itself, with an exit code";
                let came = abnormal_end(ending, timeout);
                verdict.failure = Some(Failure::new(Cause::Ended(ending), expected, &came));
            }
            Err(error) => {
                let came = format!("it could not be started: {error}");
                verdict.failure = Some(Failure::new(Cause::NotStarted, "a program that runs", &came));
            }
        }
        Ok(verdict)
    }

    fn judge(&mut self, task: &Task, printed: &Printed) -> Result<(), Error> {
        match *task {
            Task::Generate { size, mode, must_be_real } => self.judge_maze(printed, size, mode, must_be_real),
            Task::Solve { .. } => self.judge_answer(printed, &task.input()?.unwrap_or_default())?,
            Task::Refuse { .. } => self.judge_refusal(printed),
        }
        Ok(())
    }

    fn note(&mut self, text: impl Into<String>) {
        self.notes.push(Note::Other(text.into()));
    }

    fn apply(&mut self, rule: Rule, failure: Option<Failure>) {
        self.rules.push((rule, failure.map(|failure| Failure { cause: Cause::Broke(rule), ..failure })));
    }

    fn judge_bytes(&mut self, forms: &[Flaw]) {
        self.apply(Rule::ExactBytes, Failure::of_flaws("the subject's exact bytes", forms));
    }

    fn judge_maze(&mut self, printed: &Printed, size: Size, mode: Mode, must_be_real: bool) {
        let maze = match Text::read(&printed.outcome.stdout[..]) {
            Ok(maze) => maze,
            Err(ReadError::Fault(fault)) => {
                self.failure = Some(printed.unreadable("a maze", &Flaw::of_fault(&fault)));
                return;
            }
            Err(ReadError::Io(_)) => unreachable!("memory gives every read"),
        };
        self.judge_bytes(&maze.forms.iter().map(Flaw::of_form).collect::<Vec<_>>());
        self.apply(Rule::ExitCode, printed.wrong_code(0));
        if let Some(flaw) = size_flaw(maze.grid.size(), size) {
            self.failure = Failure::of_flaws("a maze of the size asked for", &[flaw]);
            return;
        }
        let mut cpu = Cpu::best();
        let facts = Facts::of(&maze.grid, &mut cpu);
        let is_solvable = searched_steps(&maze.grid, &mut cpu).is_some();
        let expected = if mode == Mode::Perfect { "a perfect maze" } else { "an imperfect maze" };
        self.failure = Failure::of_flaws(expected, &kind_flaws(&maze, &facts, is_solvable, mode, LOOP_SIDE));
        self.shows_work = self.failure.is_none();
        if must_be_real && self.failure.is_none() {
            self.failure = Failure::of_flaws("a real maze", real::flaw(&maze.grid).as_slice());
        }
        if facts.wall_blocks > 0 {
            self.note("it has 2x2 blocks of wall, which some readers of the subject forbid");
        }
        let side = size.width().min(size.height());
        if mode == Mode::Imperfect && facts.loops == 0 && (2..LOOP_SIDE).contains(&side) {
            self.note("a small imperfect maze has no loop");
        }
    }

    fn judge_answer(&mut self, printed: &Printed, input: &[u8]) -> Result<(), Error> {
        let maze = Text::read(input).map_err(|fault| Error::in_file(INPUT.as_ref(), fault))?;
        let least = searched_steps(&maze.grid, &mut Cpu::best());
        let answer =
            Answer::read(&printed.outcome.stdout).map_err(|error| cannot("read an answer", &error))?;
        let review = answer.review(&maze, least);
        let expected = match least {
            Some(_) => "the maze with one path marked",
            None => "'no solution found' on standard output",
        };
        self.failure = Failure::of_flaws(expected, &review.flaws);
        match answer {
            Answer::Malformed(_) => self.failure = Some(printed.unreadable(expected, &review.flaws[0])),
            Answer::Marked(_) => {
                self.judge_bytes(&review.forms);
                self.apply(Rule::ExitCode, printed.wrong_code(0));
                self.shows_work = self.failure.is_none();
            }
            // The subject is silent on a newline after the words, and on their exit code.
            Answer::NoSolution { .. } => {
                self.judge_bytes(review.misspelling.as_slice());
                for form in &review.forms {
                    self.note(form.to_string());
                }
                if printed.code != 0 {
                    self.note(format!("exit code {} with '{NO_SOLUTION}'", printed.code));
                }
            }
        }
        self.notes.extend(review.detour.map(|_| Note::Detour));
        Ok(())
    }

    fn judge_refusal(&mut self, printed: &Printed) {
        self.failure = printed.wrong_code(FAILURE);
        if printed.code == 0 {
            return;
        }
        let Outcome { stdout, stderr, .. } = printed.outcome;
        let came = format!("{} on standard output", excerpt(stdout));
        let misplaced =
            Failure::new(Cause::Broke(Rule::ErrorStream), "errors on standard error alone", &came);
        self.apply(Rule::ErrorStream, (!stdout.is_empty()).then_some(misplaced));
        if stdout.is_empty() && stderr.is_empty() {
            self.note("it refuses without a message");
        }
    }
}

/// A run that ended by itself.
struct Printed<'a> {
    outcome: &'a Outcome,
    code: i32,
}

impl Printed<'_> {
    fn wrong_code(&self, wanted: i32) -> Option<Failure> {
        let exit_code = |code: i32| format!("exit code {code}");
        (self.code != wanted)
            .then(|| Failure::new(Cause::ExitCode, &exit_code(wanted), &exit_code(self.code)))
    }

    /// For output that is no answer at all.
    fn unreadable(&self, expected: &str, flaw: &Flaw) -> Failure {
        let Outcome { stdout, stderr, .. } = self.outcome;
        let output =
            if stdout.is_empty() { "no output".to_owned() } else { format!("{} ({flaw})", excerpt(stdout)) };
        let mut came = vec![output, format!("exit code {}", self.code)];
        if !stderr.is_empty() {
            came.push(format!("and {} on standard error", excerpt(stderr)));
        }
        Failure { place: flaw.place, ..Failure::new(Cause::Output(flaw.kind), expected, &came.join(", ")) }
    }
}

fn excerpt(bytes: &[u8]) -> String {
    let more = if bytes.len() > EXCERPT { "..." } else { "" };
    format!("\"{}\"{more}", bytes[..bytes.len().min(EXCERPT)].escape_ascii())
}

pub(super) fn abnormal_end(ending: Ending, timeout: Duration) -> String {
    const SIGABRT: i32 = 6;
    const SIGFPE: i32 = 8;
    const SIGSEGV: i32 = 11;
    match ending {
        Ending::Died(SIGSEGV) => "it crashed: segmentation fault".to_owned(),
        Ending::Died(SIGABRT) => "it crashed: aborted".to_owned(),
        Ending::Died(SIGFPE) => "it crashed: arithmetic error".to_owned(),
        Ending::Died(signal) => format!("it crashed: {}", ExitStatus::from_raw(signal)),
        Ending::TimedOut => format!("it timed out: still running after {} s", timeout.as_secs_f64()),
        Ending::Overflowed => "it printed far too much output".to_owned(),
        Ending::LeftRunning(_) => "it left a process running".to_owned(),
        Ending::Exited(code) => format!("exit code {code}"),
    }
}
