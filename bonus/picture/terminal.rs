//! A maze in block characters, two to a cell, so that cells look square.

use std::io::{self, Write};
use std::iter::repeat;
use std::mem::replace;

use super::pieces::{Piece, Pieces};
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
    let change = |before: Ink, ink: Ink| colour.change(hues[before as usize], hues[ink as usize]);
    let cells = Ink::ALL
        .map(|before| Ink::ALL.map(|ink| Piece::new([change(before, ink), blocks[ink as usize]].concat())));
    let (mut out, mut scaled) = (Pieces::new(out), Vec::new());
    scene.rows(|inks| {
        if scale > 1 {
            scaled.clear();
            scaled.extend(inks.iter().flat_map(|&ink| repeat(ink).take(scale)));
        }
        let inks = if scale > 1 { &scaled } else { inks };
        let end = [change(inks[inks.len() - 1], Ink::Wall), "\n"].concat();
        (0..scale).try_for_each(|_| {
            let mut before = Ink::Wall;
            out.write(
                inks.iter().map(|&ink| [&cells[replace(&mut before, ink) as usize][ink as usize]]),
                &end,
            )
        })
    })
}
