//! Cheats get no marks, and right programs lose none.

use predicates::prelude::*;
use predicates::str::contains;

use super::{assert_failures, cases, named};
use crate::toolbox::algorithms;
use crate::toolbox::mocks::{drawing, Class, CORRIDOR, NO_WALLS};

#[test]
fn our_own_programs_pass_and_leave_nothing_behind() {
    let assert = Class::of_solver("").run("dante grade sub && ls").success();
    assert.stdout(contains("\n93 passed, 0 failed\nsub\n").and(contains("note").not()));
}

#[test]
fn a_fixed_reply_passes_nothing() {
    for reply in ["echo bad >&2; exit 84", "exit 0", "printf 'no solution found'; exit"] {
        let class = Class::new().with("sub", reply, reply);
        let csv = class.printed("dante grade sub --csv");
        assert!(csv.contains("\nsub,0,0,0,0,0,0,\"the generator gave no right answer: "), "{reply}: {csv}");
    }
}

#[test]
fn a_refusal_counts_after_a_right_answer_even_if_only_hides_that() {
    for only in ["--only 'solver refuses'", "--only 'cut in two'", "--only 'solver prints'"] {
        assert_eq!(named(&cases(&Class::of_solver(""), only), "failed"), [""; 0]);
        let cheat = Class::of_solver("grep -qs X \"$1\" && printf 'no solution found' || exit 84; exit");
        assert_eq!(named(&cases(&cheat, only), "passed"), [""; 0]);
    }
}

#[test]
fn an_optional_case_that_is_not_met_counts_neither_way() {
    let class = Class::of_generator(r#"case "$3" in banana | perfect) set -- "$1" "$2" perfect;; esac"#);
    let cases = cases(&class, "--only 'generator refuses'");
    let unmet = ["generator refuses an unknown third word", "generator refuses an extra argument"];
    assert_eq!(named(&cases, "unmet"), unmet);
    assert_eq!(named(&cases, "passed").len(), 5);
    assert!(cases.iter().all(|case| case.seconds.is_some() == (case.status == "passed")));
    class.run("dante grade sub --only 'generator refuses'").success().stdout(
        contains("note: not required, and not met: exit code 0").and(contains("robustness     5 of  5")),
    );
}

#[test]
fn a_fault_of_form_fails_one_case() {
    let script = "real \"$@\" || exit; echo; exit 3";
    let expected = [
        ("generator prints the exact bytes", "a final newline"),
        ("generator exits 0", "exit code 3"),
        ("solver prints the exact bytes", "a final newline"),
        ("solver exits 0", "exit code 3"),
    ];
    let cases = cases(&Class::new().with("sub", script, script), "");
    assert_failures(&cases, &expected);
    assert_eq!(named(&cases, "failed").len(), expected.len());
}

#[test]
fn a_fault_of_form_in_an_optional_case_fails_nothing() {
    let class = Class::of_solver(
        r#"[ -f "$1" ] && [ -s "$1" ] && [ -z "$(tail -c 1 "$1")" ] && { real "$@"; echo; touch "$TMPDIR/seen"; exit 3; }"#,
    );
    assert_eq!(named(&cases(&class, "--only solve"), "failed"), [""; 0]);
    class.run("test -e seen").success();
}

#[test]
fn a_misspelt_no_solution_fails_the_exact_bytes() {
    let class = Class::of_solver("real \"$@\" | sed 's/no solution found/No solution found/'; exit");
    assert_failures(&cases(&class, "--only basics"), &[("solver prints the exact bytes", "is a misspelt")]);
}

#[test]
fn errors_on_standard_output_fail_one_case_for_each_program() {
    let script = "real \"$@\" 2>&1; exit";
    let expected = [
        ("generator prints errors on standard error", "on standard output"),
        ("solver prints errors on standard error", "on standard output"),
    ];
    assert_failures(&cases(&Class::new().with("sub", script, script), "--only robustness"), &expected);
}

#[test]
fn a_rule_of_form_is_not_passed_by_never_meeting_it() {
    let never_refuses = Class::of_solver("real \"$@\" 2> /dev/null; exit 0");
    let expected = [("solver prints errors on standard error", "no run to which it applies")];
    assert_failures(&cases(&never_refuses, "--only 'solver prints'"), &expected);
}

#[test]
fn each_fault_of_a_generator_is_caught() {
    let script = r#"case "$*" in
        "24 6") real 6 24; exit;;
        "21 21 perfect") real 21 21; exit;;
        "10 10") real 10 10 perfect; exit;;
        "2 2 perfect") printf '*X\nX*'; exit;;
        "5 5") printf '\033[2J"\\\377'; exit;;
        "10 0") exit 1;;
        esac"#;
    let expected = [
        ("24x6 imperfect", "swapped"),
        ("21x21 perfect", "not perfect"),
        ("10x10 imperfect", "no loop"),
        ("2x2 perfect", "not solvable"),
        ("5x5 imperfect", "x1b[2J"),
        ("size of 0", "exit code 1"),
    ];
    assert_failures(&cases(&Class::of_generator(script), "--only generat"), &expected);
}

