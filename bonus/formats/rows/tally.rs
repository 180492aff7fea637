//! Measures of a few lines of text, taken before it is known how their cells are parted.

use std::collections::{BTreeMap, BTreeSet};

use super::parting::is_punctuation;
use crate::formats::alphabet::as_shown;

/// The characters of a line that are symbols however its cells are parted.
pub fn ink(line: &str) -> impl Iterator<Item = char> + '_ {
    line.chars().filter_map(as_shown).filter(|&symbol| !is_punctuation(symbol))
}

pub fn length(line: &str) -> usize {
    line.chars().filter_map(as_shown).count()
}

/// A byte for each character of a line. Those outside ASCII are not told apart.
pub fn roughly_narrow(line: &str) -> Vec<u8> {
    let narrow = |symbol: char| if symbol.is_ascii() { symbol as u8 } else { 0x80 };
    line.chars().filter_map(as_shown).map(narrow).collect()
}

pub fn different_letters(symbols: impl Iterator<Item = char>) -> usize {
    symbols.filter(|symbol| symbol.is_alphabetic()).collect::<BTreeSet<_>>().len()
}

/// The symbols that occur more than once, and how often.
pub fn repeated(lines: &[&str]) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    for symbol in lines.iter().flat_map(|line| ink(line)) {
        *counts.entry(symbol).or_insert(0) += 1;
    }
    counts.retain(|_, count| *count > 1);
    counts
}

/// Whether the lines that have such a symbol are half of the text.
pub fn is_widespread(lines: &[&str], is_wanted: impl Fn(char) -> bool) -> bool {
    let text: usize = lines.iter().map(|line| line.len()).sum();
    let with_it: usize = lines.iter().filter(|line| line.contains(&is_wanted)).map(|line| line.len()).sum();
    2 * with_it >= text
}

/// The most frequent symbol, and each one that is widespread.
pub fn common_symbols(lines: &[&str]) -> BTreeSet<char> {
    let mut counts = repeated(lines);
    let most = counts.values().copied().max();
    counts.retain(|&symbol, count| Some(*count) == most || is_widespread(lines, |other| other == symbol));
    counts.into_keys().collect()
}

/// The length of the line that holds the middle character, when they are sorted: short notes count for little.
pub fn typical(lengths: impl Iterator<Item = usize>) -> usize {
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
