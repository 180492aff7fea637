//! A path that the search has found.

use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::{fmt, iter};

use super::trail::Trail;
use crate::machine::Cpu;
use crate::maze::marks::Marks;
use crate::maze::print::display;
use crate::maze::{Cell, Direction, Grid};

/// A shortest path through a grid.
///
/// It prints as the maze with its cells marked `o`, and no final newline. Two paths are equal if they have the
/// same cells in the same order.
#[derive(Clone)]
pub struct Path<'a> {
    grid: &'a Grid,
    start: Cell,
    meeting: Cell,
    /// From the meeting cell to the first, and to the last.
    trails: [Trail; 2],
}

impl<'a> Path<'a> {
    pub(super) fn new(grid: &'a Grid, start: Cell, meeting: Cell, trails: [Trail; 2]) -> Self {
        Self { grid, start, meeting, trails }
    }

    /// The number of moves, which is one less than that of cells.
    pub fn steps(&self) -> usize {
        self.trails.iter().map(Trail::steps).sum()
    }

    /// The moves, from the first cell.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + '_ {
        let [back, on] = &self.trails;
        back.moves().rev().map(Direction::opposite).chain(on.moves())
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let later = self.moves().scan(self.start, |cell, direction| {
            *cell = cell.step(direction);
            Some(*cell)
        });
        iter::once(self.start).chain(later)
    }

    /// Prints the maze with the path's cells marked. It writes large blocks, so `out` needs no buffer.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        self.write_on(&mut Cpu::best(), &mut out)
    }

    #[doc(hidden)]
    pub fn write_on(&self, cpu: &mut Cpu, out: &mut dyn Write) -> io::Result<()> {
        let marks_of = |trail: &Trail| {
            let mut marks = Marks::none(self.grid.size());
            trail.draw(marks.pen_at(self.meeting));
            marks
        };
        let [back, on] = &self.trails;
        let marks: [Marks; 2] = cpu.both(|| marks_of(back), || marks_of(on)).into();
        self.grid.write_marked(&marks, cpu, out)
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, |out| self.write_to(out))
    }
}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<Direction> = self.moves().collect();
        f.debug_struct("Path").field("start", &self.start).field("moves", &moves).finish_non_exhaustive()
    }
}

impl PartialEq for Path<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}

impl Eq for Path<'_> {}

impl Hash for Path<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.steps().hash(state);
        self.cells().for_each(|cell| cell.hash(state));
    }
}
