//! A maze that is easy to change: a flag for each cell.

use std::collections::VecDeque;
use std::ops::Range;

use dante::maze::{FREE, WALL};
use dante::{Cell, Direction, Size};

use super::task::{Input, Task};

#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
    pub size: Size,
    /// In reading order.
    free: Vec<bool>,
}

/// For sides that are known to be within the limits.
pub fn size_of(width: usize, height: usize) -> Size {
    Size::new(width, height).expect("the size is within the limits")
}

impl Sketch {
    pub fn from_fn(size: Size, mut is_free: impl FnMut(Cell) -> bool) -> Self {
        let mut free = Vec::with_capacity(size.cells());
        for row in 0..size.height() {
            free.extend((0..size.width()).map(|column| is_free(Cell { row, column })));
        }
        Self { size, free }
    }

    /// From the exact bytes of a maze of that size.
    pub fn from_text(size: Size, text: &[u8]) -> Self {
        Self::from_fn(size, |cell| text[cell.row * (size.width() + 1) + cell.column] == FREE)
    }

    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.size.text_bytes() + 1);
        for row in self.free.chunks(self.size.width()) {
            text.extend(row.iter().map(|&is_free| if is_free { FREE } else { WALL }));
            text.push(b'\n');
        }
        text.pop();
        text
    }

    pub fn task(&self) -> Task {
        Task::Solve { size: self.size, maze: Input::Held(self.text()) }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.width() + cell.column
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.free[self.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, is_free: bool) {
        let index = self.index(cell);
        self.free[index] = is_free;
    }

    pub fn transposed(&self) -> Self {
        let size = size_of(self.size.height(), self.size.width());
        Self::from_fn(size, |cell| self.is_free(Cell { row: cell.column, column: cell.row }))
    }

    /// Some row must be left.
    pub fn without_rows(&self, rows: Range<usize>) -> Self {
        let width = self.size.width();
        let mut free = self.free.clone();
        free.drain(rows.start * width..rows.end * width);
        Self { size: size_of(width, self.size.height() - rows.len()), free }
    }

    /// With walls on a stretch of cells, in reading order.
    pub fn walled(&self, cells: Range<usize>) -> Self {
        let mut walled = self.clone();
        walled.free[cells].fill(false);
        walled
    }

    /// The cells from the finish to the start, along a way that crosses as few walls as any.
    fn cheapest_way(&self) -> impl Iterator<Item = Cell> + '_ {
        let [start, finish] = self.size.corners();
        let mut ways_back = vec![None; self.size.cells()];
        // A cell costs the same from any side, so its first visit is its best. Free cells jump the queue.
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front().filter(|&cell| cell != finish) {
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if next == start || !self.size.contains(next) || ways_back[self.index(next)].is_some() {
                    continue;
                }
                ways_back[self.index(next)] = Some(direction.opposite());
                if self.is_free(next) {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
        }
        std::iter::successors(Some(finish), move |&cell| Some(cell.step(ways_back[self.index(cell)]?)))
    }

    pub fn is_solvable(&self) -> bool {
        self.cheapest_way().all(|cell| self.is_free(cell))
    }

    /// With as few walls opened as give it a path.
    pub fn made_solvable(mut self) -> Self {
        let walls: Vec<Cell> = self.cheapest_way().filter(|&cell| !self.is_free(cell)).collect();
        for wall in walls {
            self.set(wall, true);
        }
        self
    }

    /// With a wall at a chosen place on each path, until none is left.
    pub fn made_unsolvable(mut self, mut choose: impl FnMut(usize) -> usize) -> Self {
        while self.is_solvable() {
            let path: Vec<Cell> = self.cheapest_way().collect();
            self.set(path[choose(path.len())], false);
        }
        self
    }
}
