//! What stands between the cells of a row. Lines come here with a byte for each character.

use crate::formats::lines::is_blank;

const DELIMITERS: [u8; 3] = *b",;\t";
/// What a row or a cell is wrapped in when a program prints a list, or a spreadsheet quotes it.
const WRAPPING: &[u8] = b"[]{}()\"'";
/// A longer field that is no number shows that the delimiter is a symbol. Any other is a fault, which is named.
const LONGEST_FIELD: usize = 3;
/// Fewer symbols in an open field can be in alternate columns by chance.
const FEWEST_ALTERNATING: usize = 6;

#[derive(Clone, Copy)]
pub enum Parting {
    /// `#S..#`, after an indent.
    None { indent: usize },
    /// `# S     #`: one space after each cell, which may itself be a space.
    Alternate { indent: usize },
    /// `1 0  0 1`: any number of spaces.
    Spaces,
    /// `1,0,,1`: an empty field is a space.
    Delimiter(u8),
}

/// Whether a character may be there only to part cells, or to wrap them.
pub fn is_punctuation(symbol: char) -> bool {
    u8::try_from(symbol)
        .is_ok_and(|byte| byte == b' ' || DELIMITERS.contains(&byte) || WRAPPING.contains(&byte))
}

impl Parting {
    pub const NONE: Self = Self::None { indent: 0 };

    /// Judges by some rows. `shows_floor` says that two symbols repeat, so that spaces need not be cells.
    pub fn of(rows: &[Vec<u8>], shows_floor: bool, walls: &str) -> Self {
        let mut delimiters =
            DELIMITERS.into_iter().filter(|&delimiter| !walls.contains(char::from(delimiter)));
        if let Some(delimiter) = delimiters.find(|&delimiter| is_delimiter(delimiter, rows)) {
            return Self::Delimiter(delimiter);
        }
        let indent = rows.iter().map(|row| indent_of(row)).min().unwrap_or(0);
        if rows.iter().all(|row| !row[indent..].contains(&b' ')) {
            return Self::None { indent };
        }
        let alternate = Self::Alternate { indent };
        let alternates = rows.iter().all(|row| alternate.split(row, &mut Vec::new()).is_ok());
        let has_wide_gap = rows.iter().any(|row| row[indent..].windows(2).any(|pair| pair == b"  "));
        if shows_floor && are_parted_by_spaces(rows, alternates, has_wide_gap) {
            return Self::Spaces;
        }
        let symbols = rows.iter().flat_map(|row| words(row)).count();
        if alternates && (!has_wide_gap || symbols >= FEWEST_ALTERNATING) {
            return alternate;
        }
        // Spaces are cells, so only tabs can indent.
        let has_tabs = rows.iter().all(|row| row.starts_with(b"\t"));
        Self::None { indent: if has_tabs { indent } else { 0 } }
    }

    pub fn is_none(self) -> bool {
        matches!(self, Self::None { .. })
    }

    pub fn indent(self) -> usize {
        match self {
            Self::None { indent } | Self::Alternate { indent } => indent,
            Self::Spaces | Self::Delimiter(_) => 0,
        }
    }

    /// What parts the cells, in words.
    pub fn name(self) -> &'static str {
        match self {
            Self::None { .. } => "nothing",
            Self::Alternate { .. } | Self::Spaces => "spaces",
            Self::Delimiter(b',') => "commas",
            Self::Delimiter(b';') => "semicolons",
            Self::Delimiter(_) => "tabs",
        }
    }

    /// What a line that cannot be split has broken.
    pub fn rule(self) -> String {
        format!("a cell must be one printable character, and this maze's are parted by {}", self.name())
    }

    /// The cells of a line, or the column of one that is not a character long.
    pub fn split<'a>(self, line: &'a [u8], cells: &'a mut Vec<u8>) -> Result<&'a [u8], usize> {
        let indent = indent_of(&line[..self.indent().min(line.len())]);
        let text = &line[indent..];
        cells.clear();
        match self {
            Self::None { .. } => return Ok(text),
            Self::Alternate { .. } => split_alternate(text, cells).map_err(|column| indent + column)?,
            Self::Spaces if split_evenly::<2>(text, b' ', cells) => {}
            Self::Spaces => split_fields(text, is_blank, None, cells)?,
            Self::Delimiter(delimiter) if split_evenly::<2>(text, delimiter, cells) => {}
            Self::Delimiter(delimiter) if split_evenly::<3>(text, delimiter, cells) => {}
            Self::Delimiter(delimiter) => split_fields(text, |byte| byte == delimiter, Some(b' '), cells)?,
        }
        Ok(cells)
    }
}

