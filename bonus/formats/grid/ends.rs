//! Where a grid shows its ends to be.

use dante::Cell;

use super::border::gaps;
use crate::formats::symbols::Symbols;

/// The symbols that look like free cells.
pub const FLOORS: &str = " ._";
/// The marks of a start and of a goal, in either case.
const PAIRS: [[char; 2]; 5] = [['s', 'e'], ['s', 'f'], ['s', 'g'], ['s', 't'], ['a', 'b']];

/// The symbols that occur once, but for floors.
pub fn marks(symbols: &Symbols) -> impl Iterator<Item = char> + '_ {
    let single = symbols.found().iter().filter(|found| found.count == 1);
    single.map(|found| found.symbol).filter(|&symbol| !FLOORS.contains(symbol))
}

/// The marks of the start and of the goal, if just one pair is among these.
pub fn pair(marks: &[char]) -> Option<[char; 2]> {
    let all = marks.iter().flat_map(|&start| marks.iter().map(move |&goal| [start, goal]));
    let mut pairs = all.filter(|pair| PAIRS.contains(&pair.map(|mark| mark.to_ascii_lowercase())));
    pairs.next().filter(|_| pairs.next().is_none())
}

/// The marks that are not walls.
pub fn free_marks(symbols: &Symbols, walls: &str) -> Vec<char> {
    marks(symbols).filter(|&mark| !walls.contains(mark)).collect()
}

/// The start and the goal, and what shows them.
pub fn find(symbols: &Symbols, walls: &str) -> Option<([Cell; 2], String)> {
    let marks = free_marks(symbols, walls);
    // With a third mark, one of the pair could be a treasure or a fire.
    if let Some([start, goal]) = pair(&marks).filter(|_| marks.len() == 2) {
        return Some(([symbols.only(start)?, symbols.only(goal)?], format!("'{start}' and '{goal}'")));
    }
    if walls == "X" && symbols.are_among("X*o") && symbols.count('*') > 0 {
        let corners = symbols.size().corners();
        if corners.iter().all(|&corner| symbols.get(corner) != 'X') {
            return Some((corners, "the corners, as in a Dante maze".to_owned()));
        }
    }
    if !marks.is_empty() {
        return None;
    }
    // The padding of a short row is a gap only where spaces are cells.
    let is_free = |symbol: char| !walls.contains(symbol) && symbols.count(symbol) > 0;
    gaps(symbols, is_free).map(|ends| (ends, "the two gaps in the outer wall".to_owned()))
}
