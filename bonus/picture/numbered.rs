//! A hedge maze with numbered rows and columns, `S` on the start and `+` on the path.

use std::io::{self, Write};
use std::iter::once;

use dante::Cell;

use super::pieces::{Piece, Pieces};
use super::scene::Scene;
use crate::colour::Colour;

/// Each cell is as wide as the widest column number, so that the numbers stay readable.
pub fn print(scene: &Scene, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let [_, last] = scene.size().corners();
    let (margin, digits) = (last.row.to_string().len(), last.column.to_string().len());
    write!(out, "{:margin$}", "")?;
    (0..=last.column).try_for_each(|column| write!(out, " {column:>digits$}"))?;
    writeln!(out)?;

    let (padding, symbols) =
        (Piece::new(" ".repeat(digits)), scene.maze.symbol_table(|symbol| Piece::new(symbol.to_string())));
    let [start, path] = ["S", "+"].map(|mark| Piece::new(colour.paint(scene.hue(), mark)));
    let mut out = Pieces::new(out);
    for row in 0..=last.row {
        out.write(once([&Piece::new(format!("{row:>margin$}"))]), "")?;
        let cells = scene.maze.symbol_codes(row).into_iter().enumerate().map(|(column, code)| match (Cell {
            row,
            column,
        }) {
            cell if code != b'E' && scene.ends.first() == Some(&cell) => [&padding, &start],
            cell if code != b'E' && scene.is_marked(cell) => [&padding, &path],
            _ => [&padding, &symbols[usize::from(code)]],
        });
        out.write(cells, "\n")?;
    }
    Ok(())
}
