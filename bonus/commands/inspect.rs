//! `dante inspect`

use std::array::from_fn;
use std::io::{self, Write};

use dante::program::Error;
use dante::Direction;

use crate::args::{Args, Command, Opt, Out, WALL};
use crate::formats::{with_exits, Maze, READING_HELP};
use crate::pieces::{Piece, Pieces};
use crate::search::letters;

pub const COMMAND: Command = Command {
    name: "inspect",
    summary: "List the exits that can really be used from each cell",
    operands: &["FILE"],
    options: &[WALL, Opt("-s, --show", "print the maze instead, each cell redrawn with only those exits")],
    details: || {
        format!(
            "Each line is ROW,COLUMN SYMBOL EXITS, with the exits in the order NESW, or - for none.\n\
             {READING_HELP}"
        )
    },
    example: "dante inspect pipes.txt --show",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let maze = Maze::load(args)?;
    out.promise(maze.size.text_bytes());
    let mut out = Pieces::new(out);
    if args.has("--show") {
        redraw(&maze, &mut out)?;
    } else {
        list(&maze, &mut out)?;
    }
    Ok(0)
}

fn redraw(maze: &Maze, out: &mut Pieces<impl Write>) -> io::Result<()> {
    let symbols: [Piece; 16] = from_fn(|exits| Piece::new(with_exits(exits).to_string()));
    for row in 0..maze.size.height() {
        out.write(maze.exits(row).iter().map(|&exits| [&symbols[usize::from(exits)]]), "\n")?;
    }
    Ok(())
}

fn list(maze: &Maze, out: &mut Pieces<impl Write>) -> io::Result<()> {
    let exit_letters = |exits: usize| {
        let open = Direction::ALL.into_iter().enumerate().filter(|(index, _)| exits >> index & 1 == 1);
        letters(&open.map(|(_, direction)| direction).collect::<Vec<_>>())
    };
    let line_ends: Vec<[Piece; 16]> = maze.symbol_table(|symbol| {
        from_fn(|exits| Piece::new([format!(" {symbol} ").as_bytes(), &exit_letters(exits), b"\n"].concat()))
    });
    // A position is formatted once in a hundred cells, and its last two digits come from a table.
    let units: [[Piece; 100]; 2] =
        [1, 2].map(|digits| from_fn(|units| Piece::new(format!("{units:0digits$}"))));
    for row in 0..maze.size.height() {
        let codes = maze.symbol_codes(row);
        let exits = maze.exits(row);
        for (hundreds, (codes, exits)) in codes.chunks(100).zip(exits.chunks(100)).enumerate() {
            let start = match hundreds {
                0 => Piece::new(format!("{row},")),
                _ => Piece::new(format!("{row},{hundreds}")),
            };
            let cells = codes.iter().zip(exits).zip(&units[hundreds.min(1)]);
            let line_end = |code: u8, exits: u8| &line_ends[usize::from(code)][usize::from(exits)];
            out.write(cells.map(|((&code, &exits), units)| [&start, units, line_end(code, exits)]), "")?;
        }
    }
    Ok(())
}
