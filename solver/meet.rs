//! Grows the two sides until they first touch.
//!
//! Each side does a fixed amount of work, then they are compared, so nothing depends on timing. Once they
//! overlap, that batch is undone and redone a level at a time, and the last level two steps at a time. If the
//! sides were apart two steps ago, then every cell that they now share lies on a shortest path.

use std::ops::Range;

use super::path::{Half, Path};
use super::prune::{is_worthwhile, pruned};
use super::side::Side;
use super::trace::trace;
use super::window::PAIRS;
use crate::maze::cpu::vectorized;
use crate::maze::plane::Plane;
use crate::maze::threads::Helper;
use crate::maze::{Cell, Grid};

/// Up to this many cells, the search starts on one thread.
const SMALL_MAZE: usize = 2_000_000;
/// When a small maze's search decides on a second thread. Work is counted in floods, for each side.
const WORK_BEFORE_HELPER: usize = 500;
/// Pruning starts when the search has cost about half as much as pruning will.
const CELLS_PRUNED_PER_FLOOD: usize = 2000;

pub(super) struct Search<'a> {
    grid: &'a Grid,
    sides: [Side; 2],
    /// Pruning keeps every distance, so the search can change to this plane at any level.
    pruned: Option<Plane>,
    helper: Helper,
}

impl<'a> Search<'a> {
    pub(super) fn new(grid: &'a Grid, from: Cell, to: Cell) -> Self {
        let mut helper = Helper::new(grid.cpu.wants_helper(grid.size().cells() > SMALL_MAZE));
        let sides = helper.both(|| Side::new(grid, from), || Side::new(grid, to)).into();
        Self { grid, sides, pruned: None, helper }
    }

    /// A cell of a shortest path that is on the last level of both sides.
    pub(super) fn meet(&mut self) -> Option<Cell> {
        let mut work = 0;
        loop {
            // Large batches need few comparisons, and small ones are cheap to undo.
            let batch = (work / 16).clamp(32, 4096);
            self.invest(work..work + batch);
            work += batch;
            let free = self.pruned.as_ref().unwrap_or(&self.grid.free);
            let ([first, second], cpu) = (&mut self.sides, self.grid.cpu);
            self.helper
                .both(|| first.advance(cpu, free, batch, PAIRS), || second.advance(cpu, free, batch, PAIRS));
            if self.overlap().is_some() {
                return Some(self.first_overlap());
            }
            if self.narrower().frontier().is_empty() {
                return None;
            }
        }
    }

    /// Pays for a second thread, and for pruning, once the search has gone on long enough to repay them.
    fn invest(&mut self, work: Range<usize>) {
        let (cells, [first, second]) = (self.grid.size().cells(), &self.sides);
        if cells <= SMALL_MAZE && work.contains(&WORK_BEFORE_HELPER) {
            // A small maze is soon covered, unless the search is creeping along corridors.
            let is_creeping = first.level.min(second.level) > WORK_BEFORE_HELPER / 8;
            self.helper = Helper::new(self.grid.cpu.wants_helper(is_creeping));
        }
        if work.contains(&(cells / CELLS_PRUNED_PER_FLOOD)) && is_worthwhile(self.grid) {
            self.pruned = Some(pruned(self.grid, [first.end, second.end], &mut self.helper));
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
            self.one_level(side, PAIRS);
            if self.overlap().is_some() {
                meeting = (1..=PAIRS).find_map(|pairs| {
                    self.sides[side].rewind(cpu);
                    self.one_level(side, pairs);
                    self.overlap()
                });
            }
        }
    }

    fn one_level(&mut self, side: usize, pairs: usize) {
        self.sides[side].advance(self.grid.cpu, self.pruned.as_ref().unwrap_or(&self.grid.free), 1, pairs);
    }

    fn narrower_index(&self) -> usize {
        usize::from(self.sides[1].frontier().len() < self.sides[0].frontier().len())
    }

    fn narrower(&self) -> &Side {
        &self.sides[self.narrower_index()]
    }

    fn overlap(&self) -> Option<Cell> {
        let (narrower, wider) = (self.narrower(), &self.sides[1 - self.narrower_index()]);
        // An odd end's seeds are one step out already.
        let reach = 2 * PAIRS * (narrower.level + wider.level) + 2;
        if reach < narrower.end.distance(wider.end) {
            return None;
        }
        vectorized!(self.grid.cpu, V => narrower.overlap::<V>(wider))
    }

    /// Traces both sides back from where they met.
    pub(super) fn into_path(mut self, meeting: Cell) -> Path<'a> {
        let ([first, second], cpu) = (self.sides, self.grid.cpu);
        let free = self.pruned.as_ref().unwrap_or(&self.grid.free);
        let half = |side: Side| vectorized!(cpu, V => Half::new(meeting, trace::<V>(free, &side, meeting), side.marks));
        Path { grid: self.grid, halves: self.helper.both(|| half(first), || half(second)).into() }
    }
}
