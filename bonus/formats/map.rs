//! Moving AI benchmark maps: a header of `type`, `height`, `width` and `map`, then the rows.

use std::io::Read;

use dante::program::printable;
use dante::{Limit, Size};

use super::format::{Format, Reader};
use super::head::{Head, Source};
use super::lines::{LineNumber, Lines};
use super::maze::Maze;
use super::printer::Writer;
use super::request::{Request, END_OPTIONS};
use super::rows::{Rows, Settings};

pub const FORMAT: Format = Format {
    name: "map",
    summary: "a Moving AI map of @ and .; it holds no ends",
    reader: Reader::Text { test, read },
    writer: Writer {
        header: |size| format!("type octile\nheight {}\nwidth {}\nmap\n", size.height(), size.width()),
        ..Writer::of(|row, text| row.spell(*b"@.", [None; 2], text))
    },
};

const LAND: &str = ".GSEgse";
const WATER: &str = "Ww";
const WALLS: &str = "@OTot";
const HEADER_RULE: &str = "a map's header is the lines 'type octile', 'height N', 'width N' and 'map'";

fn test(head: &Head, _: &Request) -> bool {
    let Some(first) = head.lines.first() else { return false };
    let has_map_line = head.lines.iter().take(4).any(|line| line.trim().eq_ignore_ascii_case("map"));
    match &first.split_whitespace().map(str::to_ascii_lowercase).collect::<Vec<_>>()[..] {
        [key, value, ..] if key == "type" && value == "octile" => true,
        [key, ..] => has_map_line && ["type", "height", "width"].contains(&key.as_str()),
        [] => false,
    }
}

fn read(source: &Source, request: &Request) -> Result<Maze, String> {
    let mut lines = source.lines();
    let size = Some(header(&mut lines)?);
    let ends = END_OPTIONS.map(|option| Err(format!("a map needs {option} ROW,COLUMN")));
    if let Some(walls) = &request.walls {
        let symbols = Rows::read(&mut lines, &Settings { size, ..Settings::ANY })?.symbols;
        let grid = symbols.grid(|symbol| !walls.contains(symbol), false);
        return Ok(Maze::new(grid, Some(symbols), ends));
    }
    let settings = Settings {
        is_symbol: |symbol| [LAND, WATER, WALLS].iter().any(|terrain| terrain.contains(symbol)),
        rule: "a map is ASCII text of . G S E @ O T and W; for other symbols, name the walls with --wall",
        survey: None,
        size,
    };
    let symbols = Rows::read(&mut lines, &settings)?.symbols;
    let grid_of = |terrain: &str| symbols.grid(|symbol| terrain.contains(symbol), false);
    let has = |terrain: &str| terrain.chars().any(|symbol| symbols.count(symbol) > 0);
    let apart = (has(LAND) && has(WATER)).then(|| grid_of(WATER));
    let grid = grid_of(if has(LAND) { LAND } else { WATER });
    Ok(Maze { apart, ..Maze::new(grid, Some(symbols), ends) })
}

fn header(lines: &mut Lines<impl Read>) -> Result<Size, String> {
    let mut has_type = false;
    let mut width = None;
    let mut height = None;
    while lines.advance()? {
        let line = lines.number;
        let text = String::from_utf8_lossy(lines.text()).to_ascii_lowercase();
        if let Some((column, control)) =
            text.char_indices().find(|&(_, symbol)| symbol.is_control() && symbol != '\t')
        {
            return Err(line.unexpected(column, control, HEADER_RULE));
        }
        match (&text.split_whitespace().take(3).collect::<Vec<_>>()[..], width, height) {
            (["type", "octile"], ..) if !has_type => has_type = true,
            (["type", name], ..) if !has_type => {
                let name = printable(name.as_ref());
                return Err(
                    line.fault(format!("a map of type '{name}' cannot be read, only one of type 'octile'"))
                );
            }
            (["width", digits], None, _) => width = Some(side(digits, line)?),
            (["height", digits], _, None) => height = Some(side(digits, line)?),
            (["map"], Some(width), Some(height)) => {
                return Size::new(width, height).map_err(|limit| line.fault(limit))
            }
            _ => return Err(line.fault_at(0, HEADER_RULE)),
        }
    }
    Err(lines.number.fault("the header ends before its 'map' line"))
}

fn side(digits: &str, line: LineNumber) -> Result<usize, String> {
    let Ok(side @ 1..) = digits.parse::<u128>() else {
        return Err(line.fault("a width or a height must be a whole number from 1 up"));
    };
    let side = side.try_into().unwrap_or(usize::MAX);
    line.check(Limit::Side, side).map(|()| side)
}
