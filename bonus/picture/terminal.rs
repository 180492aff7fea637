//! A maze in block characters, two to a cell, so that cells look square.

use std::io::{self, Write};

use super::scene::{Ink, Meaning, Scene};
use crate::colour::{Colour, Hue};

/// The characters across a cell, at scale 1.
pub const CELL_WIDTH: usize = 2;

pub fn print(scene: &Scene, scale: usize, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let shade = if matches!(scene.meaning(), Some(Meaning::Reachable | Meaning::Searched)) {
        "░░"
    } else {
        "▒▒"
    };
    let blocks =
        if colour.is_on() { ["██", "  ", "██", "██"] } else { ["██", "  ", shade, "▓▓"] };
    let hues = [Hue::Plain, Hue::Plain, scene.hue(), Hue::Blue];
    // Which cell comes next is a coin toss, so each is one copy of a fixed size, from a table, with no branch.
    let texts = Ink::ALL.map(|before| {
        Ink::ALL.map(|ink| {
            let (mut text, mut hue) = ([0; 16], hues[before as usize]);
            let mut rest = &mut text[..];
            colour.change(&mut hue, hues[ink as usize], &mut rest)?;
            rest.write_all(blocks[ink as usize].as_bytes())?;
            let length = 16 - rest.len();
            io::Result::Ok((text, length))
        })
    });
    let texts: Vec<([u8; 16], usize)> = texts.into_iter().flatten().collect::<io::Result<_>>()?;
    let mut line = vec![0; 16 * scene.size().width() * scale];
    scene.rows(|inks| {
        let (mut before, mut length) = (Ink::Wall, 0);
        for &ink in inks {
            for _ in 0..scale {
                let (text, used) = &texts[4 * before as usize + ink as usize];
                line[length..length + 16].copy_from_slice(text);
                (before, length) = (ink, length + used);
            }
        }
        (0..scale).try_for_each(|_| {
            out.write_all(&line[..length])?;
            colour.change(&mut { hues[before as usize] }, Hue::Plain, out)?;
            out.write_all(b"\n")
        })
    })
}
