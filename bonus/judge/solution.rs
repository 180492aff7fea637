//! Whether a solver's answer is right.
//!
//! A path may run beside itself, and then telling whether the marks are one path is NP-hard. The rules here
//! take linear time and refuse no true path; docs/grading.md states them.

use std::io::{self, Read};

use dante::maze::{BYTE_ORDER_MARK, NO_SOLUTION};
use dante::{Cell, Fault, Limit, ReadError};

use crate::bitmap::{at_least, Bitmap};
use crate::formats::dante::{Form, Text};

/// What a solver printed.
pub enum Answer {
    /// With or without blank space around the words.
    NoSolution {
        is_exact: bool,
    },
    Marked(Text),
    Malformed(Fault),
}

impl Answer {
    pub fn read(mut source: impl Read) -> io::Result<Self> {
        let mut head = Vec::new();
        for wanted in [4096, Limit::Blank.most()] {
            let is_whole = (&mut source).take(wanted as u64).read_to_end(&mut head)? < wanted;
            let text = String::from_utf8_lossy(head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&head));
            match text.trim_matches([' ', '\t', '\r', '\n']) {
                NO_SOLUTION if is_whole => {
                    return Ok(Self::NoSolution { is_exact: head == NO_SOLUTION.as_bytes() })
                }
                words if NO_SOLUTION.starts_with(words) && !is_whole => {}
                _ => break,
            }
        }
        match Text::read(head.chain(source)) {
            Ok(text) => Ok(Self::Marked(text)),
            Err(ReadError::Io(error)) => Err(error),
            Err(ReadError::Fault(fault)) => Ok(Self::Malformed(fault)),
        }
    }

    /// How the bytes differ from the subject's.
    pub fn forms(&self) -> Vec<String> {
        match self {
            Self::NoSolution { is_exact: false } => {
                vec![format!("a newline or other blank space beside '{NO_SOLUTION}'")]
            }
            Self::Marked(text) => {
                let forms = text.forms.iter().filter(|(form, _)| *form != Form::Mark);
                forms.map(|&(form, place)| form.at(place)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The moves on the marked path, or none for a rightful `no solution found`, or the faults.
    pub fn judge(&self, maze: &Text, is_solvable: bool) -> Result<Option<usize>, Vec<String>> {
        let faults = match self {
            Self::Malformed(fault) => vec![fault.to_string()],
            Self::NoSolution { .. } if is_solvable => {
                vec![format!("'{NO_SOLUTION}', but the maze has a path")]
            }
            Self::NoSolution { .. } => return Ok(None),
            Self::Marked(_) if !is_solvable => {
                vec![format!("the maze has no path, so the answer is '{NO_SOLUTION}'")]
            }
            Self::Marked(solved) => match (changed_maze(maze, solved), &solved.marks) {
                (Some(fault), _) => vec![fault],
                (None, None) => vec!["no cell is marked with o".to_owned()],
                (None, Some(marks)) => match path_faults(solved, marks) {
                    faults if faults.is_empty() => return Ok(Some(marks.count() - 1)),
                    faults => faults,
                },
            },
        };
        Err(faults)
    }
}

fn changed_maze(maze: &Text, solved: &Text) -> Option<String> {
    let (size, expected) = (solved.grid.size(), maze.grid.size());
    if size != expected {
        return Some(format!("the size is {size}, but the maze's is {expected}"));
    }
    let cell =
        Bitmap::of(&maze.grid).combined(&Bitmap::of(&solved.grid), |before, after| before ^ after).first()?;
    let change = if maze.grid.is_free(cell) {
        "a free cell has become a wall"
    } else {
        "a wall has been opened or marked"
    };
    Some(format!("{}: {change}", solved.place(cell)))
}

fn path_faults(solved: &Text, marks: &Bitmap) -> Vec<String> {
    let [start, finish] = solved.grid.size().corners();
    let at = |cell: Option<Cell>, fault: &str| cell.map(|cell| format!("{}: {fault}", solved.place(cell)));
    let unmarked = |end: Cell, name: &str| {
        at(Some(end).filter(|&end| !marks.contains(end)), &format!("the {name} is not marked"))
    };
    let faults: Vec<String> =
        [unmarked(start, "start"), unmarked(finish, "finish")].into_iter().flatten().collect();
    if !faults.is_empty() || start == finish {
        return faults;
    }

    let mut apart = marks.clone();
    apart.remove_region(start);
    let ends = [start, finish].map(|end| marks.place(end));
    // Where a count of neighbours is at least what a mark needs, and where it is more.
    let enough = |word: usize, around: [u64; 4]| {
        let is_end = ends.iter().fold(0, |bits, &(end, bit)| bits | if end == word { bit } else { 0 });
        let [one, two, three] = at_least(around);
        (two | (one & is_end), three | (two & is_end))
    };
    let stubs = marks.filter(|word, around| !enough(word, around).0);
    let dependants = marks.filter(|word, around| enough(word, around).0 & !enough(word, around).1);
    let branches = marks.filter_by(&dependants, |word, around| enough(word, around).1);
    let mut faults: Vec<String> = [
        at(apart.first(), "a mark that is not connected to the start"),
        at(stubs.first(), "a stub: the path stops here"),
        at(branches.first(), "a branch: the path forks here"),
    ]
    .into_iter()
    .flatten()
    .collect();
    if faults.is_empty() && colour_surplus(marks) != isize::from((finish.row + finish.column) % 2 == 0) {
        faults.push("the marks are not one path: on a chessboard, their colours cannot alternate".to_owned());
    }
    faults
}

/// How many more marks have the start's colour than the other.
fn colour_surplus(marks: &Bitmap) -> isize {
    const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
    let like_start = |row: usize| {
        marks.row(row).iter().map(move |word| (word & EVEN_COLUMNS << (row % 2)).count_ones() as isize)
    };
    2 * (0..marks.height()).flat_map(like_start).sum::<isize>() - marks.count() as isize
}
