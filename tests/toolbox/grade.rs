//! `grade`, on stand-ins that wrap our own programs and add one fault.

use std::fs;
use std::os::unix::fs::symlink;

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{dante, shell, Folder, GENERATOR, SOLVER};

/// Runs a script beside a submission in `it's`, where `program` is a stand-in and the other is ours.
/// In the stand-in, `real` runs our program and `given TEXT` tests whether the input is that maze.
fn with_stand_in(program: &str, body: &str, script: &str) -> (Folder, assert_cmd::assert::Assert) {
    let folder = Folder::new();
    for (name, ours) in [("generator", GENERATOR), ("solver", SOLVER)] {
        fs::create_dir_all(folder.0.join("it's").join(name)).unwrap();
        symlink(ours, folder.0.join(format!("it's/{name}/{name}"))).unwrap();
    }
    let helpers = format!(
        "real() {{ {program} \"$@\"; }}\ngiven() {{ [ \"$(head -c 99 input.txt 2>/dev/null)\" = \"$1\" ]; }}"
    );
    folder.file("stand-in", format!("#!/bin/sh\n{helpers}\n{body}\nreal \"$@\"\n"));
    // The shell makes the copy that is run: a file that this process had open could be busy in a forked child.
    let setup = format!("rm \"it's/{program}/{program}\"; install stand-in \"it's/{program}/{program}\"");
    let assert = shell(&folder, &format!("{setup}; export TMPDIR=$PWD; {script}")).assert();
    (folder, assert)
}

/// The JSON of each failed case, but for the random ones, which may fall into the same traps.
fn failures(program: &str, body: &str) -> Vec<String> {
    let (_folder, assert) = with_stand_in(program, body, "dante grade \"it's\" --json --timeout 4 --seed 1");
    let json = String::from_utf8(assert.get_output().stdout.clone()).unwrap();
    assert!(!json.trim_end().contains(char::is_control));
    let failed: Vec<String> = json
        .split("{\"heading\"")
        .filter(|case| case.contains(r#""status": "failed""#))
        .map(str::to_owned)
        .collect();
    assert.code(i32::from(!failed.is_empty())).stdout(contains(format!("\"failed\": {},", failed.len())));
    failed.into_iter().filter(|case| !case.contains("random")).collect()
}

fn assert_failures(failed: &[String], expected: &[(&str, &str)]) {
    assert_eq!(failed.len(), expected.len(), "{failed:#?}");
    for (name, cause) in expected {
        assert!(
            failed.iter().any(|case| case.contains(name) && case.contains(cause)),
            "{name}: {cause}: {failed:#?}"
        );
    }
}

#[test]
fn our_own_programs_pass_and_leave_nothing_behind() {
    let (_folder, assert) = with_stand_in("solver", "", "dante grade \"it's\" && ls");
    let headings = ["basics", "generating", "solving", "optimization", "robustness"];
    let assert =
        headings.into_iter().fold(assert.success(), |assert, heading| assert.stdout(contains(heading)));
    assert.stdout(contains(", 0 failed\nit's\nstand-in\n").and(contains("note").not()));
}

#[test]
fn a_fault_of_form_fails_one_case() {
    for program in ["generator", "solver"] {
        let failed = failures(program, "real \"$@\" || exit; echo; exit 3");
        assert_failures(&failed, &[("exact bytes", "a final newline"), ("exits 0", "exit code 3")]);
    }
}

#[test]
fn each_fault_of_a_generator_is_caught() {
    let body = r#"case "$*" in
        "24 6") real 6 24; exit;;
        "21 21 perfect") real 21 21; exit;;
        "10 10") real 10 10 perfect; exit;;
        "2 2 perfect") printf '*X\nX*'; exit;;
        "5 5") printf '\033[2J"\\\377'; exit;;
        "10 0") exit 1;;
        esac"#;
    let expected = [
        ("24x6", "swapped"),
        ("21x21", "not perfect"),
        ("10x10", "no loop"),
        ("2x2", "not solvable"),
        ("5x5", "x1b[2J"),
        ("size of 0", "exit code 1"),
    ];
    assert_failures(&failures("generator", body), &expected);
}

