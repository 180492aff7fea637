//! `dante solve`

use std::io::{self, BufWriter, Write};

use dante::program::Error;
use dante::Cell;

use crate::args::{Args, Command, Opt, Out, FROM, TO};
use crate::formats::Maze;
use crate::picture::scene::Scene;
use crate::picture::symbols;
use crate::search::{self, letter, letters, Algorithm, Outcome, BFS};

pub const COMMAND: Command = Command {
    name: "solve",
    summary: "Print the moves between two cells of a maze in any format",
    operands: &["FILE"],
    options: &[
        FROM,
        TO,
        Opt("--algorithm NAME", "one of those below, instead of the solver's own search"),
        Opt("-s, --show", "also print the maze, with the path or else every reachable cell marked"),
        Opt("-v, --verbose", "trace the search, bfs by default, on standard error"),
    ],
    details: || {
        format!(
            "{}\nFILE is a Dante, box-drawing or hedge maze, or a Moving AI map. A hedge maze needs --from, and a\n\
             map --from and --to. Exits 0 with or without a path, and 1 if wall goes round in a circle.",
            search::help()
        )
    },
    example: "dante solve hedge.txt --from 3,4 --show",
    run,
};

/// The moves that a line of the trace shows.
const LAST_MOVES: usize = 12;

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let algorithm = search::chosen(args)?;
    let maze = Maze::load(args)?;
    let ends = maze.ends()?;
    let outcome = match algorithm {
        _ if args.has("--verbose") => traced(algorithm.unwrap_or(BFS), &maze, ends)?,
        Some(algorithm) => search::run(algorithm, &maze, ends, &mut |_, _| Ok(()))?,
        None => search::fastest(&maze, ends),
    };
    match &outcome {
        Outcome::Path(moves) => {
            out.write_all(b"Path: ")?;
            out.write_all(&letters(moves))?;
            writeln!(out, " (with length {})", moves.len())?;
        }
        Outcome::NoPath => writeln!(out, "No path")?,
        Outcome::Circle => return Ok(search::report_circle()),
    }
    if args.has("--show") {
        symbols::print(&Scene::of_outcome(&maze, ends, &outcome), args.colour, out)?;
    }
    Ok(0)
}

fn traced(algorithm: Algorithm, maze: &Maze, ends: [Cell; 2]) -> io::Result<Outcome> {
    let mut trace = BufWriter::with_capacity(1 << 16, io::stderr().lock());
    writeln!(trace, "size {} (width x height), from {} to {}", maze.size, ends[0], ends[1])?;
    let outcome = search::run(algorithm, maze, ends, &mut |cell, tree| {
        // The line is built from its end, as the moves are.
        let (mut earlier, mut line) = (tree.moves_back(cell), [b'\n'; LAST_MOVES + 1]);
        let mut shown = 0;
        for direction in earlier.by_ref().take(LAST_MOVES) {
            shown += 1;
            line[LAST_MOVES - shown] = letter(direction);
        }
        let lead = match earlier.next() {
            Some(_) => " ...",
            None if shown == 0 => " -",
            None => " ",
        };
        write!(trace, "{cell}")?;
        trace.write_all(lead.as_bytes())?;
        trace.write_all(&line[LAST_MOVES - shown..])
    })?;
    trace.flush().map(|()| outcome)
}
