//! Whether a maze is closed in by a wall of its own, and so needs no frame.

use dante::{Cell, Grid};

use crate::formats::border;

/// A way in and a way out.
const MOST_GAPS: usize = 2;

/// An outer wall has its four corners, at most two gaps, and at least three quarters of the border.
pub fn has_outer_wall(grid: &Grid) -> bool {
    let [first, last] = grid.size().corners();
    let corners = [first, Cell { row: 0, ..last }, last, Cell { column: 0, ..last }];
    if last.row < 2 || last.column < 2 || corners.into_iter().any(|corner| grid.is_free(corner)) {
        return false;
    }
    let free: Vec<bool> = border(grid.size()).map(|cell| grid.is_free(cell)).collect();
    let gaps = free.windows(2).filter(|&pair| pair == [false, true]).count();
    gaps <= MOST_GAPS && 4 * free.iter().filter(|&&is_free| is_free).count() <= free.len()
}
