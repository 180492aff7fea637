//! The parser, against the reference's line-by-line one.

use std::collections::BTreeSet;
use std::io::{self, Read};

use dante::generator::Random;
use dante::machine::Cpu;
use dante::maze::{Form, Place, Witness};
use dante::program::Input;
use dante::{Cell, Fault, Grid, Limit, Size, SizeError};

use crate::reference::{Maze, Refusal};
use crate::support::{maze_of_kind, Folder};

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], Random);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = 1 << self.1.below(8);
        let most = buffer.len().min(1 + self.1.below(most));
        self.0.read(&mut buffer[..most])
    }
}

fn printed(grid: &Grid) -> Vec<u8> {
    grid.to_string().into_bytes()
}

fn expected(text: &[u8]) -> Result<Vec<u8>, String> {
    let fault = |refusal| match refusal {
        Refusal::Empty => Fault::Empty,
        Refusal::Ragged { line, cells, expected } => Fault::Ragged { line, cells, expected },
        Refusal::Byte { line, column, byte } => Fault::Byte { line, column, byte },
    };
    Maze::parse(text).map(|maze| maze.text()).map_err(|refusal| fault(refusal).to_string())
}

/// A maze saved in some accepted form, and then perhaps damaged.
fn mutated(random: &mut Random, most_rows: usize) -> Vec<u8> {
    const ENDS: [&str; 5] = ["\n", "\r\n", " \n", "\t \r\n", "\n"];
    const BITS: [&str; 14] =
        ["\n", "\r\n", "\r", " ", "\t", "X", "x", "o", "*", "O", "?", "\0", "\u{feff}", "\n\n"];
    let width = [1, 2, 63, 64, 65, 128, 1 + random.below(200)][random.below(7)];
    let maze = maze_of_kind(6, width, 1 + random.below(most_rows), random);
    let mut text = ["", "", "\u{feff}", " \r\n\n", "\u{feff}\n"][random.below(5)].as_bytes().to_vec();
    let (usual, first) = (ENDS[random.below(5)], ENDS[random.below(5)]);
    let mixing = random.below(4);
    for (index, row) in maze.cells.chunks(width).enumerate() {
        text.extend(row);
        text.extend(
            match mixing {
                _ if index + 1 == maze.height => ["", "\n", "\r\n \n\t", " "][random.below(4)],
                0 => ENDS[random.below(5)],
                1 if index == 0 => first,
                _ => usual,
            }
            .bytes(),
        );
    }
    for _ in 0..random.below(3) {
        let at = random.below(text.len() + 1);
        let at = if random.below(2) == 0 {
            at
        } else {
            text[..at].iter().rposition(|&byte| byte == b'\n').unwrap_or(0)
        };
        text.splice(at..text.len().min(at + random.below(2)), BITS[random.below(BITS.len())].bytes());
    }
    text
}

#[test]
fn a_stream_gives_the_same_maze_or_fault_as_the_reference() {
    let (mut random, mut accepted) = (Random::new(1), 0);
    let mut cpus: Vec<Cpu> = Cpu::all().collect();
    for index in (0..cpus.len()).cycle().take(6000) {
        let text = mutated(&mut random, 6);
        let found = Grid::read_on(&mut Trickle(&text, random.fork()), &mut cpus[index]);
        accepted += usize::from(found.is_ok());
        let found = found.map(|grid| printed(&grid)).map_err(|fault| fault.to_string());
        assert_eq!(found, expected(&text), "{}", text.escape_ascii());
    }
    assert!((1500..4500).contains(&accepted), "both outcomes must be common, but {accepted} were accepted");
}

#[test]
fn a_file_read_in_halves_gives_the_same_maze_or_fault_as_the_reference() {
    let (mut random, folder) = (Random::new(2), Folder::new());
    let mut cpus: Vec<Cpu> = Cpu::all().collect();
    for (round, index) in (0..cpus.len()).cycle().take(1800).enumerate() {
        let text = mutated(&mut random, if round % 7 == 0 { 3000 } else { 100 });
        let file = folder.file("maze", &text);
        let found = Input::open(file.as_os_str())
            .unwrap()
            .read_grid(&[], &mut cpus[index])
            .map(|grid| printed(&grid))
            .map_err(|error| error.to_string());
        let expected = expected(&text);
        assert!(found == expected, "round {round}: {:?} {:?}", found.err(), expected.err());
    }
}

/// All that a witness is told.
#[derive(Clone, Debug, Default, PartialEq)]
struct Testimony {
    /// Its line and its width.
    first_row: (usize, usize),
    marks: BTreeSet<Cell>,
    /// The first of each, by its number.
    forms: [Option<Place>; 7],
}

impl Witness for Testimony {
    fn first_row(&mut self, line: usize, width: usize) {
        self.first_row = (line, width);
    }

