//! The sidewinder: each row is cut into random runs, and each run opens north once. The top row is one run.

use dante::generator::{Carver, Doors, Random, Rooms};

use super::{coin, Algorithm, Method};

pub const SIDEWINDER: Algorithm = Algorithm {
    name: "sidewinder",
    summary: "runs along each row, which each open north once",
    method: Method::Streaming(start),
};

struct Sidewinder {
    rooms: Rooms,
    /// The east doors of the coming row.
    east: Vec<bool>,
    /// The rooms below this row that open north.
    south: Vec<bool>,
    rows_left: usize,
    random: Random,
}

fn start(rooms: Rooms, random: &mut Random) -> Box<dyn Carver> {
    let east = (1..=rooms.width()).map(|next| next < rooms.width()).collect();
    Box::new(Sidewinder {
        rooms,
        east,
        south: vec![false; rooms.width()],
        rows_left: rooms.height(),
        random: random.fork(),
    })
}

impl Carver for Sidewinder {
    fn rooms(&self) -> Rooms {
        self.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        let width = self.east.len();
        doors.fill(width, |column| (self.east[column], false));
        self.rows_left -= 1;
        if self.rows_left == 0 {
            return;
        }
        self.south.fill(false);
        let mut run_start = 0;
        for column in 0..width {
            let goes_on = coin(&mut self.random) & (column + 1 < width);
            self.east[column] = goes_on;
            self.south[run_start + self.random.below(column + 1 - run_start)] = !goes_on;
            run_start = if goes_on { run_start } else { column + 1 };
        }
        doors.open(width, |column| (false, self.south[column]));
    }
}
