//! Whether a maze is a real one, or only something that meets the other rules cheaply.
//!
//! Each bound is a share of all the cells, far below what any classic algorithm gives, with loops or without.

use dante::{Grid, Size};

use super::{Flaw, Kind};
use crate::bitmap::{at_least, Bitmap};

/// In a smaller maze, chance alone could cross a bound.
pub const LEAST_SIDE: usize = 50;

const LEAST_WALLS: f64 = 0.05;
/// Free cells with three or four free neighbours. A backtracker, the poorest in them, has 2.5%.
const LEAST_FORKS: f64 = 0.008;
/// Squares of 2×2 cells with one wall or three: there a wall bends, ends or meets another.
const LEAST_BENDS: f64 = 0.06;
/// Cells that differ from the one some rows or columns on, for each such period up to [`LONGEST_PERIOD`].
const LEAST_CHANGES: f64 = 0.04;
const LONGEST_PERIOD: isize = 12;

pub fn can_be_judged(size: Size) -> bool {
    size.width().min(size.height()) >= LEAST_SIDE
}

pub fn flaw(grid: &Grid) -> Option<Flaw> {
    if !can_be_judged(grid.size()) {
        return None;
    }
    let free = Bitmap::of(grid);
    let all = Bitmap::full(free.width(), free.height());
    let cells = grid.size().cells();
    let share = |count: usize| count as f64 / cells as f64;
    let what = if share(cells - free.count()) < LEAST_WALLS {
        "it has almost no walls"
    } else if share(forks(&free)) < LEAST_FORKS {
        "it hardly ever forks, like a single corridor or plain stripes"
    } else if share(bends(&free, &all)) < LEAST_BENDS {
        "its walls hardly ever bend, like plain stripes"
    } else if share(fewest_changes(&free, &all)) < LEAST_CHANGES {
        "it repeats one pattern"
    } else {
        return None;
    };
    Some(Flaw::new(Kind::NotReal, format!("not a real maze: {what}")))
}

fn forks(free: &Bitmap) -> usize {
    free.count_where(|at| free.block(at) & at_least(free.around(at))[2])
}

fn bends(free: &Bitmap, all: &Bitmap) -> usize {
    let differ_down = |at, columns| free.shifted(at, 0, columns) ^ free.shifted(at, 1, columns);
    free.count_where(|at| all.pairs(at, 1, 1) & (differ_down(at, 0) ^ differ_down(at, 1)))
}

/// The cells that differ from the one some rows on, or some columns on: the fewest for any period.
fn fewest_changes(free: &Bitmap, all: &Bitmap) -> usize {
    let mut fewest = usize::MAX;
    for [rows, columns] in [[1, 0], [0, 1]] {
        // The cells that have another one that far on.
        let mut compared = all.clone();
        for period in 1..=LONGEST_PERIOD {
            compared.update(|cells, at| cells.pairs(at, rows, columns));
            let differ = |at| free.block(at) ^ free.shifted(at, period * rows, period * columns);
            fewest = fewest.min(free.count_where(|at| compared.block(at) & differ(at)));
        }
    }
    fewest
}
