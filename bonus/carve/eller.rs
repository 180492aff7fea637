//! Eller's algorithm: join neighbours of different regions at random, and let each region go on downwards at
//! least once. The last row joins all that is left.
//!
//! The rooms of one region in the current row form a ring, from left to right. Regions cannot cross, so two
//! neighbours share a region exactly when they follow each other in a ring.

use dante::generator::{Carver, Doors, Random, Rooms};

use super::{coin, Algorithm, Method};

pub const ELLER: Algorithm =
    Algorithm { name: "eller", summary: "joins regions one row at a time", method: Method::Streaming(start) };

struct Eller {
    rooms: Rooms,
    previous: Vec<u32>,
    next: Vec<u32>,
    rows_left: usize,
    random: Random,
}

fn start(rooms: Rooms, random: &mut Random) -> Box<dyn Carver> {
    let alone: Vec<u32> = (0..rooms.width() as u32).collect();
    Box::new(Eller {
        rooms,
        previous: alone.clone(),
        next: alone,
        rows_left: rooms.height(),
        random: random.fork(),
    })
}

impl Eller {
    #[inline]
    fn link(&mut self, from: usize, to: usize) {
        self.next[from] = to as u32;
        self.previous[to] = from as u32;
    }
}

impl Carver for Eller {
    fn rooms(&self) -> Rooms {
        self.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        self.rows_left -= 1;
        let width = self.next.len();
        let is_last = self.rows_left == 0;
        doors.fill(width, |room| {
            let is_apart = room + 1 < width && self.next[room] as usize != room + 1;
            let east = is_apart & (is_last | coin(&mut self.random));
            if east {
                self.link(self.previous[room + 1] as usize, self.next[room] as usize);
                self.link(room, room + 1);
            }
            let south = !is_last & ((self.next[room] as usize == room) | coin(&mut self.random));
            if !south {
                self.link(self.previous[room] as usize, self.next[room] as usize);
                self.link(room, room);
            }
            (east, south)
        });
    }
}
