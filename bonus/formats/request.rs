//! What the options say about a maze.

use dante::program::Error;
use dante::Cell;

use crate::args::{position, Args};

/// The options that name the start and the goal.
pub const END_OPTIONS: [&str; 2] = ["--from", "--to"];

#[derive(Clone, Copy)]
pub enum End {
    At(Cell),
    /// Wherever this is, if it occurs once.
    Symbol(char),
}

pub struct Request {
    pub walls: Option<String>,
    pub ends: [Option<End>; 2],
    /// For each end, whether the subcommand has an option for it.
    pub takes_ends: [bool; 2],
    /// Whether to keep the `o` marks of a solved Dante maze.
    pub wants_marks: bool,
}

impl Request {
    pub fn of(args: &Args) -> Result<Self, Error> {
        let walls =
            args.parsed("--wall", "one or more symbols", |text| (!text.is_empty()).then(|| text.to_owned()))?;
        let [from, to] = END_OPTIONS
            .map(|option| args.parsed(option, "ROW,COLUMN, counted from 0, or one symbol", End::parse));
        let takes_ends = END_OPTIONS.map(|option| args.takes(option));
        Ok(Self { walls, ends: [from?, to?], takes_ends, wants_marks: false })
    }

    /// The ends that the subcommand has an option for, and that it was not given.
    pub fn unnamed_ends(&self) -> impl Iterator<Item = usize> + '_ {
        (0..2).filter(|&end| self.takes_ends[end] && self.ends[end].is_none())
    }

    pub fn names_an_end(&self) -> bool {
        self.ends.iter().any(Option::is_some)
    }
}

impl End {
    fn parse(text: &str) -> Option<Self> {
        position(text).map(Self::At).or_else(|| text.parse().ok().map(Self::Symbol))
    }
}
