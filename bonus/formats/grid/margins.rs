//! What the blank space in a grid stands for. Editors trim it, so the file may not have it all.

use dante::Size;

use super::border::{free_in_column, is_walled_at_right};
use crate::formats::rows::Rows;
use crate::formats::symbols::Symbols;

/// Whether free cells are spaces, so that short rows are filled out with free cells and not with walls.
pub fn is_floor_blank(symbols: &Symbols, is_free: impl Fn(char) -> bool) -> bool {
    let has_other_floor = symbols.found().iter().any(|found| found.count > 1 && is_free(found.symbol));
    is_free(' ') && (symbols.count(' ') > 0 || !has_other_floor)
}

/// A blank line can be a row of spaces. One that is trimmed is not taken for that in a double-spaced file, nor as
/// a breach of both side walls.
pub fn check_blank_rows(rows: &Rows, is_free: impl Fn(char) -> bool) -> Result<(), String> {
    let symbols = &rows.symbols;
    let blank_rows = || (0..symbols.height()).filter(|&row| symbols.span(row).is_empty());
    let Some(first) = blank_rows().next() else { return Ok(()) };
    let blank = blank_rows().count();
    let filled = symbols.height() - blank;
    let gaps_in = |column: usize| free_in_column(symbols, column, &is_free).saturating_sub(blank);
    let most_gaps = (filled / 5).max(2).min(filled / 2);
    let has_side_walls = gaps_in(0) + gaps_in(symbols.width - 1) <= most_gaps;
    let is_double_spaced = filled > 2 && blank + 1 >= filled;
    let are_trimmed = rows.blank_cells < blank * symbols.width;
    if !is_floor_blank(symbols, &is_free) || (are_trimmed && (has_side_walls || is_double_spaced)) {
        let cause = "a blank line between rows; a file holds one maze, with a row on each line";
        return Err(rows.line_of(first).fault(cause));
    }
    Ok(())
}

/// Columns of spaces at the right are cells if every row has them, unless they are outside a wall.
pub fn keep_free_columns(rows: &mut Rows, is_free: impl Fn(char) -> bool) {
    let symbols = &rows.symbols;
    let Some(width) = rows.untrimmed_width().filter(|&width| width > symbols.width) else { return };
    if Size::new(width, symbols.height()).is_ok() && !is_walled_at_right(symbols, is_free) {
        rows.symbols.width = width;
    }
}
