//! Any grid of one-character cells. With no options it is read right or refused, never guessed at.

mod border;
mod ends;
mod legend;
mod margins;
mod question;
mod rules;

pub use border::border;
pub use ends::pair;
pub use legend::{Account, Legend, LegendTest};

use super::foreign;
use super::head::Source;
use super::maze::Maze;
use super::request::Request;
use super::rows::{Rows, Settings, Survey};
use legend::Guess;
use question::quoted;

/// `fixed` are the tests of the formats whose symbols have one meaning.
pub fn read(source: &Source, request: &Request, fixed: &[LegendTest]) -> Result<Maze, String> {
    let survey = Survey::of(&source.head.lines, request.walls.as_deref().unwrap_or(""));
    let first_rows = source.head.lines.iter().map(String::as_str).skip_while(|line| survey.is_note(line));
    foreign::refuse_line_art(&first_rows.collect::<Vec<_>>(), request)?;
    let mut rows = Rows::read(&mut source.lines(), &Settings { survey: Some(&survey), ..Settings::ANY })?;
    let legend = choose_legend(&rows, request, fixed)?;

    let is_free = |symbol: char| !legend.walls.contains(symbol);
    margins::check_blank_rows(&rows, is_free)?;
    let pads_are_free = margins::is_floor_blank(&rows.symbols, is_free);
    if pads_are_free {
        margins::keep_free_columns(&mut rows, is_free);
    }
    let grid = rows.symbols.grid(is_free, pads_are_free);

    let ask = || question::about_ends(&rows.symbols, &legend, request);
    let ends = legend.ends.map(|end| end.ok_or_else(ask));
    let reading = legend.account.map(|account| describe(&rows, &survey, &account, request));
    let has_unread_marks = legend.ends == [None; 2] && ends::marks(&rows.symbols).next().is_some();
    let plain = Maze::new(grid, Some(rows.symbols), ends);
    let wall_advice = legend.wall_advice.unwrap_or(plain.wall_advice);
    let mut maze = Maze { has_unread_marks, wall_advice, reading, ..plain }.with_ends(request)?;
    if let [Some(start), Some(goal)] = legend.ends {
        // Gaps do not tell which end is which, and `S` can be a sortie: an option may name either.
        match (request.ends.map(|end| end.is_some()), maze.known_ends()) {
            ([true, false], [from, _]) if from == Some(goal) => maze.ends[1] = Ok(start),
            ([false, true], [_, to]) if to == Some(start) => maze.ends[0] = Ok(goal),
            _ => {}
        }
    }
    if let Some(guess) = legend.guess {
        confirm(&mut maze, guess, request)?;
    }
    Ok(maze)
}

fn choose_legend(rows: &Rows, request: &Request, fixed: &[LegendTest]) -> Result<Legend, String> {
    let symbols = &rows.symbols;
    match (&request.walls, fixed.iter().find_map(|test| test(symbols))) {
        (None, Some(legend)) => Ok(legend),
        (Some(walls), Some(legend)) if *walls == legend.walls => Ok(legend),
        (Some(walls), _) => rules::with_walls(symbols, walls, request),
        (None, None) => rules::infer(symbols, request),
    }
}

/// How the file was read.
fn describe(rows: &Rows, survey: &Survey, account: &Account, request: &Request) -> String {
    let first = rows.line_of(0).0;
    let last = rows.line_of(rows.symbols.height() - 1).0;
    let ends = match &account.ends {
        Some(shown_by) if request.ends.iter().any(Option::is_none) => {
            format!("the file's ends are {shown_by}")
        }
        _ => "the ends are as named".to_owned(),
    };
    let parting = survey.parting.name();
    format!(
        "read lines {first} to {last} as a grid, its cells parted by {parting}\n{}; {ends}",
        account.walls
    )
}

/// Refuses a wall that the rules chose, if the maze looks more like one with its two symbols swapped.
fn confirm(maze: &mut Maze, guess: Guess, request: &Request) -> Result<(), String> {
    let Some(symbols) = &maze.symbols else { return Ok(()) };
    let mut doubt = guess.may_be_a_field.then_some("it fills the inside too");
    if let [Some(from), Some(to)] = maze.known_ends() {
        if let Ok(Some(path)) = maze.grid.shortest_path(from, to) {
            maze.known_path = Some(path.moves().collect());
            return Ok(());
        }
        let swapped = symbols.grid(|symbol| Some(symbol) != guess.floor, false);
        if let Ok(Some(_)) = swapped.shortest_path(from, to) {
            doubt = Some("there is a path only if it is free");
        }
    }
    let Some(doubt) = doubt else { return Ok(()) };
    let cause = format!("{} looks like the wall, but {doubt}", quoted(&guess.wall.to_string()));
    let choices: Vec<String> =
        [Some(guess.wall), guess.floor].iter().flatten().map(char::to_string).collect();
    Err(question::about_walls(&cause, symbols, &choices, request))
}
