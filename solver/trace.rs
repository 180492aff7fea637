//! Walks from the meeting cell back to one end, a level at a time.
//!
//! Flood eight steps from the current cell, and keep each step. A cell of that flood with the mark of the level
//! before is eight steps nearer to the end, and the kept steps lead from it to the current cell.

use super::side::{bearing, mark, Side};
use super::window::{first, two_steps, Window, PAIRS};
use crate::maze::lanes::Lanes;
use crate::maze::plane::Plane;
use crate::maze::{Cell, Direction};

/// The moves in a level.
const STEPS: usize = 2 * PAIRS;

/// Up to eight moves, at two bits each, with the first lowest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hop(u16);

impl Hop {
    #[inline(always)]
    fn direction(self, step: usize) -> Direction {
        Direction::from_code(usize::from(self.0) >> (2 * step))
    }
}

/// The moves from the meeting cell to one end.
#[derive(Default)]
pub(super) struct Trail {
    /// The moves that the first hop lacks. They stand before its real ones.
    skipped: usize,
    hops: Vec<Hop>,
    /// From a seed to an odd end.
    last: Option<Direction>,
}

impl Trail {
    #[inline(always)]
    pub(super) fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + '_ {
        let moves = (self.skipped..STEPS * self.hops.len())
            .map(|step| self.hops[step / STEPS].direction(step % STEPS));
        moves.chain(self.last)
    }

    /// Visits the cell after each move. It is [`Self::moves`] again, in a loop that unrolls.
    #[inline(always)]
    pub(super) fn walk(&self, mut cell: Cell, mut visit: impl FnMut(Cell)) {
        let mut go = |direction| {
            cell = cell.step(direction);
            visit(cell);
        };
        if let [first, rest @ ..] = &self.hops[..] {
            (self.skipped..STEPS).for_each(|step| go(first.direction(step)));
            for hop in rest {
                for step in 0..STEPS {
                    go(hop.direction(step));
                }
            }
        }
        self.last.map(go);
    }

    pub(super) fn steps(&self) -> usize {
        STEPS * self.hops.len() - self.skipped + usize::from(self.last.is_some())
    }
}

#[inline(always)]
pub(super) fn trace<V: Lanes>(free: &Plane, side: &Side, meeting: Cell) -> Trail {
    let (mut hops, mut cell) = (Vec::with_capacity(side.level), meeting);
    while hops.len() < side.level {
        let hop;
        (hop, cell) = match hops.len() {
            0 => flood::<V>(free, side, cell, side.level - 1, side.last_pairs),
            done => flood::<V>(free, side, cell, side.level - 1 - done, PAIRS),
        };
        let is_repeated = hops.last() == Some(&hop);
        hops.push(hop);
        if is_repeated {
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

/// The hop from `cell` to that level, which is `pairs` pairs of steps away, and where it ends.
#[inline(always)]
fn flood<V: Lanes>(free: &Plane, side: &Side, cell: Cell, level: usize, pairs: usize) -> (Hop, Cell) {
    const MIDDLE: usize = 8;
    const MIDDLE_LANE: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, !0, 0, 0, 0, 0, 0, 0, 0];
    let (window, start_bit) = Window::around(free.layout, cell);
    let free_cells = window.load::<V>(&free.words);
    let mut steps = [[0_u32; 16]; STEPS];
    let mut reached = V::load(&MIDDLE_LANE, 0) & V::splat(1 << start_bit);
    for pair in 0..pairs {
        let [halfway, next] = two_steps::<V, 1>(reached, free_cells);
        reached.store(&mut steps[2 * pair], 0);
        halfway.store(&mut steps[2 * pair + 1], 0);
        reached = next;
    }
    let goals = reached & bearing(window.load(&side.marks.words), mark(level));
    let (mut lane, mut bit) = first(goals).expect("a marked cell has a way back");
    let row = cell.row + bit as usize - start_bit as usize;
    let goal = Cell { row, column: cell.row + cell.column + 2 * lane - 2 * MIDDLE - row };

    let mut hop = 0;
    for step in (0..2 * pairs).rev() {
        // The neighbours are in two lanes: north and west in the first, east and south in the second.
        lane -= step % 2;
        let lanes = u64::from(steps[step][lane]) | u64::from(steps[step][lane + 1]) << 32;
        let neighbour = (lanes & (0b110 << 32 | 0b011) << bit >> 1).trailing_zeros();
        let (forward, vertical) = (neighbour / 32, (neighbour ^ bit) & 1);
        hop = hop << 2 | (1 - forward) << 1 | vertical;
        (lane, bit) = (lane + forward as usize, neighbour % 32);
    }
    (Hop((hop << (4 * (PAIRS - pairs))) as u16), goal)
}
