//! The cells that a search took up, shaded by their order.

use dante::program::Error;
use dante::Cell;

use super::ink::{Ink, SHADES};
use crate::formats::Maze;
use crate::os::check_memory;
use crate::search::{self, Algorithm, Outcome};

/// A rank, and either the search's own byte or a shade.
const BYTES_PER_CELL: usize = 3;

pub struct Searched {
    pub algorithm: Algorithm,
    /// How many, in the file's own cells.
    pub count: usize,
    width: usize,
    /// A shade for each cell of the grid that was taken up. The others have the least ink, a wall's.
    shades: Vec<Ink>,
}

impl Searched {
    pub fn run(algorithm: Algorithm, maze: &Maze, ends: [Cell; 2]) -> Result<(Self, Outcome), Error> {
        check_memory(BYTES_PER_CELL * maze.grid.size().cells())
            .map_err(|lack| Error::Refused(format!("{lack}; the shortest path alone needs far less")))?;
        let width = maze.grid.size().width();
        let index = |cell: Cell| cell.row * width + cell.column;
        let mut ranks = vec![NO_RANK; maze.grid.size().cells()];
        let mut count = 0;
        let outcome = search::run(algorithm, maze, ends, &mut |cell, tree| {
            let lowered = maze.lowered(cell);
            if ranks[index(lowered)] == NO_RANK {
                count += 1;
                ranks[index(lowered)] = rank(count);
                let arrival = if maze.spacing() > 1 { tree.moves_back(cell).next() } else { None };
                if let Some(arrival) = arrival {
                    let door = lowered.step(arrival.opposite());
                    ranks[index(door)] = rank(count);
                }
            }
            Ok(())
        })?;
        // A cell's shade depends on how many there were in the end.
        let shade = |rank: u16| Ink::shade((ordinal(rank) - 1) * SHADES / count);
        let mut by_rank = vec![Ink::WALL; usize::from(rank(1))];
        by_rank.extend((rank(1)..=rank(count)).map(shade));
        let shades = ranks.iter().map(|&rank| by_rank[usize::from(rank)]).collect();
        Ok((Self { algorithm, count, width, shades }, outcome))
    }

    pub fn shades(&self, row: usize) -> &[Ink] {
        &self.shades[row * self.width..][..self.width]
    }
}

// A rank is a cell's ordinal in two bytes: the top of its `f32`, counted from that of a half. It is exact up to
// 2,048, and then within a thousandth, which is finer than the shades.
const NO_RANK: u16 = 0;
const DROPPED_BITS: u32 = 13;
const BITS_OF_A_HALF: u32 = 0x3f00_0000;

#[inline]
fn rank(ordinal: usize) -> u16 {
    ((ordinal as f32).to_bits().saturating_sub(BITS_OF_A_HALF) >> DROPPED_BITS) as u16
}

fn ordinal(rank: u16) -> usize {
    f32::from_bits((u32::from(rank) << DROPPED_BITS) + BITS_OF_A_HALF) as usize
}
