//! Looks for a small input that fails in the same way as a larger one.

use std::path::Path;
use std::time::{Duration, Instant};

use dante::program::Error;
use dante::{Mode, Size};

use super::case::Work;
use super::grades::{Exhibit, Graded, Grades};
use crate::class::options::Options;
use crate::class::sketch::{size_of, Sketch};
use crate::class::stage::Stage;
use crate::class::submission::Submission;
use crate::class::task::Task;
use crate::class::verdict::{Cause, Failure, Verdict};
use crate::judge::Kind;
use crate::progress::Progress;

/// The time for the first failure of each cause, and for all the others together.
const BUDGET: Duration = Duration::from_secs(3);
/// While shrinking, a run that takes this many times the usual, and at least that long, is taken to hang.
const HANG_FACTOR: u32 = 5;
const LEAST_HANG: Duration = Duration::from_millis(60);
/// The last word on a hang is given more time than that.
const SURE_HANG: Duration = Duration::from_secs(1);
/// Every size up to this many cells is tried on a generator, smallest first.
const TRIED_CELLS: usize = 100;
/// A solver's maze keeps this many rows and columns. With one, it would often show another bug.
const LEAST_SIDE: usize = 2;
/// Walls are added to a maze that has this many cells or fewer, to leave only what matters.
const TIDIED_CELLS: usize = 400;

pub fn shrink_failures(
    grades: &mut Grades,
    submission: &Submission,
    options: &Options,
    stage: &Stage,
) -> Result<(), Error> {
    let mut progress = Progress::new(Duration::ZERO);
    let mut shared_budget = BUDGET;
    for index in 0..grades.cases.len() {
        let (earlier, rest) = grades.cases.split_at_mut(index);
        let graded = &mut rest[0];
        let usual_time = grades.usual_times[graded.case.program as usize];
        let Some(cause) = shrinkable(graded, usual_time) else { continue };
        let Ok(program) = submission.program(graded.case.program) else { continue };
        progress.show(&format!("{}: shrinking {}", submission.name, graded.case.name));
        let is_first = !earlier.iter().any(|other| other.fails_like(graded));
        let start = Instant::now();
        let deadline = start + if is_first { BUDGET } else { shared_budget };
        let hang = (usual_time.unwrap_or_default() * HANG_FACTOR).max(LEAST_HANG);
        let timeout = options.timeout;
        let shrinker = Shrinker { stage, program, cause, deadline, hang, timeout, best: None };
        shrinker.shrink(graded)?;
        if !is_first {
            shared_budget = shared_budget.saturating_sub(start.elapsed());
        }
    }
    Ok(())
}

/// The cause of the case's failure, if a smaller input could show it.
fn shrinkable(graded: &Graded, usual_time: Option<Duration>) -> Option<Cause> {
    let failure = graded.fault().filter(|_| matches!(graded.case.work, Work::Runs(_)))?;
    // A timeout on a large maze may be mere slowness, and one that passes nothing hangs on anything.
    let is_telling = !failure.is_timeout() || (usual_time.is_some() && graded.case.is_small());
    let depends_on_input = !matches!(failure.cause, Cause::NotStarted | Cause::Output(Kind::NotReal));
    (is_telling && depends_on_input).then_some(failure.cause)
}

struct Shrinker<'a> {
    stage: &'a Stage,
    program: &'a Path,
    cause: Cause,
    deadline: Instant,
    hang: Duration,
    timeout: Duration,
    /// The latest run that failed in the same way.
    best: Option<(Failure, Exhibit)>,
}

