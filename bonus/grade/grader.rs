//! Takes one submission through the suite.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use dante::program::Error;

use super::case::{Case, Work};
use super::grades::{Exhibit, Graded, Grades};
use super::suite::Suite;
use crate::class::options::Options;
use crate::class::stage::Stage;
use crate::class::submission::Submission;
use crate::class::task::Program;
use crate::class::verdict::{Cause, Failure, Note, Rule, Verdict};
use crate::progress::Progress;

const MOST_HANGS_IN_A_ROW: usize = 3;
/// After this long, the rest of a case's random runs are left out.
const BATCH_TIME: Duration = Duration::from_secs(20);
/// Most generators take their seed from a clock that counts seconds.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// `label` goes before each line of progress.
pub fn grade<'a>(
    submission: &Submission,
    Suite(suite): &'a Suite,
    options: &Options,
    stage: &Stage,
    label: &str,
) -> Result<Grades<'a>, Error> {
    let mut progress = Progress::new(Duration::ZERO);
    let mut graders = Program::BOTH.map(|program| Grader::new(submission.program(program), options, stage));
    let mut cases = Vec::new();
    for (index, case) in suite.iter().enumerate() {
        let grader = &mut graders[case.program as usize];
        let is_needed = |other: &Case| other.is_selected && case.informs(other, grader.has_shown_work);
        if case.is_selected || suite.iter().any(is_needed) {
            progress.show(&format!("{label}{}/{} {}", index + 1, suite.len(), case.name));
            cases.push(grader.grade(case)?);
        }
    }
    cases.retain(|graded| graded.case.is_selected);
    graders[Program::Generator as usize].note_repeated_mazes(&mut cases)?;
    cases.sort_by_key(|graded| graded.case.heading);

    let mut troubles = submission.troubles();
    for (program, grader) in Program::BOTH.into_iter().zip(&graders) {
        troubles.extend(grader.trouble().map(|trouble| format!("the {program} {trouble}")));
    }
    Ok(Grades {
        submission: submission.name.clone(),
        seed: options.seed,
        cases,
        trouble: submission.trouble.clone(),
        note: troubles.join("; "),
        usual_times: graders.map(|grader| grader.usual_time),
        folder: None,
    })
}

/// How a program has done on small cases.
#[derive(Default)]
struct Tally {
    passes: usize,
    hangs: usize,
    hangs_in_a_row: usize,
}

/// A maze that a generator printed, to compare with a later one.
struct Sample<'a> {
    case: &'a Case,
    maze: Vec<u8>,
    taken: Instant,
}

/// Grades one program, and remembers what later cases depend on.
struct Grader<'a, 's> {
    program: Result<&'s Path, &'s str>,
    timeout: Duration,
    stage: &'s Stage,
    has_shown_work: bool,
    /// What came of the first run that failed.
    first_fault: Option<String>,
    tally: Tally,
    usual_time: Option<Duration>,
    applied_rules: Vec<Rule>,
    /// The first run to break each rule.
    breaches: Vec<(Failure, Exhibit)>,
    samples: Vec<Sample<'a>>,
}

impl<'a, 's> Grader<'a, 's> {
    fn new(program: Result<&'s Path, &'s str>, options: &Options, stage: &'s Stage) -> Self {
        Self {
            program,
            timeout: options.timeout,
            stage,
            has_shown_work: false,
            first_fault: None,
            tally: Tally::default(),
            usual_time: None,
            applied_rules: Vec::new(),
            breaches: Vec::new(),
            samples: Vec::new(),
        }
    }

    /// One that mostly passes has met a few like cases that it cannot do, and loses only those.
    fn always_hangs(&self) -> bool {
        self.tally.hangs_in_a_row >= MOST_HANGS_IN_A_ROW && self.tally.hangs > self.tally.passes
    }

    /// Why a program that is there has next to no marks, if so.
    fn trouble(&self) -> Option<String> {
        if self.always_hangs() {
            return Some("keeps timing out".to_owned());
        }
        let came = self.first_fault.as_ref().filter(|_| !self.has_shown_work)?;
        Some(format!("gave no right answer: {came}"))
    }

