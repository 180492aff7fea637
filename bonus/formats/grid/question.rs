//! The refusal of a grid that can be read in more than one way: what it holds, and the options that would read it.

use std::cmp::Reverse;

use dante::program::printable;

use super::ends;
use super::legend::Legend;
use crate::formats::request::{Request, END_OPTIONS};
use crate::formats::symbols::{Found, Symbols};

const MOST_LISTED: usize = 12;
/// A symbol that occurs no more often may be a slip, so the list says where it is.
const RARE: usize = 3;

/// Symbols as a shell would take them.
pub fn quoted(symbols: &str) -> String {
    format!("'{}'", printable(symbols.as_ref()).replace('\'', r"'\''"))
}

/// `choices` are values for `--wall`.
pub fn about_walls(cause: &str, symbols: &Symbols, choices: &[String], request: &Request) -> String {
    let unnamed: Vec<usize> = request.unnamed_ends().collect();
    let options = |walls: &String| {
        let missing = if ends::find(symbols, walls).is_some() { &[] } else { &unnamed[..] };
        format!("\n  --wall {}{}", quoted(walls), end_options(symbols, walls, missing))
    };
    let choices: String = choices.iter().map(options).collect();
    format!("{cause}\n{}\nName the walls, and all else is free. For example:{choices}", list(symbols))
}

/// Asks for the ends that neither the file nor the options give.
pub fn about_ends(symbols: &Symbols, legend: &Legend, request: &Request) -> String {
    let missing: Vec<usize> = request.unnamed_ends().filter(|&end| legend.ends[end].is_none()).collect();
    let names: Vec<&str> = missing.iter().map(|&end| END_OPTIONS[end]).collect();
    format!(
        "this maze needs {}\n{}\n\
         Name an end by ROW,COLUMN from 0, or by a symbol that occurs once. For example:\n {}",
        names.join(" and "),
        list(symbols),
        end_options(symbols, &legend.walls, &missing)
    )
}

/// An option for each of these ends, after a space.
fn end_options(symbols: &Symbols, walls: &str, missing: &[usize]) -> String {
    let mut marks = ends::free_marks(symbols, walls);
    marks.sort_by_key(|mark| !mark.eq_ignore_ascii_case(&'s'));
    let likely = ends::pair(&marks).or(marks.try_into().ok());
    let mut options = String::new();
    for &end in missing {
        let value = likely.map_or("ROW,COLUMN".to_owned(), |marks| quoted(&marks[end].to_string()));
        options.extend([" ", END_OPTIONS[end], " ", &value]);
    }
    options
}

/// The symbols, the most frequent first.
fn list(symbols: &Symbols) -> String {
    let mut found = symbols.found().to_vec();
    found.sort_by_key(|found| Reverse(found.count));
    let item = |found: &Found| match found.count {
        1 => format!("'{}' once, at {}", found.symbol, symbols.first_cell(found)),
        count @ 2..=RARE => {
            format!("'{}' {count} times, first at {}", found.symbol, symbols.first_cell(found))
        }
        count => format!("'{}' {count} times", found.symbol),
    };
    let mut items: Vec<String> = found.iter().take(MOST_LISTED).map(item).collect();
    if found.len() > MOST_LISTED {
        items.push(format!("and {} more", found.len() - MOST_LISTED));
    }
    format!("Its symbols are {}.", items.join("; "))
}
