//! How large a picture is, and in what style.
//!
//! A picture is made of squares of `scale` pixels a side. A square is a cell of the grid, a block of cells in an
//! overview, or a part of the frame.

use dante::program::Error;
use dante::{Cell, Size};

use super::ink::{self, Ink, Rgb};
use super::outer_wall::has_outer_wall;
use super::scene::{Scene, Stage};
use super::{sign, Bounds};
use crate::colour::Hue;
use crate::formats::Maze;

/// What the default scale aims at, in pixels on the longer side.
const USUAL_SIDE: usize = 1000;
const LARGEST_DEFAULT_SCALE: usize = 24;
/// Past this many cells a side, the default is an overview.
const LONGEST_SIDE: usize = 4000;
/// The least scale at which lines are the default.
const SCALE_FOR_LINES: usize = 5;
/// With no scale given, lines are the default up to this many cells a side, and get at least this scale.
const LONGEST_FOR_LINES: usize = 250;
const GOOD_SCALE_FOR_LINES: usize = 8;
/// An overview keeps this many squares across a long thin maze.
const THINNEST_OVERVIEW: usize = 32;
/// A bold path or frame grows by a square for each so many along the picture.
const SQUARES_PER_BOLDNESS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Lines,
    Blocks,
}

pub const STYLES: [(&str, Style); 2] = [("lines", Style::Lines), ("blocks", Style::Blocks)];

/// What the user asks for.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub scale: Option<usize>,
    pub style: Option<Style>,
    pub frame: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
}

impl Extent {
    const ONE: Self = Self { width: 1, height: 1 };

    pub fn longer(self) -> usize {
        self.width.max(self.height)
    }

    pub fn shorter(self) -> usize {
        self.width.min(self.height)
    }
}

/// All that depends on the maze alone, so that a picture is refused before any search.
#[derive(Clone, Copy)]
pub struct Layout {
    pub style: Style,
    pub scale: usize,
    /// The cells in a square.
    pub block: Extent,
    /// The squares inside the frame.
    pub inside: Extent,
    /// The squares across the frame, if any.
    pub frame: usize,
    /// The scale was left to us, so the ends and the path may be drawn larger than their cells.
    pub may_enlarge: bool,
}

impl Layout {
    pub fn new(maze: &Maze, wishes: Wishes, bounds: Bounds) -> Result<Self, Error> {
        let size = maze.grid.size();
        let cells = maze.size.cells();
        let longer = size.width().max(size.height());
        let is_overview = wishes.scale.is_none() && (longer > LONGEST_SIDE || cells > bounds.cells);
        let block = if is_overview { overview_block(size, bounds.overview) } else { Extent::ONE };
        let inside = Extent {
            width: size.width().div_ceil(block.width),
            height: size.height().div_ceil(block.height),
        };
        let suits_lines = wishes.scale.map_or(longer <= LONGEST_FOR_LINES, |scale| scale >= SCALE_FOR_LINES);
        let style = wishes.style.unwrap_or(if suits_lines { Style::Lines } else { Style::Blocks });
        let scale = wishes.scale.unwrap_or(if is_overview { 1 } else { default_scale(longer, style) });
        // At a pixel a cell, a line is a block.
        let style = if scale == 1 { Style::Blocks } else { style };
        let mut layout = Self { style, scale, block, inside, frame: 0, may_enlarge: wishes.scale.is_none() };
        if wishes.frame && !has_outer_wall(&maze.grid) {
            layout.frame = layout.boldness().max(1);
        }
        if wishes.scale.is_some() {
            layout.check(cells, bounds)?;
        }
        Ok(layout)
    }

    fn check(&self, cells: usize, bounds: Bounds) -> Result<(), Error> {
        let pixels = self.inside.width * self.inside.height * self.scale * self.scale;
        let (most, unit) = if cells > bounds.cells {
            (bounds.cells, "cells that any kind but PNG can draw one by one")
        } else if self.pixels().longer() > bounds.side {
            (bounds.side, "pixels a side")
        } else if self.scale > 1 && pixels > bounds.pixels {
            (bounds.pixels, "pixels")
        } else {
            return Ok(());
        };
        let most = with_commas(most);
        Err(Error::Refused(format!("the picture is over the limit of {most} {unit}; leave out --scale")))
    }

