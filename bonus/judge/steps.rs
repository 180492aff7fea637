//! The number of moves on a shortest path between the corners.
//!
//! A search is slowest in long corridors, and there it is seldom needed. Without loops there is only one path, and
//! it is what remains of any cells that hold it once their dead ends are filled in. A right answer has none to fill.

use dante::machine::Cpu;
use dante::{Cell, Direction, Grid, Size};

use super::facts::Facts;
use crate::bitmap::Bitmap;

/// With more dead ends than this, a search is tried at once.
const MOST_DEAD_ENDS: usize = 100;
/// So it is after filling one cell in this many, which costs about as much as the facts did.
const CELLS_PER_FILLING: usize = 32;

pub fn searched_steps(grid: &Grid, cpu: &mut Cpu) -> Option<usize> {
    let [start, finish] = grid.size().corners();
    grid.shortest_path_on(start, finish, cpu).ok()?.map(|path| path.steps())
}

/// `hint` is some of the free cells, which may hold the path.
pub fn shortest_steps(grid: &Grid, facts: &Facts, hint: Option<&Bitmap>, cpu: &mut Cpu) -> Option<usize> {
    let cells = match hint {
        _ if facts.loops > 0 => None,
        Some(hint) => Some(hint.clone()),
        None => (facts.dead_ends <= MOST_DEAD_ENDS).then(|| Bitmap::of(grid)),
    };
    let steps = cells.and_then(|cells| steps_by_filling(cells, grid.size()));
    steps.or_else(|| searched_steps(grid, cpu))
}

/// For cells with no loop. Nothing, if they hold no path of a move or more, or it would take long to tell.
fn steps_by_filling(mut cells: Bitmap, size: Size) -> Option<usize> {
    let dead_ends = cells.cells_where(
        MOST_DEAD_ENDS + 1,
        #[inline(always)]
        |at| cells.dead_ends(at),
    );
    if dead_ends.len() > MOST_DEAD_ENDS {
        return None;
    }
    let mut allowance = size.cells() / CELLS_PER_FILLING;
    for mut cell in dead_ends {
        while !size.corners().contains(&cell) {
            let Some(next) = only_neighbour(&cells, size, cell) else { break };
            allowance = allowance.checked_sub(1)?;
            cells.remove(cell);
            cell = next;
        }
    }
    // Beside the path, only lone cells are left.
    Some(cells.count_neighbours()).filter(|&steps| steps > 0)
}

fn only_neighbour(cells: &Bitmap, size: Size, cell: Cell) -> Option<Cell> {
    let around = Direction::ALL.into_iter().map(|direction| cell.step(direction));
    let mut neighbours = around.filter(|&next| size.contains(next) && cells.contains(next));
    neighbours.next().filter(|_| neighbours.next().is_none())
}
