//! A maze's measures, counted hundreds of cells at a time.

use dante::machine::Cpu;
use dante::{Cell, Grid, Size};

use super::regions::count_regions;
use super::runs::longest_run;
use super::squares::Squares;
use crate::bitmap::Bitmap;

/// From this many cells on, the measures repay a second thread.
const LARGE_MAZE: usize = 2_000_000;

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
    pub fn of(grid: &Grid, cpu: &mut Cpu) -> Self {
        cpu.hire_helper(grid.size().cells() >= LARGE_MAZE);
        let (regions, local) = cpu.both(|| count_regions(Bitmap::of(grid)), || Local::of(&Bitmap::of(grid)));
        Self {
            size: grid.size(),
            free: local.free,
            regions,
            loops: local.pairs + regions - local.free,
            open_blocks: local.open_blocks,
            wall_blocks: local.wall_blocks,
            dead_ends: local.dead_ends,
            longest_run: local.longest_run,
            first_open_block: local.first_open_block,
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

/// The measures that need no knowledge of what is connected.
struct Local {
    free: usize,
    /// Of adjacent free cells.
    pairs: usize,
    open_blocks: usize,
    wall_blocks: usize,
    dead_ends: usize,
    longest_run: usize,
    first_open_block: Option<Cell>,
}

impl Local {
    fn of(free: &Bitmap) -> Self {
        let walls = free.inverted();
        Self {
            free: free.count(),
            pairs: free.count_neighbours(),
            open_blocks: count_squares(free),
            wall_blocks: count_squares(&walls),
            dead_ends: free.count_where(
                #[inline(always)]
                |at| free.dead_ends(at),
            ),
            longest_run: longest_run(free, walls),
            first_open_block: free.find(
                #[inline(always)]
                |at| Squares::at(free, at).full(),
            ),
        }
    }
}

fn count_squares(cells: &Bitmap) -> usize {
    cells.count_where(
        #[inline(always)]
        |at| Squares::at(cells, at).full(),
    )
}
