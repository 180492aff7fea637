//! A maze in its file's own symbols.

use std::io::{self, Write};

use dante::maze::{Cell, Size, PATH};

use super::scene::{Meaning, Scene};
use crate::colour::{Colour, Hue};
use crate::formats::{heavy, Format};

/// With no colour to show them, the marked cells change their symbol.
pub fn print_marked(scene: &Scene, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let maze = scene.maze;
    print_cells(maze.size, colour, out, |cell| {
        let symbol = maze.symbol(cell);
        match scene.marked.as_ref().filter(|(_, marked)| marked.contains(maze.lowered(cell))) {
            None => (symbol, Hue::Plain),
            Some((meaning, _)) if colour.is_on() => (symbol, meaning.hue()),
            Some(_) if maze.format == Format::Boxes => (heavy(symbol), Hue::Plain),
            Some((Meaning::Reachable, _)) => ('~', Hue::Plain),
            Some(_) => (PATH.into(), Hue::Plain),
        }
    })
}

pub fn print_cells(
    size: Size,
    colour: Colour,
    out: &mut impl Write,
    look: impl Fn(Cell) -> (char, Hue),
) -> io::Result<()> {
    for row in 0..size.height() {
        let mut current = Hue::Plain;
        for column in 0..size.width() {
            let (symbol, hue) = look(Cell { row, column });
            colour.change(&mut current, hue, out)?;
            push(symbol, out)?;
        }
        colour.change(&mut current, Hue::Plain, out)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// Writes one character. A copy of a known length is a single store, and one of any length is a call.
#[inline]
pub fn push(symbol: char, out: &mut impl Write) -> io::Result<()> {
    match *symbol.encode_utf8(&mut [0; 4]).as_bytes() {
        [ascii] => out.write_all(&[ascii]),
        [first, second, third] => out.write_all(&[first, second, third]),
        ref other => out.write_all(other),
    }
}
