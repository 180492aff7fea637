//! What is timed, and against what.

mod programs;
mod toolbox;

use std::path::PathBuf;

use crate::line::Line;
use crate::mazes::{Maze, Sides};

const LARGE: Sides = Sides(10_000, 10_000);
const SMALL: Sides = Sides(1000, 1000);
/// The floor of whatever reads a maze.
const COPY: &str = "dd if=maze bs=128k";

/// Other people's programs, to time in the same run.
#[derive(Default)]
pub struct Peers {
    pub generators: Vec<PathBuf>,
    pub solvers: Vec<PathBuf>,
}

/// How a run's output is judged.
pub enum Check {
    /// By `dante check`, with these options.
    Maze(String),
    /// As a shortest solution of the row's maze.
    Solution,
    /// By a command that must succeed.
    Script(String),
    /// This file must not be empty. The tests judge what is in it.
    Printed(&'static str),
}

impl Check {
    fn maze(sides: Sides, mode: &str) -> Self {
        Self::Maze(format!("--size {}x{} --{mode}", sides.0, sides.1))
    }
}

pub struct Row {
    pub name: String,
    pub maze: Option<Maze>,
    /// A command that makes the file `input` from the maze.
    pub setup: Option<Line>,
    pub floor: Line,
    pub ours: Line,
    pub peers: Vec<Line>,
    pub check: Check,
    pub pairs: usize,
}

impl Row {
    fn new(sides: Sides, name: &str, floor: &str, ours: &str, check: Check) -> Self {
        Self {
            name: format!("{}×{} {name}", sides.0, sides.1),
            maze: None,
            setup: None,
            floor: Line::new(floor),
            ours: Line::new(ours),
            peers: Vec::new(),
            check,
            pairs: match sides.bytes() {
                0..=2_000_000 => 61,
                2_000_001..=20_000_000 => 31,
                _ => 11,
            },
        }
    }

    /// A row that reads a maze.
    fn on(maze: Maze, name: &str, floor: &str, ours: &str, check: Check) -> Self {
        Self { maze: Some(maze), ..Self::new(maze.sides, name, floor, ours, check) }
    }
}

/// The floor of whatever makes a maze.
fn zeros(sides: Sides) -> String {
    format!("dd if=/dev/zero bs=128k count={} iflag=count_bytes", sides.bytes())
}

pub fn tables(peers: &Peers) -> [(&'static str, Vec<Row>); 7] {
    [
        ("Generator", programs::generator(&peers.generators)),
        ("Solver", programs::solver(&peers.solvers)),
        ("Other mazes", programs::other_mazes()),
        ("Routes", programs::routes()),
        ("Growth", programs::growth()),
        ("Algorithms", toolbox::algorithms()),
        ("Toolbox", toolbox::subcommands()),
    ]
}
