//! Fills in dead ends, so that the search has fewer branches to follow.
//!
//! ```text
//!   *****      *****      A cell with at most one free neighbour is on no path between two others.
//!   X*XX*  ->  XXXX*      Filling it changes no distance, and may leave its neighbour a dead end.
//!   X**X*      XXXX*
//! ```
//!
//! Each window is filled in registers. Its border cannot see all its neighbours, so it stays as it is, and
//! the next pass puts its windows elsewhere. Whatever is left unfilled costs only time.

use super::window::{neighbours_of_even, neighbours_of_odd, Window, TOGETHER, WORDS};
use crate::maze::cpu::vectorized;
use crate::maze::lanes::Lanes;
use crate::maze::plane::{Layout, Plane, BAND};
use crate::maze::threads::Helper;
use crate::maze::{Cell, Grid};

const PASSES: usize = 4;
/// The pairs of steps in a pass. Longer dead ends mostly cross a border anyway.
const PAIRS: usize = 4;
const SAMPLES: usize = 32;

/// Whether dead ends are long enough and common enough to repay pruning: whether, in a sample of windows,
/// a pass would still be filling a few cells of each at its last step.
pub(super) fn is_worthwhile(grid: &Grid) -> bool {
    let (size, layout, mut late_fills) = (grid.size(), grid.free.layout, 0);
    for sample in 0..SAMPLES {
        let row = size.height() * sample / SAMPLES;
        let column = size.width() * (sample * 7 % SAMPLES) / SAMPLES;
        let window = Window::of_core(layout, Window::core_of(layout, Cell { row, column }));
        late_fills += vectorized!(grid.cpu, V => {
            let mut cells = window.load::<V>(&grid.free.words);
            for _ in 1..PAIRS {
                cells = fill_pair(cells);
            }
            (cells[0] ^ fill_pair(cells)[0]).occupied_bytes().count_ones() as usize
        });
    }
    late_fills > 2 * SAMPLES
}

/// The grid's free cells, less many that no path between the ends can use.
pub(super) fn pruned(grid: &Grid, ends: [Cell; 2], helper: &mut Helper) -> Plane {
    let (mut plane, layout) = (Plane::empty(grid.size()), grid.free.layout);
    let middle = plane.words.len() / 2 / BAND * BAND;
    let prune = |words: &mut [u16], start: usize| {
        words.copy_from_slice(&grid.free.words[start..start + words.len()]);
        let ends = ends.map(|end| layout.place(end).0.wrapping_sub(start));
        for pass in 0..PASSES {
            vectorized!(grid.cpu, V => fill_pass::<V>(words, layout, ends, pass));
        }
    };
    let (upper, lower) = plane.words.split_at_mut(middle);
    helper.both(|| prune(upper, 0), || prune(lower, middle));
    plane
}

/// Tiles the words with windows and fills each, except those that hold a word of `ends`.
#[inline(always)]
fn fill_pass<V: Lanes>(words: &mut [u16], layout: Layout, ends: [usize; 2], pass: usize) {
    const SPAN: usize = WORDS * TOGETHER;
    let pitch = layout.down() + BAND;
    let Some(last) = words.len().checked_sub(layout.down() + SPAN) else { return };
    for band in (pass % 2 * pitch + pass / 2 * WORDS / 2..last).step_by(2 * pitch) {
        for start in (band..last.min(band + pitch)).step_by(SPAN) {
            let windows: [Window; TOGETHER] =
                std::array::from_fn(|index| Window::at(layout, start + WORDS * index));
            let mut cells = [[V::splat(0); 2]; TOGETHER];
            for (cells, window) in cells.iter_mut().zip(windows) {
                *cells = window.load(words);
            }
            for _ in 0..PAIRS {
                for cells in &mut cells {
                    *cells = fill_pair(*cells);
                }
            }
            for (cells, window) in cells.into_iter().zip(windows) {
                if !ends.iter().any(|&end| window.holds(end)) {
                    window.store(words, cells);
                }
            }
        }
    }
}

/// The border of the even cells from lane 0, and that of the odd cells from lane 1.
const BORDER: [u32; 17] = {
    let mut border = [0x8000_0001; 17];
    (border[0], border[16]) = (!0, !0);
    border
};

/// Fills a window's even dead ends, then its odd ones.
#[inline(always)]
fn fill_pair<V: Lanes>([even, odd]: [V; 2]) -> [V; 2] {
    let even = even & (at_least_two(neighbours_of_even(odd, odd.previous())) | V::load(&BORDER, 0));
    [even, odd & (at_least_two(neighbours_of_odd(even, even.next())) | V::load(&BORDER, 1))]
}

#[inline(always)]
fn at_least_two<V: Lanes>([a, b, c, d]: [V; 4]) -> V {
    (a & b) | ((a | b) & (c | d)) | (c & d)
}
