//! Whether a solver's answer is right.

use std::io::{self, Read};

use dante::machine::Cpu;
use dante::maze::{Form, BYTE_ORDER_MARK, NO_SOLUTION};
use dante::program::Input;
use dante::{Fault, Limit, ReadError};

use super::path::path_flaws;
use super::{spelling, Flaw, Kind};
use crate::bitmap::Bitmap;
use crate::formats::dante::Text;

/// What a solver printed.
pub enum Answer {
    /// `no solution found` or an attempt at it, and whether blank space was beside the words.
    NoSolution {
        words: String,
        is_padded: bool,
    },
    Marked(Text),
    Malformed(Fault),
}

/// All that can be said of an answer. What each part costs is for the caller to say.
#[derive(Default)]
pub struct Review {
    /// Why what it says is wrong.
    pub flaws: Vec<Flaw>,
    /// How the bytes differ from the subject's, in ways that `solver` would forgive.
    pub forms: Vec<Flaw>,
    pub misspelling: Option<Flaw>,
    /// Says so, if the path is valid but not a shortest one.
    pub detour: Option<String>,
}

impl Answer {
    pub fn read(text: &[u8]) -> io::Result<Self> {
        Self::read_with(text, |_| Text::read(text))
    }

    pub fn load(input: &Input, cpu: &mut Cpu) -> io::Result<Self> {
        Self::read_with(input, |head| Text::load(input, head, cpu))
    }

    /// `read_maze` is given the bytes that were taken to tell a maze from words.
    fn read_with(
        mut source: impl Read,
        read_maze: impl FnOnce(&[u8]) -> Result<Text, ReadError>,
    ) -> io::Result<Self> {
        let mut head = Vec::new();
        for wanted in [4096, Limit::Blank.most()] {
            let is_whole = (&mut source).take(wanted as u64).read_to_end(&mut head)? < wanted;
            let text = String::from_utf8_lossy(head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&head));
            let words = text.trim_matches([' ', '\t', '\r', '\n']);
            if is_whole && spelling::is_attempt(words) {
                return Ok(Self::NoSolution { words: words.to_owned(), is_padded: head != words.as_bytes() });
            }
            if is_whole || !NO_SOLUTION.starts_with(words) {
                break;
            }
        }
        match read_maze(&head) {
            Ok(text) => Ok(Self::Marked(text)),
            Err(ReadError::Io(error)) => Err(error),
            Err(ReadError::Fault(fault)) => Ok(Self::Malformed(fault)),
        }
    }

    /// The marks, if they were made on this maze.
    pub fn marks_on(&self, maze: &Text) -> Option<&Bitmap> {
        let Self::Marked(solved) = self else { return None };
        solved.marks.as_ref().filter(|_| solved.grid == maze.grid)
    }

    /// `least` is the number of moves on the maze's shortest path, if it has one.
    pub fn review(&self, maze: &Text, least: Option<usize>) -> Review {
        match self {
            Self::NoSolution { words, is_padded } => review_words(words, *is_padded, least.is_some()),
            Self::Marked(solved) => review_marks(maze, solved, least),
            Self::Malformed(fault) => Review { flaws: vec![Flaw::of_fault(fault)], ..Review::default() },
        }
    }
}

fn review_words(words: &str, is_padded: bool, is_solvable: bool) -> Review {
    let shown = words.escape_debug();
    let mut review = Review::default();
    if is_solvable {
        review.flaws.push(Flaw::new(Kind::MissedPath, format!("'{shown}', but the maze has a path")));
    }
    if is_padded {
        let text = format!("a newline or other blank space beside '{NO_SOLUTION}'");
        review.forms.push(Flaw::new(Kind::Form, text));
    }
    if words != NO_SOLUTION {
        review.misspelling = Some(Flaw::new(Kind::Form, format!("'{shown}' is a misspelt '{NO_SOLUTION}'")));
    }
    review
}

fn review_marks(maze: &Text, solved: &Text, least: Option<usize>) -> Review {
    let forms = solved.forms.iter().filter(|(form, _)| *form != Form::Mark);
    let mut review = Review { forms: forms.map(Flaw::of_form).collect(), ..Review::default() };
    review.flaws.extend(changed_maze(maze, solved));
    if !review.flaws.is_empty() {
        return review;
    }
    match (&solved.marks, least) {
        (None, Some(_)) => review.flaws.push(Flaw::new(Kind::NoMarks, "no cell is marked with o")),
        (marks, None) => {
            let what = if marks.is_some() { "with o marks" } else { "with no marks" };
            let text = format!("the maze {what} instead of '{NO_SOLUTION}', though it has no path");
            review.flaws.push(Flaw::new(Kind::ImpossiblePath, text));
        }
        (Some(marks), Some(least)) => {
            let steps = marks.count() - 1;
            review.flaws = path_flaws(solved, marks, steps == least);
            if review.flaws.is_empty() && steps > least {
                review.detour = Some(format!("the path has {steps} steps, and the shortest has {least}"));
            }
        }
    }
    review
}

fn changed_maze(maze: &Text, solved: &Text) -> Option<Flaw> {
    let size = solved.grid.size();
    let expected = maze.grid.size();
    if size != expected {
        return Some(Flaw::new(Kind::WrongSize, format!("the size is {size}, but the maze's is {expected}")));
    }
    if solved.grid == maze.grid {
        return None;
    }
    let [before, after] = [maze, solved].map(|text| Bitmap::of(&text.grid));
    let cell = before.find(|at| before.block(at) ^ after.block(at))?;
    let change = if maze.grid.is_free(cell) {
        "a free cell has become a wall"
    } else if solved.marks.as_ref().is_some_and(|marks| marks.contains(cell)) {
        "a wall has been opened and marked: the path goes through a wall"
    } else {
        "a wall has been opened"
    };
    Some(Flaw::at(Kind::ChangedMaze, solved.place(cell), change))
}
