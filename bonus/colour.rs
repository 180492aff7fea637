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
}

impl Hue {
    pub fn pen(self) -> Pen {
        let text = match self {
            Self::Plain => None,
            Self::Red => Some(1),
            Self::Green => Some(2),
            Self::Yellow => Some(3),
        };
        Pen { text, ground: None }
    }
}

/// The colours of text and of its ground, by their numbers among a terminal's 256, where they are not its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    pub text: Option<u8>,
    pub ground: Option<u8>,
}

impl Pen {
    pub const PLAIN: Self = Self { text: None, ground: None };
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

    /// What changes the colour from one hue to the next.
    pub fn change(self, before: Hue, hue: Hue) -> String {
        self.switch(before.pen(), hue.pen())
    }

    /// What changes the colours from one pen to the next.
    pub fn switch(self, before: Pen, pen: Pen) -> String {
        if !self.0 || before == pen {
            return String::new();
        }
        // The first sixteen have short codes, which even the oldest terminals know.
        let parameter = |first: u8, colour: u8| match colour {
            0..=7 => (first + colour).to_string(),
            8..=15 => (first + 60 + colour - 8).to_string(),
            _ => format!("{};5;{colour}", first + 8),
        };
        let mut parameters = Vec::new();
        if before != Pen::PLAIN {
            parameters.push("0".to_owned());
        }
        parameters.extend(pen.text.map(|colour| parameter(30, colour)));
        parameters.extend(pen.ground.map(|colour| parameter(40, colour)));
        format!("\x1b[{}m", parameters.join(";"))
    }

    pub fn paint(self, hue: Hue, text: &str) -> String {
        format!("{}{text}{}", self.change(Hue::Plain, hue), self.change(hue, Hue::Plain))
    }
}
