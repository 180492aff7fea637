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

use super::groups::{plane, Cursor, Groups, Shape};
use crate::maze::lanes::Lanes;

/// Where the smaller maze's east and south doors wait to be doubled.
pub(super) const SMALLER_DOORS: [(isize, isize); 2] = [(3, 0), (0, 3)];

/// Doubles the rooms at the cursor, with four vectors of random bits.
#[inline(always)]
pub(super) fn double<V: Lanes>(groups: &mut Groups, shape: &Shape, at: Cursor, random: [V; 4]) {
    let index = at.offset - groups.start;
    let (wide, tall) = (shape.has_column::<V>(2, at), shape.has_row::<V>(2, at));
    let present = shape.has_column::<V>(0, at) & shape.has_row::<V>(0, at);
    let whole = wide & tall;
    let [gap_is_upright, gap_is_second, lower, right] = random;
    let [(east_x, east_y), (south_x, south_y)] = SMALLER_DOORS;
    let east = V::load(&groups.planes[plane(east_x, east_y)], index) & present;
    let south = V::load(&groups.planes[plane(south_x, south_y)], index) & present;
    let doors = [
        (1, 0, present & wide & (!tall | gap_is_upright | gap_is_second)),
        (1, 2, whole & (gap_is_upright | !gap_is_second)),
        (0, 1, present & tall & (!wide | !gap_is_upright | gap_is_second)),
        (2, 1, whole & !(gap_is_upright & gap_is_second)),
        (3, 0, east & !(lower & tall)),
        (3, 2, east & lower & tall),
        (0, 3, south & !(right & wide)),
        (2, 3, south & right & wide),
    ];
    for (x, y, open) in doors {
        open.store(&mut groups.planes[plane(x, y)], index);
    }
}
