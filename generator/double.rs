//! Turns a spanning tree into one of twice the width and height.
//!
//! ```text
//!                 #-# #-#      Each room becomes a group, joined by three of its four inner doors.
//!   #-#    ->     | |   |      Each door becomes one of the two doors between the groups.
//!                 # #-#-#
//! ```
//!
//! Every group is a tree, and the groups are joined as a tree, so the whole is a tree. A group that the edge
//! cuts has at most one inner door, and keeps it.

use super::groups::{Door, Groups};
use super::shape::{Cursor, Shape};
use crate::machine::lanes::Lanes;

/// Where the smaller maze's east and south doors wait to be doubled.
pub(super) const SMALLER_DOORS: [Door; 2] = [Door::at(3, 0), Door::at(0, 3)];

/// Doubles the rooms at the cursor, with four vectors of random bits.
#[inline(always)]
pub(super) fn double<V: Lanes>(groups: &mut Groups, shape: &Shape, at: Cursor, random: [V; 4]) {
    let present = shape.has_column::<V>(0, at) & shape.has_row::<V>(0, at);
    let wide = shape.has_column::<V>(2, at);
    let tall = shape.has_row::<V>(2, at);
    let whole = wide & tall;
    let [gap_is_upright, gap_is_second, lower, right] = random;
    let east = groups.load::<V>(SMALLER_DOORS[0], at.offset) & present;
    let south = groups.load::<V>(SMALLER_DOORS[1], at.offset) & present;
    let doors = [
        (Door::at(1, 0), present & wide & (!tall | gap_is_upright | gap_is_second)),
        (Door::at(1, 2), whole & (gap_is_upright | !gap_is_second)),
        (Door::at(0, 1), present & tall & (!wide | !gap_is_upright | gap_is_second)),
        (Door::at(2, 1), whole & !(gap_is_upright & gap_is_second)),
        (Door::at(3, 0), east & !(lower & tall)),
        (Door::at(3, 2), east & lower & tall),
        (Door::at(0, 3), south & !(right & wide)),
        (Door::at(2, 3), south & right & wide),
    ];
    for (door, open) in doors {
        groups.store(door, at.offset, open);
    }
}
