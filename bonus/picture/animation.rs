//! Plays a search in the terminal.
//!
//! Each frame moves the cursor up and prints over the last, in one write. No mode is changed, so stopping at any
//! moment leaves nothing to restore.

use std::io::{self, IsTerminal, Write};
use std::thread::sleep;
use std::time::{Duration, Instant};

use dante::program::Error;

use super::ink::SHADES;
use super::layout::{Extent, Layout, Picture};
use super::terminal::{Density, View};
use crate::colour::{obeys_escape_codes, Colour};
use crate::os::terminal_size;

const FRAME: Duration = Duration::from_millis(40);

/// How a picture fits the terminal, or why it cannot be played there.
pub fn density(layout: &Layout) -> Result<Density, Error> {
    const INSTEAD: &str = "-o NAME.gif writes it to a file";
    if !io::stdout().is_terminal() {
        return Err(Error::Refused(format!("--animate needs standard output to be a terminal; {INSTEAD}")));
    }
    let (columns, rows) = terminal_size();
    // The cursor takes a row.
    Density::fitting(layout, Extent { width: columns, height: rows - 1 }).ok_or_else(|| {
        let least = Density::Halves.extent(layout);
        let needed = format!("{} columns and {} rows", least.width, least.height + 1);
        Error::Refused(format!(
            "the maze is too large to animate: it needs {needed}, \
             and the terminal has {columns} and {rows}; {INSTEAD}"
        ))
    })
}

/// A terminal that cannot move its cursor gets only the last frame.
pub fn play(picture: &Picture, density: Density, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let mut rewind = String::new();
    let mut show = |moment: Option<usize>| {
        let mut frame = rewind.clone().into_bytes();
        rewind = format!("\x1b[{}A", density.extent(&picture.layout).height);
        View { picture, colour, density, moment }.print(&mut frame)?;
        out.write_all(&frame)?;
        out.flush()
    };
    let searched = picture.scene.searched.as_ref().filter(|_| obeys_escape_codes(&io::stdout()));
    // A short search has a frame for each cell.
    let frames = searched.map_or(0, |searched| searched.count.min(SHADES));
    let mut due = Instant::now();
    for frame in 0..frames {
        due += FRAME;
        // A slow terminal loses frames, not time.
        if Instant::now() < due {
            show(Some(frame * SHADES / frames))?;
            sleep(due.saturating_duration_since(Instant::now()));
        }
    }
    show(None)
}
