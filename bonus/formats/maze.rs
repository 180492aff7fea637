//! A maze, whatever format it was read from.

use dante::maze::{FREE, WALL};
use dante::program::Error;
use dante::{Cell, Direction, Grid, Size};

use super::request::{End, Request, END_OPTIONS};
use super::symbols::Symbols;
use crate::bitmap::{cell_bytes, Bitmap};

/// The start and the goal, or for each why the file does not give it.
pub type Ends = [Result<Cell, String>; 2];

/// Its positions and moves are in the file's own cells.
pub struct Maze {
    pub size: Size,
    /// The free cells that are of one terrain with the start.
    pub grid: Grid,
    /// The other terrain, if there are two: water joins water, and land joins land.
    pub(super) apart: Option<Grid>,
    pub(super) spacing: usize,
    /// The file's cells, where the grid does not tell them.
    pub(super) symbols: Option<Symbols>,
    pub(super) ends: Ends,
    /// Whether the file has marks that may be ends, but that were not understood.
    pub(super) has_unread_marks: bool,
    /// The `o` marks of a solved Dante maze, if they were asked for.
    pub(super) marks: Option<Bitmap>,
    /// The format whose symbols these are, if no option changed what they mean.
    pub(super) unchanged_from: Option<&'static str>,
    /// The format's own way to make a symbol stand out without colour.
    pub emphasis: Option<fn(char) -> char>,
    /// What to tell someone who starts on a wall.
    pub wall_advice: &'static str,
    /// How the file was read, if its format left that open.
    pub reading: Option<String>,
    /// A shortest path between the ends, if reading the file took a search that found one.
    pub known_path: Option<Vec<Direction>>,
}

impl Maze {
    pub(super) fn new(grid: Grid, symbols: Option<Symbols>, ends: Ends) -> Self {
        Self {
            size: grid.size(),
            grid,
            apart: None,
            spacing: 1,
            symbols,
            ends,
            has_unread_marks: false,
            marks: None,
            unchanged_from: None,
            emphasis: None,
            wall_advice: "is a wall. Choose a free cell.",
            reading: None,
            known_path: None,
        }
    }

    /// Puts the ends that the options name in place of the file's own.
    pub(super) fn with_ends(mut self, request: &Request) -> Result<Self, String> {
        for (index, option) in END_OPTIONS.into_iter().enumerate() {
            let cell = match request.ends[index] {
                None => continue,
                Some(End::At(cell)) => self.size.check(cell).map_err(|outside| outside.to_string())?,
                Some(End::Symbol(symbol)) => self.only(symbol).ok_or_else(|| {
                    let shown = symbol.escape_debug();
                    format!(
                        "{option} must be ROW,COLUMN or a symbol that occurs once, and '{shown}' is not one"
                    )
                })?,
            };
            self.ends[index] = Ok(cell);
        }
        if let Ok(start) = self.ends[0] {
            self.enter(start);
        }
        Ok(self)
    }

    /// Where a symbol is, if it occurs once.
    fn only(&self, symbol: char) -> Option<Cell> {
        self.symbols.as_ref()?.only(symbol)
    }

    /// Makes the grid that of this cell's terrain.
    pub fn enter(&mut self, cell: Cell) {
        if let Some(apart) = self.apart.as_mut().filter(|apart| apart.is_free(cell)) {
            std::mem::swap(&mut self.grid, apart);
        }
    }

    /// The grid's cells from one of the file's to the next. A box-drawing maze has a door in between.
    pub fn spacing(&self) -> usize {
        self.spacing
    }

    /// The grid's cell for one of the file's.
    #[inline]
    pub fn lowered(&self, cell: Cell) -> Cell {
        Cell { row: cell.row * self.spacing, column: cell.column * self.spacing }
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid.is_free(self.lowered(cell))
    }

