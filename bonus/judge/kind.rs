//! Whether a maze is the one that was asked for: of that size, and perfect or imperfect.

use dante::{Mode, Size};

use super::facts::Facts;
use super::regions::{first_cut_off, first_on_loop};
use super::{Flaw, Kind};
use crate::bitmap::Bitmap;
use crate::formats::dante::Text;

pub fn size_flaw(size: Size, wanted: Size) -> Option<Flaw> {
    let is_swapped = (size.height(), size.width()) == (wanted.width(), wanted.height());
    let hint = if is_swapped { ": the width and the height are swapped" } else { "" };
    (size != wanted).then(|| Flaw::new(Kind::WrongSize, format!("the size is {size}, not {wanted}{hint}")))
}

/// Why a maze is not of that mode. A loop is asked of an imperfect one only if both sides are `loop_side` or more.
pub fn kind_flaws(maze: &Text, facts: &Facts, is_solvable: bool, mode: Mode, loop_side: usize) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    if !is_solvable {
        flaws.push(unsolvable(maze));
    }
    if mode == Mode::Perfect {
        flaws.extend(cut_off(maze, facts));
        flaws.extend(looped(maze, facts));
    } else if facts.loops == 0 && facts.size.width().min(facts.size.height()) >= loop_side {
        flaws.push(Flaw::new(Kind::NoLoop, "not imperfect: there is no loop"));
    }
    flaws
}

fn unsolvable(maze: &Text) -> Flaw {
    let mut ends = maze.grid.size().corners().into_iter().zip(["start", "finish"]);
    match ends.find(|&(end, _)| !maze.grid.is_free(end)) {
        Some((end, name)) => {
            Flaw::at(Kind::Unsolvable, maze.place(end), &format!("not solvable: the {name} is a wall"))
        }
        None => Flaw::new(Kind::Unsolvable, "not solvable: no path joins the start and the finish"),
    }
}

fn cut_off(maze: &Text, facts: &Facts) -> Option<Flaw> {
    if facts.regions < 2 {
        return None;
    }
    let cell = first_cut_off(&Bitmap::of(&maze.grid))?;
    let text = format!("not perfect: a cut-off cell, in one of {} regions", facts.regions);
    Some(Flaw::at(Kind::CutOff, maze.place(cell), &text))
}

fn looped(maze: &Text, facts: &Facts) -> Option<Flaw> {
    let (cell, what) = match (facts.loops, facts.first_open_block) {
        (0, _) => return None,
        (_, Some(cell)) => (cell, "with an open 2x2 block here"),
        (_, None) => (first_on_loop(&Bitmap::of(&maze.grid))?, "with this cell on one"),
    };
    let plural = if facts.loops == 1 { "" } else { "s" };
    let text = format!("not perfect: {} loop{plural}, {what}", facts.loops);
    Some(Flaw::at(Kind::Loop, maze.place(cell), &text))
}
