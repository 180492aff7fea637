//! Whether a maze is closed in by a wall of its own, and so needs no frame.

use dante::{Direction, Grid};

/// A way in and a way out.
const MOST_GAPS: usize = 2;

/// An outer wall has its four corners, at most two gaps, and at least three quarters of the border.
pub fn has_outer_wall(grid: &Grid) -> bool {
    let [mut cell, last] = grid.size().corners();
    if last.row < 2 || last.column < 2 {
        return false;
    }
    let mut gaps = 0;
    let mut free_cells = 0;
    for (direction, length) in [
        (Direction::East, last.column),
        (Direction::South, last.row),
        (Direction::West, last.column),
        (Direction::North, last.row),
    ] {
        if grid.is_free(cell) {
            return false;
        }
        for _ in 0..length {
            let next = cell.step(direction);
            free_cells += usize::from(grid.is_free(next));
            gaps += usize::from(grid.is_free(next) && !grid.is_free(cell));
            cell = next;
        }
    }
    gaps <= MOST_GAPS && 4 * free_cells <= 2 * (last.row + last.column)
}
