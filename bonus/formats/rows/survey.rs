//! What the first lines of a grid show: how its cells are parted, and how to tell a note from a row.
//!
//! A note is a title, a line of numbers or the like, above the rows or below them. It stands out from the rows
//! by symbols that most of them lack, which are called odd here, and by its length.

use std::collections::BTreeSet;

use super::parting::{is_punctuation, Parting};
use super::tally::{self, different_letters, ink, length, roughly_narrow, typical};
use crate::formats::head::LINE_BYTES;
use crate::formats::lines::trimmed;

/// The lines that are looked at.
const MOST_LINES: usize = 200;
/// The different letters that make a line a sentence, whatever the grid's symbols.
const SENTENCE: usize = 7;
/// The most numbers that a size and some positions are likely to take.
const MOST_NUMBERS: usize = 8;
/// Fewer digits or letters in order could be cells.
const SHORTEST_RULER: usize = 5;

pub struct Survey {
    pub parting: Parting,
    /// The symbols that most rows have.
    common: BTreeSet<char>,
    /// The bytes of those, and of the punctuation that rows have.
    is_usual: [bool; 256],
    /// Whether most rows have digits.
    has_digits: bool,
    /// The characters in a typical row.
    length: usize,
    /// Its cells.
    width: usize,
}

/// What a line is, as far as its characters tell.
enum Look {
    Cells,
    Numbers,
    Text,
}

impl Survey {
    /// `walls` are known to be symbols of the grid.
    pub fn of(lines: &[String], walls: &str) -> Self {
        let all = lines.iter().take(MOST_LINES).map(String::as_str);
        let mut lines: Vec<&str> =
            all.clone().filter(|line| different_letters(line.chars()) < SENTENCE).collect();
        if lines.is_empty() {
            lines = all.collect();
        }
        let mut survey = Self {
            parting: Parting::NONE,
            common: tally::common_symbols(&lines).into_iter().chain(walls.chars()).collect(),
            is_usual: [false; 256],
            has_digits: walls.contains(is_digit) || tally::is_widespread(&lines, is_digit),
            length: typical(lines.iter().map(|line| length(line))),
            width: 0,
        };
        for mark in ('\0'..='~').filter(|&symbol| is_punctuation(symbol)) {
            survey.is_usual[mark as usize] = tally::is_widespread(&lines, |symbol| symbol == mark);
        }
        let mut rows: Vec<&str> = lines.iter().copied().filter(|line| survey.is_surely_a_row(line)).collect();
        if rows.is_empty() {
            rows.extend(lines.iter().filter(|line| survey.has_digits && length(line) == survey.length));
        }
        survey.measure(&rows, walls);
        survey
    }

    /// For use before the parting is known.
    fn is_surely_a_row(&self, line: &str) -> bool {
        match self.look(line) {
            Look::Cells => true,
            Look::Numbers => {
                let is_usual = self.is_mostly_common(line) && !self.has_odd_punctuation(line);
                self.has_digits && length(line) == self.length && is_usual
            }
            Look::Text => false,
        }
    }

    fn measure(&mut self, rows: &[&str], walls: &str) {
        let narrow: Vec<Vec<u8>> = rows.iter().map(|row| roughly_narrow(row)).collect();
        self.parting = Parting::of(&narrow, tally::repeated(rows).len() > 1, walls);
        self.width = typical(rows.iter().filter_map(|row| self.cells(row)).map(|cells| cells.len()));
        let punctuation = rows.iter().flat_map(|row| row.chars()).filter(|&symbol| is_punctuation(symbol));
        let usual: String = punctuation.chain(self.common.iter().copied()).collect();
        for byte in usual.bytes() {
            self.is_usual[usize::from(byte)] = true;
        }
    }

    /// A quick test that most rows pass, and no note.
    pub fn is_plainly_a_row(&self, line: &[u8]) -> bool {
        let could_be_numbers = self.has_digits || !self.parting.is_none();
        let has_a_rows_length = line.len() == self.length || !could_be_numbers;
        let is_usual = || line.iter().all(|&byte| self.is_usual[usize::from(byte)]);
        line.len() >= LINE_BYTES || (has_a_rows_length && is_usual())
    }

    /// Whether a line would be a note, if it were above all the rows or below them.
    pub fn is_note(&self, line: &str) -> bool {
        // Lines that end in a lone carriage return look like one, which would hide the rows.
        if self.is_plainly_a_row(line.as_bytes()) || line.contains('\r') || self.is_a_mark_outside(line) {
            return false;
        }
        let cells = self.cells(line).filter(|_| !self.has_odd_punctuation(line));
        match (self.look(line), cells) {
            (_, Some(cells)) if is_ruler(&cells) => true,
            (Look::Cells, _) => false,
            (Look::Numbers, Some(cells)) => !self.are_digits_a_row(&cells, line),
            (Look::Numbers | Look::Text, _) => !self.holds_a_parted_row(line),
        }
    }

