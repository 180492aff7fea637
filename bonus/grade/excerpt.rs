//! A small input or output as lines of a report, with a mark under the place of the fault.

use std::ops::Range;

use dante::maze::Place;

/// The most that is shown whole.
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 66;
/// What is shown around a fault in something larger.
const NEAR_LINES: usize = 7;
const NEAR_COLUMNS: usize = 41;

/// Nothing, for a text that is blank, or large with no place to look at.
pub(super) fn lines(text: &[u8], place: Option<Place>) -> Vec<String> {
    let rows: Vec<&[u8]> = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n').collect();
    let is_small = rows.len() <= MOST_LINES && rows.iter().all(|row| row.len() <= MOST_COLUMNS);
    match place {
        _ if text.iter().all(u8::is_ascii_whitespace) => Vec::new(),
        _ if is_small => window(&rows, 0..MOST_LINES + 1, 0..MOST_COLUMNS, place),
        Some(Place { line, column }) => {
            let lines = around(line - 1, NEAR_LINES);
            let columns = around(column - 1, NEAR_COLUMNS);
            let first = Place { line: lines.start + 1, column: columns.start + 1 };
            let title = format!("(a part, from {first})");
            [vec![title], window(&rows, lines, columns, place)].concat()
        }
        None => Vec::new(),
    }
}

fn around(middle: usize, length: usize) -> Range<usize> {
    let start = middle.saturating_sub(length / 2);
    start..start + length
}

fn window(rows: &[&[u8]], lines: Range<usize>, columns: Range<usize>, place: Option<Place>) -> Vec<String> {
    let mut shown = Vec::new();
    for line in lines {
        let row = rows.get(line);
        let part = |end: usize| {
            let bytes = row.copied().unwrap_or_default().iter().take(end).skip(columns.start);
            bytes.map(|&byte| visible(byte)).collect::<String>()
        };
        shown.extend(row.map(|_| part(columns.end)));
        if let Some(place) = place.filter(|place| place.line == line + 1) {
            shown.push(format!("{}^", " ".repeat(part(place.column - 1).len())));
        }
    }
    shown
}

/// With nothing in it that a terminal would obey.
fn visible(byte: u8) -> String {
    match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    }
}
