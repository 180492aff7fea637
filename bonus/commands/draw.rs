//! `dante draw`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use dante::program::{printable, Error};

use crate::args::{columns, Args, Command, Opt, Out, FROM, TO, WALL};
use crate::bitmap::Bitmap;
use crate::formats::Maze;
use crate::os::terminal_size;
use crate::picture::layout::{Extent, Layout, Picture, Style, Wishes, STYLES};
use crate::picture::scene::{Meaning, Scene};
use crate::picture::terminal::{self, Density, View};
use crate::picture::{animation, file, Bounds, Kind, Writer, KINDS};
use crate::search::{self, Algorithm, Outcome, BFS};

pub const COMMAND: Command = Command {
    name: "draw",
    summary: "Draw a maze in any format, with its shortest path",
    operands: &["FILE"],
    options: &[
        Opt("-o, --output OUT", "write a file of a kind below, instead of drawing in the terminal"),
        FROM,
        TO,
        WALL,
        Opt("--no-path", "leave out the answer"),
        Opt("--algorithm NAME", "shade the cells that a search below takes up, and draw its path"),
        Opt("--animate", "play the search, bfs by default, in the terminal or in a GIF"),
        Opt("--style STYLE", "lines (the default, where cells are large enough) or blocks"),
        Opt("--scale N", "the pixels across a cell, from 1 to 100; in the terminal, its rows"),
        Opt("--no-frame", "draw no wall round a maze that has none of its own"),
    ],
    details: || {
        let kinds = columns(KINDS.iter().map(|kind| (format!(".{}", kind.extension), kind.summary)));
        format!(
            "Kinds:\n{kinds}\n{}\n\
             The start is a blue disc, the goal a blue star and the path green; with no path, the reachable\n\
             cells are red. The o marks of a solved Dante maze are drawn as they stand, unless --from, --to\n\
             or a search is asked for.",
            search::help()
        )
    },
    example: "dante draw maze.txt -o maze.png",
    run,
};

const MOST_SCALE: usize = 100;

/// The file to write.
struct Target<'a> {
    path: &'a Path,
    bounds: Bounds,
    write: Writer,
}

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    args.refuse_both("--animate", "--no-path")?;
    let algorithm = search::chosen(args)?.or(args.has("--animate").then_some(BFS));
    let target = args.value("--output").map(|name| target(args, Path::new(name))).transpose()?;
    let wishes = wishes(args)?;
    let (maze, marks) = Maze::load_with_marks(args)?;
    let bounds = target.as_ref().map_or(terminal::BOUNDS, |target| target.bounds);
    let layout = Layout::new(&maze, wishes, bounds)?;
    let is_played = target.is_none() && args.has("--animate");
    let density = if is_played { animation::density(&layout)? } else { still_density(args, &layout) };

    let (scene, is_circle) = match algorithm {
        Some(algorithm) => searched(args, &maze, algorithm)?,
        None => (solved(args, &maze, marks), false),
    };
    let picture = Picture { scene: &scene, layout, title: &title(args) };
    if let Some(Target { path, write, .. }) = target {
        file::replace(path, |file| write(&picture, file))
            .map_err(|error| Error::in_file(path.as_ref(), error))?;
    } else if is_played {
        animation::play(&picture, density, args.colour, out)?;
    } else {
        View { picture: &picture, colour: args.colour, density, moment: None }.print(out)?;
    }
    if is_circle {
        // The picture comes before the word about it.
        out.flush()?;
        return Ok(search::report_circle());
    }
    Ok(0)
}

fn wishes(args: &Args) -> Result<Wishes, Error> {
    let scale = args.parsed("--scale", "a whole number from 1 to 100", |text| {
        text.parse().ok().filter(|scale| (1..=MOST_SCALE).contains(scale))
    })?;
    let style = args.choice("--style", &STYLES)?;
    let frame = !args.has("--no-frame");
    if args.has("--output") {
        return Ok(Wishes { scale, style, frame });
    }
    if style == Some(Style::Lines) {
        return Err(Error::Refused("--style lines needs --output; a terminal shows only blocks".to_owned()));
    }
    Ok(Wishes { scale: scale.or(Some(1)), style: Some(Style::Blocks), frame })
}

fn target<'a>(args: &Args, path: &'a Path) -> Result<Target<'a>, Error> {
    let is_animated = args.has("--animate");
    let writer = |kind: &Kind| if is_animated { kind.animated } else { Some(kind.still) };
    let extension = path.extension().unwrap_or_default();
    let kind = KINDS.iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension));
    let Some((kind, write)) = kind.zip(kind.and_then(writer)) else {
        let possible = KINDS.iter().filter(|kind| writer(kind).is_some());
        let extensions: Vec<String> = possible.map(|kind| format!(".{}", kind.extension)).collect();
        let what = if is_animated { "an animation" } else { "a picture" };
        let cause = format!("the name of {what} must end in {}", any_of(&extensions));
        return Err(Error::in_file(path.as_ref(), cause));
    };
    if file::is_same(args.operands[0], path) {
        return Err(Error::in_file(
            path.as_ref(),
            "this is the maze's own file; give the picture another name",
        ));
    }
    Ok(Target { path, bounds: kind.bounds, write })
}

/// `a, b or c`.
fn any_of(words: &[String]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// The file's name without its folders, which are nothing to a reader of the picture.
fn title(args: &Args) -> String {
    let name = Path::new(args.operands[0]).file_name().filter(|&name| name != "-");
    name.map_or_else(|| "Maze".to_owned(), printable)
}

fn solved<'a>(args: &Args, maze: &'a Maze, marks: Option<Bitmap>) -> Scene<'a> {
    let puzzle = Scene::puzzle(maze, maze.known_ends());
    match (maze.known_ends(), marks) {
        _ if args.has("--no-path") => puzzle,
        (_, Some(marks)) if !args.has("--from") && !args.has("--to") => {
            puzzle.with_marked(Meaning::Marks, marks)
        }
        ([Some(from), Some(to)], _) => {
            Scene::of_outcome(maze, [from, to], &search::fastest(maze, [from, to]))
        }
        _ => puzzle,
    }
}

/// Also says whether the search went round in a circle.
fn searched<'a>(args: &Args, maze: &'a Maze, algorithm: Algorithm) -> Result<(Scene<'a>, bool), Error> {
    let (mut scene, outcome) = Scene::of_search(maze, maze.ends()?, algorithm)?;
    if args.has("--no-path") {
        scene.marked = None;
    }
    Ok((scene, matches!(outcome, Outcome::Circle)))
}

/// Half blocks save a picture from being wrapped, but show a path well only in colour.
fn still_density(args: &Args, layout: &Layout) -> Density {
    if !io::stdout().is_terminal() || !args.colour.is_on() {
        return Density::Whole;
    }
    let room = Extent { width: terminal_size().0, height: usize::MAX };
    Density::fitting(layout, room).unwrap_or(Density::Whole)
}
