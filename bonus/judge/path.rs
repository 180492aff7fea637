//! Whether the marks of a solved maze are one path between the corners.
//!
//! A path may run beside itself, and then telling for sure is NP-hard. The rules here take linear time and refuse
//! no true path; docs/grading.md states them.

use dante::Cell;

use super::{Flaw, Kind};
use crate::bitmap::{at_least, Bitmap};
use crate::formats::dante::Text;

pub(super) fn path_flaws(solved: &Text, marks: &Bitmap) -> Vec<Flaw> {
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

    let mut apart = marks.clone();
    apart.remove_region(start);
    let needs = Needs([start, finish].map(|end| marks.place(end)));
    let stubs = marks.filter(|word, around| !needs.met(word, around));
    let dependants = marks.filter(|word, around| needs.met(word, around) & !needs.exceeded(word, around));
    let branches = marks.filter_by(&dependants, |word, around| needs.exceeded(word, around));
    for (cells, text) in [
        (apart, "a mark that is not connected to the start"),
        (stubs, "a stub: the path stops here"),
        (branches, "a branch: the path forks here"),
    ] {
        flaws.extend(cells.first().map(|cell| Flaw::at(Kind::NotOnePath, solved.place(cell), text)));
    }
    if flaws.is_empty() && !colours_alternate(marks, finish) {
        let text = "the marks are not one path: on a chessboard, their colours cannot alternate";
        flaws.push(Flaw::new(Kind::NotOnePath, text));
    }
    flaws
}

/// An end needs one neighbour, and any other mark two. This holds the word and the bit of each end.
struct Needs([(usize, u64); 2]);

impl Needs {
    #[inline]
    fn ends_in(&self, word: usize) -> u64 {
        self.0.iter().fold(0, |bits, &(end, bit)| bits | if end == word { bit } else { 0 })
    }

    #[inline]
    fn met(&self, word: usize, around: [u64; 4]) -> u64 {
        let [one, two, _] = at_least(around);
        two | (one & self.ends_in(word))
    }

    #[inline]
    fn exceeded(&self, word: usize, around: [u64; 4]) -> u64 {
        let [_, two, three] = at_least(around);
        three | (two & self.ends_in(word))
    }
}

/// A path has as many marks of each colour, or one more of the start's if it ends on that colour.
fn colours_alternate(marks: &Bitmap, finish: Cell) -> bool {
    const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
    let in_row = |row: usize| {
        let colour = EVEN_COLUMNS << (row % 2);
        marks.row(row).iter().map(move |word| (word & colour).count_ones() as usize)
    };
    let like_start: usize = (0..marks.height()).flat_map(in_row).sum();
    2 * like_start == marks.count() + usize::from((finish.row + finish.column) % 2 == 0)
}
