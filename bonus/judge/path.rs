//! Whether the marks of a solved maze are one path between the corners.
//!
//! A path may run beside itself, and then telling for sure is NP-hard. The rules here take linear time and refuse
//! no true path; docs/grading.md states them.

use dante::Cell;

use super::regions::{count_regions, first_cut_off};
use super::{Flaw, Kind};
use crate::bitmap::{at_least, At, Bitmap, Block};
use crate::formats::dante::Text;

/// `is_as_short` tells that there are just as many marks as a shortest path has cells.
pub(super) fn path_flaws(solved: &Text, marks: &Bitmap, is_as_short: bool) -> Vec<Flaw> {
    let [start, finish] = solved.grid.size().corners();
    let mut flaws = Vec::new();
    for (end, text) in [(start, "the start is not marked"), (finish, "the finish is not marked")] {
        if !marks.contains(end) {
            flaws.push(Flaw::at(Kind::UnmarkedEnd, solved.place(end), text));
        }
    }
    if !flaws.is_empty() || start == finish {
        return flaws;
    }

    let needs = Needs::new(marks, [start, finish]);
    // Then the marks lead from the start to the finish with no choice, and none is left over.
    if is_as_short && needs.are_met_exactly() {
        return flaws;
    }
    let apart = if count_regions(marks.clone()) > 1 { first_cut_off(marks) } else { None };
    let flaw = |cell: Cell, text: &str| Flaw::at(Kind::NotOnePath, solved.place(cell), text);
    flaws.extend(apart.map(|cell| flaw(cell, "a mark that is not connected to the start")));
    flaws.extend(needs.first_stub().map(|cell| flaw(cell, "a stub: the path stops here")));
    flaws.extend(needs.first_branch().map(|cell| flaw(cell, "a branch: the path forks here")));
    if flaws.is_empty() && !colours_alternate(marks, finish) {
        let text = "the marks are not one path: on a chessboard, their colours cannot alternate";
        flaws.push(Flaw::new(Kind::NotOnePath, text));
    }
    flaws
}

/// An end needs one neighbour, and any other mark two.
struct Needs<'a> {
    marks: &'a Bitmap,
    ends: Bitmap,
}

impl<'a> Needs<'a> {
    fn new(marks: &'a Bitmap, [start, finish]: [Cell; 2]) -> Self {
        let mut ends = Bitmap::empty(marks.width(), marks.height());
        ends.insert(start);
        ends.insert(finish);
        Self { marks, ends }
    }

    fn are_met_exactly(&self) -> bool {
        let other = self.marks.find(
            #[inline(always)]
            |at| self.marks.block(at) & !self.met_exactly(at),
        );
        other.is_none()
    }

    fn first_stub(&self) -> Option<Cell> {
        self.marks.find(
            #[inline(always)]
            |at| self.marks.block(at) & !self.met(at),
        )
    }

    fn first_branch(&self) -> Option<Cell> {
        let dependants = self.marks.filter(
            #[inline(always)]
            |at| self.met_exactly(at),
        );
        self.marks.find(
            #[inline(always)]
            |at| self.marks.block(at) & self.exceeded_by(&dependants, at),
        )
    }

    #[inline(always)]
    fn met_exactly(&self, at: At) -> Block {
        self.met(at) & !self.exceeded_by(self.marks, at)
    }

    #[inline(always)]
    fn met(&self, at: At) -> Block {
        let [one, two, _] = at_least(self.marks.around(at));
        two | (one & self.ends.block(at))
    }

    #[inline(always)]
    fn exceeded_by(&self, neighbours: &Bitmap, at: At) -> Block {
        let [_, two, three] = at_least(neighbours.around(at));
        three | (two & self.ends.block(at))
    }
}

/// A path has as many marks of each colour, or one more of the start's if it ends on that colour.
fn colours_alternate(marks: &Bitmap, finish: Cell) -> bool {
    const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
    let in_row = |row: usize| {
        let colour = EVEN_COLUMNS << (row % 2);
        marks.row(row).map(move |word| (word & colour).count_ones() as usize)
    };
    let like_start: usize = (0..marks.height()).flat_map(in_row).sum();
    2 * like_start == marks.count() + usize::from((finish.row + finish.column) % 2 == 0)
}
