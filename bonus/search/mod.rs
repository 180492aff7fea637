//! The classic searches, written plainly, with a callback for each cell that is taken up.

mod astar;
mod bfs;
mod dfs;
mod tree;
mod wall;

use std::io;

use dante::program::{complain, Error};
use dante::{Cell, Direction};

pub use bfs::BFS;
pub use dfs::DFS;
pub use tree::Tree;

use crate::args::{columns, Args};
use crate::formats::Maze;
use crate::os::check_memory;

pub enum Outcome {
    Path(Vec<Direction>),
    NoPath,
    /// The wall follower came back to where it had been, although there is a path.
    Circle,
}

/// Is shown each cell as it is taken up, with the tree of moves that led there.
pub type Observer<'a> = &'a mut dyn FnMut(Cell, &Tree) -> io::Result<()>;

#[derive(Clone, Copy)]
pub struct Algorithm {
    pub name: &'static str,
    summary: &'static str,
    /// Grows a tree from its root, which is free, and says whether it reached the goal.
    search: fn(&Maze, &mut Tree, Cell, Observer) -> io::Result<bool>,
    /// Whether it finds a path whenever there is one.
    is_complete: bool,
}

const ALGORITHMS: [Algorithm; 4] = [BFS, DFS, astar::ASTAR, wall::WALL];

/// The search that `--algorithm` names.
pub fn chosen(args: &Args) -> Result<Option<Algorithm>, Error> {
    args.choice("--algorithm", &ALGORITHMS.map(|algorithm| (algorithm.name, algorithm)))
}

/// The part of a help that lists the searches.
pub fn help() -> String {
    let rows = ALGORITHMS.iter().map(|algorithm| (algorithm.name.to_owned(), algorithm.summary));
    format!("Algorithms:\n{}", columns(rows))
}

/// Says that the outcome was [`Outcome::Circle`], and returns the exit code for that.
pub fn report_circle() -> i32 {
    complain(
        "dante: the wall follower went round in a circle; \
         there is a path, and another algorithm will find it\n",
    );
    1
}

/// The solver's own search.
pub fn fastest(maze: &Maze, [from, to]: [Cell; 2]) -> Outcome {
    let path = maze.grid.shortest_path(maze.lowered(from), maze.lowered(to)).ok().flatten();
    path.map_or(Outcome::NoPath, |path| Outcome::Path(path.moves().step_by(maze.spacing()).collect()))
}

/// Refuses a maze whose [`Tree`] would not fit in memory.
pub fn check_room(maze: &Maze) -> Result<(), Error> {
    check_memory(maze.size.cells()).map_err(Error::Refused)
}

pub fn run(
    algorithm: Algorithm,
    maze: &Maze,
    [from, to]: [Cell; 2],
    observer: Observer,
) -> io::Result<Outcome> {
    if !maze.is_free(from) {
        return Ok(Outcome::NoPath);
    }
    let mut tree = Tree::new(maze.size, from);
    if (algorithm.search)(maze, &mut tree, to, observer)? {
        return Ok(Outcome::Path(tree.path_to(to)));
    }
    if algorithm.is_complete {
        return Ok(Outcome::NoPath);
    }
    Ok(match fastest(maze, [from, to]) {
        Outcome::Path(_) => Outcome::Circle,
        none => none,
    })
}

pub fn letter(direction: Direction) -> u8 {
    match direction {
        Direction::North => b'N',
        Direction::East => b'E',
        Direction::South => b'S',
        Direction::West => b'W',
    }
}

/// The letters of some moves, or `-` for none.
pub fn letters(moves: &[Direction]) -> Vec<u8> {
    if moves.is_empty() {
        return b"-".to_vec();
    }
    moves.iter().copied().map(letter).collect()
}
