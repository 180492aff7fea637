//! The shortest path: a breadth-first search from both ends, eight steps at a time.
//!
//! `window` floods a patch of the maze in one vector, `side` grows the search from one end, `meet` finds where
//! the two sides first touch, and `trace` walks back from there. `prune` shortens a long search.

mod meet;
mod path;
mod prune;
mod side;
mod trace;
mod trail;
mod window;

pub use path::Path;

use crate::maze::plane::Plane;
use crate::maze::{Cell, Grid};
use path::Half;
use trail::Trail;

/// What `solver` prints when there is no path.
pub const NO_SOLUTION: &str = "no solution found";

/// A shortest path between two cells, always the same one. An end on a wall or outside the grid has none.
pub fn shortest_path(grid: &Grid, from: Cell, to: Cell) -> Option<Path<'_>> {
    if !grid.is_free(from) || !grid.is_free(to) {
        return None;
    }
    if from == to {
        let half = || Half::new(from, Trail::default(), Plane::empty(grid.size()));
        return Some(Path { grid, halves: [half(), half()] });
    }
    let mut search = meet::Search::new(grid, from, to);
    let meeting = search.meet()?;
    Some(search.into_path(meeting))
}
