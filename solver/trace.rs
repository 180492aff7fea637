//! Walks from the meeting cell back to one end, a level at a time.
//!
//! Flood eight steps from the current cell, and keep each step. A cell of that flood with the mark of the level
//! before is eight steps nearer to the end, and the kept steps lead from it to the current cell.

use super::side::{bearing, mark, Side};
use super::trail::{Hop, Trail, STEPS};
use super::window::{first, two_steps, Window, PAIRS};
use crate::maze::lanes::Lanes;
use crate::maze::plane::Plane;
use crate::maze::{Cell, Direction};

/// The floods between two looks for a repeating hop.
const BATCH: usize = 16;

#[inline(always)]
pub(super) fn trace<V: Lanes>(free: &Plane, side: &Side, meeting: Cell) -> Trail {
    let (mut hops, mut cell) = (Vec::with_capacity(side.level), meeting);
    let (mut flood, mut next) = (&mut Flood::default(), &mut Flood::default());
    if side.level > 0 {
        let goals = flood.spread::<V>(free, side, cell, side.level - 1, side.last_pairs);
        cell = flood.choose(goals, cell);
        hops.push(flood.hop(side.last_pairs));
    }
    while hops.len() < side.level {
        let left = side.level - hops.len();
        for level in (left.saturating_sub(BATCH)..left).rev() {
            let goals = next.spread::<V>(free, side, cell, level, PAIRS);
            // Each flood is one long chain of waits, and reading the moves of the one before fills them.
            if level + 1 < left {
                hops.push(flood.hop(PAIRS));
            }
            cell = next.choose(goals, cell);
            (flood, next) = (next, flood);
        }
        hops.push(flood.hop(PAIRS));
        let hop = hops[hops.len() - 1];
        if hop == hops[hops.len() - 2] {
            for level in (0..side.level - hops.len()).rev() {
                let Some(next) = repeat(free, side, cell, level, hop) else { break };
                cell = next;
                hops.push(hop);
            }
        }
    }
    let last = Direction::ALL.into_iter().find(|&direction| cell.step(direction) == side.end);
    Trail { skipped: 2 * (PAIRS - side.last_pairs), hops, last }
}

/// Where a hop leads, if its cells are free and it ends on that level. Long corridors repeat theirs.
#[inline(always)]
fn repeat(free: &Plane, side: &Side, mut cell: Cell, level: usize, hop: Hop) -> Option<Cell> {
    for step in 0..STEPS {
        cell = cell.step(hop.direction(step));
        if !free.contains(cell) {
            return None;
        }
    }
    let (word, bit) = side.marks.layout.place(cell);
    let marks = u32::from(side.marks.words[word]) | u32::from(side.marks.words[word + 1]) << 16;
    ((marks ^ mark(level)) >> bit & 0x0001_0001 == 0).then_some(cell)
}

/// A flood from one cell, in the window around it.
#[derive(Default)]
#[repr(align(64))]
struct Flood {
    /// The cells within each number of steps, of that number's colour.
    steps: [[u32; 16]; STEPS],
    /// The lane and bit of the cell that it chose.
    goal: (usize, u32),
}

impl Flood {
    /// Floods from `cell` to that level, which is `pairs` pairs of steps away, and returns the cells reached in it.
    #[inline(always)]
    fn spread<V: Lanes>(&mut self, free: &Plane, side: &Side, cell: Cell, level: usize, pairs: usize) -> V {
        const MIDDLE_LANE: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, !0, 0, 0, 0, 0, 0, 0, 0];
        let (window, bit) = Window::around(free.layout, cell);
        let free_cells = window.load::<V>(&free.words);
        window.prefetch_around::<V>(&free.words);
        window.prefetch_around::<V>(&side.marks.words);
        let mut reached = V::load(&MIDDLE_LANE, 0) & V::splat(1 << bit);
        for pair in 0..pairs {
            let [halfway, next] = two_steps::<V, 1>(reached, free_cells);
            reached.store(&mut self.steps[2 * pair], 0);
            halfway.store(&mut self.steps[2 * pair + 1], 0);
            reached = next;
        }
        reached & bearing(window.load(&side.marks.words), mark(level))
    }

    /// Picks one of the cells that the flood from `cell` returned.
    #[inline(always)]
    fn choose<V: Lanes>(&mut self, goals: V, cell: Cell) -> Cell {
        self.goal = first(goals).expect("a marked cell has a way back");
        Window::cell_around(cell, self.goal)
    }

    /// The moves to the goal, found by walking from it through the steps, last to first.
    #[inline(always)]
    fn hop(&self, pairs: usize) -> Hop {
        let ((mut lane, mut bit), mut hop) = (self.goal, 0);
        for step in (0..2 * pairs).rev() {
            // The neighbours are in two lanes: north and west in the first, east and south in the second.
            lane -= step % 2;
            let lanes = u64::from(self.steps[step][lane]) | u64::from(self.steps[step][lane + 1]) << 32;
            let neighbour = (lanes & (0b110 << 32 | 0b011) << bit >> 1).trailing_zeros();
            let (forward, vertical) = (neighbour / 32, (neighbour ^ bit) & 1);
            hop = hop << 2 | (1 - forward) << 1 | vertical;
            (lane, bit) = (lane + forward as usize, neighbour % 32);
        }
        Hop((hop << (4 * (PAIRS - pairs))) as u16)
    }
}
