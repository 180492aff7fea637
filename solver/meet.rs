//! Grows the two sides until they first touch.
//!
//! Each side does a fixed amount of work, then they are compared, so nothing depends on timing. Once they
//! overlap, that batch is undone and redone a level at a time, and the last level two steps at a time. If the
//! sides were apart two steps ago, then every cell that they now share lies on a shortest path.

use super::path::{Half, Path};
use super::side::Side;
use super::trace::trace;
use super::window::PAIRS;
use crate::maze::cpu::vectorized;
use crate::maze::threads::Helper;
use crate::maze::{Cell, Grid};

/// The floods by each side after which the rest is likely to repay a second thread.
const LONG_SEARCH: usize = 2000;

pub(super) struct Search<'a> {
    grid: &'a Grid,
    sides: [Side<'a>; 2],
    helper: Helper,
}

impl<'a> Search<'a> {
    pub(super) fn new(grid: &'a Grid, from: Cell, to: Cell) -> Self {
        let helper = Helper::new(grid.cpu.wants_helper(false));
        Self { grid, sides: [Side::new(grid, from), Side::new(grid, to)], helper }
    }

    /// A cell of a shortest path that is on the last level of both sides.
    pub(super) fn meet(&mut self) -> Option<Cell> {
        let mut floods = 0;
        loop {
            // Large batches need few comparisons, and small ones are cheap to undo.
            let batch = (floods / 16).clamp(32, 4096);
            if (floods..floods + batch).contains(&LONG_SEARCH) {
                self.helper = Helper::new(self.grid.cpu.wants_helper(true));
            }
            floods += batch;
            let ([first, second], cpu) = (&mut self.sides, self.grid.cpu);
            self.helper.both(|| first.advance(cpu, batch, PAIRS), || second.advance(cpu, batch, PAIRS));
            if self.overlap().is_some() {
                return Some(self.first_overlap());
            }
            if self.narrower().frontier().is_empty() {
                return None;
            }
        }
    }

    fn first_overlap(&mut self) -> Cell {
        let ([first, second], cpu) = (&mut self.sides, self.grid.cpu);
        self.helper.both(|| first.rewind(cpu), || second.rewind(cpu));
        let mut meeting = self.overlap();
        loop {
            if let Some(cell) = meeting {
                return cell;
            }
            let side = self.narrower_index();
            self.sides[side].advance(cpu, 1, PAIRS);
            if self.overlap().is_some() {
                meeting = (1..=PAIRS).find_map(|pairs| {
                    self.sides[side].rewind(cpu);
                    self.sides[side].advance(cpu, 1, pairs);
                    self.overlap()
                });
            }
        }
    }

    fn narrower_index(&self) -> usize {
        usize::from(self.sides[1].frontier().len() < self.sides[0].frontier().len())
    }

    fn narrower(&self) -> &Side<'a> {
        &self.sides[self.narrower_index()]
    }

    fn overlap(&self) -> Option<Cell> {
        let (narrower, wider) = (self.narrower(), &self.sides[1 - self.narrower_index()]);
        let reach = 2 * PAIRS * (narrower.level + wider.level) + 2;
        if reach < narrower.end.distance(wider.end) {
            return None;
        }
        vectorized!(self.grid.cpu, V => narrower.overlap::<V>(wider))
    }

    /// Traces both sides back from where they met.
    pub(super) fn into_path(mut self, meeting: Cell) -> Path<'a> {
        let ([first, second], cpu) = (self.sides, self.grid.cpu);
        let half =
            |side: Side| vectorized!(cpu, V => Half::new(meeting, trace::<V>(&side, meeting), side.marks));
        Path { grid: self.grid, halves: self.helper.both(|| half(first), || half(second)).into() }
    }
}