    fn look(&self, line: &str) -> Look {
        let symbols = ink(line).count();
        let digits = ink(line).filter(char::is_ascii_digit).count();
        let odd: Vec<char> = ink(line).filter(|&symbol| self.is_odd(symbol)).collect();
        let is_typical = length(line) == self.length;
        let has_word = self.has_odd_word(line);

        let is_title = has_word && different_letters(odd.iter().copied()) > 2;
        if is_title && !(is_typical && self.is_mostly_common(line)) {
            return Look::Text;
        }
        if starts_with_a_size(line) && (self.is_odd('x') || !self.is_mostly_common(line)) {
            return Look::Text;
        }
        if 2 * digits > symbols {
            return Look::Numbers;
        }
        // As in `N=5` and `#1`.
        let is_label =
            digits > 0 && (odd.contains(&'=') || odd.contains(&':') || 2 * length(line) < self.length);
        // Letters that stand alone may be marks outside the wall.
        let are_marks = !odd.is_empty() && !has_word && odd.iter().all(|symbol| symbol.is_alphabetic());
        let is_ornament = odd.len() == symbols && !are_marks;
        if !is_typical && (is_label || is_ornament) {
            return Look::Text;
        }
        Look::Cells
    }

    /// Whether a line that is mostly digits is a row, rather than a size or some positions.
    fn are_digits_a_row(&self, cells: &[u8], line: &str) -> bool {
        if !self.has_digits {
            return cells.len() == self.width && ink(line).any(|symbol| !self.is_odd(symbol));
        }
        let is_odd_digit = |cell: u8| cell.is_ascii_digit() && self.is_odd(char::from(cell));
        let odd_digits = cells.iter().filter(|&&cell| is_odd_digit(cell)).count();
        if cells.len() == self.width {
            // As in `6 6 0 0 5 5`, above six columns of 0 and 1.
            let is_width = |&cell: &u8| is_odd_digit(cell) && usize::from(cell - b'0') == self.width;
            let is_even = cells.iter().all(|&cell| cell == cells[0]);
            return is_even || odd_digits <= 2 || !cells[..2].iter().any(is_width);
        }
        if cells.len() > MOST_NUMBERS {
            return 4 * odd_digits <= cells.len();
        }
        let is_short = 2 * cells.len() <= self.width || cells.len() <= 2;
        // Numbers are not written with such gaps, and a trimmed row on a floor of spaces is.
        let has_floor = self.has_blank_cells() && (line.starts_with(' ') || line.contains("  "));
        odd_digits == 0 && (has_floor || !is_short)
    }

    /// Whether a line has only a symbol that stands above or below a gap, among spaces that are cells.
    fn is_a_mark_outside(&self, line: &str) -> bool {
        self.has_blank_cells() && line.starts_with("  ") && ink(line).count() == 1
    }

    fn has_blank_cells(&self) -> bool {
        self.parting.is_none() && self.is_usual[usize::from(b' ')]
    }

    /// As in `maze = [[1, 0, 1],` or `1 -1 0`: to drop that row would be worse than to refuse it.
    fn holds_a_parted_row(&self, line: &str) -> bool {
        let words: Vec<&str> = line.split(is_punctuation).filter(|word| !word.is_empty()).collect();
        let cells = words.iter().filter(|word| word.parse().is_ok_and(|symbol| !self.is_odd(symbol))).count();
        let most_faults = (self.width / 4).max(1);
        !self.parting.is_none() && words.len() >= self.width && cells > 1 && cells + most_faults >= self.width
    }

    fn cells(&self, line: &str) -> Option<Vec<u8>> {
        self.parting.split(&roughly_narrow(line), &mut Vec::new()).ok().map(|cells| trimmed(cells).to_vec())
    }

    fn is_odd(&self, symbol: char) -> bool {
        !self.common.contains(&symbol)
    }

    fn is_mostly_common(&self, line: &str) -> bool {
        2 * ink(line).filter(|&symbol| self.is_odd(symbol)).count() <= ink(line).count()
    }

    /// Whether two odd letters stand side by side.
    fn has_odd_word(&self, line: &str) -> bool {
        let are_odd_letters = || line.chars().map(|symbol| symbol.is_alphabetic() && self.is_odd(symbol));
        are_odd_letters().zip(are_odd_letters().skip(1)).any(|(first, second)| first && second)
    }

    fn has_odd_punctuation(&self, line: &str) -> bool {
        line.chars().any(|symbol| is_punctuation(symbol) && !self.is_usual[symbol as usize])
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// As in `10x10* o12`, which goes on to list the symbols, and so can look like a row.
fn starts_with_a_size(line: &str) -> bool {
    let after_number = line.trim_start_matches(is_digit);
    line.starts_with(is_digit)
        && after_number.strip_prefix('x').is_some_and(|rest| rest.starts_with(is_digit))
}

/// Whether these number or letter the columns.
fn is_ruler(cells: &[u8]) -> bool {
    let counts_on =
        |pair: &[u8]| pair[0].is_ascii_alphanumeric() && (pair[0] + 1 == pair[1] || pair == b"90");
    cells.len() >= SHORTEST_RULER && cells.windows(2).all(counts_on)
}
