//! Pictures of a maze.
//!
//! ```text
//!   scene  ->  layout  ->  blocks, or the layers of lines and pipes  ->  raster  ->  png, gif
//!   (what)     (how large)                                           ->  svg     ->  html
//! ```
//!
//! The terminal's pictures come straight from the layout.

mod adler;
pub mod animation;
mod bits;
mod blocks;
mod deflate;
pub mod file;
mod gif;
mod half_blocks;
mod html;
mod huffman;
mod ink;
mod layer;
pub mod layout;
mod lines;
mod lzw;
pub mod numbered;
mod outer_wall;
mod pipes;
mod png;
mod raster;
mod run;
pub mod scene;
mod searched;
mod sign;
mod svg;
pub mod symbols;
pub mod terminal;

use std::io::{self, Write};

use layout::Picture;

pub const KINDS: [Kind; 4] = [png::PNG, svg::SVG, html::HTML, gif::GIF];

pub type Writer = fn(&Picture, &mut dyn Write) -> io::Result<()>;

/// A kind of picture file.
#[derive(Clone, Copy)]
pub struct Kind {
    pub extension: &'static str,
    pub summary: &'static str,
    pub still: Writer,
    pub animated: Option<Writer>,
    pub bounds: Bounds,
}

/// How large a kind of picture may be.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The most cells that it draws one by one.
    cells: usize,
    pixels: usize,
    /// The most pixels on a side.
    side: usize,
    /// The most pixels on a side of an overview.
    overview: usize,
}

impl Bounds {
    /// For what is written as it is made, in memory that follows the width.
    const STREAMED: Self =
        Self { cells: usize::MAX, pixels: 10_000_000_000, side: i32::MAX as usize, overview: 4000 };
}
