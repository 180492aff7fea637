//! `dante generate`

use std::time::Duration;

use dante::generator::{print_doors, Carver, Doors, Random, Rooms};
use dante::program::{number, side, Error};
use dante::{Mode, Size};

use crate::args::{Args, Command, Opt, Out};
use crate::progress::Progress;
use crate::{carve, formats};

pub const COMMAND: Command = Command {
    name: "generate",
    summary: "Print a maze made by a classic algorithm",
    operands: &["WIDTH", "HEIGHT"],
    options: &[
        Opt("--algorithm NAME", "one of those below"),
        Opt("--loops PERCENT", "then open each closed door between rooms with this chance"),
        Opt("--format NAME", "one of those below, instead of dante"),
        Opt("--seed N", "the same N gives the same maze"),
    ],
    details: || format!("{}\n{}\nWithout --loops the maze is perfect.", carve::help(), formats::help()),
    example: "dante generate 79 23 --algorithm backtracker --loops 5",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let size = Size::new(side("the width", args.operands[0])?, side("the height", args.operands[1])?)?;
    let algorithm = carve::chosen(args)?;
    let percent = args.parsed("--loops", "a percentage from 0 to 100", percentage)?.unwrap_or(0.0);
    let seed = match args.value("--seed") {
        Some(seed) => number("the seed", seed)?,
        None => dante::fresh_seed(),
    };
    let plan = formats::chosen(args)?.map(|format| format.plan_for_corners(size)).transpose()?;

    let rooms = Rooms::of(size);
    let mut random = Random::new(seed);
    let mut progress = Progress::new(Duration::from_secs(1));
    let carver = algorithm.start(rooms, &mut random, &mut progress)?;
    if out.is_terminal() {
        progress.stop();
    }
    let chance = (percent / 100.0 * f64::from(1 << 30)) as u64;
    let finisher = Finisher { carver, rooms, row: 0, chance, random: Random::new(!seed), progress };
    if let Some(plan) = plan {
        print_doors(size, finisher, Mode::Perfect, random, &mut plan.printer(out))?;
    } else {
        out.promise(size.text_bytes());
        print_doors(size, finisher, Mode::Perfect, random, out)?;
    }
    Ok(0)
}

/// Reads `5` or `5%`.
fn percentage(text: &str) -> Option<f64> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok()?;
    (0.0..=100.0).contains(&percent).then_some(percent)
}

/// Adds the loops to an algorithm's rows, and counts them.
struct Finisher {
    carver: Box<dyn Carver>,
    rooms: Rooms,
    row: usize,
    /// Out of 2³⁰.
    chance: u64,
    /// A source of its own, so that the loops are added to the same maze as the seed gives without them.
    random: Random,
    progress: Progress,
}

impl Carver for Finisher {
    fn rooms(&self) -> Rooms {
        self.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        let width = self.rooms.width();
        let height = self.rooms.height();
        self.carver.next_row(doors);
        self.progress.percent("printing", self.row, height);
        self.row += 1;
        if self.chance > 0 {
            doors.open(width, |column| {
                let bits = self.random.bits();
                let east = bits >> 34 < self.chance;
                let south = bits % (1 << 30) < self.chance;
                (east & (column + 1 < width), south & (self.row < height))
            });
        }
    }
}
