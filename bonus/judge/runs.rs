//! The longest straight run of walls or of free cells.
//!
//! Keep the cells from which `steps` steps meet no change. If the cell a leap on is one of them too, and the leap
//! is no longer than `steps`, then `steps + leap` meet none. So leaps double, then halve, as in a binary search:
//!
//! ```text
//!   the row     * * * * * * X X *
//!   1 step      1 1 1 1 1 . 1 . .
//!   2           1 1 1 1 . . . . .
//!   4           1 1 . . . . . . .     A leap of 4 would leave none, and so would one of 2.
//!   5           1 . . . . . . . .     The run has six cells.
//! ```

use crate::bitmap::Bitmap;

/// `scratch` comes as the walls. Fresh memory would cost more than making those again.
pub(super) fn longest_run(free: &Bitmap, mut scratch: Bitmap) -> usize {
    let across = longest_along(free, &mut scratch, 0, 1);
    if across >= free.height() {
        return across;
    }
    scratch.set_to_inverse(free);
    across.max(longest_along(free, &mut scratch, 1, 0))
}

/// For steps of that many rows and columns. It uses up `walls`.
fn longest_along(free: &Bitmap, walls: &mut Bitmap, rows: isize, columns: isize) -> usize {
    walls.update(
        #[inline(always)]
        |walls, at| free.pairs(at, rows, columns) | walls.pairs(at, rows, columns),
    );
    most_steps(walls, rows, columns) + 1
}

/// `starts` are the cells from which one step, of that many rows and columns, meets no change.
fn most_steps(starts: &mut Bitmap, rows: isize, columns: isize) -> usize {
    if starts.first().is_none() {
        return 0;
    }
    let mut try_leap = |leap: isize| keep_pairs(starts, leap * rows, leap * columns);
    let mut steps = 1;
    while try_leap(steps) {
        steps *= 2;
    }
    let mut leap = steps / 2;
    while leap > 0 {
        if try_leap(leap) {
            steps += leap;
        }
        leap /= 2;
    }
    steps as usize
}

/// Keeps the cells that have another that many rows and columns on, if any has. Tells whether it did.
fn keep_pairs(cells: &mut Bitmap, rows: isize, columns: isize) -> bool {
    let has_pair = cells
        .find(
            #[inline(always)]
            |at| cells.pairs(at, rows, columns),
        )
        .is_some();
    if has_pair {
        cells.update(
            #[inline(always)]
            |cells, at| cells.pairs(at, rows, columns),
        );
    }
    has_pair
}
