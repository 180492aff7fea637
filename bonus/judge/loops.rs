//! Finds a cell that lies on a loop.
//!
//! Cells are joined into sets in reading order. The first cell whose west and north neighbours are in one set
//! already closes a loop. Only two rows matter at a time:
//!
//! ```text
//!   * * *     the row above, at 0..width
//!   * X *
//!   * * !     this row, at width..2 * width
//! ```

use dante::{Cell, Grid};

use crate::bitmap::cell_bytes;

pub(super) fn cell_on_loop(grid: &Grid) -> Option<Cell> {
    let width = grid.size().width();
    // The newest cell of a set is its root, so no parent is in an earlier row than its child.
    let mut parents = vec![0; 2 * width];
    let mut above = vec![0; width];
    for row in 0..grid.size().height() {
        let free = cell_bytes(grid, row);
        for column in 0..width {
            let here = width + column;
            parents[here] = here;
            if free[column] == 0 {
                continue;
            }
            if column > 0 && free[column - 1] == 1 {
                parents[here - 1] = here;
            }
            if above[column] == 1 {
                let north = root(&mut parents, column);
                if north == here {
                    return Some(Cell { row, column });
                }
                parents[north] = here;
            }
        }
        for column in 0..width {
            parents[column] = root(&mut parents, width + column) - width;
        }
        above = free;
    }
    None
}

fn root(parents: &mut [usize], mut cell: usize) -> usize {
    while parents[cell] != cell {
        parents[cell] = parents[parents[cell]];
        cell = parents[cell];
    }
    cell
}
