//! A maze in its file's own symbols, with a path or the reachable cells marked: as text, or as HTML.

use std::io::{self, Write};

use dante::Cell;

use super::scene::{Meaning, Scene};
use super::svg::escaped;
use crate::bitmap::bytes_of;
use crate::colour::{Colour, Hue};
use crate::pieces::{Padded, Pieces};

/// What a cell is to the search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Marked,
    Start,
    Goal,
}

const ROLES: [Role; 4] = [Role::Plain, Role::Marked, Role::Start, Role::Goal];

/// With no colour to show them, the marked cells change their symbol. So do spaces, which take no colour.
pub fn print(scene: &Scene, ends: [Cell; 2], colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let maze = scene.maze;
    let mark =
        maze.unused_symbol(if scene.meaning() == Some(Meaning::Reachable) { "~-≈" } else { "o+•" });
    let end_mark = |end: Cell, marks: &str| (!maze.is_signposted(end)).then(|| maze.unused_symbol(marks));
    let start_mark = end_mark(ends[0], "SA?");
    let goal_mark = end_mark(ends[1], "EB!");
    let shown = |symbol: char, role: Role| match role {
        Role::Plain => symbol,
        Role::Marked if colour.is_on() && symbol != ' ' => symbol,
        Role::Marked => maze.emphasis.map_or(mark, |emphasised| emphasised(symbol)),
        Role::Start => start_mark.unwrap_or(symbol),
        Role::Goal => goal_mark.unwrap_or(symbol),
    };
    let hue = |role: Role| if role == Role::Plain { Hue::Plain } else { scene.hue() };
    let change = |before: Role, role: Role| colour.change(hue(before), hue(role));
    print_cells::<16>(scene, ends, |symbol, role| shown(symbol, role).to_string(), change, out)
}

/// The colours are backgrounds, which show on spaces, and need no style sheet.
pub fn print_html(scene: &Scene, ends: [Cell; 2], out: &mut impl Write) -> io::Result<()> {
    let marked =
        if scene.hue() == Hue::Red { "color:#900;background:#fbb" } else { "color:#060;background:#9e9" };
    let opening = |role: Role| match role {
        Role::Plain => String::new(),
        Role::Marked => format!(r#"<span style="{marked}">"#),
        Role::Start | Role::Goal => r#"<span style="color:#03a;background:#acf">"#.to_owned(),
    };
    let change = |before: Role, role: Role| match before {
        _ if before == role => String::new(),
        Role::Plain => opening(role),
        _ => format!("</span>{}", opening(role)),
    };
    writeln!(out, r#"<pre style="line-height:1.15">"#)?;
    print_cells::<64>(scene, ends, |symbol, _| escaped(&symbol.to_string()), change, out)?;
    writeln!(out, "</pre>")
}

/// `spell` gives the text of a cell, and `change` what stands between cells of two roles. Both fit in `ROOM`.
fn print_cells<const ROOM: usize>(
    scene: &Scene,
    ends: [Cell; 2],
    spell: impl Fn(char, Role) -> String,
    change: impl Fn(Role, Role) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    // By the roles of the cell before and of this one.
    let pieces: Vec<[Padded<ROOM>; 16]> = scene.maze.symbol_table(|symbol| {
        let piece = |before: Role, role: Role| Padded::new(change(before, role) + &spell(symbol, role));
        std::array::from_fn(|both| piece(ROLES[both / 4], ROLES[both % 4]))
    });
    let line_ends = ROLES.map(|last| change(last, Role::Plain) + "\n");
    let mut out = Pieces::new(out);
    for row in 0..scene.maze.size.height() {
        let codes = scene.maze.symbol_codes(row);
        let roles = roles(scene, ends, row);
        let mut both = 0;
        let cells = codes.iter().zip(&roles).map(|(&code, &role)| {
            both = both << 2 | usize::from(role);
            [&pieces[usize::from(code)][both % 16]]
        });
        out.write(cells, &line_ends[usize::from(roles[roles.len() - 1])])?;
    }
    Ok(())
}

/// For each cell of a row, the number of its role. The ends of Dante text have none of their own.
fn roles(scene: &Scene, ends: [Cell; 2], row: usize) -> Vec<u8> {
    let maze = scene.maze;
    let marked = scene.marked.iter().flat_map(|(_, marked)| marked.row(row * maze.spacing()));
    let mut roles = maze.in_own_cells(bytes_of(marked, maze.grid.size().width()));
    for (end, role) in [(ends[1], Role::Goal), (ends[0], Role::Start)] {
        if end.row == row && maze.has_own_symbols() && maze.is_free(end) {
            roles[end.column] = role as u8;
        }
    }
    roles
}
