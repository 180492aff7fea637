//! A maze with numbered rows and columns, `S` on the start and `+` on the path.

use std::io::{self, Write};
use std::iter::once;

use dante::Cell;

use super::scene::Scene;
use crate::colour::Colour;
use crate::pieces::{Piece, Pieces};

/// Each cell is as wide as the widest column number, so that the numbers stay readable.
pub fn print(scene: &Scene, ends: Option<[Cell; 2]>, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let maze = scene.maze;
    let [_, last] = maze.size.corners();
    let margin = last.row.to_string().len();
    let digits = last.column.to_string().len();
    write!(out, "{:margin$}", "")?;
    (0..=last.column).try_for_each(|column| write!(out, " {column:>digits$}"))?;
    writeln!(out)?;

    let padding = Piece::new(" ".repeat(digits));
    let symbols = maze.symbol_table(|symbol| Piece::new(symbol.to_string()));
    let paint = |marks: &str| Piece::new(colour.paint(scene.hue(), &maze.unused_symbol(marks).to_string()));
    let start_mark = paint("S@?");
    let path_mark = paint("+o•");
    let shown = |cell: Cell, code: u8| match ends {
        Some([_, goal]) if cell == goal && maze.is_signposted(goal) => &symbols[usize::from(code)],
        Some([start, _]) if cell == start => &start_mark,
        _ if scene.is_marked(maze.lowered(cell)) => &path_mark,
        _ => &symbols[usize::from(code)],
    };
    let mut out = Pieces::new(out);
    for row in 0..=last.row {
        out.write(once([&Piece::new(format!("{row:>margin$}"))]), "")?;
        let codes = maze.symbol_codes(row).into_iter().enumerate();
        out.write(codes.map(|(column, code)| [&padding, shown(Cell { row, column }, code)]), "\n")?;
    }
    Ok(())
}
