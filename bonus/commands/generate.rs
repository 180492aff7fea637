//! `dante generate`

use std::time::Duration;

use dante::generator::{print_doors, Carver, Doors, Random, Rooms};
use dante::program::{number, side, Error};
use dante::{Mode, Size};

use crate::args::{Args, Command, Opt, Out};
use crate::carve;
use crate::progress::Progress;

pub const COMMAND: Command = Command {
    name: "generate",
    summary: "Print a Dante maze made by a classic algorithm",
    operands: &["WIDTH", "HEIGHT"],
    options: &[
        Opt("--algorithm NAME", "one of those below"),
        Opt("--loops PERCENT", "then open each closed door between rooms with this chance"),
        Opt("--seed N", "the same N gives the same maze"),
    ],
    details: || format!("{}\nWithout --loops the maze is perfect.", carve::help()),
    example: "dante generate 79 23 --algorithm backtracker --loops 5",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let size = Size::new(side("the width", args.operands[0])?, side("the height", args.operands[1])?)?;
    let algorithm = carve::chosen(args)?;
    let percent = args.parsed("--loops", "a percentage from 0 to 100", |text| {
        text.strip_suffix('%')
            .unwrap_or(text)
            .parse::<f64>()
            .ok()
            .filter(|percent| (0.0..=100.0).contains(percent))
    })?;
    let seed =
        args.value("--seed").map_or_else(|| Ok(dante::fresh_seed()), |seed| number("the seed", seed))?;

    let (rooms, mut random, mut progress) =
        (Rooms::of(size), Random::new(seed), Progress::new(Duration::from_secs(1)));
    let carver = algorithm.start(rooms, &mut random, &mut progress)?;
    if out.is_terminal() {
        progress.stop();
    }
    let chance = (percent.unwrap_or(0.0) / 100.0 * f64::from(1 << 30)) as u64;
    let finisher = Finisher { carver, rooms, row: 0, chance, random: Random::new(!seed), progress };
    out.promise(size.text_bytes());
    print_doors(size, finisher, Mode::Perfect, random, out)?;
    Ok(0)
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
        let (width, height) = (self.rooms.width(), self.rooms.height());
        self.carver.next_row(doors);
        self.progress.percent("printing", self.row, height);
        self.row += 1;
        if self.chance > 0 {
            doors.open(width, |column| {
                let bits = self.random.bits();
                let (east, south) = (bits >> 34 < self.chance, bits % (1 << 30) < self.chance);
                (east & (column + 1 < width), south & (self.row < height))
            });
        }
    }
}
