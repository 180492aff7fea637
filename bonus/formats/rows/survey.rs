//! What the first lines of a grid show: how its cells are parted, and how to tell a note from a row.
//!
//! A note is a title, a line of numbers or the like, above the rows or below them.

use std::collections::{BTreeMap, BTreeSet};

use super::parting::{as_shown, is_punctuation, roughly_narrow, Parting};
use crate::formats::head::LINE_BYTES;

/// The lines that are looked at.
const MOST_LINES: usize = 200;
/// The different letters that make a line a sentence, whatever the grid's symbols.
const SENTENCE: usize = 7;
/// The most numbers that a size and some positions are likely to take.
const MOST_NUMBERS: usize = 8;

pub struct Survey {
    pub parting: Parting,
    /// The first lines that are rows.
    pub rows: Vec<String>,
    /// The symbols that most rows have.
    common: BTreeSet<char>,
    /// The bytes of those, and of the punctuation that rows have.
    is_usual: [bool; 256],
    /// The characters in a typical row.
    length: usize,
    /// Its cells.
    width: usize,
}

/// What a line is, as far as its characters tell.
#[derive(PartialEq, Eq)]
enum Look {
    Row,
    Numbers,
    Text,
}

impl Survey {
    /// `walls` are known to be symbols of the grid.
    pub fn of(lines: &[String], walls: &str) -> Self {
        let lines: Vec<&str> = lines.iter().take(MOST_LINES).map(String::as_str).collect();
        let mut unlike_prose: Vec<&str> = lines.iter().copied().filter(|line| !is_sentence(line)).collect();
        if unlike_prose.len() < 2 {
            unlike_prose.clone_from(&lines);
        }
        let mut survey = Self {
            parting: Parting::NONE,
            rows: Vec::new(),
            common: common_symbols(&unlike_prose).chain(walls.chars()).collect(),
            is_usual: [false; 256],
            length: typical(unlike_prose.iter().map(|line| length(line))),
            width: 0,
        };
        let is_surely_row = |line: &&str| match survey.look(line) {
            Look::Row => true,
            Look::Numbers => {
                survey.has_digits() && length(line) >= survey.length && survey.is_mostly_common(line)
            }
            Look::Text => false,
        };
        let rows: Vec<&str> = lines.iter().copied().filter(is_surely_row).collect();
        survey.measure(&rows, walls);
        survey.rows =
            lines.iter().filter(|line| !survey.is_note(line.as_bytes())).map(|&line| line.into()).collect();
        survey
    }

    fn measure(&mut self, rows: &[&str], walls: &str) {
        let narrow: Vec<Vec<u8>> =
            rows.iter().map(|row| roughly_narrow(row)).filter(|row| !row.is_empty()).collect();
        let repeated = counts(rows).values().filter(|&&count| count > 1).count();
        self.parting = Parting::of(&narrow, repeated > 1, walls);
        self.width = typical(rows.iter().filter_map(|row| self.cells(row)).map(|cells| cells.len()));
        let punctuation = rows.iter().flat_map(|row| row.chars()).filter(|&symbol| is_punctuation(symbol));
        for byte in punctuation.chain(self.common.iter().copied()).collect::<String>().bytes() {
            self.is_usual[usize::from(byte)] = true;
        }
    }

    /// Whether a line would be a note, if it were above all the rows or below them.
    pub fn is_note(&self, line: &[u8]) -> bool {
        let is_usual = || line.iter().all(|&byte| self.is_usual[usize::from(byte)]);
        let is_typical = line.len() == self.length || !self.has_digits() && self.parting.is_none();
        if line.len() >= LINE_BYTES || (is_typical && is_usual()) {
            return false;
        }
        let line = String::from_utf8_lossy(line);
        match self.look(&line) {
            Look::Row => false,
            Look::Numbers => !self.are_cells(&line),
            // As in `maze = [[1, 0, 1],`: to drop that row would be worse than to refuse it.
            Look::Text => !self.holds_a_parted_row(&line),
        }
    }

    fn look(&self, line: &str) -> Look {
        let symbols: Vec<char> = ink(line).collect();
        let odd: Vec<char> = symbols.iter().copied().filter(|symbol| !self.common.contains(symbol)).collect();
        let digits = symbols.iter().filter(|symbol| symbol.is_ascii_digit()).count();
        let is_odd_letter = |symbol: char| symbol.is_alphabetic() && !self.common.contains(&symbol);
        let has_word =
            line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_odd_letter(a) && is_odd_letter(b));
        let is_typical = length(line) == self.length;

