//! `dante convert`, and `--format` on `generate`.

use assert_cmd::assert::Assert;
use dante::generator::Random;
use predicates::str::contains;

use super::formats::{BOXES, HEDGE, MAP};
use super::grids::HASH;
use super::listed;
use crate::support::{dante, maze_of_kind, text, KINDS};

fn convert(maze: &str, options: &str) -> Assert {
    dante(&[("m", maze.as_bytes())], &format!("convert m --format {options}"))
}

fn formats() -> impl Iterator<Item = String> {
    listed("convert", "Formats").into_iter().map(|(name, _)| name)
}

#[test]
fn each_format_has_its_own_symbols() {
    let maze = "**X\nX**";
    convert(maze, "dante").success().stdout(maze);
    convert(maze, "hash").success().stdout("#####\n#S ##\n## E#\n#####\n");
    convert(maze, "boxes").success().stdout("█╗ \n ╚█\n");
    convert(maze, "hedge").success().stdout("001\n10E\n");
    convert(maze, "map").success().stdout("type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n");
}

#[test]
fn every_format_keeps_the_path_and_gives_back_the_same_bytes() {
    let mut random = Random::new(1);
    for kind in 0..8 * KINDS {
        let most = if kind % 3 == 0 { 5 } else { 80 };
        let mut maze = maze_of_kind(kind, 2 + random.below(most), 1 + random.below(most), &mut random);
        let last = (maze.height - 1, maze.width - 1);
        maze.set((0, 0), b'*');
        maze.set(last, b'*');
        let original = String::from_utf8(maze.text()).unwrap();
        let steps = maze.steps((0, 0), last).map_or("null".to_owned(), |steps| steps.to_string());
        for format in formats() {
            let written = text(convert(&original, &format));
            // Where the format does not hold them, the ends are still the corners.
            let corners = format!("--from 0,0 --to {},{}", last.0, last.1);
            let solve = |ends: &str| dante(&[("m", written.as_bytes())], &format!("solve m --json {ends}"));
            let ends = if solve("").get_output().status.success() { "" } else { &corners };
            assert!(text(solve(ends)).starts_with(&format!("{{\"steps\": {steps},")), "{written}");
            assert_eq!(text(convert(&written, "dante")), original, "{written}");
        }
    }
}

#[test]
fn generate_writes_what_convert_would() {
    for size in ["2 1", "1 2", "40 9", "3001 200"] {
        let generate =
            |options: &str| text(dante(&[], &format!("generate {size} --seed 1 --loops 5 {options}")));
        for format in formats() {
            assert!(
                generate(&format!("--format {format}")) == text(convert(&generate(""), &format)),
                "{format}"
            );
        }
    }
    dante(&[], "generate 1 1 --format hash").code(84).stdout("").stderr(contains("one cell"));
}

#[test]
fn an_outer_wall_is_added_once_and_dropped_if_it_is_plain() {
    convert(HASH, "hash").success().stdout(HASH);
    convert(HASH, "dante").success().stdout("*X***\n*X*X*\n***X*");
    convert(HASH, "hedge").success().stdout(contains("1111111\n1010001\n"));
    convert("#S#\n# #\n#E#\n", "hash").success().stdout("#####\n##S##\n## ##\n##E##\n#####\n");
}

#[test]
fn ends_that_a_format_cannot_hold_are_refused() {
    for (maze, options, cause) in [
        (HASH, "dante --to 1,5", "top left and bottom right"),
        (HEDGE, "boxes", "top left and bottom right"),
        ("2..\n#.3\n#..", "dante --wall #", "name them with --from and --to"),
        ("*", "hash", "one cell"),
        ("X*", "hash", "an end is a wall"),
        ("*X", "boxes", "an end is a wall"),
        ("*X", "hedge", "the goal is a wall"),
        ("..#\n#..", "hedge", "needs a goal"),
        (MAP, "hash", "land and water"),
        ("**", "png", "one of dante, hash, boxes, hedge, map"),
    ] {
        convert(maze, options).code(84).stdout("").stderr(contains(cause));
    }
    dante(&[("m", b"**")], "convert m").code(84).stderr(contains("--format is needed"));
}

#[test]
fn what_walls_and_free_cells_cannot_show_is_kept_or_refused() {
    convert(MAP, "map --from 0,0").success().stdout(format!("{MAP}\n"));
    convert(MAP, "hedge --from 2,2 --to 2,2").success().stdout("1111\n1111\n11E1\n");
    convert(BOXES, "boxes").success().stdout("█═╗ ╔\n║╔╝  \n╝╚═╦█\n");
    convert(BOXES, "dante").code(84).stdout("").stderr(contains("--doors"));
    let with_doors = text(convert(BOXES, "dante --doors"));
    dante(&[("m", with_doors.as_bytes())], "solve m").success().stdout(contains("with length 16"));
    // The two that do not join are in different words.
    convert(&format!("█{}╗╔█", "═".repeat(30)), "dante").code(84).stderr(contains("do not join"));
}
