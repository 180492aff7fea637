//! `dante draw`

use std::ffi::OsStr;
use std::path::Path;

use dante::program::{printable, Error};
use dante::Limit;

use crate::args::{Args, Command, Opt, Out, FROM, TO, WALL};
use crate::formats::Maze;
use crate::picture::scene::Scene;
use crate::picture::{animation, file, html, png, svg, terminal};
use crate::search::{self, Outcome, BFS};

pub const COMMAND: Command = Command {
    name: "draw",
    summary: "Draw a maze in any format, with its shortest path",
    operands: &["FILE"],
    options: &[
        Opt("-o, --output OUT", "write a .png, .svg or .html file instead of drawing in the terminal"),
        FROM,
        TO,
        WALL,
        Opt("--scale N", "the pixels across a cell, from 1 to 100; in the terminal, its rows"),
        Opt("--no-path", "draw the maze alone"),
        Opt("--animate", "play the search in the terminal"),
        Opt("--algorithm NAME", "the search to play: bfs (the default), dfs, astar or wall"),
    ],
    details: || {
        "The ends are blue and the path is green; with no path, the reachable cells are red.\n\
              The o marks of a solved Dante maze are drawn as they stand, unless --from or --to is given."
            .to_owned()
    },
    example: "dante draw maze.txt -o maze.png",
    run,
};

const MOST_SCALE: usize = 100;
const MOST_VECTOR_CELLS: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Png,
    Svg,
    Html,
}

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    args.refuse_both("--animate", "--output")?;
    args.refuse_both("--animate", "--no-path")?;
    args.require("--algorithm", "--animate")?;
    let algorithm = search::chosen(args)?.unwrap_or(BFS);
    let scale = args.parsed("--scale", "a whole number from 1 to 100", |text| {
        text.parse().ok().filter(|scale| (1..=MOST_SCALE).contains(scale))
    })?;
    let output = args.value("--output").map(|name| kind_of(name).map(|kind| (name, kind))).transpose()?;
    let (maze, marks) = Maze::load_with_marks(args)?;

    if args.has("--animate") {
        let outcome =
            animation::play(&maze, maze.ends()?, algorithm, (scale.unwrap_or(1), args.colour), out)?;
        return Ok(if matches!(outcome, Outcome::Circle) { search::report_circle() } else { 0 });
    }
    let scale = scale.unwrap_or_else(|| if output.is_some() { default_scale(&maze) } else { 1 });
    refuse_too_large(&maze, scale, output.map(|(_, kind)| kind))?;
    let scene = match (maze.known_ends(), marks) {
        _ if args.has("--no-path") => Scene::plain(&maze),
        (_, Some(marks)) if !args.has("--from") && !args.has("--to") => Scene::of_marks(&maze, marks),
        ([Some(from), Some(to)], _) => {
            Scene::of_outcome(&maze, [from, to], &search::fastest(&maze, [from, to]))
        }
        _ => Scene::plain(&maze),
    };
    let Some((name, kind)) = output else {
        terminal::print(&scene, scale, args.colour, out)?;
        return Ok(0);
    };
    let title = if args.operands[0] == "-" { "maze".to_owned() } else { printable(args.operands[0]) };
    let written = file::replace(Path::new(name), |file| match kind {
        Kind::Png => png::write(&scene, scale, file),
        Kind::Svg => svg::write(&scene, &title, scale, file),
        Kind::Html => html::write(&scene, &title, scale, file),
    });
    written.map(|()| 0).map_err(|error| Error::in_file(name, error))
}

fn kind_of(name: &OsStr) -> Result<Kind, Error> {
    match Path::new(name).extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Kind::Png),
        Some("svg") => Ok(Kind::Svg),
        Some("html") => Ok(Kind::Html),
        _ => Err(Error::in_file(name, "a picture's name must end in .png, .svg or .html")),
    }
}

/// About a thousand pixels on the longer side.
fn default_scale(maze: &Maze) -> usize {
    (1000 / maze.grid.size().width().max(maze.grid.size().height())).clamp(1, 24)
}

fn refuse_too_large(maze: &Maze, scale: usize, kind: Option<Kind>) -> Result<(), Error> {
    let cause = match kind {
        Some(Kind::Svg | Kind::Html) if maze.size.cells() > MOST_VECTOR_CELLS => {
            "the maze is over the limit of 4,000,000 cells for SVG and HTML; draw it as a PNG, with -o NAME.png"
        }
        Some(Kind::Png) | None if scale > 1 && Limit::Cells.check(maze.grid.size().cells() * scale * scale).is_err() => {
            "the picture is over the limit of 10,000,000,000 pixels; use a smaller --scale"
        }
        _ => return Ok(()),
    };
    Err(Error::Refused(cause.to_owned()))
}
