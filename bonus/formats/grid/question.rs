//! The refusal of a grid that can be read in more than one way: what it holds, and the options that would read it.

use std::cmp::Reverse;

use dante::program::printable;

use super::ends;
use crate::formats::request::{Request, END_OPTIONS};
use crate::formats::symbols::Symbols;

const MOST_LISTED: usize = 12;

/// Symbols as a shell would take them.
pub fn quoted(symbols: &str) -> String {
    format!("'{}'", printable(symbols.as_ref()).replace('\'', r"'\''"))
}

/// `choices` are values for `--wall`.
pub fn about_walls(cause: &str, symbols: &Symbols, choices: &[String], request: &Request) -> String {
    let options = |walls: &String| {
        let ends = if ends::find(symbols, walls).is_some() {
            String::new()
        } else {
            end_options(symbols, walls, request)
        };
        format!("\n  --wall {}{ends}", quoted(walls))
    };
    let choices: String = choices.iter().map(options).collect();
    format!("{cause}\n{}\nName the walls, and all else is free. For example:{choices}", list(symbols))
}

pub fn about_ends(symbols: &Symbols, walls: &str, request: &Request) -> String {
    format!(
        "cannot tell where the maze starts and ends\n{}\n\
         Name each end by ROW,COLUMN from 0, or by a symbol that occurs once. For example:\n {}",
        list(symbols),
        end_options(symbols, walls, request)
    )
}

/// The options for the ends that are not yet named, each after a space.
fn end_options(symbols: &Symbols, walls: &str, request: &Request) -> String {
    let mut marks = ends::free_marks(symbols, walls);
    marks.sort_by_key(|mark| !mark.eq_ignore_ascii_case(&'s'));
    let mut options = String::new();
    for end in (0..2).filter(|&end| request.lacks_end(end)) {
        let value = if marks.len() == 2 { quoted(&marks[end].to_string()) } else { "ROW,COLUMN".to_owned() };
        options.extend([" ", END_OPTIONS[end], " ", &value]);
    }
    options
}

/// The symbols, the most frequent first.
fn list(symbols: &Symbols) -> String {
    let mut found = symbols.found().to_vec();
    found.sort_by_key(|found| Reverse(found.count));
    let mut items: Vec<String> = Vec::new();
    for found in found.iter().take(MOST_LISTED) {
        items.push(match found.count {
            1 => format!("'{}' once, at {}", found.symbol, symbols.first_cell(found)),
            count => format!("'{}' {count} times", found.symbol),
        });
    }
    if found.len() > MOST_LISTED {
        items.push(format!("and {} more", found.len() - MOST_LISTED));
    }
    format!("Its symbols are {}.", items.join("; "))
}
