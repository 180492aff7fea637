//! `dante explore`

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use dante::program::{Error, Input};
use dante::{Cell, Limit};

use crate::args::{position, Args, Command, Out, TO, WALL};
use crate::colour::Colour;
use crate::formats::{Maze, READING_HELP};
use crate::picture::numbered;
use crate::picture::scene::{Meaning, Scene};
use crate::search::{self, Outcome, DFS};

pub const COMMAND: Command = Command {
    name: "explore",
    summary: "Find the way out of a maze from starts that you type",
    operands: &["FILE"],
    options: &[TO, WALL],
    details: || {
        format!(
            "Answer each question with a row and a column, as 3 4 or 3,4. End with q, or the end of input.\n\
             {READING_HELP}"
        )
    },
    example: "dante explore hedge.txt",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let mut maze = Maze::load(args)?;
    let goal = maze.goal()?;
    search::check_room(&maze)?;
    let unreadable = |error: io::Error| Error::in_file("standard input".as_ref(), error);
    let input = Input::open("-".as_ref()).map_err(unreadable)?;
    let mut input = BufReader::new(&input);
    out.promise(maze.size.text_bytes());
    numbered::print(&Scene::plain(&maze), None, args.colour, out)?;
    loop {
        write!(out, "Enter a starting row and column, or q to quit: ")?;
        out.flush()?;
        let mut line = Vec::new();
        (&mut input).take(Limit::Blank.most() as u64 + 1).read_until(b'\n', &mut line).map_err(unreadable)?;
        // Only a terminal shows the answer's own newline.
        if !(io::stdin().is_terminal() && line.ends_with(b"\n")) {
            writeln!(out)?;
        }
        if line.len() > Limit::Blank.most() {
            return Err(Error::Refused("an answer is over the limit of 10,000,000 bytes".to_owned()));
        }
        let answer = String::from_utf8_lossy(&line);
        let answer = answer.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || answer.eq_ignore_ascii_case("q") {
            return Ok(0);
        }
        match position(answer).map(|cell| maze.size.check(cell)) {
            None => writeln!(out, "That is not a row and a column. Type two numbers, such as 3 4.")?,
            Some(Err(outside)) => writeln!(out, "{outside}.")?,
            Some(Ok(start)) => {
                maze.enter(start);
                escape(&maze, [start, goal], args.colour, out)?;
            }
        }
    }
}

fn escape(maze: &Maze, ends: [Cell; 2], colour: Colour, out: &mut Out) -> Result<(), Error> {
    if !maze.is_free(ends[0]) {
        return Ok(writeln!(out, "{} {}", ends[0], maze.wall_advice)?);
    }
    let outcome = search::run(DFS, maze, ends, &mut |_, _| Ok(()))?;
    let (scene, verdict) = match outcome {
        Outcome::Path(_) => (Scene::of_outcome(maze, ends, &outcome), "I am free"),
        _ => (Scene::with_ends(maze, ends, Meaning::Reachable), "Help, I am trapped"),
    };
    numbered::print(&scene, Some(ends), colour, out)?;
    Ok(writeln!(out, "{verdict}")?)
}
