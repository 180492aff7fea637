//! The one reader of rows of symbols. Grids, hedge mazes, maps and box-drawing mazes differ in its [`Settings`].

mod parting;
mod survey;
mod tally;

use std::io::Read;

use dante::{Fault, Limit, Size};

pub use survey::Survey;

use super::alphabet::Unreadable;
use super::lines::{trimmed, LineNumber, Lines};
use super::symbols::Symbols;
use parting::Parting;

/// The cells that may be added to fill out short rows. They cost a file nothing, and us memory.
const MOST_PADDING: usize = 10_000_000;
/// The bytes of text above the rows, or below them.
const MOST_NOTES: usize = 1_000_000;
const TOO_MANY_SYMBOLS: &str = "over the limit of 127 different symbols outside ASCII";

pub struct Settings<'a> {
    pub is_symbol: fn(char) -> bool,
    /// What to say of a character that is not a symbol.
    pub rule: &'static str,
    /// How cells are parted, and which lines are notes. Without it, each line is a row and each character a cell.
    pub survey: Option<&'a Survey>,
    /// What a header has promised. Without it, rows may be ragged.
    pub size: Option<Size>,
}

impl Settings<'_> {
    pub const ANY: Self = Self {
        is_symbol: |symbol| !symbol.is_control(),
        rule: "a maze is UTF-8 text, with one character for each cell",
        survey: None,
        size: None,
    };

    fn parting(&self) -> Parting {
        self.survey.map_or(Parting::NONE, |survey| survey.parting)
    }
}

/// The rows of a file. They are on consecutive lines: a blank line between two is a row with no cells.
#[derive(Default)]
pub struct Rows {
    pub symbols: Symbols,
    first_line: usize,
    /// The shortest and the longest row that is not blank, with the spaces at its end.
    untrimmed: Option<(usize, usize)>,
    /// The spaces and the empty fields on lines that have no symbol.
    pub blank_cells: usize,
}

impl Rows {
    /// Reads the rest of the lines, which must hold a cell.
    pub fn read(lines: &mut Lines<impl Read>, settings: &Settings) -> Result<Self, String> {
        let mut reader = Reader::default();
        let result = reader.read(lines, settings);
        let mut rows = reader.rows;
        rows.symbols.finish();
        // A bad symbol comes before the line at which the reading stopped.
        if let Some(bad) = rows.symbols.found().iter().find(|found| !(settings.is_symbol)(found.symbol)) {
            let cell = rows.symbols.first_cell(bad);
            let column = settings.parting().indent() + cell.column;
            return Err(rows.line_of(cell.row).unexpected(column, bad.symbol, settings.rule));
        }
        result?;
        let height = rows.symbols.height();
        if let Some(size) = settings.size.filter(|size| height < size.height()) {
            return Err(lines
                .number
                .fault(format!("the map ends after {height} of its {} rows", size.height())));
        }
        match (rows.symbols.width, reader.has_notes) {
            (0, true) => Err("no line is a row of one-character cells".to_owned()),
            (0, false) => Err(Fault::Empty.to_string()),
            _ => Ok(rows),
        }
    }

    pub fn line_of(&self, row: usize) -> LineNumber {
        LineNumber(self.first_line + row)
    }

    /// The width of every row, if spaces at their ends make them equal.
    pub fn untrimmed_width(&self) -> Option<usize> {
        self.untrimmed.filter(|(shortest, longest)| shortest == longest).map(|(width, _)| width)
    }

    /// Adds the row of a line, after an empty one for each blank line before it.
    fn push(&mut self, line: LineNumber, cells: &[u8], size: Option<Size>) -> Result<(), String> {
        if self.symbols.height() == 0 {
            self.first_line = line.0;
        }
        while self.line_of(self.symbols.height()).0 < line.0 {
            self.push_next(&[], size)?;
        }
        self.push_next(cells, size)
    }