    fn grade(&mut self, case: &'a Case) -> Result<Graded<'a>, Error> {
        let not_run =
            |cause, expected, came| Ok(Graded::new(case, Some(Failure::new(cause, expected, came))));
        let program = match self.program {
            Ok(program) => program,
            Err(reason) => return not_run(Cause::Missing, "a program to run", reason),
        };
        if let Work::Rule(rule) = case.work {
            return Ok(self.grade_rule(case, rule));
        }
        if self.always_hangs() {
            let came = "it was not run: it timed out on three small cases in a row";
            return not_run(Cause::Hangs, "the program to end by itself", came);
        }
        if case.needs_proof && !self.has_shown_work {
            return Ok(Graded::new(case, Some(self.unproven())));
        }
        let graded = self.grade_runs(case, program)?;
        if let Some(failure) = graded.fault() {
            self.first_fault.get_or_insert_with(|| failure.came.clone());
        }
        if case.is_small() && !case.is_optional {
            let has_hung = graded.failure.as_ref().is_some_and(Failure::is_timeout);
            self.tally.passes += usize::from(graded.failure.is_none());
            self.tally.hangs += usize::from(has_hung);
            self.tally.hangs_in_a_row = if has_hung { self.tally.hangs_in_a_row + 1 } else { 0 };
        }
        Ok(graded)
    }

    fn unproven(&self) -> Failure {
        let came =
            if self.has_shown_work { "no run to which it applies" } else { "no right answer in any case" };
        let expected = "a right maze or path, before form, refusals and 'no solution found' count";
        Failure::new(Cause::Unproven, expected, came)
    }

    fn grade_rule(&self, case: &'a Case, rule: Rule) -> Graded<'a> {
        match self.breaches.iter().find(|(failure, _)| failure.cause == Cause::Broke(rule)) {
            Some((failure, exhibit)) => {
                Graded { exhibit: Some(exhibit.clone()), ..Graded::new(case, Some(failure.clone())) }
            }
            None if self.has_shown_work && self.applied_rules.contains(&rule) => Graded::new(case, None),
            None => Graded::new(case, Some(self.unproven())),
        }
    }

    /// Stops at the first run that fails.
    fn grade_runs(&mut self, case: &'a Case, program: &Path) -> Result<Graded<'a>, Error> {
        let mut graded = Graded::new(case, None);
        let mut seconds = 0.0;
        for (done, task) in case.tasks().iter().enumerate() {
            if seconds > BATCH_TIME.as_secs_f64() {
                let note = format!("it is so slow that only {done} of {} runs were made", case.tasks().len());
                graded.notes.push(Note::Other(note));
                break;
            }
            let outcome = self.stage.perform(program, task, self.timeout)?;
            let verdict = Verdict::of(task, &outcome, self.timeout)?;
            if !case.is_optional {
                self.has_shown_work |= verdict.shows_work;
                self.remember_rules(verdict.rules, || Exhibit::new(task, &outcome));
            }
            for note in verdict.notes {
                if !graded.notes.contains(&note) {
                    graded.notes.push(note);
                }
            }
            let (None, Ok(run)) = (&verdict.failure, &outcome.run) else {
                let exhibit = (!case.is_optional).then(|| Exhibit::new(task, &outcome));
                return Ok(Graded { failure: verdict.failure, exhibit, ..graded });
            };
            seconds += run.seconds;
            if case.is_small() {
                self.usual_time = self.usual_time.max(Some(Duration::from_secs_f64(run.seconds)));
            }
            if case.asks_for_a_real_maze() {
                self.samples.push(Sample { case, maze: outcome.stdout, taken: Instant::now() });
            }
        }
        Ok(Graded { seconds: Some(seconds), ..graded })
    }

    fn remember_rules(&mut self, rules: Vec<(Rule, Option<Failure>)>, exhibit: impl Fn() -> Exhibit) {
        for (rule, breach) in rules {
            if !self.applied_rules.contains(&rule) {
                self.applied_rules.push(rule);
            }
            if !self.breaches.iter().any(|(known, _)| known.cause == Cause::Broke(rule)) {
                self.breaches.extend(breach.map(|failure| (failure, exhibit())));
            }
        }
    }

    fn note_repeated_mazes(&self, cases: &mut [Graded]) -> Result<(), Error> {
        for graded in cases {
            let sample = self.samples.iter().find(|sample| sample.case.name == graded.case.name);
            if let (Some(sample), Ok(program)) = (sample, self.program) {
                if self.repeats(program, sample)? {
                    graded.notes.push(Note::Other("it prints the same maze on every run".to_owned()));
                }
            }
        }
        Ok(())
    }

    fn repeats(&self, program: &Path, sample: &Sample) -> Result<bool, Error> {
        let task = &sample.case.tasks()[0];
        let is_same = || Ok(self.stage.perform(program, task, self.timeout)?.stdout == sample.maze);
        if !is_same()? {
            return Ok(false);
        }
        thread::sleep(CLOCK_TICK.saturating_sub(sample.taken.elapsed()));
        is_same()
    }
}
