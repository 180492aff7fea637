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

use super::groups::{plane, Cursor, Groups, Shape};
use super::random::{Pool, Random};
use crate::maze::lanes::Lanes;

/// Moves each room and each post once, in a range of offsets that is a whole number of vectors.
#[inline(always)]
pub(super) fn sweep<V: Lanes>(
    groups: &mut Groups,
    shape: &Shape,
    offsets: Range<usize>,
    (pool, random): (&Pool, &mut Random),
) {
    let mut pass = Pass { groups, shape, first: shape.cursor(offsets.start), end: offsets.end, pool, random };
    pass.run::<V, 0, 0>();
    pass.run::<V, 2, 2>();
    pass.run::<V, 1, 1>();
    pass.run::<V, 3, 3>();
    pass.run::<V, 2, 0>();
    pass.run::<V, 0, 2>();
    pass.run::<V, 3, 1>();
    pass.run::<V, 1, 3>();
}

struct Pass<'a> {
    groups: &'a mut Groups,
    shape: &'a Shape,
    first: Cursor,
    end: usize,
    pool: &'a Pool,
    random: &'a mut Random,
}

impl Pass<'_> {
    /// Moves the room or post at `X`, `Y` of each group.
    #[inline(always)]
    fn run<V: Lanes, const X: isize, const Y: isize>(&mut self) {
        let (shape, is_room) = (self.shape, X % 2 == 0);
        let around = [(X - 1, Y), (X + 1, Y), (X, Y - 1), (X, Y + 1)];
        let flip = V::splat(if is_room { 0 } else { !0 });
        // A lane's edge bit has a neighbour in another lane. It sits this sweep out; the next has other edges.
        let in_lane = V::splat(!(u32::from(X == 0) | u32::from(X == 3) << 31));
        let mut at = self.first;
        while at.offset < self.end {
            let index = at.offset - self.groups.start;
            let index = |y: isize| index.wrapping_add_signed(y.div_euclid(4) * shape.pitch as isize);
            let (mut stored, mut odd) = ([flip; 4], [flip; 4]);
            for (side, (x, y)) in around.into_iter().enumerate() {
                stored[side] = V::load(&self.groups.planes[plane(x, y)], index(y));
                odd[side] = shifted(stored[side], x.div_euclid(4)) ^ flip;
            }
            let [vertical, forward] = self.pool.draw::<V, 2>(self.random);
            let mut moves = exactly_one(odd) & in_lane;
            // Doors off the grid are closed, so a post at the edge has two walls and stays. A room must look.
            if is_room {
                let across = forward.select(shape.has_column(X + 2, at), shape.has_column(X - 2, at));
                let along = forward.select(shape.has_row(Y + 2, at), shape.has_row(Y - 2, at));
                moves = moves & vertical.select(along, across);
            }
            let chosen = [!vertical & !forward, !vertical & forward, vertical & !forward, vertical & forward];
            for (side, (x, y)) in around.into_iter().enumerate() {
                let change = shifted(moves & (odd[side] ^ chosen[side]), -x.div_euclid(4));
                (stored[side] ^ change).store(&mut self.groups.planes[plane(x, y)], index(y));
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
