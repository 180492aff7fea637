//! Sizes, cells and moves.

use std::fmt;

use super::limit::Limit;

/// Why two numbers are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SizeError {
    /// The width or the height is zero.
    Zero,
    /// The size is too large.
    Limit(Limit),
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("a maze has at least one cell a side"),
            Self::Limit(limit) => write!(f, "the size is {limit}"),
        }
    }
}

impl std::error::Error for SizeError {}

/// A cell was given that the maze does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outside {
    /// The cell.
    pub cell: Cell,
    /// The maze's size.
    pub size: Size,
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, Cell { row, column }] = self.size.corners();
        write!(f, "{} is outside the maze, whose rows are 0 to {row} and columns 0 to {column}", self.cell)
    }
}

impl std::error::Error for Outside {}

/// A width and a height in cells: neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// Fails if a side is zero, or the size is past a [`Limit`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width == 0 || height == 0 {
            return Err(SizeError::Zero);
        }
        Limit::Side.check(width.max(height)).map_err(SizeError::Limit)?;
        Limit::Cells.check(width * height).map_err(SizeError::Limit)?;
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
    #[doc(hidden)]
    pub fn spaced(self) -> Self {
        Self { width: 2 * self.width - 1, height: 2 * self.height - 1 }
    }

    /// Whether the cell is inside.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The cell, if it is inside.
    pub fn check(self, cell: Cell) -> Result<Cell, Outside> {
        self.contains(cell).then_some(cell).ok_or(Outside { cell, size: self })
    }

    /// The bytes in the text of a maze of this size.
    pub fn text_bytes(self) -> usize {
        (self.width + 1) * self.height - 1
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

/// A position. Cells are ordered as they are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub column: usize,
}

impl Cell {
    /// The cell at a row and a column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The neighbour. Past the top or the left it wraps, to a cell that no size contains.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (rows, columns) = MOVES[direction as usize];
        Self { row: self.row.wrapping_add_signed(rows), column: self.column.wrapping_add_signed(columns) }
    }

    /// The moves to `other` if there were no walls.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// A move. The directions are numbered clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction whose number is the low two bits of `code`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn from_code(code: usize) -> Self {
        match code % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The direction after that many quarter turns clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: usize) -> Self {
        Self::from_code(self as usize + quarters % 4)
    }

    /// The way back.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }
}
