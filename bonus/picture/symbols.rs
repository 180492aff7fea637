//! A maze in its file's own symbols, with a path or the reachable cells marked: as text, or as HTML.

use std::io::{self, Write};

use dante::Cell;

use super::pieces::{Piece, Pieces};
use super::scene::{Meaning, Scene};
use super::svg::escaped;
use crate::colour::{Colour, Hue};
use crate::formats::Maze;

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
    print_cells(scene, ends, |symbol, role| shown(symbol, role).to_string(), change, out)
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
    print_cells(scene, ends, |symbol, _| escaped(&symbol.to_string()), change, out)?;
    writeln!(out, "</pre>")
}

/// `spell` gives the text of a cell, and `change` what stands between cells of two roles.
fn print_cells(
    scene: &Scene,
    ends: [Cell; 2],
    spell: impl Fn(char, Role) -> String,
    change: impl Fn(Role, Role) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    let pieces = scene.maze.symbol_table(|symbol| ROLES.map(|role| Piece::new(spell(symbol, role))));
    let changes = ROLES.map(|before| ROLES.map(|role| change(before, role)));
    let mut out = Pieces::new(out);
    for row in 0..scene.maze.size.height() {
        let codes = scene.maze.symbol_codes(row);
        let roles = roles(scene, ends, row);
        let mut column = 0;
        let mut before = Role::Plain;
        while let Some(&role) = roles.get(column) {
            let run = roles[column..].iter().take_while(|&&other| other == role).count();
            let cells =
                codes[column..][..run].iter().map(|&code| [&pieces[usize::from(code)][role as usize]]);
            out.write(std::iter::empty::<[&Piece; 1]>(), &changes[before as usize][role as usize])?;
            out.write(cells, "")?;
            column += run;
            before = role;
        }
        out.write(std::iter::empty::<[&Piece; 1]>(), &format!("{}\n", changes[before as usize][0]))?;
    }
    Ok(())
}

fn roles(scene: &Scene, ends: [Cell; 2], row: usize) -> Vec<Role> {
    let maze: &Maze = scene.maze;
    let role = |column: usize| ROLES[usize::from(scene.is_marked(maze.lowered(Cell { row, column })))];
    let mut roles: Vec<Role> = (0..maze.size.width()).map(role).collect();
    for (end, role) in [(ends[1], Role::Goal), (ends[0], Role::Start)] {
        if end.row == row && maze.has_own_symbols() && maze.is_free(end) {
            roles[end.column] = role;
        }
    }
    roles
}
