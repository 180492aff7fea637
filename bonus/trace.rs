//! What `--verbose` writes on standard error. If nobody reads it any more, only the trace ends.

use std::io::{self, BufWriter, StderrLock, Write};

use dante::Cell;

use crate::search::{letter, Tree};

/// The moves that a line shows.
const LAST_MOVES: usize = 12;

type Sink = BufWriter<StderrLock<'static>>;

/// What is still in its buffer is written when it is dropped.
pub struct Trace(Option<Sink>);

impl Trace {
    pub fn new() -> Self {
        Self(Some(BufWriter::with_capacity(1 << 16, io::stderr().lock())))
    }

    pub fn line(&mut self, text: &str) {
        self.write(|sink| writeln!(sink, "{text}"));
    }

    /// A cell that a search takes up, and the last moves that led there.
    pub fn cell(&mut self, cell: Cell, tree: &Tree) {
        self.write(|sink| write_cell(cell, tree, sink));
    }

    fn write(&mut self, write: impl FnOnce(&mut Sink) -> io::Result<()>) {
        if self.0.as_mut().is_some_and(|sink| write(sink).is_err()) {
            self.0 = None;
        }
    }
}

fn write_cell(cell: Cell, tree: &Tree, sink: &mut Sink) -> io::Result<()> {
    // The line is built from its end, as the moves are.
    let mut line = [b'\n'; LAST_MOVES + 1];
    let mut earlier = tree.moves_back(cell);
    let mut shown = 0;
    for direction in earlier.by_ref().take(LAST_MOVES) {
        shown += 1;
        line[LAST_MOVES - shown] = letter(direction);
    }
    let lead = match earlier.next() {
        Some(_) => " ...",
        None if shown == 0 => " -",
        None => " ",
    };
    write!(sink, "{cell}")?;
    sink.write_all(lead.as_bytes())?;
    sink.write_all(&line[LAST_MOVES - shown..])
}
