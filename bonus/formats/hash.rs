//! The commonest grid: `#` and spaces inside an outer wall, with `S` on the start and `E` on the goal.

use super::format::{Format, Reader};
use super::grid::{border, Account, Legend};
use super::printer::{Ends, OuterWall, Writer};
use super::symbols::Symbols;

pub const FORMAT: Format = Format {
    name: "hash",
    summary: "# and spaces inside an outer wall, with S and E on the ends",
    reader: Reader::Grid { legend },
    writer: Writer {
        outer_wall: OuterWall::Added,
        check,
        ..Writer::of(|row, text| row.spell(*b"# ", [Some(b'S'), Some(b'E')], text))
    },
};

fn legend(symbols: &Symbols) -> Option<Legend> {
    let has_its_symbols = symbols.are_among("# SE") && symbols.count('S') < 2 && symbols.count('E') < 2;
    if !has_its_symbols || !border(symbols.size()).all(|cell| symbols.get(cell) == '#') {
        return None;
    }
    let account = Account {
        walls: "the wall is '#', since it closes in the spaces".to_owned(),
        ends: Some("'S' and 'E'".to_owned()),
    };
    let ends = ['S', 'E'].map(|mark| symbols.only(mark));
    Some(Legend { walls: "#".to_owned(), ends, account: Some(account), ..Legend::default() })
}

fn check(ends: &Ends) -> Result<(), &'static str> {
    ends.check_free()?;
    if ends.cells[0].is_some() && ends.cells[0] == ends.cells[1] {
        return Err("the start and the goal are one cell");
    }
    Ok(())
}
