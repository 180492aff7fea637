//! The outermost cells of a grid.

use dante::{Cell, Size};

use crate::formats::symbols::Symbols;

/// The cells in a gap, at most.
const WIDEST_GAP: usize = 6;

/// Each cell of the border once, clockwise from the top left.
pub fn border(size: Size) -> impl Iterator<Item = Cell> {
    let [_, last] = size.corners();
    let top = (0..=last.column).map(|column| Cell { row: 0, column });
    let right = (1..=last.row).map(move |row| Cell { row, ..last });
    let bottom = (0..last.column).rev().map(move |column| Cell { column, ..last });
    let left = (1..last.row).rev().map(|row| Cell { row, column: 0 });
    top.chain(right).chain(bottom.filter(move |_| last.row > 0)).chain(left.filter(move |_| last.column > 0))
}

pub fn count_on_border(symbols: &Symbols, symbol: char) -> usize {
    border(symbols.size()).filter(|&cell| symbols.get(cell) == symbol).count()
}

pub fn free_in_column(symbols: &Symbols, column: usize, is_free: impl Fn(char) -> bool) -> usize {
    (0..symbols.height()).filter(|&row| is_free(symbols.get(Cell { row, column }))).count()
}

/// Whether the last column is nearly all wall, or mostly so and from corner to corner.
pub fn is_walled_at_right(symbols: &Symbols, is_free: impl Fn(char) -> bool) -> bool {
    let [_, last] = symbols.size().corners();
    let free = free_in_column(symbols, last.column, &is_free);
    let has_corners = [0, last.row].iter().all(|&row| !is_free(symbols.get(Cell { row, ..last })));
    free * if has_corners { 2 } else { 10 } < symbols.height()
}

/// If there is an outer wall with just two gaps: their first cell in reading order, and the other gap's last.
pub fn gaps(symbols: &Symbols, is_free: impl Fn(char) -> bool) -> Option<[Cell; 2]> {
    let size = symbols.size();
    let open: Vec<Cell> =
        border(size).filter(|&cell| is_free(symbols.get(cell))).take(2 * WIDEST_GAP + 1).collect();
    if size.width().min(size.height()) < 3 || 4 * open.len() > border(size).count() {
        return None;
    }
    let mut gaps: Vec<Vec<Cell>> = Vec::new();
    for &cell in &open {
        match gaps.last_mut() {
            Some(gap) if gap[gap.len() - 1].distance(cell) == 1 => gap.push(cell),
            _ => gaps.push(vec![cell]),
        }
    }
    // The border ends next to where it starts.
    if gaps.len() > 1 && open[0].distance(open[open.len() - 1]) == 1 {
        let last = gaps.pop()?;
        gaps[0].extend(last);
    }
    for gap in &mut gaps {
        gap.sort_unstable();
    }
    gaps.sort_unstable();
    match &gaps[..] {
        [first, second] if first.len().max(second.len()) <= WIDEST_GAP => Some([first[0], *second.last()?]),
        _ => None,
    }
}