fn split_alternate(text: &[u8], cells: &mut Vec<u8>) -> Result<(), usize> {
    let pairs = text.chunks_exact(2);
    let last = pairs.remainder();
    // With no early exit, these loops are vector instructions.
    let is_sound = pairs.clone().fold(true, |all, pair| all & (pair[0] >= b' ') & (pair[1] == b' '));
    if !is_sound || last.iter().any(|&cell| cell < b' ') {
        let is_amiss = |(column, &byte): (usize, &u8)| byte < b' ' || (column % 2 == 1 && byte != b' ');
        return Err(text.iter().enumerate().position(is_amiss).unwrap_or(0));
    }
    cells.extend(pairs.map(|pair| pair[0]));
    cells.extend(last);
    Ok(())
}

/// [`split_fields`] for the usual line, in vector instructions: a cell every `STEP` bytes, with a delimiter and
/// perhaps a space between them. Says whether the line is one.
#[inline(always)]
fn split_evenly<const STEP: usize>(text: &[u8], delimiter: u8, cells: &mut Vec<u8>) -> bool {
    let groups = text.chunks_exact(STEP);
    let &[last] = groups.remainder() else { return false };
    let is_cell = |byte: u8| (byte > b' ') & (byte != delimiter);
    let is_even =
        |group: &[u8]| is_cell(group[0]) & (group[1] == delimiter) & (STEP == 2 || group[STEP - 1] == b' ');
    let is_wrapped = WRAPPING.contains(&text[0]) || WRAPPING.contains(&last);
    if is_wrapped || !groups.clone().fold(is_cell(last), |all, group| all & is_even(group)) {
        return false;
    }
    cells.extend(groups.map(|group| group[0]));
    cells.push(last);
    true
}

/// An empty field gives the cell `empty`, if any.
fn split_fields(
    text: &[u8],
    ends_field: impl Fn(u8) -> bool,
    empty: Option<u8>,
    cells: &mut Vec<u8>,
) -> Result<(), usize> {
    let mut column = 0;
    for field in text.split(|&byte| ends_field(byte)) {
        match unwrapped(field) {
            [] => cells.extend(empty),
            &[cell] if !cell.is_ascii_control() => cells.push(cell),
            _ => return Err(column + indent_of(field)),
        }
        column += field.len() + 1;
    }
    Ok(())
}

/// A field without the blank space, brackets and quotes around it, nor the comma or semicolon after a list.
fn unwrapped(field: &[u8]) -> &[u8] {
    let is_cell = |&byte: &u8| !is_punctuation(char::from(byte));
    let start = field.iter().position(is_cell).unwrap_or(0);
    let end = field.iter().rposition(is_cell).map_or(0, |last| last + 1);
    &field[start..end]
}

fn indent_of(line: &[u8]) -> usize {
    line.iter().take_while(|&&byte| is_blank(byte)).count()
}

fn words(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    row.split(|&byte| is_blank(byte)).map(unwrapped).filter(|word| !word.is_empty())
}

fn is_number(word: &[u8]) -> bool {
    std::str::from_utf8(word).is_ok_and(|word| word.parse::<f64>().is_ok())
}

/// Whether a byte cuts every row of more than one cell into fields that are short, or numbers.
fn is_delimiter(delimiter: u8, rows: &[Vec<u8>]) -> bool {
    let is_cut = |row: &Vec<u8>| row[indent_of(row)..].contains(&delimiter);
    let is_field = |field: &[u8]| field.len() <= LONGEST_FIELD || is_number(field);
    let has_fields = |row: &Vec<u8>| {
        let mut fields = row.split(|&byte| byte == delimiter).map(unwrapped);
        if is_cut(row) {
            fields.all(is_field)
        } else {
            fields.all(|field| field.len() <= 1)
        }
    };
    rows.iter().any(is_cut) && rows.iter().all(has_fields)
}

/// Whether most rows have as many short words. Long ones are then a fault, rather than runs of cells.
fn are_parted_by_spaces(rows: &[Vec<u8>], alternates: bool, has_wide_gap: bool) -> bool {
    let mut counts: Vec<usize> = rows.iter().map(|row| words(row).count()).collect();
    counts.sort_unstable();
    let Some(&usual) = counts.get(counts.len() / 2).filter(|&&usual| usual > 1) else { return false };
    let alike = counts.iter().filter(|&&count| count == usual).count();
    let are_most_alike = 4 * alike >= 3 * rows.len();
    let all_words = || rows.iter().flat_map(|row| words(row));
    if all_words().all(|word| word.len() == 1) {
        // In columns, a row with fewer words has spaces for cells.
        return alike == rows.len() || (are_most_alike && !alternates);
    }
    let is_field = |word: &[u8]| word.len() == 1 || is_number(word) || (word.len() == 2 && !has_wide_gap);
    usual > 2 && rows.len() > 2 && are_most_alike && all_words().all(is_field)
}
