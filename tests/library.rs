//! The library, as another crate uses it.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::io::{self, ErrorKind, Read};

use dante::generator::{print_doors, Pipeline, Random, Rooms};
use dante::{
    generate_to, Cell, Direction, Fault, Grid, Limit, Mode, Outside, Path, ReadError, Size, SizeError,
};

#[test]
fn a_generated_grid_is_the_maze_that_is_printed() {
    for (width, height) in [(1, 1), (2, 9), (64, 3), (130, 41), (1025, 70)] {
        for mode in [Mode::Perfect, Mode::Imperfect] {
            let size = Size::new(width, height).unwrap();
            let mut text = Vec::new();
            generate_to(size, mode, 5, &mut text).unwrap();
            assert_eq!(text.len(), size.text_bytes());
            assert_eq!(Grid::generate(size, mode, 5), Grid::read(&text[..]).unwrap());
            assert_eq!(Grid::generate(size, mode, 5).to_string().as_bytes(), text);
        }
    }
}

#[test]
fn a_grid_can_be_carved_and_looked_at() {
    let mut grid = Grid::walls(Size::new(3, 2).unwrap());
    let opened = [Cell::new(0, 2), Cell::new(1, 0)];
    opened.into_iter().try_for_each(|cell| grid.open(cell)).unwrap();
    assert!(grid.cells().filter(|&cell| grid.is_free(cell)).eq(opened));
    assert_eq!(format!("{grid} {grid:?}"), "XX*\n*XX Grid(\"XX*\\n*XX\")");
}

#[test]
fn a_path_has_cells_and_moves() {
    let grid: Grid = "**X\nX**".parse().unwrap();
    let [start, finish] = grid.size().corners();
    let path = |from, to| grid.shortest_path(from, to).unwrap().unwrap();
    assert!(path(finish, start).cells().eq([finish, Cell::new(1, 1), Cell::new(0, 1), start]));
    assert!(path(finish, start).moves().eq([Direction::West, Direction::North, Direction::West]));
    let paths = [path(start, finish), path(start, finish), path(finish, start), path(start, start)];
    assert_eq!(HashSet::from(paths).len(), 3);
    assert_ne!(path(start, finish), path(finish, start));
    assert_eq!(grid.shortest_path(start, Cell::new(0, 2)), Ok(None));
}

#[test]
fn a_bad_argument_is_an_error() {
    assert_eq!(Size::new(0, 5), Err(SizeError::Zero));
    assert_eq!(Size::new(5, 0), Err(SizeError::Zero));
    assert_eq!(Size::new(usize::MAX, usize::MAX), Err(SizeError::Limit(Limit::Side)));
    assert_eq!("".parse::<Grid>(), Err(Fault::Empty));

    let mut grid: Grid = "**\n**".parse().unwrap();
    let outside = Outside { cell: Cell::new(0, 2), size: grid.size() };
    assert_eq!(grid.open(outside.cell), Err(outside));
    assert_eq!(grid.shortest_path(outside.cell, Cell::default()), Err(outside));
    assert_eq!(grid.shortest_path(Cell::default(), outside.cell), Err(outside));
    assert_eq!(outside.to_string(), "0,2 is outside the maze, whose rows are 0 to 1 and columns 0 to 1");

    let short = Pipeline::new(Rooms::of(grid.size()), &mut Random::new(1));
    let printed =
        print_doors(Size::new(2, 9).unwrap(), short, Mode::Perfect, Random::new(1), &mut io::sink());
    assert_eq!(printed.unwrap_err().kind(), ErrorKind::InvalidInput);
}

#[test]
fn a_source_that_fails_is_not_a_fault_of_the_maze() {
    let folder = std::fs::File::open(".").unwrap();
    assert!(matches!(Grid::read(b"**\n**\n".chain(folder)), Err(ReadError::Io(_))));
}

/// The programs carry their own unwinder, to start sooner. A crate that uses us must keep the system's.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn only_the_programs_link_the_unwinder_statically() {
    assert!(std::fs::read_to_string("/proc/self/maps").unwrap().contains("libgcc_s"));
    let folder = crate::support::Folder::new();
    let libraries = crate::support::text(crate::support::shell(&folder, "ldd $(which solver)").assert());
    assert!(libraries.contains("libc.so") && !libraries.contains("libgcc_s"));
}

/// These hold if they compile.
const _: () = {
    const fn is_error<T: Error + Send + Sync + 'static>() {}
    const fn is_value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
    is_error::<Fault>();
    is_error::<ReadError>();
    is_error::<SizeError>();
    is_error::<Outside>();
    is_value::<(Cell, Direction, Grid, Mode, Path, Size, Fault, Limit, SizeError, Outside)>();
};
