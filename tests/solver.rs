//! The search, against the reference's breadth-first one.

use dante::generator::Random;
use dante::machine::Cpu;
use dante::{Cell, Grid};

use crate::reference::{At, Maze};
use crate::support::{maze_of_kind, KINDS};

/// Checks the path's length, its moves and its marks, and returns what was printed.
fn solve(maze: &Maze, from: At, to: At, cpu: &mut Cpu) -> Option<Vec<u8>> {
    let cell = |(row, column)| Cell { row, column };
    let grid = Grid::read_on(&mut &maze.text()[..], cpu).unwrap();
    let path = grid.shortest_path_on(cell(from), cell(to), cpu).unwrap();
    let case = format!("{}x{} from {from:?} to {to:?}", maze.width, maze.height);
    assert_eq!(path.as_ref().map(dante::Path::steps), maze.steps(from, to), "{case}");
    let (path, mut text) = (path?, Vec::new());
    path.write_on(cpu, &mut text).unwrap();
    maze.assert_solved(&text, from, to, path.steps());
    let mut at = cell(from);
    for direction in path.moves() {
        at = at.step(direction);
        assert_eq!(text[at.row * (maze.width + 1) + at.column], b'o', "{case}");
    }
    assert_eq!((at, path.moves().count()), (cell(to), path.steps()), "{case}");
    Some(text)
}

fn any_cell(maze: &Maze, random: &mut Random) -> At {
    (random.below(maze.height), random.below(maze.width))
}

#[test]
fn small_grids_of_every_kind_get_a_shortest_path() {
    let (mut random, mut solved) = (Random::new(1), 0);
    for kind in 0..4000 {
        let most = [4, 12, 40, 90][kind / KINDS % 4];
        let maze = maze_of_kind(kind, 1 + random.below(most), 1 + random.below(most), &mut random);
        let ends = [((0, 0), maze.finish()), (any_cell(&maze, &mut random), any_cell(&maze, &mut random))];
        solved += ends.iter().filter_map(|&(from, to)| solve(&maze, from, to, &mut Cpu::best())).count();
    }
    assert!((3000..7000).contains(&solved), "both outcomes must be common, but {solved} were solved");
}

#[test]
fn every_pair_of_cells_gets_a_shortest_path() {
    let maze = maze_of_kind(7, 6, 11, &mut Random::new(2));
    for (from, to) in maze.all().flat_map(|from| maze.all().map(move |to| (from, to))) {
        solve(&maze, from, to, &mut Cpu::best());
    }
}

#[test]
fn large_and_thin_grids_get_a_shortest_path() {
    let mut random = Random::new(3);
    for (width, height) in [(1100, 903), (3, 20_000), (20_000, 3), (1, 5000), (5000, 1), (48, 2000)] {
        for kind in 0..KINDS {
            let maze = maze_of_kind(kind, width, height, &mut random);
            solve(&maze, (0, 0), maze.finish(), &mut Cpu::best());
            solve(&maze, any_cell(&maze, &mut random), any_cell(&maze, &mut random), &mut Cpu::best());
        }
    }
}

#[test]
fn every_cpu_gives_the_same_bytes() {
    let mut random = Random::new(4);
    for kind in 0..3 * KINDS {
        let maze = maze_of_kind(kind, 1 + random.below(500), 1 + random.below(500), &mut random);
        let (from, to) =
            if kind < KINDS { (any_cell(&maze, &mut random), (0, 0)) } else { ((0, 0), maze.finish()) };
        let expected = solve(&maze, from, to, &mut Cpu::best());
        for mut cpu in Cpu::all() {
            assert!(solve(&maze, from, to, &mut cpu) == expected, "kind {kind}, {cpu:?}");
        }
    }
}

/// Every tip of an H-tree is as far from its middle as every other, so they are all on the frontier at once.
#[test]
fn a_huge_frontier_gets_a_shortest_path() {
    let mut maze = Maze::from_fn(2049, 1025, |_, _| false);
    let mut forks = vec![(512, 1024)];
    for (arm, is_across) in
        (1..=9).rev().flat_map(|power| [(1 << power, true), (1 << power >> 1, false)]).take(15)
    {
        let along = |(row, column): At, step: usize| {
            if is_across {
                (row, column + step - arm)
            } else {
                (row + step - arm, column)
            }
        };
        for &fork in &forks {
            (0..=2 * arm).for_each(|step| maze.set(along(fork, step), b'*'));
        }
        forks = forks.iter().flat_map(|&fork| [along(fork, 0), along(fork, 2 * arm)]).collect();
    }
    assert!(solve(&maze, forks[0], forks[forks.len() - 1], &mut Cpu::best()).is_some());
    assert!(solve(&maze, (512, 1024), forks[12_345], &mut Cpu::best()).is_some());
    maze.set((512, 1024), b'X');
    assert!(solve(&maze, (512, 1023), (512, 1025), &mut Cpu::best()).is_none());
}
