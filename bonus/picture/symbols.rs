//! A maze in its file's own symbols.

use std::io::{self, Write};
use std::mem::replace;

use dante::maze::PATH;
use dante::Cell;

use super::pieces::{Piece, Pieces};
use super::scene::{Meaning, Scene};
use crate::colour::{Colour, Hue};
use crate::formats::{heavy, Format};

/// With no colour to show them, the marked cells change their symbol.
pub fn print(scene: &Scene, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let (maze, hues) = (scene.maze, [Hue::Plain, scene.hue()]);
    let marked = |symbol: char| match scene.meaning() {
        _ if colour.is_on() => symbol,
        _ if maze.format == Format::Boxes => heavy(symbol),
        Some(Meaning::Reachable) => '~',
        _ => PATH.into(),
    };
    let pieces = maze.symbol_table(|symbol| {
        let piece = |before: Hue, hue: Hue, symbol: char| {
            Piece::new(format!("{}{symbol}", colour.change(before, hue)))
        };
        hues.map(|before| [piece(before, hues[0], symbol), piece(before, hues[1], marked(symbol))])
    });
    let mut out = Pieces::new(out);
    for row in 0..maze.size.height() {
        let is_marked = |column: usize| usize::from(scene.is_marked(maze.lowered(Cell { row, column })));
        let (codes, mut before) = (maze.symbol_codes(row), 0);
        let cells = codes.iter().enumerate().map(|(column, &code)| {
            let now = is_marked(column);
            [&pieces[usize::from(code)][replace(&mut before, now)][now]]
        });
        out.write(cells, &[colour.change(hues[is_marked(codes.len() - 1)], Hue::Plain), "\n"].concat())?;
    }
    Ok(())
}