    /// Adds a row, which must fit the size if one was promised.
    fn push_next(&mut self, cells: &[u8], size: Option<Size>) -> Result<(), String> {
        let line = self.line_of(self.symbols.height());
        self.symbols.push_row(cells);
        line.check(Limit::Side, cells.len().max(self.symbols.height()))?;
        match size {
            Some(size) if self.symbols.height() > size.height() => {
                Err(line.fault(format!("more rows than the header's height of {}", size.height())))
            }
            Some(size) if cells.len() != size.width() => {
                Err(Fault::Ragged { line: line.0, cells: cells.len(), expected: size.width() }.to_string())
            }
            _ => Ok(()),
        }
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<Text> {
    number: LineNumber,
    /// Without the spaces at its end.
    text: Text,
    spaces: usize,
}

#[derive(Default)]
struct Reader {
    rows: Rows,
    /// The last lines, which may be notes. Between rows they are rows too, so few need a closer look.
    held: Vec<Line<Vec<u8>>>,
    held_bytes: usize,
    has_notes: bool,
    /// The spaces at the ends of lines. The file has paid for the padding that they stand for.
    spaces: usize,
    /// The empty fields at the ends of rows, likewise.
    empty_fields: usize,
    /// A line with a byte for each character.
    narrow: Vec<u8>,
    /// Its cells, if they are parted.
    cells: Vec<u8>,
}

impl Reader {
    fn read(&mut self, lines: &mut Lines<impl Read>, settings: &Settings) -> Result<(), String> {
        while lines.advance()? {
            self.rows.blank_cells += lines.all_spaces - self.spaces - lines.spaces;
            self.spaces = lines.all_spaces;
            let line = Line { number: lines.number, text: lines.text(), spaces: lines.spaces };
            if settings.survey.is_some_and(|survey| !survey.is_plainly_a_row(line.text)) {
                self.hold(line, settings)?;
            } else {
                self.release(self.held.len(), settings)?;
                self.add(line, settings)?;
            }
        }
        self.release_rows(settings)
    }

    fn hold(&mut self, line: Line<&[u8]>, settings: &Settings) -> Result<(), String> {
        self.has_notes = true;
        self.held.push(Line { number: line.number, text: line.text.to_vec(), spaces: line.spaces });
        self.held_bytes += line.text.len();
        if self.held_bytes > MOST_NOTES {
            self.release_rows(settings)?;
        }
        if self.held_bytes > MOST_NOTES {
            return Err(line.number.fault("over the limit of 1,000,000 bytes of text around a maze"));
        }
        Ok(())
    }

    /// Releases the held lines as far as the last that is not a note.
    fn release_rows(&mut self, settings: &Settings) -> Result<(), String> {
        let last_row = self.held.iter().rposition(|line| !is_note(&line.text, settings));
        self.release(last_row.map_or(0, |last| last + 1), settings)
    }

    /// Makes rows of the first held lines, but for the notes above the maze.
    fn release(&mut self, count: usize, settings: &Settings) -> Result<(), String> {
        if count == 0 {
            return Ok(());
        }
        let later = self.held.split_off(count);
        for Line { number, text, spaces } in std::mem::replace(&mut self.held, later) {
            self.held_bytes -= text.len();
            if self.rows.symbols.height() > 0 || !is_note(&text, settings) {
                self.add(Line { number, text: &text, spaces }, settings)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, line: Line<&[u8]>, settings: &Settings) -> Result<(), String> {
        let mut text = line.text;
        if !text.is_ascii() {
            let narrowed = self.rows.symbols.alphabet.narrow(text, &mut self.narrow);
            text = &self.narrow;
            narrowed.map_err(|cause| match cause {
                Unreadable::Byte(byte) => line.number.unexpected_byte(text.len(), byte, settings.rule),
                Unreadable::TooMany => line.number.fault_at(text.len(), TOO_MANY_SYMBOLS),
            })?;
        }
        let parting = settings.parting();
        let untrimmed = parting.split(text, &mut self.cells).map_err(|column| {
            match text.iter().position(|&byte| byte == b'\r') {
                Some(column) => line.number.unexpected(column, '\r', settings.rule),
                None => line.number.fault_at(column, parting.rule()),
            }
        })?;
        let row = trimmed(untrimmed);
        self.empty_fields += untrimmed.len() - row.len();
        if row.is_empty() {
            self.rows.blank_cells += untrimmed.len();
        }
        let width = untrimmed.len() + if parting.is_none() { line.spaces } else { 0 };
        let (shortest, longest) = self.rows.untrimmed.unwrap_or((width, width));
        self.rows.untrimmed = Some((shortest.min(width), longest.max(width)));
        self.rows.push(line.number, row, settings.size)?;
        self.check_cells(line.number)
    }

    fn check_cells(&self, line: LineNumber) -> Result<(), String> {
        let symbols = &self.rows.symbols;
        let cells = symbols.width * symbols.height();
        if cells > symbols.cells() + self.spaces + self.empty_fields + MOST_PADDING {
            return Err(line.fault("over the limit of 10,000,000 cells of padding for short rows"));
        }
        line.check(Limit::Cells, cells)
    }
}

fn is_note(line: &[u8], settings: &Settings) -> bool {
    settings.survey.is_some_and(|survey| survey.is_note(&String::from_utf8_lossy(line)))
}
