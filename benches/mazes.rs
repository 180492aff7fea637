//! The mazes that are timed. They are made a row at a time, since a child inherits this process's peak memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::ops::RangeInclusive;

use dante::generator::Random;

use crate::process::Line;

/// It is written to the file `maze`.
#[derive(Clone, Copy, PartialEq)]
pub struct Maze {
    pub kind: &'static str,
    pub width: usize,
    pub height: usize,
}

impl Maze {
    pub fn bytes(&self) -> usize {
        (self.width + 1) * self.height - 1
    }

    /// The command that makes it, or the maze that it is changed from.
    fn source(&self) -> String {
        let size = format!("{} {} --seed 1", self.width, self.height);
        let classic = |algorithm: &str| format!("dante generate {size} --algorithm {algorithm}");
        match self.kind {
            "our imperfect" => format!("generator {size}"),
            "braid" | "walled" | "cut" => classic("backtracker"),
            "kruskal" | "backtracker" | "binary-tree" | "hunt-and-kill" | "sidewinder" | "eller"
            | "wilson" | "prim" | "division" => classic(self.kind),
            "prim, 30% loops" => classic("prim --loops 30"),
            "backtracker, 0.1% loops" => classic("backtracker --loops 0.1"),
            _ => format!("generator {size} perfect"),
        }
    }

    /// Whether a cell is free, given whether the source's is.
    fn is_free(&self, row: usize, column: usize, was_free: bool, random: &mut Random) -> bool {
        let to_finish = (self.height - 1 - row) + (self.width - 1 - column);
        // Corridors of that width, with each wall open at the other end from the one before.
        let snake = |across: usize, along: usize, length: usize, width: usize| {
            let gap: RangeInclusive<usize> =
                if across / (width + 1) % 2 == 0 { length - width..=length } else { 0..=width - 1 };
            across % (width + 1) < width || gap.contains(&along) || to_finish == 0
        };
        match self.kind {
            "braid" => was_free || random.below(100) < 7,
            "walled" => to_finish == 0 || (was_free && to_finish > 1),
            "cut" => was_free && row != self.height / 2,
            "open" => true,
            "random30" => row + column < 20 || to_finish < 20 || random.below(100) >= 30,
            "random40" => row + column < 200 || to_finish < 200 || random.below(100) >= 40,
            "snake" => snake(row, column, self.width, 1),
            "upright snake" => snake(column, row, self.height, 1),
            "wide corridors" => snake(row, column, self.width, 7),
            "rooms" => (row % 23 < 22 && column % 23 < 22) || random.below(6) == 0 || to_finish < 30,
            _ => was_free,
        }
    }

    pub fn write(&self) -> io::Result<()> {
        Line::new(&self.source()).run_into("source")?;
        let (mut out, mut random) = (BufWriter::new(File::create("maze")?), Random::new(1));
        for (row, cells) in BufReader::new(File::open("source")?).split(b'\n').enumerate() {
            let cells = cells?;
            out.write_all(if row > 0 { b"\n" } else { b"" })?;
            for (column, &cell) in cells.iter().enumerate() {
                let is_free = self.is_free(row, column, cell == b'*', &mut random);
                match self.kind {
                    "hedge" if row + column == 0 => out.write_all(b"E")?,
                    "hedge" => out.write_all(&[b"10"[usize::from(is_free)]])?,
                    "map" if row + column == 0 => {
                        write!(out, "type octile\nheight {}\nwidth {}\nmap\n.", self.height, self.width)?;
                    }
                    "map" => out.write_all(&[b"@."[usize::from(is_free)]])?,
                    "boxes" if row + column == 0 || (row + 1, column + 1) == (self.height, self.width) => {
                        out.write_all("█".as_bytes())?;
                    }
                    "boxes" => out.write_all(
                        ["╬", "╬", "╬", "╬", "╦", "╠", "╣", "╩", "═", "║"][random.below(10)].as_bytes(),
                    )?,
                    _ => out.write_all(&[b"X*"[usize::from(is_free)]])?,
                }
            }
        }
        out.flush()?;
        std::fs::remove_file("source")
    }
}
