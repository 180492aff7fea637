//! What a row of the table of formats holds.

use super::grid::LegendTest;
use super::head::{Head, Source};
use super::maze::Maze;
use super::printer::Writer;
use super::request::Request;

#[derive(Clone, Copy)]
pub struct Format {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) reader: Reader,
    pub(super) writer: Writer,
}

#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// A format that its first lines give away.
    Text { test: fn(&Head, &Request) -> bool, read: fn(&Source, &Request) -> Result<Maze, String> },
    /// A grid of symbols whose meaning is fixed. Only all of its symbols can tell.
    Grid { legend: LegendTest },
}
