//! Box-drawing mazes. Each symbol is a room of the grid, with a door where two symbols point at each other.
//!
//! ```text
//!   █╗      ***
//!   ║╚  ->  *X*
//!           *X*
//! ```

use dante::{Cell, Grid};

use super::format::{Format, Reader};
use super::head::{Head, Source};
use super::maze::{exits_between, Maze};
use super::printer::{OuterWall, Row, Writer};
use super::request::Request;
use super::rows::{Rows, Settings};
use super::symbols::Symbols;

pub const FORMAT: Format = Format {
    name: "boxes",
    summary: "box-drawing lines along the free cells, with a block in two corners",
    reader: Reader::Text { test, read },
    writer: Writer {
        outer_wall: OuterWall::Dropped,
        ends_at_corners: true,
        check: |ends| if ends.are_walls.contains(&true) { Err("an end is a wall") } else { Ok(()) },
        ..Writer::of(write_row)
    },
};

// The bits of a symbol's exits.
const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;

/// An end. It has all four exits.
const BLOCK: char = '█';
/// By exits. The single exits are for drawing only.
const SYMBOLS: [char; 16] = [' ', '╵', '╶', '╚', '╷', '║', '╔', '╠', '╴', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const HEAVY: [char; 16] = [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

/// The symbol with exactly these exits.
pub fn with_exits(exits: usize) -> char {
    SYMBOLS[exits]
}

/// The exits of a character, if it is one of the format's.
fn exits_of(symbol: char) -> Option<u8> {
    if symbol == BLOCK {
        return Some(NORTH | EAST | SOUTH | WEST);
    }
    SYMBOLS
        .iter()
        .position(|&known| known == symbol)
        .map(|exits| exits as u8)
        .filter(|exits| exits.count_ones() != 1)
}

/// The same lines, drawn so that they stand out without colour.
fn heavy(symbol: char) -> char {
    SYMBOLS.iter().position(|&light| light == symbol).map_or('▒', |exits| HEAVY[exits])
}

/// Many blocks with no line between them are the walls of a grid.
fn test(head: &Head, request: &Request) -> bool {
    let lines = head.count(|symbol| ('═'..='╬').contains(&symbol));
    let blocks = head.count(|symbol| symbol == BLOCK);
    let first = head.lines.first().and_then(|line| line.trim_start().chars().next());
    let is_mostly_lines = lines > 0 && 2 * (lines + blocks) > head.count(|symbol| symbol != ' ');
    request.walls.is_none() && (is_mostly_lines || (first == Some(BLOCK) && (lines > 0 || blocks <= 2)))
}

fn read(source: &Source, _: &Request) -> Result<Maze, String> {
    let settings = Settings {
        is_symbol: |symbol| exits_of(symbol).is_some(),
        rule: "a box-drawing maze is UTF-8 text of ╗═╝╔║╚╦╠╣╩╬█ and spaces; if its lines are walls, name them with --wall",
        ..Settings::ANY
    };
    let symbols = Rows::read(&mut source.lines(), &settings)?.symbols;
    if symbols.width == 0 {
        return Err(dante::maze::Fault::Empty.to_string());
    }
    let size = symbols.size();
    let end = |cell: Cell, corner: &str, option: &str| match symbols.get(cell) {
        BLOCK => Ok(cell),
        other => Err(format!("no █ at the {corner}: {cell} is '{other}'; add one, or use {option}")),
    };
    let [first, last] = size.corners();
    let ends =
        [end(first, "top left for the start", "--from"), end(last, "bottom right for the goal", "--to")];
    Ok(Maze { size, spacing: 2, emphasis: Some(heavy), ..Maze::new(lower(&symbols), Some(symbols), ends) })
}

fn lower(symbols: &Symbols) -> Grid {
    let mut table = [0; 256];
    table
        .iter_mut()
        .zip(symbols.by_code())
        .for_each(|(exits, symbol)| *exits = exits_of(symbol).unwrap_or(0));
    // One cell longer than the row, so that its last has a neighbour to the east.
    let exits_in = |row: usize| {
        let codes = if row < symbols.height() { symbols.codes(row) } else { Vec::new() };
        let mut exits: Vec<u8> = codes.iter().map(|&code| table[usize::from(code)]).collect();
        exits.resize(symbols.width + 1, 0);
        exits
    };
    let mut grid = Grid::walls(symbols.size().spaced());
    let mut here = exits_in(0);
    for row in 0..symbols.height() {
        let below = exits_in(row + 1);
        let joins =
            |exits: u8, exit: u8, other: u8, entry: u8| u8::from((exits & exit != 0) & (other & entry != 0));
        let rooms = here
            .iter()
            .zip(&here[1..])
            .map(|(&room, &east)| u8::from(room != 0) | joins(room, EAST, east, WEST) << 1);
        let doors = here.iter().zip(&below).map(|(&room, &south)| joins(room, SOUTH, south, NORTH));
        grid.open_row(2 * row, &pack_pairs(&rooms.collect::<Vec<_>>()));
        grid.open_row(2 * row + 1, &pack_pairs(&doors.collect::<Vec<_>>()));
        here = below;
    }
    grid
}

/// The low two bits of each byte, end to end.
fn pack_pairs(pairs: &[u8]) -> Vec<u64> {
    pairs.chunks(32).map(|pairs| pairs.iter().rfold(0, |word, &pair| word << 2 | u64::from(pair))).collect()
}

fn write_row(row: &Row, text: &mut Vec<u8>) {
    // No symbol has fewer than two exits, so a dead end's line runs on into the wall.
    let readable = |exits: u8| match exits {
        NORTH | SOUTH => NORTH | SOUTH,
        0 | EAST | WEST => EAST | WEST,
        _ => exits,
    };
    let spelled = |symbol: char| {
        let mut bytes = [0; 4];
        let length = symbol.encode_utf8(&mut bytes).len();
        (bytes, length)
    };
    // By exits and whether the cell is free, which is a coin toss. So all four bytes are copied, with no branch.
    let table: [_; 32] = std::array::from_fn(|key| {
        spelled(if key < 16 { ' ' } else { SYMBOLS[usize::from(readable(key as u8 - 16))] })
    });
    let mut end = text.len();
    text.resize(end + 4 * row.cells.len(), 0);
    for (column, (exits, free)) in
        exits_between(row.north, row.cells, row.south).into_iter().zip(row.cells).enumerate()
    {
        let is_end = row.ends.contains(&Some(column));
        let (bytes, length) = if is_end { spelled(BLOCK) } else { table[usize::from(exits | free << 4)] };
        text[end..end + 4].copy_from_slice(&bytes);
        end += length;
    }
    text.truncate(end);
}
