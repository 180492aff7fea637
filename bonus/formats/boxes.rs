//! Box-drawing mazes. Each symbol is a room of the grid, with a door where two symbols point at each other.
//!
//! ```text
//!   █╗      ***
//!   ║╚  ->  *X*
//!           *X*
//! ```

use std::io::BufRead;

use dante::{Cell, Grid};

use super::{Format, Lines, Maze, Symbols};

// A symbol's code is its exits, and a flag for `█`.
const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;
const BLOCK: u8 = 16;

/// By code. The single exits are for drawing only.
const SYMBOLS: [char; 16] = [' ', '╵', '╶', '╚', '╷', '║', '╔', '╠', '╴', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const HEAVY: [char; 16] = [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

/// The symbol with exactly these exits.
pub fn with_exits(exits: usize) -> char {
    SYMBOLS[exits]
}

/// The same lines, drawn so that they stand out without colour.
pub fn heavy(symbol: char) -> char {
    SYMBOLS.iter().position(|&light| light == symbol).map_or('▒', |exits| HEAVY[exits])
}

pub(super) fn symbol(code: u8) -> char {
    SYMBOLS.get(usize::from(code)).copied().unwrap_or('█')
}

/// The codes of the characters from U+2500, with 0 for those that are not symbols.
fn codes() -> [u8; 192] {
    let mut codes = [0; 192];
    for code in (0..BLOCK).filter(|code| code.count_ones() > 1).chain([BLOCK | 15]) {
        codes[symbol(code) as usize - 0x2500] = code;
    }
    codes
}

pub(super) fn read(lines: &mut Lines<impl BufRead>) -> Result<Maze, String> {
    let (mut symbols, codes) = (Symbols::default(), codes());
    // A blank line is a row of spaces only once another row follows it.
    let mut blank_rows: Vec<u32> = Vec::new();
    while lines.advance(|blank| blank_rows.push(blank.len() as u32))? {
        let is_inside = symbols.height() > 0;
        for spaces in blank_rows.drain(..).filter(|_| is_inside) {
            symbols.bytes.resize(symbols.bytes.len() + spaces as usize, 0);
            symbols.end_row(lines)?;
        }
        let (mut rest, start) = (&lines.text[..], symbols.bytes.len());
        while !rest.is_empty() {
            let code = match *rest {
                [b' ', ..] => Some((0, 1)),
                [0xE2, high @ 0x94..=0x96, low @ 0x80..=0xBF, ..] => {
                    Some((codes[usize::from(high - 0x94) * 64 + usize::from(low - 0x80)], 3))
                        .filter(|&(code, _)| code != 0)
                }
                _ => None,
            };
            let Some((code, length)) = code else {
                let column = symbols.bytes.len() - start;
                symbols.end_row(lines)?;
                return Err(lines.unexpected(
                    column,
                    rest,
                    "a box-drawing maze is UTF-8 text of ╗═╝╔║╚╦╠╣╩╬█ and spaces",
                ));
            };
            symbols.bytes.push(code);
            rest = &rest[length..];
        }
        symbols.end_row(lines)?;
    }
    let size = symbols.size()?;
    let end = |cell: Cell, corner: &str, option: &str| match symbols.get(cell) {
        code if code & BLOCK != 0 => Ok(cell),
        code => Err(format!("no █ at the {corner}: {cell} is '{}'; add one, or use {option}", symbol(code))),
    };
    // Columns of nothing but spaces would be gone if an editor had trimmed the file, so the goal is not there.
    let filled = (0..size.height()).filter_map(|row| symbols.row(row).iter().rposition(|&code| code != 0));
    let (first, last) =
        (size.corners()[0], Cell { row: size.height() - 1, column: filled.max().unwrap_or(0) });
    let ends =
        [end(first, "top left for the start", "--from"), end(last, "bottom right for the goal", "--to")];
    let mut grid = Grid::walls(size.spaced());
    lower(&symbols, &mut grid);
    Ok(Maze { format: Format::Boxes, size, grid, symbols: Some(symbols), ends })
}

fn lower(symbols: &Symbols, grid: &mut Grid) {
    let (mut rooms, mut doors) = (Vec::new(), Vec::new());
    for row in 0..symbols.height() {
        let here = symbols.row(row);
        let below = if row + 1 < symbols.height() { symbols.row(row + 1) } else { &[] };
        rooms.clear();
        doors.clear();
        for start in (0..here.len()).step_by(32) {
            let (mut room_bits, mut door_bits) = (0, 0);
            for column in (start..here.len().min(start + 32)).rev() {
                let joins = |exit: u8, other: Option<&u8>, entry: u8| {
                    u64::from((here[column] & exit != 0) & (other.unwrap_or(&0) & entry != 0))
                };
                room_bits = room_bits << 2
                    | joins(EAST, here.get(column + 1), WEST) << 1
                    | u64::from(here[column] != 0);
                door_bits = door_bits << 2 | joins(SOUTH, below.get(column), NORTH);
            }
            rooms.push(room_bits);
            doors.push(door_bits);
        }
        grid.open_row(2 * row, &rooms);
        grid.open_row(2 * row + 1, &doors);
    }
}
