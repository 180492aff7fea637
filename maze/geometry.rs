//! Sizes, cells and moves.

use std::fmt;

use super::Limit;

/// A width and a height in cells: neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// Checks a size against the limits.
    ///
    /// # Panics
    /// If a side is zero.
    pub fn new(width: usize, height: usize) -> Result<Self, Limit> {
        assert!(width > 0 && height > 0, "a maze has at least one cell");
        Limit::Side.check(width.max(height))?;
        Limit::Cells.check(width * height)?;
        Ok(Self { width, height })
    }

    /// The cells in a row.
    pub fn width(self) -> usize {
        self.width
    }

    /// The rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The cells in all.
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The size with a row between each two rows, and a column between each two columns. It may pass the
    /// limits, which are on what users write; a grid has room for it.
    pub fn spaced(self) -> Self {
        Self { width: 2 * self.width - 1, height: 2 * self.height - 1 }
    }

    /// Whether the cell is inside.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The start, at the top left, and the finish, at the bottom right.
    pub fn corners(self) -> [Cell; 2] {
        [Cell { row: 0, column: 0 }, Cell { row: self.height - 1, column: self.width - 1 }]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub column: usize,
}

impl Cell {
    /// The neighbour. Past the top or the left it wraps, to a cell that no size contains.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        const MOVES: [(isize, isize); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
        let (rows, columns) = MOVES[direction as usize];
        Self { row: self.row.wrapping_add_signed(rows), column: self.column.wrapping_add_signed(columns) }
    }

    /// The moves to `other` if there were no walls.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// A move. Bit 0 of its number says that it is vertical, and bit 1 that it leads away from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left.
    West,
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction whose number is the low two bits of `code`.
    #[inline(always)]
    pub fn from_code(code: usize) -> Self {
        match code & 3 {
            0 => Self::West,
            1 => Self::North,
            2 => Self::East,
            _ => Self::South,
        }
    }

    /// The direction after that many quarter turns clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: usize) -> Self {
        Self::from_code(self as usize + quarters)
    }

    /// The way back.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }
}
