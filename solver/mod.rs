//! The shortest path: a breadth-first search from both ends, eight steps at a time.
//!
//! Read it from the bottom up:
//!
//! | File | What it does |
//! |---|---|
//! | `patch` | Moves every cell of a patch of the maze one step, in registers. |
//! | `window` | Says where a patch is in a plane. |
//! | `cores` | Tiles the maze with the middles of windows, and names those that a flood has reached. |
//! | `label` | Records the level at which the search reached a cell. |
//! | `flood` | Takes a few windows one level further. |
//! | `wave` | Grows the search from one end. |
//! | `prune` | Fills in dead ends, to shorten a long search. |
//! | `trail`, `trace` | Walk back from where the two waves met. |
//! | `meet` | Grows both waves until they touch. |
//! | `direct` | Tries first to walk straight to the goal. |
//! | `path` | Holds the answer. |

mod cores;
mod direct;
mod flood;
mod label;
mod meet;
mod patch;
mod path;
mod prune;
mod trace;
mod trail;
mod wave;
mod window;

pub use path::Path;

use crate::machine::Cpu;
use crate::maze::{Cell, Grid, Outside};
use meet::Search;
use trail::Trail;

impl Grid {
    /// A shortest path between two cells, always the same one, or `None` if there is none.
    /// An end on a wall has none; an end outside the grid is an error.
    pub fn shortest_path(&self, from: Cell, to: Cell) -> Result<Option<Path<'_>>, Outside> {
        self.shortest_path_on(from, to, &mut Cpu::best())
    }

    #[doc(hidden)]
    pub fn shortest_path_on(&self, from: Cell, to: Cell, cpu: &mut Cpu) -> Result<Option<Path<'_>>, Outside> {
        self.size().check(from)?;
        self.size().check(to)?;
        if !self.is_free(from) || !self.is_free(to) {
            return Ok(None);
        }
        if let Some(moves) = direct::walk(self, from, to) {
            return Ok(Some(Path::new(self, from, from, [Trail::default(), Trail::of(moves)])));
        }
        if let Some(moves) = direct::walk(self, to, from) {
            return Ok(Some(Path::new(self, from, to, [Trail::of(moves), Trail::default()])));
        }
        let mut search = Search::new(self, [from, to], cpu);
        let meeting = search.meet();
        Ok(meeting.map(|meeting| Path::new(self, from, meeting, search.into_trails(meeting))))
    }
}
