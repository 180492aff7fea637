//! A file's own cells, a byte each.

use std::io::BufRead;

use dante::{Cell, Fault, Grid, Limit, Size};

use super::lines::Lines;

/// Rows end to end. They may be short, so that padding costs no memory.
#[derive(Default)]
pub struct Symbols {
    pub bytes: Vec<u8>,
    row_ends: Vec<usize>,
    /// That of the longest row.
    width: usize,
}

impl Symbols {
    /// Reads the rest of the lines as equal rows of the `allowed` bytes, and shows each row to `inspect`.
    pub fn read<R: BufRead>(
        lines: &mut Lines<R>,
        (allowed, rule): (&[u8], &str),
        mut inspect: impl FnMut(&Lines<R>, usize) -> Result<(), String>,
    ) -> Result<Self, String> {
        let (mut symbols, is_allowed, mut previous) = (Self::default(), table(allowed), 0);
        while lines.advance(|_| ())? {
            let (row, expected) = (lines.trimmed(), symbols.width);
            if expected > 0 && lines.number > previous + 1 {
                return Err(Fault::Ragged { line: previous + 1, cells: 0, expected }.to_string());
            }
            if let Some(column) = row.iter().position(|&byte| !is_allowed[usize::from(byte)]) {
                return Err(lines.unexpected(column, &row[column..], rule));
            }
            inspect(lines, symbols.height())?;
            symbols.bytes.extend_from_slice(row);
            symbols.end_row(lines)?;
            if expected > 0 && row.len() != expected {
                return Err(Fault::Ragged { line: lines.number, cells: row.len(), expected }.to_string());
            }
            previous = lines.number;
        }
        Ok(symbols)
    }

    /// Makes a row of the bytes added since the last one.
    pub fn end_row(&mut self, lines: &Lines<impl BufRead>) -> Result<(), String> {
        self.width = self.width.max(self.bytes.len() - self.row_ends.last().unwrap_or(&0));
        self.row_ends.push(self.bytes.len());
        lines.check(Limit::Side, self.width.max(self.height()))?;
        lines.check(Limit::Cells, self.width * self.height())
    }

    pub fn height(&self) -> usize {
        self.row_ends.len()
    }

    pub fn size(&self) -> Result<Size, String> {
        if self.width == 0 {
            return Err(Fault::Empty.to_string());
        }
        Size::new(self.width, self.height()).map_err(|limit| limit.to_string())
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.bytes[if row == 0 { 0 } else { self.row_ends[row - 1] }..self.row_ends[row]]
    }

    /// Past the end of a short row, 0.
    #[inline]
    pub fn get(&self, cell: Cell) -> u8 {
        self.row(cell.row).get(cell.column).copied().unwrap_or(0)
    }

    /// The grid in which these bytes are free.
    pub fn grid(&self, free: &[u8]) -> Result<Grid, String> {
        let (mut grid, is_free, mut bits) = (Grid::walls(self.size()?), table(free), Vec::new());
        for row in 0..self.height() {
            let word = |cells: &[u8]| {
                cells.iter().rfold(0, |word, &byte| word << 1 | u64::from(is_free[usize::from(byte)]))
            };
            bits.clear();
            bits.extend(self.row(row).chunks(64).map(word));
            grid.open_row(row, &bits);
        }
        Ok(grid)
    }
}

fn table(bytes: &[u8]) -> [bool; 256] {
    std::array::from_fn(|byte| bytes.contains(&(byte as u8)))
}