impl Shrinker<'_> {
    fn shrink(mut self, graded: &mut Graded) -> Result<(), Error> {
        let (Some(failure), Some(exhibit)) = (&mut graded.failure, &mut graded.exhibit) else {
            return Ok(());
        };
        if self.is_late() {
            return Ok(());
        }
        if !failure.is_timeout() && !graded.case.is_small() {
            // On a large maze, the fault may need longer than a small one to show.
            self.hang = self.hang.max(BUDGET / 3);
        }
        match exhibit.task {
            Task::Generate { size, mode, .. } => self.shrink_size(size, mode)?,
            Task::Solve { size, .. } => {
                let text = exhibit.task.input()?.unwrap_or_default();
                self.shrink_maze(Sketch::from_text(size, &text))?;
            }
            Task::Refuse { .. } => return Ok(()),
        }
        if failure.is_timeout() {
            self.confirm_hang(failure)?;
        }
        let first_size = exhibit.task.size();
        if let Some((smaller_failure, smaller_exhibit)) = self.best {
            *failure = smaller_failure;
            *exhibit = smaller_exhibit;
        }
        exhibit.first_size = first_size;
        Ok(())
    }

    fn is_late(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Whether it fails in the same way. If so, this is now the best run.
    fn fails_within(&mut self, task: &Task, time: Duration) -> Result<bool, Error> {
        let time = time.min(self.timeout);
        let outcome = self.stage.perform(self.program, task, time)?;
        match Verdict::of(task, &outcome, time)?.failure {
            Some(failure) if failure.cause == self.cause => {
                self.best = Some((failure, Exhibit::new(task, &outcome)));
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn fails(&mut self, task: &Task) -> Result<bool, Error> {
        Ok(!self.is_late() && self.fails_within(task, self.hang)?)
    }

    fn confirm_hang(&mut self, first: &Failure) -> Result<(), Error> {
        let Some((_, exhibit)) = self.best.take() else { return Ok(()) };
        let time = self.hang.max(SURE_HANG);
        self.fails_within(&exhibit.task, time)?;
        if let Some((failure, _)) = self.best.as_mut().filter(|_| time < self.timeout) {
            failure.came =
                format!("{}; the smallest input was given {:.1} s", first.came, time.as_secs_f64());
        }
        Ok(())
    }

    fn shrink_size(&mut self, size: Size, mode: Mode) -> Result<(), Error> {
        let mut fails = |size: Size| self.fails(&Task::Generate { size, mode, must_be_real: false });
        let mut sides = [size.width(), size.height()];
        for axis in 0..sides.len() {
            for step in halves(sides[axis]) {
                while sides[axis] > step {
                    let mut shorter = sides;
                    shorter[axis] -= step;
                    if !fails(size_of(shorter[0], shorter[1]))? {
                        break;
                    }
                    sides = shorter;
                }
            }
        }
        // These are hundreds of runs, so they come last: a slow program's time may run out among them.
        for small in smaller_sizes(size, sides[0] * sides[1]) {
            if fails(small)? {
                break;
            }
        }
        Ok(())
    }

    fn shrink_maze(&mut self, mut maze: Sketch) -> Result<(), Error> {
        let is_solvable = maze.is_solvable();
        // Each round takes ever thinner bands of rows and of columns out, so that neither side goes first.
        while !self.is_late() {
            let before = maze.clone();
            for band in halves(maze.size.width().max(maze.size.height())) {
                maze = self.drop_rows(maze, band, is_solvable, Sketch::task)?;
                let upright = |turned: &Sketch| turned.transposed().task();
                maze = self.drop_rows(maze.transposed(), band, is_solvable, upright)?.transposed();
            }
            if maze.size.cells() <= TIDIED_CELLS {
                maze = self.add_walls(maze, is_solvable)?;
            }
            if maze == before {
                break;
            }
        }
        Ok(())
    }

    /// Taking a band out nearly always breaks the path, so it is mended if there was one.
    fn drop_rows(
        &mut self,
        mut maze: Sketch,
        band: usize,
        is_solvable: bool,
        task: impl Fn(&Sketch) -> Task,
    ) -> Result<Sketch, Error> {
        let mut first = 0;
        while band + first.max(LEAST_SIDE) <= maze.size.height() && !self.is_late() {
            let shorter = maze.without_rows(first..first + band);
            let shorter = if is_solvable { shorter.made_solvable() } else { shorter };
            if self.fails(&task(&shorter))? {
                maze = shorter;
            } else {
                // Two rows keep a maze's rooms and doors in step, so each pair is tried.
                first += band.div_ceil(2);
            }
        }
        Ok(maze)
    }

    fn add_walls(&mut self, mut maze: Sketch, is_solvable: bool) -> Result<Sketch, Error> {
        // The ends are left alone: a wall there would be another question.
        let inner = 1..maze.size.cells() - 1;
        for stretch in halves(maze.size.cells()) {
            for first in inner.clone().step_by(stretch) {
                let walled = maze.walled(first..inner.end.min(first + stretch));
                if walled != maze && walled.is_solvable() == is_solvable && self.fails(&walled.task())? {
                    maze = walled;
                }
            }
        }
        Ok(maze)
    }
}

/// The powers of two below a length, from the largest down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    (0..length.next_power_of_two().ilog2()).rev().map(|power| 1 << power)
}

/// The sizes of up to [`TRIED_CELLS`] that fit within a size and have fewer than that many cells, smallest first.
fn smaller_sizes(size: Size, cells: usize) -> Vec<Size> {
    let mut sizes = Vec::new();
    for height in 1..=size.height().min(TRIED_CELLS) {
        sizes.extend((1..=size.width().min(TRIED_CELLS / height)).map(|width| size_of(width, height)));
    }
    sizes.retain(|small| small.cells() < cells);
    sizes.sort_by_key(|size| size.cells());
    sizes
}
