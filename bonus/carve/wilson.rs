//! Wilson's algorithm: from each new room, walk at random until the maze is hit, and add the walk without its
//! loops. Every spanning tree is equally likely.
//!
//! A room's arrow is the way the walk last left it, so following the arrows skips the loops.
//!
//! A random walk needs the square of a length to cross it. So a long thin maze grows in stretches, each of which
//! is hung on the maze so far. That keeps the time linear, and gives up uniformity only where they meet.

use dante::generator::Random;
use dante::{Cell, Direction};

use super::field::{Field, JOINED};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const WILSON: Algorithm = Algorithm {
    name: "wilson",
    summary: "every possible maze is equally likely",
    method: Method::Whole { carve, bytes_per_room: 1 },
};

/// A stretch's length, in widths.
const STRETCH: usize = 4;

/// The rooms that the maze has grown over.
#[derive(Clone, Copy, Default)]
struct Bounds {
    width: usize,
    height: usize,
}

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let rooms = field.rooms;
    let stretch = STRETCH * rooms.width().min(rooms.height());
    let (mut grown, mut done) = (Bounds::default(), 0);
    // The middle is the quickest to hit.
    field.flag(field.room(rooms.height().min(stretch) / 2, rooms.width().min(stretch) / 2), JOINED);
    while done < field.count() {
        let first = if rooms.width() > rooms.height() { (0, grown.width) } else { (grown.height, 0) };
        grown = Bounds {
            width: rooms.width().min(grown.width + stretch),
            height: rooms.height().min(grown.height + stretch),
        };
        for row in first.0..grown.height {
            for column in first.1..grown.width {
                walk(field, Cell { row, column }, grown, random, || {
                    progress.tick(done, rooms.width() * rooms.height());
                });
                let mut room = field.room(row, column);
                while !field.is(room, JOINED) {
                    field.flag(room, JOINED);
                    room = field.open(room, field.arrow(room));
                }
                done += 1;
            }
        }
    }
}

/// Leaves arrows from a room to the maze, within `bounds`.
#[inline]
fn walk(field: &mut Field, mut at: Cell, bounds: Bounds, random: &mut Random, mut on_step: impl FnMut()) {
    while !field.is(field.room(at.row, at.column), JOINED) {
        let direction = Direction::West.turned(random.bits() as usize);
        on_step();
        let next = at.step(direction);
        if next.row < bounds.height && next.column < bounds.width {
            field.set_arrow(field.room(at.row, at.column), direction);
            at = next;
        }
    }
}
