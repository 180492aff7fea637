//! The one reader of rows of symbols. Grids, hedge mazes, maps and box-drawing mazes differ in its [`Settings`].

mod parting;
mod survey;

use std::io::BufRead;

use dante::maze::{Fault, Limit, Size};

pub use parting::Parting;
pub use survey::Survey;

use super::lines::{trimmed, LineNumber, Lines};
use super::symbols::{Symbols, MOST_WIDE};

/// The cells that may be added to fill out short rows. They cost a file nothing, and us memory.
const MOST_PADDING: usize = 10_000_000;
/// The bytes of text above the rows, or below them.
const MOST_NOTES: usize = 1_000_000;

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
}

/// The rows of a file. They are on consecutive lines: a blank line between two is a row with no cells.
#[derive(Default)]
pub struct Rows {
    pub symbols: Symbols,
    first_line: usize,
    /// The shortest and the longest row that is not blank, with the spaces at its end.
    untrimmed: Option<(usize, usize)>,
    /// The empty fields that ended rows.
    empty_fields: usize,
}

impl Rows {
    /// Reads the rest of the lines.
    pub fn read(lines: &mut Lines<impl BufRead>, settings: &Settings) -> Result<Self, String> {
        let mut reader = Reader { settings, rows: Self::default(), narrow: Vec::new(), cells: Vec::new() };
        let result = reader.read(lines);
        let mut rows = reader.rows;
        rows.symbols.finish();
        // A bad symbol comes before the line at which the reading stopped.
        if let Some(bad) = rows.symbols.found().iter().find(|found| !(settings.is_symbol)(found.symbol)) {
            let cell = rows.symbols.first_cell(bad);
            let indent = settings.survey.map_or(0, |survey| survey.parting.indent());
            return Err(rows.line_of(cell.row).unexpected(indent + cell.column, bad.symbol, settings.rule));
        }
        result?;
        match (rows.symbols.height(), settings.size) {
            (height, Some(size)) if height < size.height() => {
                Err(lines.number.fault(format!("the map ends after {height} of its {} rows", size.height())))
            }
            (0, _) => Err(Fault::Empty.to_string()),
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
}

struct Reader<'a> {
    settings: &'a Settings<'a>,
    rows: Rows,
    /// A line with a byte for each character.
    narrow: Vec<u8>,
    /// Its cells, if they are parted.
    cells: Vec<u8>,
}

/// A line, without the spaces at its end.
struct Line<Text> {
    number: LineNumber,
    text: Text,
    spaces: usize,
}

impl Reader<'_> {
    fn read(&mut self, lines: &mut Lines<impl BufRead>) -> Result<(), String> {
        // Lines that look like notes are rows after all if they lie between rows.
        let mut notes: Vec<Line<Vec<u8>>> = Vec::new();
        let mut note_bytes = 0;
        while lines.advance()? {
            let line = Line { number: lines.number, text: lines.text(), spaces: lines.spaces };
            if self.settings.survey.is_some_and(|survey| survey.is_note(line.text)) {
                note_bytes += line.text.len();
                if note_bytes > MOST_NOTES {
                    return Err(line.number.fault("over the limit of 1,000,000 bytes of text around a maze"));
                }
                if self.rows.symbols.height() > 0 {
                    notes.push(Line { number: line.number, text: line.text.to_vec(), spaces: line.spaces });
                }
                continue;
            }
            note_bytes = 0;
            for Line { number, text, spaces } in notes.drain(..) {
                self.add(&Line { number, text: &text, spaces })?;
            }
            self.add(&line)?;
            self.check_limits(lines)?;
        }
        Ok(())
    }

    fn add(&mut self, line: &Line<&[u8]>) -> Result<(), String> {
        let Self { settings, rows, narrow, cells } = self;
        let text = if line.text.is_ascii() {
            line.text
        } else {
            make_narrow(line, settings.rule, &mut rows.symbols, narrow)?;
            narrow
        };
        let parting = settings.survey.map_or(Parting::NONE, |survey| survey.parting);
        let untrimmed =
            parting.split(text, cells).map_err(|column| line.number.fault_at(column, parting.rule()))?;
        let row = trimmed(untrimmed);

        if rows.symbols.height() == 0 {
            rows.first_line = line.number.0;
        }
        while rows.line_of(rows.symbols.height()).0 < line.number.0 {
            push_row(rows, &[], settings.size)?;
        }
        rows.empty_fields += untrimmed.len() - row.len();
        let width = untrimmed.len() + if parting.is_none() { line.spaces } else { 0 };
        let (shortest, longest) = rows.untrimmed.unwrap_or((width, width));
        rows.untrimmed = Some((shortest.min(width), longest.max(width)));
        push_row(rows, row, settings.size)
    }

    fn check_limits(&self, lines: &Lines<impl BufRead>) -> Result<(), String> {
        let symbols = &self.rows.symbols;
        lines.number.check(Limit::Side, symbols.width.max(symbols.height()))?;
        let cells = symbols.width * symbols.height();
        if cells > symbols.cells() + lines.all_spaces + self.rows.empty_fields + MOST_PADDING {
            return Err(lines.number.fault("over the limit of 10,000,000 cells of padding for short rows"));
        }
        lines.number.check(Limit::Cells, cells)
    }
}

/// Adds a row, which must fit the size if one was promised.
fn push_row(rows: &mut Rows, cells: &[u8], size: Option<Size>) -> Result<(), String> {
    let line = rows.line_of(rows.symbols.height());
    rows.symbols.push_row(cells);
    match size {
        Some(size) if rows.symbols.height() > size.height() => {
            Err(line.fault(format!("more rows than the header's height of {}", size.height())))
        }
        Some(size) if cells.len() != size.width() => {
            line.check(Limit::Side, cells.len())?;
            Err(Fault::Ragged { line: line.0, cells: cells.len(), expected: size.width() }.to_string())
        }
        _ => Ok(()),
    }
}

/// Fills `narrow` with a byte for each character of a line of UTF-8.
fn make_narrow(
    line: &Line<&[u8]>,
    rule: &str,
    symbols: &mut Symbols,
    narrow: &mut Vec<u8>,
) -> Result<(), String> {
    let text = std::str::from_utf8(line.text).map_err(|error| {
        let (valid, rest) = line.text.split_at(error.valid_up_to());
        let column = String::from_utf8_lossy(valid).chars().count();
        line.number.fault_at(column, format!("unexpected 0x{:02X}; {rule}", rest[0]))
    })?;
    narrow.clear();
    for symbol in text.chars().filter_map(parting::as_shown) {
        let Some(byte) = symbols.byte_for(symbol) else {
            let cause = format!("over the limit of {MOST_WIDE} different symbols outside ASCII");
            return Err(line.number.fault_at(narrow.len(), cause));
        };
        narrow.push(byte);
    }
    Ok(())
}
