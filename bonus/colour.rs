//! Colour on a terminal.

use std::env;
use std::io::IsTerminal;

/// Whether this is a terminal that can colour its text and move its cursor.
pub fn obeys_escape_codes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").unwrap_or_default() != "dumb"
}

/// A foreground colour. A background would not show on `█`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    Plain,
    Red,
    Green,
    Yellow,
    Blue,
}

/// Whether to use colour.
#[derive(Clone, Copy)]
pub struct Colour(bool);

impl Colour {
    pub const OFF: Self = Self(false);

    pub fn new(wanted: Option<bool>, is_terminal: bool) -> Self {
        Self(wanted.unwrap_or_else(|| is_terminal && env::var_os("NO_COLOR").unwrap_or_default().is_empty()))
    }

    pub fn is_on(self) -> bool {
        self.0
    }

    /// What changes the colour to `hue`.
    fn code(self, hue: Hue) -> &'static str {
        match hue {
            _ if !self.0 => "",
            Hue::Plain => "\x1b[0m",
            Hue::Red => "\x1b[31m",
            Hue::Green => "\x1b[32m",
            Hue::Yellow => "\x1b[33m",
            Hue::Blue => "\x1b[34m",
        }
    }

    /// What changes the colour from one hue to the next.
    pub fn change(self, before: Hue, hue: Hue) -> &'static str {
        if before == hue {
            return "";
        }
        self.code(hue)
    }

    pub fn paint(self, hue: Hue, text: &str) -> String {
        format!("{}{text}{}", self.code(hue), self.code(Hue::Plain))
    }
}
