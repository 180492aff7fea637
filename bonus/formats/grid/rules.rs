//! The few rules that tell a grid's walls and ends. The manual states them.

use std::cmp::Reverse;

use super::border::{border, count_on_border};
use super::ends::{self, marks, FLOORS};
use super::legend::{Account, Guess, Legend};
use super::question::{self, quoted};
use crate::formats::request::Request;
use crate::formats::symbols::Symbols;

/// The legend of a grid whose walls are not named.
pub fn infer(symbols: &Symbols, request: &Request) -> Result<Legend, String> {
    let ground = ground(symbols);
    let ask = || {
        let choices = likely_walls(symbols);
        question::about_walls("cannot tell which symbols are walls", symbols, &choices, request)
    };
    let marks: Vec<char> = marks(symbols).collect();
    // With one symbol to repeat, one that occurs once could be the only wall.
    let most_marks = if ground.len() == 2 || ends::pair(&marks).is_some() { 2 } else { 0 };
    if ground.len() > 2 || marks.len() > most_marks {
        return Err(ask());
    }
    let (floors, others): (Vec<char>, Vec<char>) =
        ground.iter().partition(|&&symbol| FLOORS.contains(symbol));
    let (guess, reason) = match (&floors[..], &others[..]) {
        ([] | [_], []) => return Ok(legend(symbols, "", "there is no wall".to_owned())),
        (&[floor], &[wall]) => {
            let guess = Guess { wall, floor: Some(floor), may_be_a_field: false };
            (guess, format!("{} is a floor", quoted(&floor.to_string())))
        }
        _ => (by_border(symbols, &ground, &marks).ok_or_else(ask)?, "it is on the border".to_owned()),
    };
    let wall = guess.wall.to_string();
    let account = format!("the wall is {}, since {reason}", quoted(&wall));
    Ok(Legend { guess: Some(guess), ..legend(symbols, &wall, account) })
}

/// The legend of a grid whose walls are named.
pub fn with_walls(symbols: &Symbols, walls: &str, request: &Request) -> Result<Legend, String> {
    if ground(symbols).len() > 1 && walls.chars().all(|wall| symbols.count(wall) == 0) {
        let cause = format!("the maze has none of the walls {}", quoted(walls));
        return Err(question::about_walls(&cause, symbols, &likely_walls(symbols), request));
    }
    Ok(legend(symbols, walls, format!("the walls are {}, as named", quoted(walls))))
}

fn legend(symbols: &Symbols, walls: &str, account: String) -> Legend {
    let (ends, shown_by) = ends::find(symbols, walls).unzip();
    Legend {
        walls: walls.to_owned(),
        ends: ends.map_or([None; 2], |ends| ends.map(Some)),
        account: Some(Account { walls: account, ends: shown_by }),
        ..Legend::default()
    }
}

/// The symbols that are not marks.
fn ground(symbols: &Symbols) -> Vec<char> {
    let marks: Vec<char> = marks(symbols).collect();
    symbols.found().iter().map(|found| found.symbol).filter(|symbol| !marks.contains(symbol)).collect()
}

/// The symbol that is on nine tenths of the border, leaving out the marks.
fn by_border(symbols: &Symbols, ground: &[char], marks: &[char]) -> Option<Guess> {
    let size = symbols.size();
    let unmarked = border(size).filter(|&cell| !marks.contains(&symbols.get(cell))).count();
    let counts = ground.iter().map(|&symbol| (symbol, count_on_border(symbols, symbol)));
    let (wall, outside) =
        counts.max_by_key(|&(_, count)| count).filter(|&(_, count)| 10 * count >= 9 * unmarked)?;
    let inside = size.cells() - border(size).count();
    let may_be_a_field = 4 * symbols.count(wall).saturating_sub(outside) >= 3 * inside;
    Some(Guess { wall, floor: ground.iter().copied().find(|&symbol| symbol != wall), may_be_a_field })
}

/// What to offer for `--wall`, the likeliest first.
fn likely_walls(symbols: &Symbols) -> Vec<String> {
    let marks: Vec<char> = marks(symbols).collect();
    let ends = ends::pair(&marks).map(Vec::from).unwrap_or_default();
    let all = symbols.found().iter().map(|found| found.symbol);
    let mut solid: Vec<char> =
        all.filter(|symbol| !FLOORS.contains(*symbol) && !ends.contains(symbol)).collect();
    solid.sort_by_cached_key(|&symbol| (marks.contains(&symbol), Reverse(count_on_border(symbols, symbol))));
    if marks.len() <= 2 && solid.len() > marks.len() + 1 {
        solid.retain(|symbol| !marks.contains(symbol));
    }
    let mut choices: Vec<String> = solid.iter().take(2).map(char::to_string).collect();
    if solid.len() > 1 && FLOORS.chars().any(|floor| symbols.count(floor) > 0) {
        choices = vec![solid.iter().collect(), solid[0].to_string()];
    }
    if choices.is_empty() {
        choices.extend(symbols.found().iter().take(2).map(|found| found.symbol.to_string()));
    }
    choices
}
