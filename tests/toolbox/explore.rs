use predicates::prelude::*;
use predicates::str::contains;

use super::formats::HEDGE;
use crate::support::{command, dante, Folder, DANTE};

fn explore(maze: &str, answers: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    let folder = Folder::new();
    command(DANTE)
        .arg("explore")
        .arg(folder.file("m", maze))
        .write_stdin(answers)
        .assert()
        .success()
        .stderr("")
}

#[test]
fn each_start_gets_a_fresh_maze_and_a_verdict() {
    explore(HEDGE, "2 3\r\n0,4\n2, 0")
        .stdout(contains("  0 1 2 3 4\n0 + + + 1 0\n1 + 1 + 1 1\n2 E 1 + S 0\nI am free\n"))
        .stdout(contains("0 0 0 0 1 S\n1 0 1 0 1 1\n2 E 1 0 0 0\nHelp, I am trapped\n"))
        .stdout(contains("2 E 1 0 0 0\nI am free\n"));
}

#[test]
fn a_bad_start_gets_a_message_and_a_new_question() {
    explore(HEDGE, &b"0 3\n3 0\nhelp\n\n1 2 3\n\xff\nq\n0 0\n"[..])
        .stdout(contains("0,3 is a hedge").and(contains("3,0 is outside")))
        .stdout(contains("not a row and a column").count(4))
        .stdout(contains("Enter a starting").count(7))
        .stdout(contains("I am free").not());
}

#[test]
fn column_numbers_stay_readable_past_nine() {
    explore("00000000000E", "").stdout(contains("  9 10 11\n0  0  0").and(contains("0  E\n")));
}

#[test]
fn any_grid_is_explored_in_its_own_symbols() {
    explore("#####\n#S G#\n#####", "0 0\n1 1\n")
        .stdout(contains("0,0 is a wall"))
        .stdout(contains("1 # @ + G #\n2 # # # # #\nI am free\n"));
    explore("█╗\n╝█", "0 0\n").stdout(contains("0 S +\n1 ╝ █\nI am free\n"));
    dante(&[("m", b"..#\n#..")], "explore m").code(84).stdout("").stderr(contains(":\n  --to ROW,COLUMN"));
}