    /// Whether a move from a free cell is possible.
    #[inline]
    pub fn can_move(&self, from: Cell, direction: Direction) -> bool {
        self.grid.is_free(self.lowered(from).step(direction))
    }

    /// For each cell of a row, the moves that are possible from it, as [`exits_between`] gives them.
    pub fn exits(&self, row: usize) -> Vec<u8> {
        let row = row * self.spacing;
        let exits_in = |grid: &Grid| {
            let [north, here, south] = [row.wrapping_sub(1), row, row + 1].map(|row| cell_bytes(grid, row));
            exits_between(&north, &here, &south)
        };
        let mut exits = exits_in(&self.grid);
        if let Some(apart) = &self.apart {
            exits.iter_mut().zip(exits_in(apart)).for_each(|(exits, others)| *exits |= others);
        }
        self.in_own_cells(exits)
    }

    /// A row of the grid, without its doors.
    pub fn in_own_cells(&self, row: Vec<u8>) -> Vec<u8> {
        if self.spacing == 1 {
            return row;
        }
        // Whole pairs are vector instructions.
        let pairs = row.chunks_exact(2);
        let mut rooms: Vec<u8> = pairs.clone().map(|pair| pair[0]).collect();
        rooms.extend(pairs.remainder());
        rooms
    }

    /// For each cell of a row, its index in a [`Self::symbol_table`].
    pub fn symbol_codes(&self, row: usize) -> Vec<u8> {
        self.symbols.as_ref().map_or_else(|| cell_bytes(&self.grid, row), |symbols| symbols.codes(row))
    }

    /// What `make` makes of each symbol.
    pub fn symbol_table<T>(&self, make: impl Fn(char) -> T) -> Vec<T> {
        match &self.symbols {
            Some(symbols) => symbols.by_code().map(make).collect(),
            None => [WALL, FREE].map(char::from).map(make).into(),
        }
    }

    /// Whether the file has symbols of its own. Dante text has only walls and free cells.
    pub fn has_own_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    /// The first of `choices` that the file does not use, or else the last.
    pub fn unused_symbol(&self, choices: &str) -> char {
        let used = self.symbol_table(|symbol| symbol);
        let unused = choices.chars().find(|choice| !used.contains(choice));
        unused.or(choices.chars().last()).unwrap_or(' ')
    }

    /// Whether the file marks this end with a symbol that it keeps for its ends.
    pub fn is_signposted(&self, end: Cell) -> bool {
        let Some(symbols) = &self.symbols else { return false };
        let symbol = symbols.get(end);
        let ends_with_it = self.ends.iter().flatten().filter(|&&end| symbols.get(end) == symbol).count();
        symbol != ' ' && symbols.count(symbol) <= ends_with_it.max(1)
    }

    /// The start and the goal, where the options or the file give them.
    pub fn known_ends(&self) -> [Option<Cell>; 2] {
        self.ends.clone().map(Result::ok)
    }

    /// The goal, which must be known.
    pub fn goal(&self) -> Result<Cell, Error> {
        self.ends[1].clone().map_err(Error::Refused)
    }

    /// Both ends, which must be known.
    pub fn ends(&self) -> Result<[Cell; 2], Error> {
        Ok([self.ends[0].clone().map_err(Error::Refused)?, self.goal()?])
    }
}

/// For each cell of the middle row, a bit for each of [`Direction::ALL`] in which both it and its neighbour are
/// free. The rows have a 1 for each free cell and a 0 for each wall.
pub fn exits_between(north: &[u8], here: &[u8], south: &[u8]) -> Vec<u8> {
    let mut exits: Vec<u8> = north.iter().zip(south).map(|(north, south)| north | south << 2).collect();
    exits.iter_mut().zip(&here[1..]).for_each(|(exits, east)| *exits |= east << 1);
    exits[1..].iter_mut().zip(here).for_each(|(exits, west)| *exits |= west << 3);
    exits.iter_mut().zip(here).for_each(|(exits, here)| *exits *= here);
    exits
}