    /// With the frame.
    pub fn squares(&self) -> Extent {
        Extent { width: self.inside.width + 2 * self.frame, height: self.inside.height + 2 * self.frame }
    }

    pub fn pixels(&self) -> Extent {
        Extent { width: self.squares().width * self.scale, height: self.squares().height * self.scale }
    }

    /// The square that holds a cell of the grid.
    pub fn square(&self, cell: Cell) -> Cell {
        Cell {
            row: cell.row / self.block.height + self.frame,
            column: cell.column / self.block.width + self.frame,
        }
    }

    pub fn is_overview(&self) -> bool {
        self.block != Extent::ONE
    }

    /// Whether the cells are so small that a path of their own width would be lost among them.
    pub fn is_crowded(&self) -> bool {
        self.may_enlarge && self.style == Style::Blocks && self.scale < SCALE_FOR_LINES
    }

    /// The squares that a path gains on each side.
    pub fn boldness(&self) -> usize {
        if !self.is_crowded() {
            return 0;
        }
        (self.inside.longer() / SQUARES_PER_BOLDNESS).min(self.inside.shorter() / 16)
    }

    /// A row of squares as counted inside the frame, unless it is part of the frame.
    pub fn inside_row(&self, row: usize) -> Option<usize> {
        row.checked_sub(self.frame).filter(|&row| row < self.inside.height)
    }

    /// Puts the frame round the row that `inside` gives.
    pub fn framed(&self, row: usize, inside: impl FnOnce(usize) -> Vec<Ink>) -> Vec<Ink> {
        let mut inks = vec![Ink::WALL; self.squares().width];
        if let Some(row) = self.inside_row(row) {
            inks[self.frame..][..self.inside.width].copy_from_slice(&inside(row));
        }
        inks
    }
}

fn default_scale(longer: usize, style: Style) -> usize {
    let least = match style {
        Style::Lines => (LONGEST_SIDE / longer).min(GOOD_SCALE_FOR_LINES),
        Style::Blocks => 1,
    };
    ((USUAL_SIDE + longer / 2) / longer).max(least).clamp(1, LARGEST_DEFAULT_SCALE)
}

/// A block's sides are even or 1. Otherwise it would beat against the rooms and doors, and show stripes.
fn overview_block(size: Size, most_pixels: usize) -> Extent {
    let room = most_pixels - 2 * (most_pixels / SQUARES_PER_BOLDNESS);
    let cells = size.width().max(size.height()).div_ceil(room).next_multiple_of(2);
    let across = |side: usize| cells.min(side / THINNEST_OVERVIEW / 2 * 2).max(1);
    Extent { width: across(size.width()), height: across(size.height()) }
}

/// `1234567` as `1,234,567`.
pub fn with_commas(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", with_commas(number / 1000), number % 1000)
}

/// All that a kind of picture draws from.
pub struct Picture<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: Layout,
    pub title: &'a str,
}

impl Picture<'_> {
    /// The inks of a row of squares, each of which is one cell. Outside the picture there are only walls.
    pub fn cells(&self, row: usize, stage: Stage) -> Vec<Ink> {
        self.layout.framed(row, |row| {
            let mut inks = self.scene.walls(row);
            self.scene.paint_answer(row, stage, &mut inks);
            inks
        })
    }

    /// Whether the lines are the ways, as in a box-drawing maze, and not the walls.
    pub fn has_pipes(&self) -> bool {
        self.layout.style == Style::Lines && self.scene.maze.spacing() > 1
    }

    /// Whether the walls step back, so that the answer stands out.
    pub fn has_faded_walls(&self) -> bool {
        self.layout.is_crowded() && (self.scene.path().is_some() || self.scene.searched.is_some())
    }

    /// The colours of the inks, as far as the last that may be used.
    pub fn palette(&self) -> Vec<Rgb> {
        let mut colours = ink::palette(self.scene.hue() == Hue::Red, self.has_faded_walls());
        if self.scene.searched.is_none() {
            let is_plain = sign::are_plain(&self.layout) && !self.layout.is_crowded();
            colours.truncate(if is_plain { Ink::END.index() + 1 } else { Ink::NEWEST.index() });
        }
        colours
    }
}
