//! The mazes that are timed. They are made a row at a time, since a child inherits this process's peak memory.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use dante::generator::Random;
use dante::Cell;

use crate::line::Line;
use crate::runner::Runner;

/// A width and a height.
#[derive(Clone, Copy, PartialEq)]
pub struct Sides(pub usize, pub usize);

impl Sides {
    pub fn bytes(self) -> usize {
        (self.0 + 1) * self.1 - 1
    }
}

/// It is written to the file `maze`.
#[derive(Clone, Copy, PartialEq)]
pub struct Maze {
    pub kind: &'static str,
    pub sides: Sides,
}

impl Maze {
    pub fn write(&self, runner: &Runner) -> io::Result<()> {
        let size = format!("{} {} --seed 1", self.sides.0, self.sides.1);
        let toolbox = |options: &str| format!("dante generate {size} {options}");
        let source = match self.kind {
            "our perfect" => format!("generator {size} perfect"),
            "our imperfect" => format!("generator {size}"),
            "hash" | "hedge" | "map" | "boxes" => toolbox(&format!("--format {}", self.kind)),
            "prim, 30% loops" => toolbox("--algorithm prim --loops 30"),
            "backtracker, 0.1% loops" => toolbox("--algorithm backtracker --loops 0.1"),
            "braid" | "walled" | "cut" => {
                return self.write_changed(&toolbox("--algorithm backtracker"), runner)
            }
            "open" | "random30" | "random40" | "snake" | "upright snake" | "wide corridors" | "rooms" => {
                return self.write_changed(&toolbox(""), runner);
            }
            algorithm => toolbox(&format!("--algorithm {algorithm}")),
        };
        Line::new(&source).make("maze", runner)?;
        // Otherwise the system would write it out while something is being timed.
        File::open("maze")?.sync_all()
    }

    /// Writes what [`Self::is_free`] makes of the maze that a command prints.
    fn write_changed(&self, source: &str, runner: &Runner) -> io::Result<()> {
        Line::new(source).make("source", runner)?;
        let mut out = BufWriter::with_capacity(1 << 18, File::create("maze")?);
        let mut random = Random::new(1);
        for (row, cells) in BufReader::new(File::open("source")?).split(b'\n').enumerate() {
            out.write_all(if row > 0 { b"\n" } else { b"" })?;
            for (column, cell) in cells?.into_iter().enumerate() {
                let is_free = self.is_free(Cell { row, column }, cell == b'*', &mut random);
                out.write_all(if is_free { b"*" } else { b"X" })?;
            }
        }
        fs::remove_file("source")?;
        out.into_inner()?.sync_all()
    }

    fn is_free(&self, cell: Cell, was_free: bool, random: &mut Random) -> bool {
        let Sides(width, height) = self.sides;
        let Cell { row, column } = cell;
        let to_finish = cell.distance(Cell::new(height - 1, width - 1));
        let to_an_end = to_finish.min(row + column);
        match self.kind {
            "braid" => was_free || random.below(100) < 7,
            "walled" => to_finish == 0 || (was_free && to_finish > 1),
            "cut" => was_free && row != height / 2,
            "random30" => to_an_end < 20 || random.below(100) >= 30,
            "random40" => to_an_end < 200 || random.below(100) >= 40,
            "snake" => to_finish == 0 || is_in_snake(row, column, width, 1),
            "upright snake" => to_finish == 0 || is_in_snake(column, row, height, 1),
            "wide corridors" => to_finish == 0 || is_in_snake(row, column, width, 7),
            "rooms" => (row % 23 < 22 && column % 23 < 22) || random.below(6) == 0 || to_finish < 30,
            _ => true,
        }
    }
}

/// Corridors of some length and breadth, with each wall open at the other end from the one before.
fn is_in_snake(across: usize, along: usize, length: usize, breadth: usize) -> bool {
    let is_corridor = across % (breadth + 1) < breadth;
    let is_open_at_far_end = across / (breadth + 1) % 2 == 0;
    is_corridor || if is_open_at_far_end { along + breadth >= length } else { along < breadth }
}
