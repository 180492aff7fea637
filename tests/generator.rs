//! The generator's mazes, judged by the reference.

use dante::machine::Cpu;
use dante::Mode;

use crate::reference::Maze;
use crate::support::generated;

const MODES: [Mode; 2] = [Mode::Perfect, Mode::Imperfect];

fn assert_keeps_the_contract(width: usize, height: usize, seed: u64) {
    for mode in MODES {
        let case = format!("{width}x{height} {mode:?}, seed {seed}");
        let maze = Maze::exact(&generated(width, height, mode, seed, &mut Cpu::best()));
        assert_eq!((maze.width, maze.height), (width, height), "{case}");
        assert!(maze.is_free((0, 0)) && maze.is_free(maze.finish()) && !maze.cells.contains(&b'o'), "{case}");
        let facts = maze.facts();
        assert_eq!((facts.regions, facts.wall_blocks), (1, 0), "{case}");
        if mode == Mode::Perfect {
            assert_eq!(facts.loops, 0, "{case}");
        } else {
            assert!(facts.open_blocks > 0 || width.min(height) < 2, "{case}");
            assert!(facts.islands > 0 || width.min(height) < 5, "{case}");
        }
    }
}

#[test]
fn every_small_size_keeps_the_contract() {
    for (width, height) in (1..=20).flat_map(|width| (1..=20).map(move |height| (width, height))) {
        (0..8).for_each(|seed| assert_keeps_the_contract(width, height, seed));
    }
}

#[test]
fn sizes_around_each_word_and_vector_keep_the_contract() {
    for side in [32, 64, 128, 256, 512, 1024, 2048, 4096].into_iter().flat_map(|edge| edge - 4..=edge + 4) {
        assert_keeps_the_contract(side, 41 + side % 5, side as u64);
        assert_keeps_the_contract(29 + side % 7, side, side as u64);
    }
}

#[test]
fn long_thin_mazes_keep_the_contract() {
    for (thin, long) in [(1, 70_001), (2, 70_000), (3, 40_002), (6, 33_333), (50, 17_000), (47, 70_003)] {
        assert_keeps_the_contract(thin, long, 1);
        assert_keeps_the_contract(long, thin, 2);
    }
}

fn median<T: PartialOrd + Copy>(mazes: &[Maze], measure: impl Fn(&Maze) -> T) -> T {
    let mut values: Vec<T> = mazes.iter().map(measure).collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

fn path_cells(maze: &Maze) -> usize {
    maze.steps((0, 0), maze.finish()).unwrap() + 1
}

#[test]
fn a_perfect_maze_is_mazy() {
    for side in [1000, 1001] {
        let maze = |seed| Maze::exact(&generated(side, side, Mode::Perfect, seed, &mut Cpu::best()));
        let mazes: Vec<Maze> = (0..5).map(maze).collect();
        assert!(median(&mazes, path_cells) >= 4000);
        assert!(median(&mazes, |maze| maze.facts().longest_run) <= 120);
        assert!(median(&mazes, Maze::seam) <= 0.03);
        assert_eq!(mazes[0].facts().loops, 0);
    }
}

#[test]
fn an_imperfect_maze_is_mazy() {
    for (side, seed) in [(1000, 0), (1000, 1), (1001, 2), (1001, 3)] {
        let maze = Maze::exact(&generated(side, side, Mode::Imperfect, seed, &mut Cpu::best()));
        let facts = maze.facts();
        assert!(path_cells(&maze) >= 2200);
        assert!((50..56).contains(&(100 * facts.free / maze.cells.len())));
        assert!(facts.islands >= 1000);
    }
}

#[test]
fn an_even_size_has_no_solid_last_row_or_column() {
    let maze = Maze::exact(&generated(200, 200, Mode::Perfect, 0, &mut Cpu::best()));
    for maze in [maze.transposed(), maze] {
        assert!((30..70).contains(&(0..200).filter(|&column| maze.is_free((199, column))).count()));
    }
}

#[test]
fn every_cpu_gives_the_same_bytes() {
    for (width, height) in [(1, 1), (7, 5), (64, 64), (1001, 700), (20, 30_000), (140_000, 14)] {
        for mode in MODES {
            let expected = generated(width, height, mode, 7, &mut Cpu::best());
            for mut cpu in Cpu::all() {
                assert!(
                    generated(width, height, mode, 7, &mut cpu) == expected,
                    "{width}x{height} {mode:?} {cpu:?}"
                );
            }
        }
    }
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn a_seed_gives_the_maze_that_it_always_has() {
    for (width, height, seed, digests) in [
        (21, 12, 0, [0x2a0e_1c73_2fe0_c775, 0xc0af_3b4b_e4d2_9327]),
        (512, 301, 1, [0x9c59_ded1_cfa5_e745, 0xc7c4_62b8_60ee_72bf]),
        (2100, 1501, 2, [0x2206_dd93_134d_82cf, 0x60d1_f805_ecca_38ed]),
        (6, 9000, 3, [0x1caa_1ba8_0fcf_b7a5, 0xaee2_e302_9efe_57b7]),
        (9001, 40, 4, [0xb1f4_d08e_9f73_9577, 0xd938_69cb_a536_838f]),
    ] {
        assert_eq!(
            MODES.map(|mode| digest(&generated(width, height, mode, seed, &mut Cpu::best()))),
            digests
        );
    }
}
