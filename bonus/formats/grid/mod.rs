//! Any grid of one-character cells. With no options it is read right or refused, never guessed at.

mod border;
mod ends;
mod legend;
mod question;
mod rules;

pub use border::border;
pub use ends::pair;
pub use legend::{Legend, LegendTest};

use super::head::Source;
use super::maze::Maze;
use super::request::Request;
use super::rows::{Rows, Settings, Survey};
use super::symbols::Symbols;
use legend::Guess;
use question::quoted;

/// `fixed` are the tests of the formats whose symbols have one meaning.
pub fn read(source: &Source, request: &Request, fixed: &[LegendTest]) -> Result<Maze, String> {
    let survey = Survey::of(&source.head.lines, request.walls.as_deref().unwrap_or(""));
    refuse_line_art(&survey.rows, request)?;
    let mut rows = Rows::read(&mut source.lines(), &Settings { survey: Some(&survey), ..Settings::ANY })?;
    if rows.symbols.width == 0 {
        return Err(dante::maze::Fault::Empty.to_string());
    }
    let fixed = fixed.iter().find_map(|test| test(&rows.symbols));
    let legend = match (&request.walls, fixed) {
        (None, Some(legend)) => legend,
        (Some(walls), Some(legend)) if *walls == legend.walls => legend,
        (Some(walls), _) => rules::with_walls(&rows.symbols, walls, request)?,
        (None, None) => rules::infer(&rows.symbols, request)?,
    };
    let is_free = |symbol: char| !legend.walls.contains(symbol);
    let pads_are_free = is_free(' ') && is_floor_blank(&rows.symbols, is_free);
    check_blank_rows(&rows, pads_are_free, is_free)?;
    if pads_are_free {
        keep_free_columns(&mut rows, is_free);
    }

    let reading = legend.account.as_ref().map(|account| {
        let [first, last] = [0, rows.symbols.height() - 1].map(|row| rows.line_of(row).0);
        format!(
            "read lines {first} to {last} as a grid, its cells parted by {}\n{account}",
            survey.parting.name()
        )
    });
    let grid = rows.symbols.grid(is_free, pads_are_free);
    let has_unread_marks =
        legend.ends.iter().all(Result::is_err) && ends::marks(&rows.symbols).next().is_some();
    let plain = Maze::new(grid, Some(rows.symbols), legend.ends);
    let wall_advice = legend.wall_advice.unwrap_or(plain.wall_advice);
    let mut maze = Maze { has_unread_marks, wall_advice, reading, ..plain }.with_ends(request)?;
    if let Some(guess) = legend.guess {
        confirm(&mut maze, guess, request)?;
    }
    Ok(maze)
}

/// There a `_` is a wall under its cell, which is free.
fn refuse_line_art(rows: &[String], request: &Request) -> Result<(), String> {
    let has = |symbol: char| rows.iter().any(|row| row.contains(symbol));
    let has_a_roof = rows.first().is_some_and(|row| row.contains('_') && !row.contains('|'));
    let is_named_a_floor = !has(' ') && request.walls.as_ref().is_some_and(|walls| !walls.contains('_'));
    let has_floors = rows.iter().any(|row| row.contains("|_") || row.contains("_|"));
    if has_floors && (has_a_roof || has(' ')) && !is_named_a_floor {
        return Err("this is line art that draws floors with _, which cannot be read: \
                    each wall needs a cell of its own"
            .to_owned());
    }
    Ok(())
}

/// Whether free cells are spaces, which an editor may have trimmed from the ends of the rows.
fn is_floor_blank(symbols: &Symbols, is_free: impl Fn(char) -> bool) -> bool {
    symbols.count(' ') > 0 || symbols.found().iter().all(|found| found.count == 1 || !is_free(found.symbol))
}

/// A blank line can be a trimmed row of spaces, but not in a double-spaced file, nor as a breach of both side walls.
fn check_blank_rows(rows: &Rows, pads_are_free: bool, is_free: impl Fn(char) -> bool) -> Result<(), String> {
    let symbols = &rows.symbols;
    let blank_rows = || (0..symbols.height()).filter(|&row| symbols.span(row).is_empty());
    let Some(first) = blank_rows().next() else { return Ok(()) };
    let blank = blank_rows().count();
    let filled = symbols.height() - blank;
    let openings = |column: usize| border::free_in_column(symbols, column, &is_free).saturating_sub(blank);
    let has_side_walls = openings(0) + openings(symbols.width - 1) <= (filled / 5).max(2).min(filled / 2);
    let is_double_spaced = filled > 2 && blank + 1 >= filled;
    if !pads_are_free || has_side_walls || is_double_spaced {
        return Err(rows
            .line_of(first)
            .fault("a blank line between rows; a file holds one maze, with a row on each line"));
    }
    Ok(())
}

/// Columns of spaces at the right are cells if every row has them, unless they are outside a wall.
fn keep_free_columns(rows: &mut Rows, is_free: impl Fn(char) -> bool) {
    let symbols = &rows.symbols;
    let Some(width) = rows.untrimmed_width().filter(|&width| width > symbols.width) else { return };
    let fits = dante::maze::Size::new(width, symbols.height()).is_ok();
    if fits && !border::is_walled_at_right(symbols, is_free) {
        rows.symbols.width = width;
    }
}

/// Refuses a wall that the rules chose, if the maze looks more like one with its two symbols swapped.
fn confirm(maze: &mut Maze, guess: Guess, request: &Request) -> Result<(), String> {
    let Some(symbols) = &maze.symbols else { return Ok(()) };
    let wall = quoted(&guess.wall.to_string());
    let cause = match maze.known_ends() {
        [Some(from), Some(to)] => {
            maze.known_path =
                maze.grid.shortest_path(from, to).ok().flatten().map(|path| path.moves().collect());
            if maze.known_path.is_some() {
                return Ok(());
            }
            let swapped = symbols.grid(|symbol| Some(symbol) != guess.floor, false);
            if swapped.shortest_path(from, to) == Ok(None) {
                return Ok(());
            }
            format!("{wall} looks like the wall, but there is a path only if it is free")
        }
        _ if guess.may_be_a_field => format!("{wall} is on the border, but fills the inside too"),
        _ => return Ok(()),
    };
    let choices: Vec<String> =
        [Some(guess.wall), guess.floor].iter().flatten().map(char::to_string).collect();
    Err(question::about_walls(&cause, symbols, &choices, request))
}
