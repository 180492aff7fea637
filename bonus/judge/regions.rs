//! What is connected to what: the number of regions, a cell that is cut off, and a cell on a loop.
//!
//! Regions are counted by their outlines, which costs some time for each wiggle. So the outlines are smoothed
//! first, by Levialdi's shrinking: in each step, every cell in an upper bend changes sides.
//!
//! ```text
//!   * * * *      * * * X      * * X X      Nothing joins or splits. A region shrinks towards the north-west,
//!   * X * X  ->  * X X X  ->  X X X X      and it vanishes only once it is a lone cell.
//!   * X X X      X X X X      X X X X
//! ```

use dante::Cell;

use super::outlines::find_closing;
use super::squares::Squares;
use crate::bitmap::Bitmap;

/// In a maze, this leaves about one wiggle in ten, and a further step would cost more than it saves.
const MOST_STEPS: usize = 20;
/// Nor does a step pay once there are this many blocks for each that it changes.
const BLOCKS_PER_CHANGE: usize = 4;

pub(super) fn count_regions(mut cells: Bitmap) -> usize {
    let mut regions = 0;
    for _ in 0..MOST_STEPS {
        let step = shrink(&mut cells);
        regions += step.vanished_regions;
        if step.changed_blocks * BLOCKS_PER_CHANGE < cells.blocks().len() {
            break;
        }
    }
    find_closing(&cells, |last| {
        regions += usize::from(cells.contains(last));
        false
    });
    regions
}

#[derive(Default)]
struct Step {
    vanished_regions: usize,
    changed_blocks: usize,
}

fn shrink(cells: &mut Bitmap) -> Step {
    let mut step = Step::default();
    cells.update(
        #[inline(always)]
        |cells, at| {
            let squares = Squares::at(cells, at);
            // A lone cell is counted from its north-west, while its neighbours are as they were.
            let has_later_neighbour = cells.shifted(at, 1, 2) | cells.shifted(at, 2, 1);
            let lone = squares.south_east & squares.lower_bends() & !has_later_neighbour;
            if !lone.is_empty() {
                step.vanished_regions += lone.count();
            }
            let changes = squares.upper_bends();
            step.changed_blocks += usize::from(!changes.is_empty());
            squares.north_west ^ changes
        },
    );
    step
}

/// The first cell that is not in the first region.
pub(super) fn first_cut_off(cells: &Bitmap) -> Option<Cell> {
    let mut others = cells.clone();
    others.remove_region(cells.first()?);
    others.first()
}

/// The first cell that closes a loop. It lies south-east of the last cell of a hole.
pub(super) fn first_on_loop(cells: &Bitmap) -> Option<Cell> {
    let last = find_closing(cells, |last| !cells.contains(last))?;
    Some(Cell { row: last.row + 1, column: last.column + 1 })
}
