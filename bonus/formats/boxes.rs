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
use super::printer::{spell_codes, spelling, Ends, OuterWall, Row, Writer};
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
        check: Ends::check_free,
        ..Writer::of(write_row)
    },
};

// The bits of a symbol's exits.
const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;

const PAIRS_IN_A_WORD: usize = 32;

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
        rule: "a box-drawing maze is UTF-8 text of ╗═╝╔║╚╦╠╣╩╬█ and spaces; \
               if its lines are walls, name them with --wall",
        ..Settings::ANY
    };
    let symbols = Rows::read(&mut source.lines(), &settings)?.symbols;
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
    let mut exits_by_code = [0; 256];
    for (exits, symbol) in exits_by_code.iter_mut().zip(symbols.by_code()) {
        *exits = exits_of(symbol).unwrap_or(0);
    }
    // Longer than the row, so that it fills whole words and its last cell has a neighbour to the east.
    let exits_in = |row: usize| {
        let mut exits = if row < symbols.height() { symbols.codes(row) } else { Vec::new() };
        for cell in &mut exits {
            *cell = exits_by_code[usize::from(*cell)];
        }
        exits.resize(symbols.width.next_multiple_of(PAIRS_IN_A_WORD) + 1, 0);
        exits
    };
    let joins =
        |exits: u8, exit: u8, other: u8, entry: u8| u8::from((exits & exit != 0) & (other & entry != 0));
    let room_and_door = |(&room, &east): (&u8, &u8)| u8::from(room != 0) | joins(room, EAST, east, WEST) << 1;
    let door_and_post = |(&room, &south): (&u8, &u8)| joins(room, SOUTH, south, NORTH);
    let mut grid = Grid::walls(symbols.size().spaced());
    let mut here = exits_in(0);
    for row in 0..symbols.height() {
        let below = exits_in(row + 1);
        grid.open_row(2 * row, &pack_pairs(here.iter().zip(&here[1..]).map(room_and_door)));
        grid.open_row(2 * row + 1, &pack_pairs(here.iter().zip(&below).map(door_and_post)));
        here = below;
    }
    grid
}

/// The low two bits of each byte, end to end.
fn pack_pairs(pairs: impl Iterator<Item = u8>) -> Vec<u64> {
    // The product gathers the four pairs in its top byte.
    let pack_four = |four: &[u8]| {
        let spread = u32::from_le_bytes([four[0], four[1], four[2], four[3]]);
        u64::from(spread.wrapping_mul(0x0104_1040) >> 24)
    };
    let pack_word = |pairs: &[u8]| pairs.chunks_exact(4).rfold(0, |word, four| word << 8 | pack_four(four));
    pairs.collect::<Vec<u8>>().chunks_exact(PAIRS_IN_A_WORD).map(pack_word).collect()
}

/// What is written for a wall, for an end, and for a free cell by its exits. No symbol that is read has fewer
/// than two exits, so a dead end's line runs on into the wall.
const WRITTEN: [char; 18] =
    [' ', BLOCK, '═', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

fn write_row(row: &Row, text: &mut Vec<u8>) {
    let mut codes = exits_between(row.north, row.cells, row.south);
    for (code, free) in codes.iter_mut().zip(row.cells) {
        *code += 2 * free;
    }
    for column in row.ends.into_iter().flatten() {
        codes[column] = 1;
    }
    spell_codes(&codes, &WRITTEN.map(spelling), text);
}
