//! Hunt and kill: walk to random new rooms until stuck, then hunt for a new room beside the maze.
//!
//! The first new room in reading order always has a joined one above it or to its left. So each hunt goes on
//! from where the last one stopped, and all the hunts together read the field once.

use dante::generator::Random;

use super::field::{Field, JOINED};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const HUNT_AND_KILL: Algorithm = Algorithm {
    name: "hunt-and-kill",
    summary: "long corridors too, grown from the top down",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let mut joined = 0;
    for mut room in field.all_rooms() {
        if field.is(room, JOINED) {
            continue;
        }
        field.join(room, random);
        loop {
            joined += 1;
            progress.tick(joined, field.count());
            let Some(direction) = field.towards_new(room, random) else { break };
            room = field.open(room, direction);
            field.flag(room, JOINED);
        }
    }
}
