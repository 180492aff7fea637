//! The maze formats. Each is lowered to the common grid, so that every search and picture works on all of them.
//!
//! A format is one file and one row of [`FORMATS`]. A file that passes no format's test is a grid of symbols.

mod alphabet;
mod boxes;
mod convert;
pub mod dante;
mod foreign;
mod format;
mod grid;
mod hash;
mod head;
mod hedge;
mod lines;
mod map;
mod maze;
mod printer;
mod request;
mod rows;
mod symbols;

use std::ffi::OsStr;

use ::dante::program::Error;

pub use boxes::with_exits;
pub use convert::convert;
pub use format::Format;
pub use grid::border;
pub use maze::Maze;

use crate::args::{columns, Args};
use crate::bitmap::Bitmap;
use format::Reader;
use head::Source;
use request::Request;

const FORMATS: [Format; 5] = [dante::FORMAT, hash::FORMAT, boxes::FORMAT, hedge::FORMAT, map::FORMAT];

/// The part of a help that says what can be read.
pub const READING_HELP: &str = "\
FILE is a Dante or box-drawing maze, a Moving AI map, or any grid of one-character cells. Where a
grid leaves its walls or its ends in doubt, the error lists its symbols and the options to add.";

/// The format that `--format` names.
pub fn chosen(args: &Args) -> Result<Option<Format>, Error> {
    args.choice("--format", &FORMATS.map(|format| (format.name, format)))
}

/// The refusal of a subcommand that needs `--format`.
pub fn none_chosen() -> Error {
    Error::Refused(format!("--format is needed: one of {}", FORMATS.map(|format| format.name).join(", ")))
}

/// The part of a help that lists the formats to write.
pub fn help() -> String {
    let rows = FORMATS.iter().map(|format| (format.name.to_owned(), format.summary));
    format!("Formats:\n{}", columns(rows))
}

impl Maze {
    /// Reads the first operand, with the walls and the ends that the options name.
    pub fn load(args: &Args) -> Result<Self, Error> {
        load(args.operands[0], &Request::of(args)?)
    }

    /// Also gives the `o` marks of a solved Dante maze.
    pub fn load_with_marks(args: &Args) -> Result<(Self, Option<Bitmap>), Error> {
        let request = Request { wants_marks: true, ..Request::of(args)? };
        let mut maze = load(args.operands[0], &request)?;
        let marks = maze.marks.take();
        Ok((maze, marks))
    }
}

fn load(name: &OsStr, request: &Request) -> Result<Maze, Error> {
    let source = Source::open(name, dante::is_unmistakable).map_err(|error| Error::in_file(name, error))?;
    read(&source, request).map_err(|cause| Error::in_file(name, cause))
}

fn read(source: &Source, request: &Request) -> Result<Maze, String> {
    foreign::refuse(&source.head)?;
    let mut legends = Vec::new();
    for format in FORMATS {
        match format.reader {
            Reader::Text { test, read } if test(&source.head, request) => {
                let maze = read(source, request)?.with_ends(request)?;
                let moves_ends = format.writer.ends_at_corners && request.names_an_end();
                let is_unchanged = request.walls.is_none() && !moves_ends;
                return Ok(Maze { unchanged_from: is_unchanged.then_some(format.name), ..maze });
            }
            Reader::Text { .. } => {}
            Reader::Grid { legend } => legends.push(legend),
        }
    }
    grid::read(source, request, &legends)
}
