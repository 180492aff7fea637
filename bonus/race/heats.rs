//! Runs the events. In each heat every submission runs once, so a change in the machine's load touches all alike.

use std::path::Path;
use std::time::Duration;

use dante::generator::Random;
use dante::program::Error;
use dante::Size;

use super::events::{Event, EVENTS};
use super::standings::{Entry, Standings};
use crate::class::options::Options;
use crate::class::sketch::size_of;
use crate::class::stage::Stage;
use crate::class::submission::Submission;
use crate::class::task::{Program, Task};
use crate::class::verdict::{Cause, Note, Verdict};
use crate::judge::real;
use crate::os::check_memory;
use crate::progress::Progress;
use crate::runner::Run;

/// The most that making a maze and judging its answer take.
const BYTES_PER_CELL: usize = 4;

pub struct Race<'a> {
    options: &'a Options,
    pub(super) size: Size,
    pub(super) runs: usize,
    /// Each with the seed of its mazes, which `--only` does not change.
    events: Vec<(Event, u64)>,
}

impl<'a> Race<'a> {
    pub fn new(options: &'a Options, size: Size, runs: usize) -> Result<Self, Error> {
        let mut random = Random::new(options.seed);
        let mut events = Vec::from(EVENTS.map(|event| (event, random.bits())));
        events.retain(|(event, _)| options.selects(event.name));
        if events.is_empty() {
            return Err(options.nothing_selected("event", &EVENTS.map(|event| event.name)));
        }
        check_memory(BYTES_PER_CELL * size.cells()).map_err(Error::Refused)?;
        Ok(Self { options, size, runs, events })
    }

    pub(super) fn seed(&self) -> u64 {
        self.options.seed
    }

    /// The standings of each event, and then the overall ones.
    pub fn run(&self, submissions: &[Submission], stage: &Stage) -> Result<Vec<Standings>, Error> {
        let mut events = Vec::new();
        for &(event, seed) in &self.events {
            events.push((event.name, self.run_event(event, seed, submissions, stage)?));
        }
        let names: Vec<&str> = submissions.iter().map(|submission| submission.name.as_str()).collect();
        Ok(Standings::of_all(&names, &events))
    }

    fn run_event(
        &self,
        event: Event,
        seed: u64,
        submissions: &[Submission],
        stage: &Stage,
    ) -> Result<Vec<Entry>, Error> {
        let mut progress = Progress::new(Duration::ZERO);
        let mut random = Random::new(seed);
        let mut entrants: Vec<Entrant> =
            submissions.iter().map(|one| Entrant::new(one, event.program())).collect();
        if event.program() == Program::Generator && !real::can_be_judged(self.size) {
            // The timed mazes are too small to tell a real one, so this is asked of an untimed one.
            let side = real::LEAST_SIDE | 1;
            let task = event.task(size_of(side, side), &mut random, stage)?;
            for entrant in &mut entrants {
                entrant.attempt(&task, self.options.timeout, stage)?;
            }
        }
        for heat in 0..self.runs {
            if entrants.iter().all(|entrant| entrant.program.is_err()) {
                break;
            }
            let task = event.task(self.size, &mut random, stage)?;
            for turn in 0..submissions.len() {
                // Each takes a turn at going first.
                let index = (heat + turn) % submissions.len();
                let name = &submissions[index].name;
                progress.show(&format!("{} {}/{}: {name}", event.name, heat + 1, self.runs));
                let run = entrants[index].attempt(&task, self.options.timeout, stage)?;
                entrants[index].runs.extend(run);
            }
        }
        Ok(entrants.into_iter().map(Entrant::finish).collect())
    }
}

/// A submission in one event.
struct Entrant<'a> {
    /// Or why it is out.
    program: Result<&'a Path, String>,
    runs: Vec<Run>,
    /// What is wrong with its answers, short of putting it out.
    flags: Vec<&'static str>,
}

impl<'a> Entrant<'a> {
    fn new(submission: &'a Submission, program: Program) -> Self {
        Self {
            program: submission.program(program).map_err(str::to_owned),
            runs: Vec::new(),
            flags: Vec::new(),
        }
    }

    /// The run, if it is still in and its answer is right.
    fn attempt(&mut self, task: &Task, timeout: Duration, stage: &Stage) -> Result<Option<Run>, Error> {
        let Ok(program) = self.program else { return Ok(None) };
        let outcome = stage.perform(program, task, timeout)?;
        let verdict = Verdict::of(task, &outcome, timeout)?;
        if let Some(failure) = verdict.failure {
            let is_wrong = matches!(failure.cause, Cause::Output(_));
            self.program = Err(if is_wrong { format!("wrong: {}", failure.came) } else { failure.came });
            return Ok(None);
        }
        if verdict.notes.contains(&Note::Detour) {
            self.flag("a longer path than the shortest");
        }
        for (rule, _) in verdict.rules.iter().filter(|(_, breach)| breach.is_some()) {
            self.flag(rule.breach());
        }
        Ok(outcome.run.ok())
    }

    fn flag(&mut self, flag: &'static str) {
        if !self.flags.contains(&flag) {
            self.flags.push(flag);
        }
    }

    fn finish(self) -> Entry {
        match self.program {
            Ok(_) => Entry::timed(&self.runs, self.flags),
            Err(reason) => Entry::Out(reason),
        }
    }
}
