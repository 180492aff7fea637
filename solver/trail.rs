//! The moves from the meeting cell to one end, packed eight to a hop.

use super::patch::STEPS;
use crate::maze::marks::Pen;
use crate::maze::Direction;

/// The moves of one level, at two bits each, with the first lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Hop(u16);

impl Hop {
    const EAST: Self = Self::straight(Direction::East);
    pub(super) const WEST: Self = Self::straight(Direction::West);

    const fn straight(direction: Direction) -> Self {
        Self(0x5555 * direction as u16)
    }

    /// Puts a move before the others, and drops the last.
    #[inline(always)]
    pub(super) fn push_front(&mut self, direction: Direction) {
        self.0 = (self.0 << 2) | direction as u16;
    }

    #[inline(always)]
    pub(super) fn direction(self, step: usize) -> Direction {
        Direction::from_code(usize::from(self.0) >> (2 * step))
    }
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// The moves before the hops: those of the level where the waves met, which may be short.
    pub(super) first: Vec<Direction>,
    pub(super) hops: Vec<Hop>,
    /// From a seed to an odd end.
    pub(super) last: Option<Direction>,
}

impl Trail {
    pub(super) fn of(moves: Vec<Direction>) -> Self {
        Self { first: moves, ..Self::default() }
    }

    pub(super) fn steps(&self) -> usize {
        self.first.len() + STEPS * self.hops.len() + usize::from(self.last.is_some())
    }

    #[inline]
    pub(super) fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + '_ {
        let hops = (0..STEPS * self.hops.len()).map(|step| self.hops[step / STEPS].direction(step % STEPS));
        self.first.iter().copied().chain(hops).chain(self.last)
    }

    /// Makes the moves with a pen, a whole hop at a time.
    #[inline(always)]
    pub(super) fn draw(&self, mut pen: Pen) {
        for &direction in &self.first {
            pen.step(direction);
        }
        for &hop in &self.hops {
            match hop {
                Hop::EAST => pen.eight_east(),
                Hop::WEST => pen.eight_west(),
                _ => (0..STEPS).for_each(|step| pen.step(hop.direction(step))),
            }
        }
        if let Some(direction) = self.last {
            pen.step(direction);
        }
    }
}
