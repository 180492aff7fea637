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
const LONGEST_PERIOD: usize = 12;

pub fn can_be_judged(size: Size) -> bool {
    size.width().min(size.height()) >= LEAST_SIDE
}

pub fn flaw(grid: &Grid) -> Option<Flaw> {
    if !can_be_judged(grid.size()) {
        return None;
    }
    let free = Bitmap::of(grid);
    let cells = grid.size().cells();
    let share = |count: usize| count as f64 / cells as f64;
    let what = if share(cells - free.count()) < LEAST_WALLS {
        "it has almost no walls"
    } else if share(forks(&free)) < LEAST_FORKS {
        "it hardly ever forks, like a single corridor or plain stripes"
    } else if share(bends(&free)) < LEAST_BENDS {
        "its walls hardly ever bend, like plain stripes"
    } else if (1..=LONGEST_PERIOD).any(|period| share(changes(&free, period)) < LEAST_CHANGES) {
        "it repeats one pattern"
    } else {
        return None;
    };
    Some(Flaw::new(Kind::NotReal, format!("not a real maze: {what}")))
}

fn forks(free: &Bitmap) -> usize {
    free.filter(|_, around| at_least(around)[2]).count()
}

fn bends(free: &Bitmap) -> usize {
    let in_row = |row: usize| {
        let pairs = free.row(row - 1).iter().zip(free.row(row));
        let differences: Vec<u64> = pairs.map(|(above, below)| above ^ below).collect();
        changes_along(&differences, free.width, 1)
    };
    (1..free.height()).map(in_row).sum()
}

/// The cells that differ from the one `period` rows on, or columns on, whichever are fewer.
fn changes(free: &Bitmap, period: usize) -> usize {
    let down = |row: usize| {
        let pairs = free.row(row - period).iter().zip(free.row(row));
        pairs.map(|(above, below)| (above ^ below).count_ones() as usize).sum::<usize>()
    };
    let down: usize = (period..free.height()).map(down).sum();
    let across = (0..free.height()).map(|row| changes_along(free.row(row), free.width, period)).sum();
    down.min(across)
}

/// The bits of a row that differ from the one `period` on.
fn changes_along(row: &[u64], width: usize, period: usize) -> usize {
    let in_word = |(index, &word): (usize, &u64)| {
        let next = row.get(index + 1).copied().unwrap_or(0);
        let shifted = word >> period | next << (64 - period);
        let compared = (width - period).saturating_sub(64 * index).min(64);
        let inside = ((1_u128 << compared) - 1) as u64;
        ((word ^ shifted) & inside).count_ones() as usize
    };
    row.iter().enumerate().map(in_word).sum()
}
