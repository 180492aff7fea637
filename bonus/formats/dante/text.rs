//! A Dante file as it was written: its grid, and the `o` marks and the forms that the parser reports.

use std::io::Read;

use dante::machine::Cpu;
use dante::maze::{Form, Place, Witness};
use dante::program::Input;
use dante::{Cell, Grid, ReadError};

use crate::bitmap::{Bitmap, Sparse};

pub struct Text {
    pub grid: Grid,
    pub marks: Option<Bitmap>,
    /// The first of each, in the order of the text.
    pub forms: Vec<(Form, Place)>,
    /// The line of the first row.
    first_line: usize,
}

impl Text {
    pub fn read(mut source: impl Read) -> Result<Self, ReadError> {
        Grid::read_witnessed(&mut source, &mut Cpu::best()).map(Self::new)
    }

    /// Reads a file, of which `head` has been taken already. A large one is read on two threads.
    pub fn load(input: &Input, head: &[u8], cpu: &mut Cpu) -> Result<Self, ReadError> {
        input.read_witnessed(head, cpu).map(Self::new)
    }

    fn new((grid, mut seen): (Grid, Seen)) -> Self {
        seen.forms.sort_by_key(|&(_, place)| place);
        Self { marks: seen.marks.bitmap(grid.size()), grid, forms: seen.forms, first_line: seen.first_line }
    }

    pub fn place(&self, cell: Cell) -> Place {
        Place { line: self.first_line + cell.row, column: cell.column + 1 }
    }
}

#[derive(Clone, Default)]
struct Seen {
    first_line: usize,
    width: usize,
    marks: Sparse,
    forms: Vec<(Form, Place)>,
}

impl Witness for Seen {
    fn first_row(&mut self, line: usize, width: usize) {
        self.first_line = line;
        self.width = width;
    }

    #[inline]
    fn form(&mut self, form: Form, place: Place) {
        if !self.forms.iter().any(|&(known, _)| known == form) {
            self.forms.push((form, place));
        }
    }

    #[inline]
    fn marks(&mut self, first: Cell, bits: u64) {
        self.marks.add(first, bits, self.width);
    }

    fn absorb(&mut self, later: Self) {
        self.marks.append(later.marks);
        for (form, place) in later.forms {
            self.form(form, place);
        }
    }
}
