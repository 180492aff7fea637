//! Wilson's algorithm: from each new place, walk at random until the tree is hit, and add the walk without its
//! loops. Every spanning tree is equally likely.
//!
//! The tree that grows is that of the walls, from post to post, with the whole border as its root. Each such tree
//! leaves one perfect maze, and a walk soon meets the border of even a long thin one. A walk from room to room would
//! need the square of its length.
//!
//! A post is kept with the room to its north-west. Its arrow is the way the walk last left it, so following the
//! arrows skips the loops.

use dante::generator::Random;
use dante::Direction;

use super::field::{Field, JOINED, OUTSIDE};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const WILSON: Algorithm = Algorithm {
    name: "wilson",
    summary: "every possible maze is equally likely",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

const IN_TREE: u8 = JOINED | OUTSIDE;

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    for room in field.all_rooms() {
        for direction in [Direction::East, Direction::South] {
            if field.is(field.neighbour(room, direction), OUTSIDE) {
                // This room's post is on the border.
                field.flag(room, JOINED);
            } else {
                field.open(room, direction);
            }
        }
    }
    for (done, first) in field.all_rooms().enumerate() {
        let mut post = first;
        while !field.is(post, IN_TREE) {
            let direction = Direction::from_code(random.bits() as usize);
            field.set_arrow(post, direction);
            post = field.neighbour(post, direction);
        }
        post = first;
        while !field.is(post, IN_TREE) {
            field.flag(post, JOINED);
            post = field.build_wall(post, field.arrow(post));
        }
        progress.tick(done, field.count());
    }
}
