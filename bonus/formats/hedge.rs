//! Hedge mazes: `1` is a hedge, `0` a footpath, and `E` the one exit.

use super::format::{Format, Reader};
use super::grid::Legend;
use super::printer::{Ends, Writer};
use super::symbols::Symbols;

pub const FORMAT: Format = Format {
    name: "hedge",
    summary: "1 and 0, with E on the goal; it holds no start",
    reader: Reader::Grid { legend },
    writer: Writer { check, ..Writer::of(|row, text| row.spell(*b"10", [None, Some(b'E')], text)) },
};

fn legend(symbols: &Symbols) -> Option<Legend> {
    let exit = symbols.only('E').filter(|_| symbols.are_among("01E"))?;
    Some(Legend {
        walls: "1".to_owned(),
        ends: [None, Some(exit)],
        wall_advice: Some("is a hedge. Choose a footpath, a 0."),
        ..Legend::default()
    })
}

fn check(ends: &Ends) -> Result<(), &'static str> {
    match (ends.cells[1], ends.are_walls[1]) {
        (None, _) => Err("it needs a goal; name one with --to"),
        (_, true) => Err("the goal is a wall"),
        _ => Ok(()),
    }
}