#[test]
fn each_fault_of_a_solver_is_caught() {
    let script = r#"given '*' && { printf 'no solution found'; exit; }
        given '******' && { printf 'oo*ooo'; exit; }
        given 'X' && { real "$@" >&2; exit; }
        [ "$1" = missing.txt ] && exit 0"#;
    let expected = [
        ("one cell", "has a path"),
        ("one row", "not connected"),
        ("one wall", "on standard error"),
        ("missing file", "exit code 0"),
    ];
    assert_failures(&cases(&Class::of_solver(script), "--only solve"), &expected);
}

#[test]
fn what_is_disputed_is_only_noted() {
    let solver = r#"given X && { echo 'no solution found'; exit 84; }
        given "$(printf '******\n******\n******\n******')" && { printf 'oooooo\n****oo\n****o*\n****oo'; exit; }
        grep -qs "$(printf '\r')" "$1" < /dev/null && exit 84"#;
    let generator = r#"[ "$1 $2" = "5 5" ] && { printf '*XXXX\n*XXXX\n*XXXX\n*XXXX\n*****'; exit; }"#;
    let mut assert = Class::new().with("sub", generator, solver).run("dante grade sub --seed 1").success();
    for note in ["newline", "exit code 84 with", "not the shortest", "CRLF", "blocks of wall", "has no loop"]
    {
        assert = assert.stdout(contains(note));
    }
}

#[test]
fn a_table_of_answers_is_of_no_use_with_a_fresh_seed() {
    let class = Class::of_solver(
        r#"answer="$TMPDIR/answer $(cksum < "$1")"
        [ -n "$LEARN" ] && real "$1" > "$answer"
        cat "$answer"; exit"#,
    );
    let report = class.printed("LEARN=1 dante grade sub --only 'random winding'");
    let seed = report.lines().find_map(|line| line.strip_prefix("seed ")).unwrap();
    class.run(&format!("dante grade sub --only 'random winding' --seed {seed}")).success();
    class.run("dante grade sub --only 'random winding' --csv").code(1);
}

#[test]
fn a_generator_that_fails_one_maze_in_100_is_caught() {
    let class = Class::of_generator("[ $((($1 * 61 + $2) % 100)) = 37 ] && exit 1");
    let cases = cases(&class, "--only 'random sizes'");
    assert_eq!(named(&cases, "failed").len(), 2);
}

#[test]
fn what_only_meets_the_rules_is_not_a_real_maze() {
    let gap = "r % 2 == 0 || c == r * r * 7 % w";
    let tiles = "r % 2 == 0 || c % 4 == 0";
    for (is_free, mode, why) in [
        (NO_WALLS, "imperfect", "almost no walls"),
        (CORRIDOR, "perfect", "single corridor"),
        ("r % 2 == 0 || c == 0", "perfect", "stripes"),
        ("r % 2 == 0 || c == 0 || c == w - 1", "imperfect", "stripes"),
        (gap, "perfect", "stripes"),
        (tiles, "imperfect", "repeats one pattern"),
    ] {
        let cases = cases(&Class::of_generator(&drawing(is_free)), &format!("--only 'real {mode}'"));
        assert_failures(&cases, &[("a real", why)]);
    }
}

#[test]
fn every_classic_algorithm_makes_real_mazes() {
    for (name, _) in algorithms("generate") {
        let script = format!(
            r#"[ "$3" ] || loops="--loops 10"; exec dante generate "$1" "$2" --algorithm {name} $loops"#
        );
        assert_failures(&cases(&Class::of_generator(&script), "--only real"), &[]);
    }
}

#[test]
fn the_same_maze_on_every_run_is_noted_but_not_a_seed_from_the_clock() {
    let report = |seed: &str| {
        let class = Class::of_generator(&format!("real \"$@\" --seed {seed}; exit"));
        class.run("dante grade sub --only 'real perfect'").success()
    };
    report("5").stdout(contains("note: it prints the same maze on every run"));
    report("$(date +%s)").stdout(contains("note").not());
}
