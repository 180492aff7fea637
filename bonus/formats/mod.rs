//! The maze formats. Each is lowered to the common grid, so that every search and picture works on all of them.

mod boxes;
pub mod dante;
mod hedge;
mod lines;
mod map;
mod symbols;

use std::io::{self, BufReader, Read};

use ::dante::machine::Cpu;
use ::dante::maze::{BYTE_ORDER_MARK, FREE, WALL};
use ::dante::program::{Error, Input};
use ::dante::{Cell, Direction, Grid, Limit, ReadError, Size};

pub use boxes::{heavy, with_exits};
use lines::Lines;
use symbols::Symbols;

use crate::args::Args;
use crate::bitmap::{cell_bytes, Bitmap};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Dante,
    Boxes,
    Hedge,
    Map,
}

/// A maze in any format. Its positions and moves are in the file's own cells.
pub struct Maze {
    pub format: Format,
    pub size: Size,
    pub grid: Grid,
    /// The file's cells, where the grid does not tell them.
    symbols: Option<Symbols>,
    /// The start and the goal, or why the file does not give them.
    ends: [Result<Cell, String>; 2],
}

impl Maze {
    /// Reads the first operand, with the ends that the options name.
    pub fn load(args: &Args) -> Result<Self, Error> {
        let read_dante = |head: &[u8], stream: &Input| stream.read_grid(head, &mut Cpu::best());
        Self::load_with(args, read_dante)
    }

    /// Also gives the `o` marks of a solved Dante maze.
    pub fn load_with_marks(args: &Args) -> Result<(Self, Option<Bitmap>), Error> {
        let mut marks = None;
        let maze = Self::load_with(args, |head, stream| {
            let text = dante::Text::read(head.chain(stream))?;
            marks = text.marks;
            Ok(text.grid)
        })?;
        Ok((maze, marks))
    }

    fn load_with(
        args: &Args,
        read_dante: impl FnOnce(&[u8], &Input) -> Result<Grid, ReadError>,
    ) -> Result<Self, Error> {
        let name = args.operands[0];
        let given = args.ends()?;
        let refuse = |error: io::Error| Error::in_file(name, error);
        let stream = Input::open(name).map_err(refuse)?;
        let (head, format) = recognise(&stream).map_err(refuse)?;
        let text = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&head).chain(&stream);
        let mut lines = Lines::new(BufReader::with_capacity(1 << 16, text));
        let maze = match format {
            Format::Dante => {
                read_dante(&head, &stream).map(Self::from_grid).map_err(|fault| fault.to_string())
            }
            Format::Boxes => boxes::read(&mut lines),
            Format::Hedge => hedge::read(&mut lines),
            Format::Map => map::read(&mut lines),
        };
        let mut maze = maze.map_err(|cause| Error::in_file(name, cause))?;
        for (index, cell) in given.into_iter().enumerate() {
            if let Some(cell) = cell {
                maze.ends[index] = Ok(maze.inside(cell).map_err(Error::Refused)?);
            }
        }
        Ok(maze)
    }

    fn from_grid(grid: Grid) -> Self {
        let size = grid.size();
        Self { format: Format::Dante, size, grid, symbols: None, ends: size.corners().map(Ok) }
    }

    /// The grid's cells from one of the file's to the next. A box-drawing maze has a door in between.
    pub fn spacing(&self) -> usize {
        1 + usize::from(self.format == Format::Boxes)
    }

    /// The grid's cell for one of the file's.
    #[inline]
    pub fn lowered(&self, cell: Cell) -> Cell {
        Cell { row: cell.row * self.spacing(), column: cell.column * self.spacing() }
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

    /// For each cell of a row, the moves that are possible from it, as a bit for each of [`Direction::ALL`].
    pub fn exits(&self, row: usize) -> Vec<u8> {
        let row = row * self.spacing();
        let [north, here, south] = [row.wrapping_sub(1), row, row + 1].map(|row| cell_bytes(&self.grid, row));
        let mut exits: Vec<u8> = north.iter().zip(&south).map(|(north, south)| north | south << 2).collect();
        exits.iter_mut().zip(&here[1..]).for_each(|(exits, east)| *exits |= east << 1);
        exits[1..].iter_mut().zip(&here).for_each(|(exits, west)| *exits |= west << 3);
        exits.iter().zip(&here).map(|(exits, here)| exits * here).step_by(self.spacing()).collect()
    }

    /// For each cell of a row, its index in a [`Self::symbol_table`].
    pub fn symbol_codes(&self, row: usize) -> Vec<u8> {
        let Some(symbols) = &self.symbols else { return cell_bytes(&self.grid, row) };
        let mut codes = symbols.row(row).to_vec();
        codes.resize(self.size.width(), 0);
        codes
    }

    /// What `make` makes of each symbol.
    pub fn symbol_table<T>(&self, make: impl Fn(char) -> T) -> Vec<T> {
        let symbols: Vec<char> = match self.format {
            Format::Dante => vec![WALL.into(), FREE.into()],
            Format::Boxes => (0..32).map(boxes::symbol).collect(),
            Format::Hedge | Format::Map => ('\0'..='Z').collect(),
        };
        symbols.into_iter().map(make).collect()
    }

    /// Refuses a cell that is outside.
    pub fn inside(&self, cell: Cell) -> Result<Cell, String> {
        let [_, last] = self.size.corners();
        if self.size.contains(cell) {
            return Ok(cell);
        }
        Err(format!(
            "{cell} is outside the maze, whose rows are 0 to {} and columns 0 to {}",
            last.row, last.column
        ))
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

/// Reads just far enough to tell the format, and returns what it read.
fn recognise(mut stream: &Input) -> io::Result<(Vec<u8>, Format)> {
    const ENOUGH: usize = "type".len();
    let (mut head, mut start) = (Vec::new(), 0);
    loop {
        let count = (&mut stream).take(ENOUGH.max(head.len()) as u64).read_to_end(&mut head)?;
        if start == 0 && head.starts_with(BYTE_ORDER_MARK) {
            start = BYTE_ORDER_MARK.len();
        }
        start += head[start..].iter().take_while(|byte| b" \t\r\n".contains(byte)).count();
        if count == 0 || head.len() >= start + ENOUGH || start > Limit::Blank.most() + BYTE_ORDER_MARK.len() {
            break;
        }
    }
    let format = match head[start..] {
        // U+2500 to U+25BF: a box character of the wrong kind then gets a message about box characters.
        [0xE2, 0x94..=0x96, ..] => Format::Boxes,
        [b'0' | b'1' | b'E', ..] => Format::Hedge,
        [b't', b'y', b'p', b'e', ..] => Format::Map,
        _ => Format::Dante,
    };
    Ok((head, format))
}
