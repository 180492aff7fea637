//! Grows the two waves until they first touch.
//!
//! In a round each wave does a fixed amount of work, then they are compared, so nothing depends on timing. Once
//! they overlap, that round is undone and redone a level at a time, and the last level two steps at a time. If
//! the waves were apart two steps ago, then every cell that they now share lies on a shortest path.

use std::ops::Range;

use super::patch::{PAIRS, STEPS};
use super::prune::{is_worthwhile, pruned};
use super::trace::trace;
use super::trail::Trail;
use super::wave::Wave;
use crate::machine::vectors::vectorized;
use crate::machine::Cpu;
use crate::maze::plane::Plane;
use crate::maze::{Cell, Grid};

/// Up to this many cells, the search starts on one thread.
const SMALL_MAZE: usize = 2_000_000;
/// When a small maze's search decides on a second thread. Work is counted in floods, for each wave.
const WORK_BEFORE_HELPER: usize = 500;
/// Pruning starts when the search has cost about half as much as pruning will.
const CELLS_PRUNED_PER_FLOOD: usize = 2000;

pub(super) struct Search<'a> {
    grid: &'a Grid,
    waves: [Wave; 2],
    /// Pruning keeps every distance, so the search can change to this plane at any level.
    pruned: Option<Plane>,
    cpu: &'a mut Cpu,
}

impl<'a> Search<'a> {
    /// The ends must be more than two steps apart, or the waves would start out overlapping.
    pub(super) fn new(grid: &'a Grid, [from, to]: [Cell; 2], cpu: &'a mut Cpu) -> Self {
        cpu.hire_helper(grid.size().cells() > SMALL_MAZE);
        let waves = cpu.both(|| Wave::new(grid, from), || Wave::new(grid, to)).into();
        Self { grid, waves, pruned: None, cpu }
    }

    /// A cell of a shortest path that is on the last level of both waves.
    pub(super) fn meet(&mut self) -> Option<Cell> {
        let vectors = self.cpu.vectors;
        let mut work = 0;
        loop {
            // Long rounds need few comparisons, and short ones are cheap to undo.
            let round = (work / 16).clamp(32, 4096);
            self.invest(work..work + round);
            work += round;
            let free = self.pruned.as_ref().unwrap_or(&self.grid.free);
            let [first, second] = &mut self.waves;
            self.cpu.both(|| first.advance(vectors, free, round), || second.advance(vectors, free, round));
            if self.overlap().is_some() {
                return Some(self.first_overlap());
            }
            if self.waves.iter().any(|wave| wave.frontier().is_empty()) {
                return None;
            }
        }
    }

    /// Pays for a second thread, and for pruning, once the search has gone on long enough to repay them.
    fn invest(&mut self, work: Range<usize>) {
        let [first, second] = &self.waves;
        if work.contains(&WORK_BEFORE_HELPER) {
            // A small maze is soon covered, unless the search is creeping along corridors.
            self.cpu.hire_helper(first.level.min(second.level) > WORK_BEFORE_HELPER / 8);
        }
        let work_before_pruning = self.grid.size().cells() / CELLS_PRUNED_PER_FLOOD;
        if work.contains(&work_before_pruning) && is_worthwhile(self.grid, self.cpu.vectors) {
            self.pruned = Some(pruned(self.grid, [first.end, second.end], self.cpu));
        }
    }

    /// Redoes the last round, in which the waves came to overlap.
    fn first_overlap(&mut self) -> Cell {
        let vectors = self.cpu.vectors;
        let [first, second] = &mut self.waves;
        self.cpu.both(|| first.rewind(vectors), || second.rewind(vectors));
        debug_assert!(self.overlap().is_none());
        let mut wave = self.narrower();
        while self.overlap_after(wave, PAIRS).is_none() {
            wave = self.narrower();
        }
        let with_fewest_pairs = (1..=PAIRS).find_map(|pairs| {
            self.waves[wave].rewind(vectors);
            self.overlap_after(wave, pairs)
        });
        with_fewest_pairs.expect("the whole level overlapped")
    }

    /// Takes one wave that many pairs of steps further, and compares them.
    fn overlap_after(&mut self, wave: usize, pairs: usize) -> Option<Cell> {
        let free = self.pruned.as_ref().unwrap_or(&self.grid.free);
        self.waves[wave].advance_by(self.cpu.vectors, free, pairs);
        self.overlap()
    }

    /// Which wave has the smaller frontier.
    fn narrower(&self) -> usize {
        let [first, second] = &self.waves;
        usize::from(second.frontier().len() < first.frontier().len())
    }

    fn overlap(&self) -> Option<Cell> {
        let narrower = &self.waves[self.narrower()];
        let wider = &self.waves[1 - self.narrower()];
        // An odd end's seeds are one step out already.
        let reach = STEPS * (narrower.level + wider.level) + 2;
        if reach < narrower.end.distance(wider.end) {
            return None;
        }
        vectorized!(self.cpu.vectors, V => narrower.overlap::<V>(wider))
    }

    /// Traces both waves back from where they met.
    pub(super) fn into_trails(self, meeting: Cell) -> [Trail; 2] {
        let vectors = self.cpu.vectors;
        let free = self.pruned.as_ref().unwrap_or(&self.grid.free);
        let trail = |wave: Wave| vectorized!(vectors, V => trace::<V>(free, &wave, meeting));
        let [first, second] = self.waves;
        self.cpu.both(|| trail(first), || trail(second)).into()
    }
}

/// The path is the same without pruning or a second thread, so only these show that either is ever used.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Size};

    fn drawn(side: usize, is_free: impl Fn(Cell) -> bool) -> Grid {
        let mut grid = Grid::walls(Size::new(side, side).unwrap());
        for cell in grid.cells().filter(|&cell| is_free(cell)) {
            grid.open(cell).unwrap();
        }
        grid
    }

    /// The pruned plane, and whether a second thread was started.
    fn investments(grid: &Grid) -> (Option<Plane>, bool) {
        let mut cpu = Cpu::best();
        let mut search = Search::new(grid, grid.size().corners(), &mut cpu);
        assert!(search.meet().is_some());
        (search.pruned, cpu.has_helper())
    }

    fn has_a_second_core() -> bool {
        let mut cpu = Cpu::best();
        cpu.hire_helper(true);
        cpu.has_helper()
    }

    #[test]
    fn a_maze_of_dead_ends_is_pruned_by_half_and_a_plain_is_not() {
        let cells = |plane: &Plane| plane.words.iter().map(|word| word.count_ones()).sum::<u32>();
        let maze = Grid::generate(Size::new(500, 500).unwrap(), Mode::Perfect, 1);
        assert!(cells(&investments(&maze).0.unwrap()) < cells(&maze.free) / 2);
        assert!(investments(&drawn(500, |_| true)).0.is_none());
    }

    #[test]
    fn a_small_maze_gets_a_second_thread_only_for_long_corridors() {
        let snake = drawn(501, |Cell { row, column }| row % 2 == 0 || column == [500, 0][row / 2 % 2]);
        assert_eq!(investments(&snake).1, has_a_second_core());
        assert!(!investments(&drawn(501, |_| true)).1);
    }

    #[test]
    fn a_large_maze_gets_a_second_thread() {
        assert_eq!(investments(&drawn(1500, |_| true)).1, has_a_second_core());
    }
}
