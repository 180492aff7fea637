//! Recursive division: split the space by a wall with one door, and do the same to each part.
//!
//! Every door starts closed, so a split only has to open its own.

use std::ops::Range;

use dante::generator::Random;
use dante::Direction;

use super::field::Field;
use super::{coin, Algorithm, Method};
use crate::progress::Progress;

pub const DIVISION: Algorithm = Algorithm {
    name: "division",
    summary: "splits the space again and again; long straight walls",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let mut spaces = vec![(0..field.rooms.height(), 0..field.rooms.width())];
    let mut doors = 0;
    while let Some((rows, columns)) = spaces.pop() {
        if rows.len() * columns.len() == 1 {
            continue;
        }
        if rows.len() > columns.len() || (rows.len() == columns.len() && coin(random)) {
            let split = pick(rows.start + 1..rows.end, random);
            field.open(field.room(split, pick(columns.clone(), random)), Direction::North);
            spaces.extend([(split..rows.end, columns.clone()), (rows.start..split, columns)]);
        } else {
            let split = pick(columns.start + 1..columns.end, random);
            field.open(field.room(pick(rows.clone(), random), split), Direction::West);
            spaces.extend([(rows.clone(), split..columns.end), (rows, columns.start..split)]);
        }
        doors += 1;
        progress.tick(doors, field.count());
    }
}

fn pick(range: Range<usize>, random: &mut Random) -> usize {
    range.start + random.below(range.len())
}
