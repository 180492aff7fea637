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

use super::cores::Core;
use super::patch::{neighbours_of_even, neighbours_of_odd, Patch, LANES};
use super::window::{Window, TOGETHER, WORDS};
use crate::machine::lanes::Lanes;
use crate::machine::vectors::{vectorized, Vectors};
use crate::machine::Cpu;
use crate::maze::plane::{Layout, Plane, BAND};
use crate::maze::{Cell, Grid};

const PASSES: usize = 4;
/// How often a pass fills each colour. Longer dead ends mostly cross a border anyway.
const FILLS: usize = 4;
const SAMPLES: usize = 32;

/// Whether dead ends are long enough and common enough to repay pruning: whether, in a sample of windows,
/// a pass would still be filling a few cells of each at its last step.
pub(super) fn is_worthwhile(grid: &Grid, vectors: Vectors) -> bool {
    let size = grid.size();
    let layout = grid.free.layout;
    let mut late_fills = 0;
    for sample in 0..SAMPLES {
        let row = size.height() * sample / SAMPLES;
        let column = size.width() * (sample * 7 % SAMPLES) / SAMPLES;
        let window = Core::holding(layout, Cell { row, column }).window(layout);
        late_fills += vectorized!(vectors, V => {
            let mut free = window.load::<V>(&grid.free.words);
            for _ in 1..FILLS {
                free = filled(free);
            }
            (free.even ^ filled(free).even).occupied_bytes().count_ones() as usize
        });
    }
    late_fills > 2 * SAMPLES
}

/// The grid's free cells, less many that no path between the ends can use.
pub(super) fn pruned(grid: &Grid, ends: [Cell; 2], cpu: &mut Cpu) -> Plane {
    let mut plane = Plane::empty(grid.size());
    let layout = plane.layout;
    let vectors = cpu.vectors;
    let prune = |words: &mut [u16], start: usize| {
        words.copy_from_slice(&grid.free.words[start..start + words.len()]);
        let end_words = ends.map(|end| layout.place(end).word.wrapping_sub(start));
        for pass in 0..PASSES {
            vectorized!(vectors, V => fill_pass::<V>(words, layout, end_words, pass));
        }
    };
    let middle = plane.words.len() / 2 / BAND * BAND;
    let (upper, lower) = plane.words.split_at_mut(middle);
    cpu.both(|| prune(upper, 0), || prune(lower, middle));
    plane
}

/// Tiles the words with windows and fills each, except those that hold one of `end_words`.
#[inline(always)]
fn fill_pass<V: Lanes>(words: &mut [u16], layout: Layout, end_words: [usize; 2], pass: usize) {
    const SPAN: usize = WORDS * TOGETHER;
    let Some(last) = words.len().checked_sub(layout.down() + SPAN) else { return };
    let shift_down = pass % 2 * layout.pitch();
    let shift_right = pass / 2 * WORDS / 2;
    for band in (shift_down + shift_right..last).step_by(2 * layout.pitch()) {
        for start in (band..last.min(band + layout.pitch())).step_by(SPAN) {
            let windows: [Window; TOGETHER] =
                std::array::from_fn(|index| Window::at(layout, start + WORDS * index));
            let mut patches = [Patch::<V>::empty(); TOGETHER];
            for (free, window) in patches.iter_mut().zip(windows) {
                *free = window.load(words);
            }
            for _ in 0..FILLS {
                for free in &mut patches {
                    *free = filled(*free);
                }
            }
            for (free, window) in patches.into_iter().zip(windows) {
                if !end_words.iter().any(|&word| window.holds(word)) {
                    window.store(words, free);
                }
            }
        }
    }
}

/// The border of the even cells from lane 0 on, and that of the odd cells from lane 1 on.
const BORDER: [u32; LANES + 1] = {
    let mut border = [0x8000_0001; LANES + 1];
    border[0] = u32::MAX;
    border[LANES] = u32::MAX;
    border
};

/// Fills a patch's even dead ends, then its odd ones.
#[inline(always)]
fn filled<V: Lanes>(free: Patch<V>) -> Patch<V> {
    let leads_on = at_least_two(neighbours_of_even(free.odd, free.odd.previous()));
    let even = free.even & (leads_on | V::load(&BORDER, 0));
    let leads_on = at_least_two(neighbours_of_odd(even, even.next()));
    let odd = free.odd & (leads_on | V::load(&BORDER, 1));
    Patch { even, odd }
}

#[inline(always)]
fn at_least_two<V: Lanes>([a, b, c, d]: [V; 4]) -> V {
    (a & b) | ((a | b) & (c | d)) | (c & d)
}
