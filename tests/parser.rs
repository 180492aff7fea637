//! The parser, against the reference's line-by-line one.

use std::io::{self, Read};

use dante::generator::Random;
use dante::machine::Cpu;
use dante::program::Input;
use dante::{Fault, Grid, Limit, Size, SizeError};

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
