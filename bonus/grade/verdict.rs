//! Judges one run, by the code behind `check`.

use std::io;

use dante::maze::NO_SOLUTION;
use dante::program::FAILURE;
use dante::Mode;

use super::process::Run;
use super::suite::{Case, Expected};
use crate::formats::dante::Text;
use crate::judge::facts::{shortest_steps, Facts};
use crate::judge::kind_faults;
use crate::judge::solution::Answer;

/// Readers of the subject agree that a maze needs a loop only if both sides are this long.
const LOOP_SIDE: usize = 10;

#[derive(Clone)]
pub(super) struct Failure {
    pub(super) expected: String,
    pub(super) came: String,
    /// The shell command that repeats it.
    pub(super) repeat: Option<String>,
}

impl Failure {
    pub(super) fn new(expected: &str, came: &str) -> Self {
        Self { expected: expected.to_owned(), came: came.to_owned(), repeat: None }
    }
}

/// A rule of form. It holds for every run, but breaking it fails one case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    ExactBytes,
    ExitCode,
}

impl Rule {
    pub(super) const ALL: [Self; 2] = [Self::ExactBytes, Self::ExitCode];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::ExactBytes => "prints the exact bytes",
            Self::ExitCode => "exits 0 on success",
        }
    }
}

#[derive(Default)]
pub(super) struct Verdict {
    pub(super) failure: Option<Failure>,
    pub(super) slips: Vec<(Rule, Failure)>,
    pub(super) notes: Vec<String>,
    /// The output was an answer, so the rules of form were applied.
    pub(super) has_form: bool,
}

impl Verdict {
    /// For an optional case: nothing in it counts against the submission.
    pub(super) fn forgive(&mut self) {
        self.notes.extend(
            self.failure.take().map(|failure| format!("not required, and not met: {}", failure.came)),
        );
        self.slips.clear();
    }

    fn fail(&mut self, expected: &str, faults: &[String]) {
        self.failure = (!faults.is_empty()).then(|| Failure::new(expected, &faults.join("; ")));
    }

    fn judge_form(&mut self, forms: &[String], code: i32) {
        self.has_form = true;
        if !forms.is_empty() {
            self.slips.push((Rule::ExactBytes, Failure::new("the subject's exact bytes", &forms.join("; "))));
        }
        if code != 0 {
            self.slips.push((Rule::ExitCode, Failure::new("exit code 0", &format!("exit code {code}"))));
        }
    }

    fn judge_maze(&mut self, run: &Run, code: i32, (width, height, mode): (usize, usize, Mode)) {
        let maze = match Text::read(&run.stdout[..]) {
            Ok(maze) => maze,
            Err(fault) => return self.fail("a maze", &[unreadable(run, code, &fault.to_string())]),
        };
        let forms: Vec<String> = maze.forms.iter().map(|&(form, place)| form.at(place)).collect();
        self.judge_form(&forms, code);
        let size = maze.grid.size();
        if (size.width(), size.height()) != (width, height) {
            let hint = if (size.height(), size.width()) == (width, height) {
                ": the width and the height are swapped"
            } else {
                ""
            };
            return self
                .fail("a maze of the size asked for", &[format!("{size}, not {width}x{height}{hint}")]);
        }
        let (facts, side) = (Facts::of(&maze.grid), width.min(height));
        let expected = if mode == Mode::Perfect { "a perfect maze" } else { "an imperfect maze" };
        self.fail(
            expected,
            &kind_faults(&maze, &facts, shortest_steps(&maze.grid).is_some(), mode, LOOP_SIDE),
        );
        let is_stripes =
            side >= 50 && facts.longest_run + 2 >= side && facts.dead_ends <= width.max(height) + 2;
        let notes = [
            (facts.wall_blocks > 0, "it has 2x2 blocks of wall, which some readers of the subject forbid"),
            (
                mode == Mode::Imperfect && facts.loops == 0 && (2..LOOP_SIDE).contains(&side),
                "a small imperfect maze has no loop",
            ),
            (is_stripes, "it is hardly mazy: plain stripes or open space, with almost no dead ends"),
        ];
        self.notes.extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.to_owned()));
    }

    fn judge_answer(&mut self, run: &Run, code: i32, input: &[u8]) -> io::Result<()> {
        let maze = Text::read(input).map_err(|fault| io::Error::other(fault.to_string()))?;
        let least = shortest_steps(&maze.grid);
        let words = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(64)]);
        let words = words.trim();
        let is_misspelt =
            words != NO_SOLUTION && words.trim_end_matches(['.', '!']).eq_ignore_ascii_case(NO_SOLUTION);
        let answer =
            if is_misspelt { Answer::NoSolution { is_exact: true } } else { Answer::read(&run.stdout[..])? };
        let expected = if least.is_some() {
            "the maze with one path marked"
        } else {
            "'no solution found' on standard output"
        };
        match &answer {
            Answer::Malformed(fault) => {
                self.fail(expected, &[unreadable(run, code, &fault.to_string())]);
                return Ok(());
            }
            Answer::Marked(_) => self.judge_form(&answer.forms(), code),
            Answer::NoSolution { .. } => {
                self.judge_form(
                    &Vec::from_iter(is_misspelt.then(|| format!("'{words}', not '{NO_SOLUTION}'"))),
                    0,
                );
                self.notes.extend(answer.forms());
                self.notes.extend((code != 0).then(|| format!("exit code {code} with '{NO_SOLUTION}'")));
            }
        }
        match answer.judge(&maze, least.is_some()) {
            Err(faults) => self.fail(expected, &faults),
            Ok(steps) if steps > least => {
                self.notes.push("the path is valid, but not the shortest".to_owned());
            }
            Ok(_) => {}
        }
        Ok(())
    }
}

pub(super) fn judge(case: &Case, run: &Run) -> io::Result<Verdict> {
    let mut verdict = Verdict::default();
    match (&run.ending, &case.expected) {
        (Err(trouble), _) => {
            verdict.failure = Some(Failure::new("the program to end by itself, with an exit code", trouble));
        }
        (Ok(FAILURE), Expected::Refusal) => {}
        (Ok(code), Expected::Refusal) => verdict.fail("exit code 84", &[format!("exit code {code}")]),
        (&Ok(code), &Expected::Maze(width, height, mode)) => {
            verdict.judge_maze(run, code, (width, height, mode));
        }
        (&Ok(code), Expected::Answer) => {
            verdict.judge_answer(run, code, case.input.as_deref().unwrap_or_default())?;
        }
    }
    Ok(verdict)
}

/// What came, when it was no answer at all.
fn unreadable(run: &Run, code: i32, fault: &str) -> String {
    let excerpt = |bytes: &[u8]| {
        format!(
            "\"{}\"{}",
            bytes[..bytes.len().min(60)].escape_ascii(),
            if bytes.len() > 60 { "..." } else { "" }
        )
    };
    let output = if run.stdout.is_empty() {
        "no output".to_owned()
    } else {
        format!("{} ({fault})", excerpt(&run.stdout))
    };
    let errors = if run.stderr.is_empty() {
        String::new()
    } else {
        format!(", and {} on standard error", excerpt(&run.stderr))
    };
    format!("{output}, exit code {code}{errors}")
}