        let is_title = has_word && different_letters(odd.iter().copied()) > 2;
        let is_setting = digits > 0 && odd.iter().any(|&symbol| symbol == '=' || symbol == ':');
        // Letters that stand alone may be marks outside the wall.
        let is_ornament =
            odd.len() == symbols.len() && (has_word || !odd.iter().all(|odd| odd.is_alphabetic()));
        if is_title && !(is_typical && self.is_mostly_common(line)) {
            Look::Text
        } else if 2 * digits > symbols.len() {
            Look::Numbers
        } else if !is_typical && (is_setting || is_ornament || symbols.is_empty()) {
            Look::Text
        } else {
            Look::Row
        }
    }

    /// Whether a line of digits is a row, rather than a size, some positions or the numbers of the columns.
    fn are_cells(&self, line: &str) -> bool {
        let has_odd_punctuation =
            line.chars().any(|symbol| is_punctuation(symbol) && !self.is_usual[symbol as usize]);
        let Some(cells) = self.cells(line).filter(|_| !has_odd_punctuation) else {
            return length(line) > 2 * MOST_NUMBERS && self.holds_a_parted_row(line);
        };
        let is_odd_digit = |cell: u8| cell.is_ascii_digit() && !self.common.contains(&char::from(cell));
        let odd_digits = cells.iter().filter(|&&cell| is_odd_digit(cell)).count();
        if cells.len() != self.width {
            let is_short = 2 * cells.len() <= self.width || (cells.len() <= 2 && !self.parting.is_none());
            return self.has_digits() && odd_digits == 0 && !(is_short && cells.len() <= MOST_NUMBERS);
        }
        let counts_up =
            cells.len() > 2 && cells.windows(2).all(|pair| pair[0] + 1 == pair[1] || pair == b"90");
        let is_width = |&cell: &u8| is_odd_digit(cell) && usize::from(cell - b'0') == self.width;
        let is_size =
            odd_digits > 2 && cells[..2].iter().any(is_width) && cells.iter().any(|&cell| cell != cells[0]);
        !counts_up && !is_size && (self.has_digits() || !line.contains(is_punctuation))
    }

    fn holds_a_parted_row(&self, line: &str) -> bool {
        let common = ink(line).filter(|symbol| self.common.contains(symbol)).count();
        let partings = line.chars().filter(|&symbol| is_punctuation(symbol)).count();
        !self.parting.is_none()
            && common >= self.width.max(3)
            && partings + 1 >= self.width
            && self.is_mostly_common(line)
    }

    fn cells(&self, line: &str) -> Option<Vec<u8>> {
        self.parting.split(&roughly_narrow(line), &mut Vec::new()).ok().map(<[u8]>::to_vec)
    }

    fn is_mostly_common(&self, line: &str) -> bool {
        2 * ink(line).filter(|symbol| self.common.contains(symbol)).count() >= ink(line).count()
    }

    fn has_digits(&self) -> bool {
        self.common.range('0'..='9').next().is_some()
    }
}

/// The characters of a line that are symbols however its cells are parted.
fn ink(line: &str) -> impl Iterator<Item = char> + '_ {
    line.chars().filter_map(as_shown).filter(|&symbol| !is_punctuation(symbol))
}

fn length(line: &str) -> usize {
    line.chars().filter_map(as_shown).count()
}

fn different_letters(symbols: impl Iterator<Item = char>) -> usize {
    symbols.filter(|symbol| symbol.is_alphabetic()).collect::<BTreeSet<_>>().len()
}

fn is_sentence(line: &str) -> bool {
    different_letters(line.chars()) >= SENTENCE
}

fn counts(lines: &[&str]) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    for symbol in lines.iter().flat_map(|line| ink(line)) {
        *counts.entry(symbol).or_insert(0) += 1;
    }
    counts
}

/// The most frequent symbol, and each one whose lines are half of the text.
fn common_symbols<'a>(lines: &'a [&str]) -> impl Iterator<Item = char> + 'a {
    let counts = counts(lines);
    let most = counts.values().copied().max();
    let text: usize = lines.iter().map(|line| line.len()).sum();
    counts.into_iter().filter_map(move |(symbol, count)| {
        let with_it: usize = lines.iter().filter(|line| line.contains(symbol)).map(|line| line.len()).sum();
        (lines.len() == 1 || count > 1 && (Some(count) == most || 2 * with_it >= text)).then_some(symbol)
    })
}

/// The length of the line that holds the middle character, when they are sorted: short notes count for little.
fn typical(lengths: impl Iterator<Item = usize>) -> usize {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    let mut left = lengths.iter().sum::<usize>() / 2;
    for length in lengths {
        if length > left {
            return length;
        }
        left -= length;
    }
    0
}
