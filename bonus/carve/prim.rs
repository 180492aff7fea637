//! Prim's algorithm: join a random room of the frontier, again and again. It makes many short dead ends.

use dante::generator::Random;
use dante::Direction;

use super::field::{Field, FRONTIER, JOINED, OUTSIDE};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const PRIM: Algorithm = Algorithm {
    name: "prim",
    summary: "grows outwards from one room; the most dead ends",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let mut frontier = vec![field.random_room(random)];
    for joined in 0..field.count() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        field.join(room, random);
        for direction in Direction::ALL {
            let next = field.neighbour(room, direction);
            if !field.is(next, JOINED | FRONTIER | OUTSIDE) {
                field.flag(next, FRONTIER);
                frontier.push(next);
            }
        }
        progress.tick(joined, field.count());
    }
}
