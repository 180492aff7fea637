//! Follows the outlines between a set and the other cells, in reading order, and finds where each one closes.
//!
//! A region has one outline round it, and one more round each of its holes. Above a line across the maze, the
//! outlines that are still open are arcs, whose two ends hang down through the line:
//!
//! ```text
//!   ┌─────┐ ┌─┐      An arc starts with two new ends.
//!   │ ┌─┐ │ │ └┐     An end that only moves sideways keeps its turn among the others.
//!   │ └─┘ └─┘  │     Two ends meet: if they are one arc's it closes, and otherwise two arcs become one.
//! ```
//!
//! Only starts and meetings are taken one at a time. The ends that pass in between are counted, 64 cells at once.

use dante::machine::with_vectors;
use dante::Cell;

use super::queue::Queue;
use super::squares::Squares;
use crate::bitmap::Bitmap;

/// Shows `is_wanted` the last cell within each outline as it closes, until one is wanted. That cell is in the set
/// if the outline is a region's, and not if it is a hole's.
pub(super) fn find_closing(cells: &Bitmap, mut is_wanted: impl FnMut(Cell) -> bool) -> Option<Cell> {
    let mut ends = Ends::default();
    let mut carry = 0;
    with_vectors(
        #[inline(always)]
        || {
            for at in cells.blocks() {
                let squares = Squares::at(cells, at);
                let upper_bends = squares.upper_bends().0;
                let lower_bends = squares.lower_bends().0;
                let straight = squares.straight().0;
                let southward = squares.southward().0;
                for word in 0..straight.len() {
                    // An outline that runs east from a lower bend counts where it next bends: if that is up, an
                    // old end has only moved west, and if down, an arc has started.
                    let reached = far_ends(lower_bends[word], straight[word], &mut carry);
                    let moved_west = reached & upper_bends[word];
                    let mut passing = moved_west | (southward[word] & !lower_bends[word] & !reached);
                    let mut events = reached ^ upper_bends[word];
                    while events != 0 {
                        let bit = events.trailing_zeros() as usize;
                        let before = (1 << bit) - 1;
                        ends.pass(passing & before);
                        passing &= !before;
                        events &= events - 1;
                        if reached & (1 << bit) != 0 {
                            ends.start();
                        } else if ends.meet() {
                            let last = cells.cell(at, 64 * word + bit);
                            if is_wanted(last) {
                                return Some(last);
                            }
                        }
                    }
                    ends.pass(passing);
                }
            }
            None
        },
    )
}

/// For each of `firsts`, the next bit that is not `straight`. An addition carries it there, and on to the next word.
#[inline(always)]
fn far_ends(firsts: u64, straight: u64, carry: &mut u64) -> u64 {
    let (sum, overflows) = straight.overflowing_add(firsts << 1 | *carry);
    *carry = u64::from(overflows) | firsts >> 63;
    sum & !straight
}

/// The ends of the open arcs. Each has a number, which is used again once it has met another.
#[derive(Default)]
struct Ends {
    /// Those still to come in this row, and then those that wait for the next.
    queue: Queue,
    /// How many at the front have passed, and belong at the back.
    passed: usize,
    /// The other end of each one's arc.
    partners: Vec<u32>,
    unused: Vec<u32>,
}

impl Ends {
    /// Lets an end pass for each bit.
    #[inline(always)]
    fn pass(&mut self, bits: u64) {
        self.passed += bits.count_ones() as usize;
    }

    #[inline(always)]
    fn catch_up(&mut self) {
        self.queue.rotate(std::mem::take(&mut self.passed));
    }

    /// Adds an arc.
    #[inline(always)]
    fn start(&mut self) {
        self.catch_up();
        let west = self.add();
        let east = self.add();
        self.link(west, east);
    }

    /// Joins the next two ends, and tells whether that closes an arc.
    #[inline(always)]
    fn meet(&mut self) -> bool {
        self.catch_up();
        let west = self.remove();
        let east = self.remove();
        let far_west = self.partners[west as usize];
        let far_east = self.partners[east as usize];
        self.link(far_west, far_east);
        far_west == east
    }

    #[inline(always)]
    fn add(&mut self) -> u32 {
        let end = self.unused.pop().unwrap_or_else(|| {
            self.partners.push(0);
            self.queue.len() as u32
        });
        self.queue.push(end);
        end
    }

    #[inline(always)]
    fn remove(&mut self) -> u32 {
        let end = self.queue.pop();
        self.unused.push(end);
        end
    }

    #[inline(always)]
    fn link(&mut self, first: u32, second: u32) {
        self.partners[first as usize] = second;
        self.partners[second as usize] = first;
    }
}
