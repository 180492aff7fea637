//! How a search reached each cell.

use dante::{Cell, Direction, Size};

use crate::formats::Maze;

const REACHED: u8 = 4;

/// For each cell that has been reached, the move that led there.
pub struct Tree {
    pub root: Cell,
    width: usize,
    arrivals: Vec<u8>,
}

impl Tree {
    pub(super) fn new(size: Size, root: Cell) -> Self {
        let mut tree = Self { root, width: size.width(), arrivals: vec![0; size.cells()] };
        tree.reach(root, Direction::North);
        tree
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell) -> bool {
        self.arrivals[cell.row * self.width + cell.column] != 0
    }

    #[inline]
    pub(super) fn reach(&mut self, cell: Cell, by: Direction) {
        self.arrivals[cell.row * self.width + cell.column] = REACHED | by as u8;
    }

    /// The cell that a move leads to, if the move is possible and the cell is new.
    #[inline]
    pub(super) fn new_neighbour(&self, maze: &Maze, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.step(direction);
        (maze.can_move(cell, direction) && !self.has(next)).then_some(next)
    }

    /// The moves from the root to a cell that has been reached, last first.
    #[inline]
    pub fn moves_back(&self, mut cell: Cell) -> impl Iterator<Item = Direction> + '_ {
        std::iter::from_fn(move || {
            let direction = Direction::from_code(self.arrivals[cell.row * self.width + cell.column].into());
            (cell != self.root).then(|| {
                cell = cell.step(direction.opposite());
                direction
            })
        })
    }

    pub(super) fn path_to(&self, cell: Cell) -> Vec<Direction> {
        let mut moves: Vec<Direction> = self.moves_back(cell).collect();
        moves.reverse();
        moves
    }
}
