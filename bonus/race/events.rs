//! What the submissions are timed on.

use dante::generator::Random;
use dante::program::Error;
use dante::{Mode, Size};

use crate::class::mazes::{self, Maker};
use crate::class::scratch::write;
use crate::class::stage::Stage;
use crate::class::task::{Input, Program, Task};

#[derive(Clone, Copy)]
enum Work {
    Generate(Mode),
    Solve(Maker),
}

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) name: &'static str,
    work: Work,
}

pub(super) const EVENTS: [Event; 6] = [
    Event { name: "generate perfect", work: Work::Generate(Mode::Perfect) },
    Event { name: "generate imperfect", work: Work::Generate(Mode::Imperfect) },
    Event { name: "solve perfect", work: Work::Solve(mazes::perfect) },
    Event { name: "solve loops", work: Work::Solve(mazes::with_loops) },
    Event { name: "solve winding", work: Work::Solve(mazes::winding) },
    Event { name: "solve corridors", work: Work::Solve(mazes::snake) },
];

impl Event {
    pub(super) fn program(self) -> Program {
        match self.work {
            Work::Generate(_) => Program::Generator,
            Work::Solve(_) => Program::Solver,
        }
    }

    /// The work of one heat. A maze is new each time, so that no answer can be kept for the next.
    pub(super) fn task(self, size: Size, random: &mut Random, stage: &Stage) -> Result<Task, Error> {
        match self.work {
            Work::Generate(mode) => Ok(Task::Generate { size, mode, must_be_real: true }),
            Work::Solve(make) => {
                let file = stage.file("maze");
                write(&file, &make(size, random).text())?;
                Ok(Task::Solve { size, maze: Input::Stored(file) })
            }
        }
    }
}
