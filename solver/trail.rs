//! The moves from the meeting cell to one end, packed eight to a hop.

use super::window::PAIRS;
use crate::maze::{Cell, Direction};

/// The moves in a level.
pub(super) const STEPS: usize = 2 * PAIRS;

/// Up to eight moves, at two bits each, with the first lowest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hop(pub(super) u16);

impl Hop {
    #[inline(always)]
    pub(super) fn direction(self, step: usize) -> Direction {
        Direction::from_code(usize::from(self.0) >> (2 * step))
    }
}

#[derive(Default)]
pub(super) struct Trail {
    /// The moves that the first hop lacks. They stand before its real ones.
    pub(super) skipped: usize,
    pub(super) hops: Vec<Hop>,
    /// From a seed to an odd end.
    pub(super) last: Option<Direction>,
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
