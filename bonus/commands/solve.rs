//! `dante solve`

use std::io::{self, Write};

use dante::program::Error;
use dante::{Cell, Direction};

use crate::args::{Args, Command, Opt, Out, FROM, JSON, TO, WALL};
use crate::formats::{Maze, READING_HELP};
use crate::json;
use crate::picture::scene::Scene;
use crate::picture::symbols;
use crate::search::{self, letter, letters, Algorithm, Outcome, BFS};
use crate::trace::Trace;

pub const COMMAND: Command = Command {
    name: "solve",
    summary: "Print the moves between two cells of a maze in any format",
    operands: &["FILE"],
    options: &[
        FROM,
        TO,
        WALL,
        Opt("--algorithm NAME", "one of those below, instead of the solver's own search"),
        Opt("-s, --show", "also print the maze, with the path or else every reachable cell marked"),
        Opt("--html", "with --show, print the maze as HTML to paste into a page"),
        JSON,
        Opt(
            "-v, --verbose",
            "say how a grid was read, and trace the search (bfs by default) on standard error",
        ),
    ],
    details: || {
        format!(
            "{}\n{READING_HELP}\nExits 0 with or without a path, and 1 if wall goes round in a circle.",
            search::help()
        )
    },
    example: "dante solve hedge.txt --from 3,4 --show",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    args.require("--html", "--show")?;
    args.refuse_both("--json", "--show")?;
    let algorithm = search::chosen(args)?;
    let mut maze = Maze::load(args)?;
    let ends = maze.ends()?;
    if algorithm.is_some() || args.has("--verbose") {
        search::check_room(&maze)?;
    }
    let outcome = match algorithm {
        _ if args.has("--verbose") => traced(algorithm.unwrap_or(BFS), &maze, ends)?,
        Some(algorithm) => search::run(algorithm, &maze, ends, &mut |_, _| Ok(()))?,
        None => maze.known_path.take().map_or_else(|| search::fastest(&maze, ends), Outcome::Path),
    };
    let moves = match &outcome {
        Outcome::Path(moves) => Some(&moves[..]),
        Outcome::NoPath => None,
        Outcome::Circle => return Ok(search::report_circle()),
    };
    if args.has("--json") {
        print_json(moves, ends, out)?;
    } else {
        print_moves(moves, out)?;
    }
    if args.has("--show") {
        let scene = Scene::of_outcome(&maze, ends, &outcome);
        out.promise(maze.size.text_bytes());
        if args.has("--html") {
            symbols::print_html(&scene, ends, out)?;
        } else {
            symbols::print(&scene, ends, args.colour, out)?;
        }
    }
    Ok(0)
}

fn traced(algorithm: Algorithm, maze: &Maze, ends: [Cell; 2]) -> io::Result<Outcome> {
    let mut trace = Trace::new();
    if let Some(reading) = &maze.reading {
        trace.line(reading);
    }
    trace.line(&format!("size {} (width x height), from {} to {}", maze.size, ends[0], ends[1]));
    search::run(algorithm, maze, ends, &mut |cell, tree| {
        trace.cell(cell, tree);
        Ok(())
    })
}

fn print_moves(moves: Option<&[Direction]>, out: &mut Out) -> io::Result<()> {
    let Some(moves) = moves else { return writeln!(out, "No path") };
    out.write_all(b"Path: ")?;
    out.write_all(&letters(moves))?;
    writeln!(out, " (with length {})", moves.len())
}

fn print_json(moves: Option<&[Direction]>, [from, to]: [Cell; 2], out: &mut Out) -> io::Result<()> {
    // Letters need no escapes.
    let quoted = |moves: &[Direction]| {
        let letters: Vec<u8> = moves.iter().copied().map(letter).collect();
        format!("\"{}\"", String::from_utf8_lossy(&letters))
    };
    let position = |cell: Cell| format!("[{}, {}]", cell.row, cell.column);
    let fields = [
        ("steps", json::optional(moves.map(<[Direction]>::len))),
        ("moves", json::optional(moves.map(quoted))),
        ("from", position(from)),
        ("to", position(to)),
    ];
    writeln!(out, "{}", json::object(fields))
}
