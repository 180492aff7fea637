//! Plays a search in the terminal.
//!
//! Each frame moves the cursor up and prints over the last, in one write. No mode is changed, so stopping at any
//! moment leaves nothing to restore.

use std::io::{self, IsTerminal, Write};
use std::thread::sleep;
use std::time::{Duration, Instant};

use dante::program::Error;
use dante::Cell;

use super::scene::{Meaning, Scene};
use super::terminal::{self, CELL_WIDTH};
use crate::colour::Colour;
use crate::formats::Maze;
use crate::os::terminal_size;
use crate::search::{self, Algorithm, Outcome};

const FRAME: Duration = Duration::from_millis(40);
const MOST_FRAMES: usize = 200;

pub fn play(
    maze: &Maze,
    ends: [Cell; 2],
    algorithm: Algorithm,
    (scale, colour): (usize, Colour),
    out: &mut impl Write,
) -> Result<Outcome, Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::Refused("--animate needs standard output to be a terminal".to_owned()));
    }
    let (columns, rows) = terminal_size();
    let (width, height) = (maze.grid.size().width() * scale * CELL_WIDTH, maze.grid.size().height() * scale);
    if width > columns || height >= rows {
        let needed = format!("{width} columns and {} rows", height + 1);
        return Err(Error::Refused(format!(
            "the maze is too large to animate: it needs {needed}, and the terminal has {columns} and {rows}"
        )));
    }

    // Each cell, and the grid's cell that it was entered from: in a box-drawing maze, that is a door.
    let mut taken_up = Vec::new();
    let outcome = search::run(algorithm, maze, ends, &mut |cell, tree| {
        let lowered = maze.lowered(cell);
        taken_up.push([
            lowered,
            tree.moves_back(cell).next().map_or(lowered, |last| lowered.step(last.opposite())),
        ]);
        Ok(())
    })?;

    let mut rewind = String::new();
    let mut show = |scene: &Scene| {
        let mut frame = std::mem::replace(&mut rewind, format!("\x1b[{height}A")).into_bytes();
        terminal::print(scene, scale, colour, &mut frame)?;
        out.write_all(&frame).and_then(|()| out.flush())
    };
    let (mut scene, mut due) = (Scene::with_ends(maze, ends, Meaning::Searched), Instant::now());
    for batch in taken_up.chunks(taken_up.len().div_ceil(MOST_FRAMES).max(1)) {
        batch.iter().flatten().for_each(|&cell| scene.mark(cell));
        due += FRAME;
        // A slow terminal loses frames, not time.
        if Instant::now() < due {
            show(&scene)?;
            sleep(due.saturating_duration_since(Instant::now()));
        }
    }
    show(&if matches!(outcome, Outcome::Circle) { scene } else { Scene::of_outcome(maze, ends, &outcome) })?;
    Ok(outcome)
}
