//! The backtracker: walk to a random new room, and back up when there is none. It makes long corridors.
//!
//! Each room's arrow points back the way the walk came, so no stack is needed.

use dante::generator::Random;

use super::field::{Field, JOINED};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const BACKTRACKER: Algorithm = Algorithm {
    name: "backtracker",
    summary: "long winding corridors, with few dead ends",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let mut room = field.random_room(random);
    let total = field.count();
    field.flag(room, JOINED);
    for joined in 1..total {
        let direction = loop {
            match field.towards_new(room, random) {
                Some(direction) => break direction,
                None => room = field.neighbour(room, field.arrow(room)),
            }
        };
        room = field.open(room, direction);
        field.flag(room, JOINED);
        field.set_arrow(room, direction.opposite());
        progress.tick(joined, total);
    }
}