#[test]
fn each_fault_of_a_solver_is_caught() {
    let body = r#"given '*' && { printf 'no solution found'; exit; }
        given '******' && { printf 'oo*ooo'; exit; }
        given 'X' && { real "$@" >&2; exit; }
        [ "$1" = missing.txt ] && exit 0"#;
    let expected = [
        ("one cell", "has a path"),
        ("one row", "not connected"),
        ("one wall", "standard output"),
        ("missing file", "exit code 0"),
    ];
    assert_failures(&failures("solver", body), &expected);
}

#[test]
fn a_wild_run_fails_its_own_case_and_is_ended() {
    let body = r#"case "$*" in
        "1 9") kill -SEGV $$;;
        "9 1") sleep 600;;
        "2 2") yes;;
        "5 5") yes >&2;;
        "6 24") sleep 600 & ;;
        esac"#;
    let expected = [
        ("1x9", "crashed"),
        ("9x1", "timed out"),
        ("2x2", "too much"),
        ("5x5", "too much"),
        ("6x24", "left a process"),
    ];
    assert_failures(&failures("generator", body), &expected);
}

#[test]
fn what_is_disputed_is_only_noted() {
    let solver = r#"given X && { echo 'no solution found'; exit 84; }
        given "$(printf '******\n******\n******\n******')" && { printf 'oooooo\n****oo\n****o*\n****oo'; exit; }
        grep -qs "$(printf '\r')" "$1" < /dev/null && exit 84"#;
    let (_folder, assert) = with_stand_in("solver", solver, "dante grade \"it's\" --seed 1");
    assert.success().stdout(
        contains("newline")
            .and(contains("exit code 84 with"))
            .and(contains("not the shortest"))
            .and(contains("CRLF")),
    );
    let generator = r#"case "$*" in
        "5 5" | "5 5 perfect") printf '*XXXX\n*XXXX\n*XXXX\n*XXXX\n*****'; exit;;
        esac"#;
    let (_folder, assert) = with_stand_in("generator", generator, "dante grade \"it's\"");
    assert.success().stdout(contains("blocks of wall").and(contains("has no loop")));
}

#[test]
fn like_failures_are_grouped_and_can_be_repeated_from_what_is_kept() {
    let script = "dante grade \"it's\" --only 'solve one' > report; grep -c FAILED report; grep -c likewise report
                  eval \"$(sed -n 's/^  repeat *//p' report)\"; cat dante-grade-*/*one-cell/{input,stdout}.txt";
    let (_folder, assert) =
        with_stand_in("solver", "given '*' || given '******' && { echo oops; exit; }", script);
    assert.stdout("1\n1\noops\n*oops\n");
}

/// SIGTERM stands for Ctrl-C, which a test run in the background would ignore.
#[test]
fn an_interrupt_ends_the_submissions_whole_group() {
    let body = "sleep 600 & echo $! > \"$TMPDIR/pid\"; wait";
    let script = "dante grade \"it's\" & until [ -s pid ]; do sleep 0.02; done; kill -TERM $!; wait $!; echo $?
                  for try in $(seq 200); do ps -o stat= -p $(cat pid) | grep -qv Z || { ls; exit 0; }; sleep 0.05; done; exit 1";
    with_stand_in("generator", body, script).1.success().stdout("143\nit's\npid\nstand-in\n");
}

#[test]
fn a_missing_program_fails_only_its_own_cases() {
    let (_folder, assert) = with_stand_in("solver", "", "rm -r \"it's/generator\"; dante grade \"it's\"");
    assert.code(1).stdout(
        contains("generating     0 of")
            .and(contains("solving       34 of 34"))
            .and(contains("FAILED").count(1)),
    );
    dante(&[], "grade .").code(84).stderr(contains("neither"));
    dante(&[], "grade . --timeout 0").code(84).stderr(contains("above 0"));
}
