//! A path that the search has found.

use std::io::{self, Write};

use super::trail::Trail;
use crate::maze::plane::Plane;
use crate::maze::{Cell, Direction, Grid};

/// The part of a path from the meeting cell to one end.
pub(super) struct Half {
    trail: Trail,
    cells: Plane,
}

impl Half {
    /// `plane` is only memory to reuse.
    #[inline(always)]
    pub(super) fn new(meeting: Cell, trail: Trail, mut plane: Plane) -> Self {
        plane.words.fill(0);
        plane.insert(meeting);
        trail.walk(meeting, |cell| plane.insert(cell));
        Self { trail, cells: plane }
    }
}

/// A shortest path through a grid.
pub struct Path<'a> {
    pub(super) grid: &'a Grid,
    /// Towards the first cell, and towards the last.
    pub(super) halves: [Half; 2],
}

impl Path<'_> {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.halves.iter().map(|half| half.trail.steps()).sum()
    }

    /// The moves, from the first cell.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + '_ {
        let [back, on] = &self.halves;
        back.trail.moves().rev().map(Direction::opposite).chain(on.trail.moves())
    }

    /// Prints the maze with the path's cells marked, and no final newline.
    pub fn print(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        self.grid.print_marked([&self.halves[0].cells, &self.halves[1].cells], out)
    }
}
