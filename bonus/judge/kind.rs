//! Whether a maze is perfect, or imperfect.

use dante::Mode;

use super::facts::Facts;
use crate::bitmap::Bitmap;
use crate::formats::dante::Text;

/// Why a maze is not of that kind. A loop is asked of an imperfect one only if both sides are `loop_side` or more.
pub fn kind_faults(
    maze: &Text,
    facts: &Facts,
    is_solvable: bool,
    mode: Mode,
    loop_side: usize,
) -> Vec<String> {
    let mut faults = Vec::new();
    if !is_solvable {
        let mut ends = facts.size.corners().into_iter().zip(["start", "finish"]);
        faults.push(match ends.find(|&(end, _)| !maze.grid.is_free(end)) {
            Some((end, name)) => format!("{}: not solvable: the {name} is a wall", maze.place(end)),
            None => "not solvable: no path joins the start and the finish".to_owned(),
        });
    }
    if mode == Mode::Imperfect {
        if facts.loops == 0 && facts.size.width().min(facts.size.height()) >= loop_side {
            faults.push("not imperfect: there is no loop".to_owned());
        }
        return faults;
    }
    if facts.regions > 1 {
        let mut others = Bitmap::of(&maze.grid);
        others.first().into_iter().for_each(|first| others.remove_region(first));
        faults.extend(others.first().map(|cell| {
            format!("{}: not perfect: a cut-off cell, in one of {} regions", maze.place(cell), facts.regions)
        }));
    }
    if facts.loops > 0 {
        let loops = format!("{} loop{}", facts.loops, if facts.loops == 1 { "" } else { "s" });
        faults.push(match facts.first_open_block {
            Some(cell) => format!("{}: not perfect: {loops}, with an open 2x2 block here", maze.place(cell)),
            None => format!("not perfect: {loops}"),
        });
    }
    faults
}
