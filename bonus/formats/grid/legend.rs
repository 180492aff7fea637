//! What the symbols of a grid mean.

use dante::Cell;

use crate::formats::symbols::Symbols;

/// Gives a format's legend, if these are its symbols.
pub type LegendTest = fn(&Symbols) -> Option<Legend>;

#[derive(Default)]
pub struct Legend {
    /// All other symbols are free.
    pub walls: String,
    /// The start and the goal, where the file shows them.
    pub ends: [Option<Cell>; 2],
    /// Why these are the walls and the ends, unless that goes without saying.
    pub account: Option<Account>,
    /// The format's own words for someone who starts on a wall.
    pub wall_advice: Option<&'static str>,
    pub guess: Option<Guess>,
}

/// For `--verbose`.
pub struct Account {
    pub walls: String,
    /// What shows the ends, if anything does.
    pub ends: Option<String>,
}

/// A wall that the rules chose, and that is still to be tested.
#[derive(Clone, Copy)]
pub struct Guess {
    pub wall: char,
    pub floor: Option<char>,
    /// Whether an open field, with a few walls in it, would look the same.
    pub may_be_a_field: bool,
}
