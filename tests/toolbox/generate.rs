use predicates::str::contains;

use super::algorithms;
use crate::reference::Maze;
use crate::support::{command, dante, shell, stdout, Folder, GENERATOR};

/// The published shares of dead ends, as percentages of the rooms.
const DEAD_ENDS: [(&str, usize); 9] = [
    ("shuffle", 29),
    ("backtracker", 10),
    ("hunt-and-kill", 10),
    ("binary-tree", 25),
    ("sidewinder", 27),
    ("eller", 28),
    ("wilson", 29),
    ("kruskal", 30),
    ("prim", 36),
];

fn generate(width: usize, height: usize, options: &str) -> Maze {
    let maze = Maze::exact(&stdout(dante(&[], &format!("generate {width} {height} {options}"))));
    assert_eq!((maze.width, maze.height), (width, height));
    maze
}

#[test]
fn every_algorithm_is_perfect_at_every_size() {
    let algorithms = algorithms("generate");
    let small = (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height)));
    for (width, height) in
        small.chain([(17, 16), (128, 33), (31, 130), (1, 60_000), (60_001, 5), (4, 60_001)])
    {
        for (name, _) in &algorithms {
            let maze = generate(width, height, &format!("--algorithm {name} --seed {width}"));
            let facts = maze.facts();
            assert!(maze.is_free((0, 0)) && maze.is_free(maze.finish()), "{name} {width}x{height}");
            assert_eq!((facts.regions, facts.loops), (1, 0), "{name} {width}x{height}");
        }
    }
}

#[test]
fn every_algorithm_follows_its_seed() {
    for (name, _) in algorithms("generate") {
        let maze = |seed| generate(99, 99, &format!("--algorithm {name} --seed {seed}"));
        assert!(maze(1) == maze(1) && maze(1) != maze(2), "{name}");
    }
}

#[test]
fn the_algorithms_have_their_published_textures() {
    for (name, percent) in DEAD_ENDS {
        let dead_ends = generate(399, 399, &format!("--algorithm {name} --seed 1")).facts().dead_ends;
        assert!(dead_ends.abs_diff(400 * percent) <= 400 * 4, "{name}: {dead_ends}");
    }
}

#[test]
fn division_has_a_wall_with_one_door() {
    let is_divided = |maze: Maze| {
        (1..99).step_by(2).any(|column| (0..61).filter(|&row| maze.is_free((row, column))).count() == 1)
    };
    assert!(is_divided(generate(99, 61, "--algorithm division --seed 1")));
    assert!(!is_divided(generate(99, 61, "--algorithm kruskal --seed 1")));
}

#[test]
fn wilson_makes_each_tree_about_as_often() {
    let folder = Folder::new();
    let script = "for seed in $(seq 750); do dante generate 5 3 --algorithm wilson --seed $seed | tr -d '\\n'; echo; done | sort | uniq -c";
    let counts = crate::support::text(shell(&folder, script).assert());
    let counts: Vec<usize> =
        counts.lines().map(|line| line.split_whitespace().next().unwrap().parse().unwrap()).collect();
    assert!(counts.len() == 15 && counts.iter().all(|count| (28..=72).contains(count)), "{counts:?}");
}

/// Kruskal's tiles are 256 rooms a side. Were each settled alone, few doors would be open between them.
#[test]
fn kruskal_shows_no_seam_between_its_tiles() {
    let maze = generate(1301, 1101, "--algorithm kruskal --seed 1");
    let facts = maze.facts();
    assert_eq!((facts.regions, facts.loops), (1, 0));
    for maze in [maze.transposed(), maze] {
        for column in (505..519).chain(1017..1031).step_by(2) {
            let rows = (0..maze.height).step_by(2);
            let open = rows.clone().filter(|&row| maze.is_free((row, column))).count();
            let percent = 100 * open / rows.count();
            assert!((43..=57).contains(&percent), "{column}: {percent}");
        }
    }
}

#[test]
fn the_default_is_the_generators_own() {
    let ours = stdout(command(GENERATOR).args(["50", "31", "perfect", "--seed", "5"]).assert());
    assert_eq!(generate(50, 31, "--seed 5").text(), ours);
}

#[test]
fn loops_open_closed_doors_of_the_same_maze() {
    let maze = |loops: &str| generate(201, 201, &format!("--algorithm prim --seed 1 --loops {loops}"));
    let (perfect, looped) = (maze("0"), maze("12.5"));
    assert!(perfect.all().all(|at| looped.is_free(at) || !perfect.is_free(at)));
    assert_eq!((perfect.facts().loops, maze("100").facts().loops), (0, 10_000));
    assert!((1150..1350).contains(&looped.facts().loops));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("0 5", "width"),
        ("-5 5", "width"),
        ("5 5 --loops 101", "0 to 100"),
        ("5 5 --loops nan", "0 to 100"),
        ("5 5 --seed x", "seed"),
        ("5 5 --algorithm x", "hunt-and-kill"),
        ("200000 200000", "limit"),
    ] {
        dante(&[], &format!("generate {arguments}")).code(84).stdout("").stderr(contains(cause));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn only_the_algorithms_that_cannot_stream_run_out_of_memory() {
    let capped = |name: &str| {
        shell(
            &Folder::new(),
            &format!("ulimit -v 30000; dante generate 100000 100000 --algorithm {name} | head -c 1"),
        )
        .assert()
    };
    for (name, summary) in algorithms("generate") {
        if summary.ends_with("(streams)") {
            capped(&name).success().stdout("*");
        } else {
            capped(&name).code(84).stdout("").stderr(contains("memory"));
        }
    }
}
