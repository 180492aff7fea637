//! A maze in half blocks, two cells to a character, which shows four times as many as whole ones do.

use std::io::{self, Write};

use super::ink::Ink;
use super::terminal::{View, END_PEN, GOAL, START};
use crate::colour::Pen;

pub fn print(view: &View, out: &mut impl Write) -> io::Result<()> {
    let layout = &view.picture.layout;
    let size = layout.pixels();
    for y in (0..size.height).step_by(2) {
        let upper = view.looks(y / layout.scale);
        let lower = if y + 1 < size.height {
            view.looks((y + 1) / layout.scale)
        } else {
            vec![Ink::FREE; size.width]
        };
        let mut line = String::new();
        let mut before = Pen::PLAIN;
        for (upper, lower) in upper.into_iter().zip(lower) {
            let (character, pen) = character(view, [upper, lower]);
            line += &view.colour.switch(before, pen);
            line.push(character);
            before = pen;
        }
        writeln!(out, "{line}{}", view.colour.switch(before, Pen::PLAIN))?;
    }
    Ok(())
}

/// A wall has the text's own colour and a free cell the ground's, so a wall must be the half that is drawn, and a
/// free cell the half that is not.
fn character(view: &View, looks: [Ink; 2]) -> (char, Pen) {
    let [upper, lower] = looks.map(|look| view.colour_of(look));
    let is_plain = upper.is_none() && lower.is_none();
    match looks {
        _ if looks.contains(&GOAL) => ('G', END_PEN),
        _ if looks.contains(&START) => ('S', END_PEN),
        _ if !is_plain && !view.colour.is_on() => (without_colour(looks), Pen::PLAIN),
        [Ink::WALL, Ink::WALL] => ('█', Pen::PLAIN),
        [Ink::FREE, Ink::FREE] => (' ', Pen::PLAIN),
        [Ink::FREE, _] | [_, Ink::WALL] => ('▄', Pen { text: lower, ground: upper }),
        _ => ('▀', Pen { text: upper, ground: lower }),
    }
}

/// No character has a half of each of three kinds, so the more telling half gets it all.
fn without_colour(looks: [Ink; 2]) -> char {
    if looks.contains(&Ink::MARKED) {
        'o'
    } else if looks.contains(&Ink::WALL) {
        '▓'
    } else {
        '░'
    }
}