    fn form(&mut self, form: Form, place: Place) {
        self.forms[form as usize].get_or_insert(place);
    }

    fn marks(&mut self, first: Cell, bits: u64) {
        let columns = (0..64).filter(|bit| bits >> bit & 1 == 1).map(|bit| first.column + bit);
        self.marks.extend(columns.map(|column| Cell::new(first.row, column)));
    }

    fn absorb(&mut self, later: Self) {
        self.marks.extend(later.marks);
        for (first, later) in self.forms.iter_mut().zip(later.forms) {
            *first = first.or(later);
        }
    }
}

/// What there is to tell of a text that is a maze, found a byte at a time.
fn testimony(whole: &[u8]) -> Testimony {
    let mut seen = Testimony::default();
    let text = whole.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(whole);
    if text.len() < whole.len() {
        seen.form(Form::ByteOrderMark, Place { line: 1, column: 1 });
    }
    let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    for (bytes, line) in lines.iter().zip(1..) {
        let cells = bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        if cells > 0 && seen.first_row == (0, 0) {
            seen.first_row(line, cells);
        }
        for (column, byte) in bytes.iter().enumerate() {
            let place = Place { line, column: column + 1 };
            match byte {
                b'\r' => seen.form(Form::Crlf, place),
                b' ' | b'\t' => seen.form(Form::TrailingSpace, place),
                b'x' => seen.form(Form::LowerCase, place),
                b'o' => {
                    seen.form(Form::Mark, place);
                    seen.marks.insert(Cell::new(line - seen.first_row.0, column));
                }
                b'\n' if line == lines.len() => seen.form(Form::FinalNewline, place),
                _ => {}
            }
        }
        if cells == 0 && bytes.ends_with(b"\n") {
            seen.form(Form::BlankLine, Place { line, column: 1 });
        }
    }
    seen
}

#[test]
fn a_witness_is_told_the_marks_and_the_first_of_each_form() {
    let mut random = Random::new(4);
    let folder = Folder::new();
    let mut cpus: Vec<Cpu> = Cpu::all().collect();
    let mut counts = [0; 7];
    for index in (0..cpus.len()).cycle().take(1500) {
        let mut text = mutated(&mut random, 100);
        for _ in 0..random.below(20).saturating_sub(5) {
            let at = random.below(text.len());
            if b"X*".contains(&text[at]) {
                text[at] = b"ooox"[random.below(4)];
            }
        }
        let cpu = &mut cpus[index];
        let Ok((_, streamed)) = Grid::read_witnessed::<Testimony>(&mut Trickle(&text, random.fork()), cpu)
        else {
            continue;
        };
        let input = Input::open(folder.file("maze", &text).as_os_str()).unwrap();
        let (_, halved) = input.read_witnessed::<Testimony>(&[], cpu).unwrap();
        let expected = testimony(&text);
        assert_eq!(streamed, expected, "{}", text.escape_ascii());
        assert_eq!(halved, expected, "{}", text.escape_ascii());
        for (count, place) in counts.iter_mut().zip(expected.forms) {
            *count += usize::from(place.is_some());
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "each form must be common: {counts:?}");
}

#[test]
fn rows_go_in_and_out_as_bits() {
    let maze = maze_of_kind(6, 131, 37, &mut Random::new(3));
    let grid = Grid::read(&maze.text()[..]).unwrap();
    let (mut copy, mut bits) = (Grid::walls(grid.size()), Vec::new());
    for row in 0..=maze.height {
        grid.row(row, &mut bits);
        assert!((0..192)
            .all(|column| (bits[column / 64] >> (column % 64) & 1 == 1) == maze.is_free((row, column))));
        bits[2] |= u64::MAX << 3;
        copy.open_row(row, &bits);
    }
    assert_eq!(copy, grid);
}

#[test]
fn the_limits_are_inclusive() {
    let most = 10_000_000;
    let read = |text: String| match text.parse::<Grid>() {
        Ok(grid) => Ok(grid.size().cells()),
        Err(Fault::Limit { limit, .. }) => Err(limit),
        Err(other) => panic!("{other}"),
    };
    assert_eq!(read("*".repeat(most)), Ok(most));
    assert_eq!(read("*".repeat(most + 1)), Err(Limit::Side));
    assert_eq!(read("*\n".repeat(most)), Ok(most));
    assert_eq!(read("*\n".repeat(most + 1)), Err(Limit::Side));
    assert_eq!(read("\n".repeat(most) + "*" + &" ".repeat(most)), Ok(1));
    assert_eq!(read("*".to_owned() + &"\n".repeat(most + 1)), Err(Limit::Blank));
    assert!(Size::new(most, 1000).is_ok());
    assert_eq!(Size::new(100_001, 100_000), Err(SizeError::Limit(Limit::Cells)));
}
