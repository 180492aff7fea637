//! A maze's measures, counted 64 cells at a time.

use dante::{Cell, Grid, Size};

use super::runs::longest_run;
use crate::bitmap::{at_least, Bitmap};

pub struct Facts {
    pub size: Size,
    pub free: usize,
    pub regions: usize,
    pub loops: usize,
    pub open_blocks: usize,
    pub wall_blocks: usize,
    pub dead_ends: usize,
    pub longest_run: usize,
    /// The top left cell of one.
    pub first_open_block: Option<Cell>,
}

impl Facts {
    pub fn of(grid: &Grid) -> Self {
        let free = Bitmap::of(grid);
        let cells = free.count();
        let pairs =
            free.filter(|_, [_, east, ..]| east).count() + free.filter(|_, [.., south, _]| south).count();
        let dead_ends = free.filter(|_, around| {
            let [one, two, _] = at_least(around);
            one & !two
        });
        let (dead_ends, open_blocks) = (dead_ends.count(), blocks(&free));
        let (first_open_block, open_blocks) = (open_blocks.first(), open_blocks.count());
        let (wall_blocks, longest_run) = (blocks(&free.inverted()).count(), longest_run(&free));
        let regions = free.count_regions();
        let loops = pairs + regions - cells;
        Self {
            size: grid.size(),
            free: cells,
            regions,
            loops,
            open_blocks,
            wall_blocks,
            dead_ends,
            longest_run,
            first_open_block,
        }
    }

    /// The measures, by their names in JSON.
    pub fn named(&self) -> [(&'static str, usize); 10] {
        [
            ("width", self.size.width()),
            ("height", self.size.height()),
            ("free", self.free),
            ("regions", self.regions),
            ("loops", self.loops),
            ("open_blocks", self.open_blocks),
            ("wall_blocks", self.wall_blocks),
            ("islands", self.loops - self.open_blocks),
            ("dead_ends", self.dead_ends),
            ("longest_run", self.longest_run),
        ]
    }
}

/// The moves on a shortest path between the corners.
pub fn shortest_steps(grid: &Grid) -> Option<usize> {
    let [start, finish] = grid.size().corners();
    grid.shortest_path(start, finish).ok()?.map(|path| path.steps())
}

/// The top left cells of the 2×2 squares that lie within a set.
fn blocks(cells: &Bitmap) -> Bitmap {
    cells.filter(|_, [_, east, ..]| east).filter(|_, [.., south, _]| south)
}
