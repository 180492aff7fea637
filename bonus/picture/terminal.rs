//! A maze in block characters, two to a cell, so that cells look square.

use std::io::{self, Write};
use std::iter::repeat;
use std::mem::replace;

use super::half_blocks;
use super::ink::{Ink, SHADES};
use super::layout::{Extent, Layout, Picture};
use super::scene::Stage;
use super::Bounds;
use crate::colour::{Colour, Hue, Pen};
use crate::pieces::{Piece, Pieces};

pub const BOUNDS: Bounds = Bounds::STREAMED;

// A terminal has its own looks. The first three are those of the inks of the same numbers.
pub(super) const START: Ink = Ink(3);
pub(super) const GOAL: Ink = Ink(4);
pub(super) const NEWEST: Ink = Ink(5);
const FIRST_SHADE: usize = 6;
const TERMINAL_SHADES: usize = 8;
const LOOKS: usize = FIRST_SHADE + TERMINAL_SHADES;

// By their numbers among a terminal's 256 colours. They show on a dark ground and on a light one.
const BLUE: u8 = 4;
const WHITE: u8 = 15;
const CYAN: u8 = 51;
const YELLOW_TO_VIOLET: [u8; TERMINAL_SHADES] = [220, 214, 208, 209, 205, 170, 134, 98];
const PINK_TO_RED: [u8; TERMINAL_SHADES] = [217, 210, 210, 203, 203, 196, 160, 124];
/// The shades, where there is no colour.
const DOTS: [&str; TERMINAL_SHADES] = ["· ", "· ", "··", "··", ":·", ":·", "::", "::"];

pub(super) const END_PEN: Pen = Pen { text: Some(WHITE), ground: Some(BLUE) };

/// How a picture fills the characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    /// Two characters side by side are a cell.
    Whole,
    /// A character is two cells, one above the other.
    Halves,
}

impl Density {
    /// The columns and the rows that a picture takes.
    pub fn extent(self, layout: &Layout) -> Extent {
        let Extent { width, height } = layout.pixels();
        match self {
            Self::Whole => Extent { width: 2 * width, height },
            Self::Halves => Extent { width, height: height.div_ceil(2) },
        }
    }

    /// The first that fits a picture in that room.
    pub fn fitting(layout: &Layout, room: Extent) -> Option<Self> {
        [Self::Whole, Self::Halves].into_iter().find(|density| {
            let needed = density.extent(layout);
            needed.width <= room.width && needed.height <= room.height
        })
    }
}

/// A picture in a terminal, at some moment.
pub struct View<'a> {
    pub picture: &'a Picture<'a>,
    pub colour: Colour,
    pub density: Density,
    /// The step of the latest shade, while a search is being played.
    pub moment: Option<usize>,
}

impl View<'_> {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        match self.density {
            Density::Whole => self.print_whole(out),
            Density::Halves => half_blocks::print(self, out),
        }
    }

    /// The looks of a row of squares, each as often as the scale says.
    pub(super) fn looks(&self, row: usize) -> Vec<Ink> {
        let Picture { scene, layout, .. } = self.picture;
        let mut looks = self.picture.cells(row, self.moment.map_or(Stage::Path, |_| Stage::Search));
        if scene.searched.is_some() {
            for look in &mut looks {
                *look = look.shade_step().map_or(*look, |step| self.shade(step));
            }
        }
        for (end, look) in scene.ends.into_iter().zip([START, GOAL]) {
            if let Some(square) = end.map(|end| layout.square(end)).filter(|square| square.row == row) {
                looks[square.column] = look;
            }
        }
        if layout.scale == 1 {
            return looks;
        }
        looks.into_iter().flat_map(|look| repeat(look).take(layout.scale)).collect()
    }

    fn shade(&self, step: usize) -> Ink {
        match self.moment {
            Some(latest) if step > latest => Ink::FREE,
            Some(latest) if step == latest => NEWEST,
            _ => Ink((FIRST_SHADE + step * TERMINAL_SHADES / SHADES) as u8),
        }
    }

    /// Nothing for a wall or a free cell, which have the terminal's own two colours.
    pub(super) fn colour_of(&self, look: Ink) -> Option<u8> {
        let hue = self.picture.scene.hue();
        match look {
            Ink::WALL | Ink::FREE => None,
            Ink::MARKED => hue.pen().text,
            START | GOAL => Some(BLUE),
            NEWEST => Some(CYAN),
            _ if hue == Hue::Red => Some(PINK_TO_RED[look.index() - FIRST_SHADE]),
            _ => Some(YELLOW_TO_VIOLET[look.index() - FIRST_SHADE]),
        }
    }

    /// The two characters of a cell, and their colours.
    fn whole_cell(&self, look: Ink) -> (&'static str, Pen) {
        let colour = self.colour_of(look);
        match look {
            Ink::WALL => ("██", Pen::PLAIN),
            Ink::FREE => ("  ", Pen::PLAIN),
            START => ("S ", END_PEN),
            GOAL => ("G ", END_PEN),
            Ink::MARKED if self.colour.is_on() => ("██", Pen { text: colour, ground: None }),
            _ if self.colour.is_on() => ("  ", Pen { text: None, ground: colour }),
            Ink::MARKED if self.picture.scene.path().is_some() => ("▒▒", Pen::PLAIN),
            Ink::MARKED | NEWEST => ("░░", Pen::PLAIN),
            _ => (DOTS[look.index() - FIRST_SHADE], Pen::PLAIN),
        }
    }

    fn print_whole(&self, out: &mut impl Write) -> io::Result<()> {
        let cells: [(&str, Pen); LOOKS] = std::array::from_fn(|look| self.whole_cell(Ink(look as u8)));
        // For each look, after each look.
        let mut pieces = [Piece::new(""); LOOKS * LOOKS];
        for (before, &(_, pen_before)) in cells.iter().enumerate() {
            for (look, &(text, pen)) in cells.iter().enumerate() {
                pieces[before * LOOKS + look] = Piece::new(self.colour.switch(pen_before, pen) + text);
            }
        }
        let line_ends = cells.map(|(_, pen)| self.colour.switch(pen, Pen::PLAIN) + "\n");
        let mut out = Pieces::new(out);
        for row in 0..self.picture.layout.squares().height {
            let looks = self.looks(row);
            let line_end = &line_ends[looks[looks.len() - 1].index()];
            for _ in 0..self.picture.layout.scale {
                let mut last = Ink::WALL;
                let piece = |&look: &Ink| {
                    let before = replace(&mut last, look);
                    [&pieces[usize::from(before.0 * LOOKS as u8 + look.0)]]
                };
                out.write(looks.iter().map(piece), line_end)?;
            }
        }
        Ok(())
    }
}
