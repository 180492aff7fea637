//! Dante text. The solver's own reader is the one judge of it.

mod text;

use dante::machine::Cpu;
use dante::maze::{FREE, WALL};
use dante::{Fault, Grid, ReadError};

pub use text::Text;

use super::format::{Format, Reader};
use super::grid::pair;
use super::head::{Head, Source};
use super::maze::Maze;
use super::printer::{OuterWall, Writer};
use super::request::{End, Request};

pub const FORMAT: Format = Format {
    name: "dante",
    summary: "X and *, from the top left to the bottom right",
    reader: Reader::Text { test, read },
    writer: Writer {
        outer_wall: OuterWall::Dropped,
        ends_at_corners: true,
        has_final_newline: false,
        ..Writer::of(|row, text| row.spell([WALL, FREE], [None; 2], text))
    },
};

fn is_cell(symbol: char) -> bool {
    matches!(symbol, 'X' | 'x' | '*' | 'o')
}

/// Whether the first bytes settle it, however few lines they hold.
pub fn is_unmistakable(head: &Head) -> bool {
    let has = |cell: u8| head.bytes.contains(&cell);
    has(WALL) && has(FREE) && head.count(|symbol| !is_cell(symbol)) == 0
}

/// A stray byte or a few leave it Dante text, so that the first is named by its line and column.
fn test(head: &Head, request: &Request) -> bool {
    let names_a_symbol = request.ends.iter().any(|end| matches!(end, Some(End::Symbol(_))));
    if request.walls.is_some() || names_a_symbol || has_a_floor_of_marks(head) {
        return false;
    }
    let strays: Vec<char> = head.symbols().filter(|&symbol| !is_cell(symbol)).collect();
    strays.len() <= head.count(is_cell).div_ceil(100) && pair(&strays).is_none()
}

/// Whether `o` is one of just two symbols, and is no path, since that would start in the corner.
fn has_a_floor_of_marks(head: &Head) -> bool {
    let Some(first) = head.symbols().next().filter(|&first| first != 'o') else { return false };
    let marks = head.count(|symbol| symbol == 'o');
    let others = head.count(|symbol| symbol != 'o');
    head.lines.len() > 2 && 3 * marks >= others && others == head.count(|symbol| symbol == first)
}

fn read(source: &Source, request: &Request) -> Result<Maze, String> {
    let Source { head, stream } = source;
    let with_marks = |text: Text| (text.grid, text.marks);
    let read = match (request.wants_marks, head.is_whole) {
        (true, true) => Text::read(&head.bytes[..]).map(with_marks),
        (true, false) => Text::load(stream, &head.bytes, &mut Cpu::best()).map(with_marks),
        (false, true) => Grid::read(&head.bytes[..]).map(|grid| (grid, None)),
        (false, false) => stream.read_grid(&head.bytes, &mut Cpu::best()).map(|grid| (grid, None)),
    };
    let (grid, marks) = read.map_err(|error| explain(&error))?;
    let ends = grid.size().corners().map(Ok);
    Ok(Maze { marks, ..Maze::new(grid, None, ends) })
}

fn explain(error: &ReadError) -> String {
    match error {
        ReadError::Fault(Fault::Byte { byte: b' '..=b'~', .. }) => {
            format!("{error}\nFor a grid of other symbols, name its walls with --wall.")
        }
        _ => error.to_string(),
    }
}
