//! Moving AI benchmark maps: a header of `type`, `height`, `width` and `map`, then the rows.

use std::io::BufRead;

use dante::{Fault, Limit};

use super::{Format, Lines, Maze, Symbols};

pub(super) fn read(lines: &mut Lines<impl BufRead>) -> Result<Maze, String> {
    let (width, height) = header(lines)?;
    let symbols =
        Symbols::read(lines, (b".GS@OTW", "a map is ASCII text of . G S @ O T and W"), |lines, row| {
            let cells = lines.trimmed().len();
            lines.check(Limit::Side, cells)?;
            if row == height {
                Err(lines.fault(format!("more rows than the header's height of {height}")))
            } else if cells != width {
                Err(Fault::Ragged { line: lines.number, cells, expected: width }.to_string())
            } else {
                Ok(())
            }
        })?;
    if symbols.height() < height {
        return Err(lines.fault(format!("the map ends after {} of its {height} rows", symbols.height())));
    }
    let ends = ["--from", "--to"].map(|option| Err(format!("a map needs {option} ROW,COLUMN")));
    let grid = symbols.grid(b".GS")?;
    Ok(Maze { format: Format::Map, size: grid.size(), grid, symbols: Some(symbols), ends })
}

/// The width and the height.
fn header(lines: &mut Lines<impl BufRead>) -> Result<(usize, usize), String> {
    let (mut has_type, mut width, mut height) = (false, None, None);
    loop {
        if !lines.advance(|_| ())? {
            return Err(lines.fault("the header ends before its 'map' line"));
        }
        lines.check(Limit::Side, lines.trimmed().len())?;
        if let Some(column) = lines.text.iter().position(|&byte| byte.is_ascii_control() && byte != b'\t') {
            return Err(lines.unexpected(column, &lines.text[column..], "a map's lines end in LF or CRLF"));
        }
        let text = String::from_utf8_lossy(&lines.text);
        let side = |digits: &str| match digits.parse::<u128>() {
            Ok(side @ 1..) => {
                lines.check(Limit::Side, side.try_into().unwrap_or(usize::MAX)).map(|()| side as usize)
            }
            _ => Err(lines.fault("a width or a height must be a whole number from 1 up")),
        };
        match (&text.split_whitespace().take(3).collect::<Vec<_>>()[..], width, height) {
            (["type", ..], ..) if !has_type => has_type = true,
            (["width", digits], None, _) => width = Some(side(digits)?),
            (["height", digits], _, None) => height = Some(side(digits)?),
            (["map"], Some(width), Some(height)) => {
                return lines.check(Limit::Cells, width * height).map(|()| (width, height));
            }
            _ => {
                return Err(lines
                    .fault_at(0, "a map's header is the lines 'type NAME', 'height N', 'width N' and 'map'"))
            }
        }
    }
}
