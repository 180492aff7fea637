//! Reads a grid from a string, a stream or a file.
//!
//! A large file is read by two threads. The second guesses where a middle row starts, from the length of the
//! first line, and parses from there. If the first thread finds that row elsewhere, or the second finds a
//! fault, the first just reads on. So the result, and any message, is always that of a single pass.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::str::FromStr;

use super::fault::{Fault, ReadError};
use super::geometry::Size;
use super::grid::Grid;
use super::parse::Parser;
use super::plane::{Layout, Plane, BAND, TOP};
use super::reader::{Reader, ALL_ROWS, FIRST_BLOCK};
use super::witness::Witness;
use crate::machine::memory::has_room;
use crate::machine::Cpu;

/// From this many bytes on, a file repays a second thread.
const LARGE_FILE: usize = 2_000_000;

impl Grid {
    /// Reads a maze of `X` and `*`, in any of the forms that `solver` takes. `source` needs no buffer.
    pub fn read(mut source: impl Read) -> Result<Self, ReadError> {
        Self::read_on(&mut source, &mut Cpu::best())
    }

    #[doc(hidden)]
    pub fn read_on(source: &mut dyn Read, cpu: &mut Cpu) -> Result<Self, ReadError> {
        Self::read_witnessed(source, cpu).map(|(grid, ())| grid)
    }

    #[doc(hidden)]
    pub fn read_witnessed<W: Witness>(source: &mut dyn Read, cpu: &mut Cpu) -> Result<(Self, W), ReadError> {
        read(source, None, cpu)
    }

    /// Reads `head`, which has been taken from a file, and then the `rest` of that file.
    pub(crate) fn read_file<W: Witness>(
        head: &[u8],
        rest: impl Read,
        file: &File,
        cpu: &mut Cpu,
    ) -> Result<(Self, W), ReadError> {
        read(&mut head.chain(rest), (head.len() <= FIRST_BLOCK).then_some(file), cpu)
    }
}

impl FromStr for Grid {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Self::read(text.as_bytes()).map_err(|error| match error {
            ReadError::Fault(fault) => fault,
            ReadError::Io(_) => unreachable!("reading a slice cannot fail"),
        })
    }
}

/// `file`, if given, is what `source` reads from after its first block.
fn read<W: Witness>(
    source: &mut dyn Read,
    file: Option<&File>,
    cpu: &mut Cpu,
) -> Result<(Grid, W), ReadError> {
    let mut reader = Reader::new(Parser::default(), cpu.vectors);
    let mut words = Vec::new();
    reader.begin(source)?;
    reader.parse_growing(source, 1, &mut words)?;
    if let Some(rest) = file.and_then(Section::rest_of).filter(|_| reader.parser.rows == 1) {
        if make_room(&reader, rest, &mut words) {
            if let Some(size) = read_halves(&mut reader, rest, &mut words, cpu)? {
                return Ok((grid_of(size, words), reader.parser.witness));
            }
        }
    }
    reader.parse_growing(source, ALL_ROWS, &mut words)?;
    Ok((grid_of(reader.parser.finish()?, words), reader.parser.witness))
}

fn grid_of(size: Size, mut words: Vec<u16>) -> Grid {
    let layout = Layout::new(size.width());
    words.resize(layout.words(size.height()), 0);
    Grid { size, free: Plane { layout, words } }
}

/// Makes room for the rest of a file, if there is the memory. If not, an early fault can still be named.
fn make_room(reader: &Reader<impl Witness>, rest: Section, words: &mut Vec<u16>) -> bool {
    let needed = reader.parser.words_for(reader.waiting() + rest.length());
    if !has_room(2 * needed) {
        return false;
    }
    let first_row = std::mem::replace(words, vec![0; needed]);
    words.iter_mut().zip(first_row).for_each(|(word, cells)| *word = cells);
    true
}

/// After the first row, tries to read the rest on two threads. Returns the size if that finished the job.
fn read_halves(
    reader: &mut Reader<impl Witness>,
    rest: Section,
    words: &mut [u16],
    cpu: &mut Cpu,
) -> Result<Option<Size>, ReadError> {
    let unparsed = reader.waiting() + rest.length();
    let height = reader.parser.likely_height(unparsed);
    // It starts a band, so that the threads share no word.
    let middle = height / 2 / BAND * BAND + BAND - TOP;
    cpu.hire_helper(unparsed >= LARGE_FILE);
    if middle >= height || !cpu.has_helper() {
        return Ok(None);
    }
    let Some(guess) = (rest.end + (middle - 1) * reader.parser.line_length()).checked_sub(unparsed) else {
        return Ok(None);
    };
    let mut file = rest.file;
    let (upper, lower) = words.split_at_mut(Layout::new(reader.parser.width).band_start(middle));
    let mut second = Reader::new(reader.parser.at_row(middle), cpu.vectors);
    let (upper_result, size) = cpu.both(
        || reader.parse(&mut file, middle, upper),
        || {
            second.parse(&mut Section { at: guess, ..rest }, ALL_ROWS, lower).ok()?;
            second.parser.finish().ok().filter(|size| size.height() > middle)
        },
    );
    upper_result?;
    let guessed_right = file.stream_position()? as usize == guess + reader.waiting();
    if size.is_some() && guessed_right && reader.parser.rows == middle {
        file.seek(SeekFrom::End(0))?;
        reader.parser.witness.absorb(second.parser.witness);
        return Ok(size);
    }
    lower.fill(0);
    Ok(None)
}

/// Part of a file, read without moving the file's own position.
#[derive(Clone, Copy)]
struct Section<'a> {
    file: &'a File,
    at: usize,
    end: usize,
}

impl<'a> Section<'a> {
    /// What is left of a file, unless it is a pipe or the like.
    fn rest_of(mut file: &'a File) -> Option<Self> {
        let at = file.stream_position().ok()? as usize;
        let end = file.metadata().ok()?.len() as usize;
        (0 < at && at <= end).then_some(Self { file, at, end })
    }

    fn length(self) -> usize {
        self.end - self.at
    }
}

impl Read for Section<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.length());
        let count = self.file.read_at(&mut buffer[..most], self.at as u64)?;
        self.at += count;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A wrong guess gives the right grid too, so only this shows that the second thread's half is ever used.
    #[test]
    fn the_second_thread_reads_half_of_a_regular_file() {
        let name = std::env::temp_dir().join(format!("dante-halves-{}", std::process::id()));
        let mut cpu = Cpu::all().last().unwrap();
        for line in ["*X*\n", "*X*\r\n", "*X* \t\n"] {
            std::fs::write(&name, line.repeat(20_000)).unwrap();
            let file = File::open(&name).unwrap();
            std::fs::remove_file(&name).unwrap();
            let mut reader = Reader::new(Parser::<()>::default(), cpu.vectors);
            let mut words = Vec::new();
            reader.parse_growing(&mut &file, 1, &mut words).unwrap();
            let rest = Section::rest_of(&file).unwrap();
            assert!(make_room(&reader, rest, &mut words));
            assert_eq!(
                read_halves(&mut reader, rest, &mut words, &mut cpu).unwrap(),
                Size::new(3, 20_000).ok()
            );
            assert!(reader.parser.rows < 11_000);
        }
    }
}
