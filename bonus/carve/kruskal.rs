//! Kruskal's algorithm: take the doors in random order, and open each that joins two regions.
//!
//! There can be too many doors to number in 32 bits, but not too many rooms. So each room is listed twice, and
//! stands for a random one of its two doors the first time, and for the other the second.

use dante::generator::Random;
use dante::Direction;

use super::field::{Field, FRONTIER, OUTSIDE};
use super::{coin, Algorithm, Method};
use crate::progress::Progress;

pub const KRUSKAL: Algorithm = Algorithm {
    name: "kruskal",
    summary: "opens doors in random order; many short dead ends",
    method: Method::Whole { carve, bytes_per_room: 13 },
};

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let doors = 2 * field.count();
    let mut order: Vec<u32> = Vec::with_capacity(doors);
    for (done, room) in field.all_rooms().flat_map(|room| [room as u32; 2]).enumerate() {
        order.push(room);
        order.swap(done, random.below(done + 1));
        progress.tick(done, 4 * doors);
    }
    let mut parents: Vec<u32> = (0..Field::length(field.rooms) as u32).collect();
    for (done, room) in order.into_iter().enumerate() {
        let room = room as usize;
        let is_east =
            if field.is(room, FRONTIER) { field.arrow(room) == Direction::South } else { coin(random) };
        let direction = if is_east { Direction::East } else { Direction::South };
        field.flag(room, FRONTIER);
        field.set_arrow(room, direction);
        let other = field.neighbour(room, direction);
        if !field.is(other, OUTSIDE) && unite(&mut parents, room, other) {
            field.open(room, direction);
        }
        progress.tick(doors + 3 * done, 4 * doors);
    }
}

/// Joins two rooms' regions, unless they are one already. This is Rem's union-find: a parent is never less
/// than its child, so the two can climb in step, and each hangs the other's path higher as it goes.
#[inline]
fn unite(parents: &mut [u32], mut low: usize, mut high: usize) -> bool {
    while parents[low] != parents[high] {
        if parents[low] > parents[high] {
            (low, high) = (high, low);
        }
        let parent = parents[low] as usize;
        parents[low] = parents[high];
        if parent == low {
            return true;
        }
        low = parent;
    }
    false
}
