//! One thing that is wrong with a maze or an answer.

use std::fmt;

use dante::maze::{Form, Place};
use dante::Fault;

/// Flaws of one kind are likely to come from one bug.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Malformed,
    Form,
    WrongSize,
    Unsolvable,
    CutOff,
    Loop,
    NoLoop,
    NotReal,
    MissedPath,
    ImpossiblePath,
    ChangedMaze,
    NoMarks,
    UnmarkedEnd,
    NotOnePath,
}

#[derive(Clone)]
pub struct Flaw {
    pub kind: Kind,
    pub place: Option<Place>,
    /// The whole message, with the place.
    text: String,
}

impl Flaw {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, place: None, text: text.into() }
    }

    pub fn at(kind: Kind, place: Place, text: &str) -> Self {
        Self { kind, place: Some(place), text: format!("{place}: {text}") }
    }

    pub fn of_form(&(form, place): &(Form, Place)) -> Self {
        Self { kind: Kind::Form, place: Some(place), text: form.at(place) }
    }

    /// For text that is not a maze at all.
    pub fn of_fault(fault: &Fault) -> Self {
        let place = match *fault {
            Fault::Byte { line, column, .. } => Some(Place { line, column }),
            Fault::Ragged { line, cells, expected } => Some(Place { line, column: cells.min(expected) + 1 }),
            _ => None,
        };
        let kind = if matches!(fault, Fault::Empty) { Kind::Empty } else { Kind::Malformed };
        Self { kind, place, text: fault.to_string() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
