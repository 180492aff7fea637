//! Erases the lattice that doubling leaves, by two moves that keep a spanning tree.
//!
//! ```text
//!     #        #         A dead end swaps its one door for a random one of its four.
//!              |         A leaf can hang from any neighbour.
//!   #-# #    # # #
//!
//!   #-#      #-#         A post with one wall swings that wall to a random side.
//!   | |      |           That closes the loop round the post, and cuts it elsewhere.
//!   # #      #-#
//! ```
//!
//! Both are the same move: the one door that differs from the other three trades places with a random one.
//! The rooms or posts at one position in the groups share no door, so they can all move at once.

use std::ops::Range;

use super::groups::{Door, Groups};
use super::random::{Pool, Random};
use super::shape::{Cursor, Shape};
use crate::machine::lanes::Lanes;

/// What a sweep works on, and with.
pub(super) struct Sweep<'a> {
    pub(super) groups: &'a mut Groups,
    pub(super) shape: &'a Shape,
    pub(super) pool: &'a Pool,
    pub(super) random: &'a mut Random,
}

impl Sweep<'_> {
    /// Moves each room and each post once, in a range of offsets that is a whole number of vectors.
    #[inline(always)]
    pub(super) fn run<V: Lanes>(&mut self, offsets: Range<usize>) {
        let first = self.shape.cursor(offsets.start);
        self.move_all::<V, 0, 0>(first, offsets.end);
        self.move_all::<V, 2, 2>(first, offsets.end);
        self.move_all::<V, 1, 1>(first, offsets.end);
        self.move_all::<V, 3, 3>(first, offsets.end);
        self.move_all::<V, 2, 0>(first, offsets.end);
        self.move_all::<V, 0, 2>(first, offsets.end);
        self.move_all::<V, 3, 1>(first, offsets.end);
        self.move_all::<V, 1, 3>(first, offsets.end);
    }

    /// Moves the room or post at `X`, `Y` of each group.
    #[inline(always)]
    fn move_all<V: Lanes, const X: isize, const Y: isize>(&mut self, mut at: Cursor, end: usize) {
        let shape = self.shape;
        let is_room = X % 2 == 0;
        let doors = [Door::at(X - 1, Y), Door::at(X + 1, Y), Door::at(X, Y - 1), Door::at(X, Y + 1)];
        // The odd one out is an open door for a room, and a closed one for a post.
        let flip = V::splat(if is_room { 0 } else { !0 });
        // A lane's edge bit has a neighbour in another lane. It sits this sweep out; the next has other edges.
        let in_lane = V::splat(match X {
            0 => u32::MAX << 1,
            3 => u32::MAX >> 1,
            _ => u32::MAX,
        });
        while at.offset < end {
            let mut stored = [flip; 4];
            let mut odd_ones = [flip; 4];
            for (index, door) in doors.into_iter().enumerate() {
                stored[index] = self.groups.load(door, at.rows_down(door.groups_down()));
                odd_ones[index] = shifted(stored[index], door.groups_right()) ^ flip;
            }
            let [vertical, forward] = self.pool.draw::<V, 2>(self.random);
            let mut moves = exactly_one(odd_ones) & in_lane;
            // Doors off the grid are closed, so a post at the edge has two walls and stays. A room must look.
            if is_room {
                let across = forward.select(shape.has_column(X + 2, at), shape.has_column(X - 2, at));
                let along = forward.select(shape.has_row(Y + 2, at), shape.has_row(Y - 2, at));
                moves = moves & vertical.select(along, across);
            }
            let chosen = [!vertical & !forward, !vertical & forward, vertical & !forward, vertical & forward];
            for (index, door) in doors.into_iter().enumerate() {
                let change = shifted(moves & (odd_ones[index] ^ chosen[index]), -door.groups_right());
                self.groups.store(door, at.rows_down(door.groups_down()), stored[index] ^ change);
            }
            at.advance();
        }
    }
}

/// Gives each group the bit of the group that is `groups` to its right: -1, 0 or 1.
#[inline(always)]
fn shifted<V: Lanes>(bits: V, groups: isize) -> V {
    match groups {
        -1 => bits.shl(1),
        1 => bits.shr(1),
        _ => bits,
    }
}

#[inline(always)]
fn exactly_one<V: Lanes>([a, b, c, d]: [V; 4]) -> V {
    (a ^ b ^ c ^ d) & !((a & b) | (c & d))
}
