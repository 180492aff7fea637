//! Several submissions: their marks, their builds and their layouts.

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::support::{dante, into_closed_pipe};
use crate::toolbox::mocks::Class;

/// `good` is right, `half` has no working solver, and `empty` has nothing.
fn class() -> Class {
    let class = Class::new().with("good", "", "").with("half", "", "exit 84");
    class.0.file("empty/README", "");
    class
}

#[test]
fn several_folders_get_a_row_each_in_the_order_given() {
    let table = "\
seed 3
submission  basics  generating  solving  optimization  robustness  total  note
half          50.0       100.0      0.0          60.0        53.3   52.7  the solver gave no right answer: no output, exit code 84
empty          0.0         0.0      0.0           0.0         0.0    0.0  generator/generator is missing: it is not built; solver/solver is missing: it is not built
good         100.0       100.0    100.0         100.0       100.0  100.0
";
    class().run("dante grade half empty good --seed 3").code(1).stdout(table).stderr("");
}

#[test]
fn csv_has_bare_numbers_and_the_seed_goes_to_standard_error() {
    let csv = "\
submission,basics,generating,solving,optimization,robustness,total,note
good,100,,,,,100,
half,50,,,,,50,\"the solver gave no right answer: no output, exit code 84\"
absent,0,,,,,0,the folder cannot be read: No such file or directory (os error 2)
";
    let assert = class().run("dante grade good half absent --only basics --csv");
    assert.code(1).stdout(csv).stderr(starts_with("seed "));
}

#[test]
fn a_folders_name_stays_text() {
    let names = r#"-- '=1+1' +1 -1 @a 007 'a,"b"' $'a\e[2J\nb'"#;
    let csv = Class::new().printed(&format!("dante grade --csv {names}"));
    let fields: Vec<&str> = csv.lines().skip(1).map(|row| row.split(",0,").next().unwrap()).collect();
    assert_eq!(fields, ["'=1+1", "'+1", "'-1", "'@a", "'007", r#""a,""b""""#, r"a\u{1b}[2J\nb"]);
    Class::new().run(&format!("dante grade {names}")).stdout(contains("\x1b").not());
}

#[test]
fn json_has_one_object_a_line_and_one_seed_for_all() {
    let json = class().printed("dante grade good empty --only basics --json");
    let lines: Vec<&str> = json.lines().collect();
    let seed = |line: &str| line.split(", ").nth(1).unwrap().to_owned();
    assert_eq!(lines.len(), 2);
    assert!(lines[0].starts_with(r#"{"submission": "good", "seed": "#));
    assert!(lines[1].starts_with(r#"{"submission": "empty", "seed": "#));
    assert_eq!(seed(lines[0]), seed(lines[1]));
}

#[test]
fn the_class_shares_its_inputs() {
    let log = |name: &str| format!("cat input.txt >> \"$TMPDIR/{name}.log\"");
    let class = Class::new().with("a", "", &log("a")).with("b", "", &log("b"));
    class.run("dante grade a b --only 'random narrow mazes' && test -s a.log && cmp a.log b.log").success();
}

#[test]
fn each_report_is_kept_even_if_two_folders_have_one_name() {
    let class = class().with("late/good", "", "exit 84");
    let kept = |folders: &str| {
        let script = format!("rm -rf kept; dante grade {folders} --only basics --reports kept > /dev/null");
        class.printed(&format!("{script}; cd kept; grep -H passed *"))
    };
    assert_eq!(kept("good/ ./half"), "good.txt:6 passed, 0 failed\nhalf.txt:3 passed, 3 failed\n");
    assert_eq!(kept("good late/good"), "good.txt:6 passed, 0 failed\nlate-good.txt:3 passed, 3 failed\n");
}

#[test]
fn build_cleans_and_makes_and_a_failure_is_reported_as_such() {
    let class = Class::new().with("stale", "", "").with("slow", "", "");
    let link = |name: &str| format!("\tmkdir -p {name}; ln -s $$(command -v {name}) {name}/{name}\n");
    let makefile =
        format!("all:\n{}{}fclean:\n\trm -r generator solver\n", link("generator"), link("solver"));
    class.0.file("fresh/Makefile", makefile);
    class.0.file("fresh/solver/solver", "an old one");
    class.0.file("fresh/generator/generator", "an old one");
    class.0.file("stale/Makefile", "all:\n\t@echo 'main.c:1: error: oops' >&2; false\n");
    class.0.file("slow/Makefile", "all:\n\tsleep 600\n");
    class.run("dante grade fresh stale slow --build --build-timeout 2 --only basics --csv").code(1).stdout(
        ends_with(
            "fresh,100,,,,,100,\n\
             stale,0,,,,,0,the build failed: main.c:1: error: oops\n\
             slow,0,,,,,0,the build failed: it timed out: still running after 2 s\n",
        ),
    );
    class.run("dante grade stale --build").code(1).stdout(starts_with("the build failed: main.c"));
}

#[test]
fn another_layout_is_suggested_and_can_be_given() {
    let class = class();
    class.run("cp -RP good other; mv other/solver other/astar").success();
    class.run("dante grade other --only basics").code(1).stdout(contains("try --solver with astar/solver"));
    class.run("dante grade other --only basics --solver astar/solver").success();
    class.run("dante grade good other --only basics --solver solver/solver:astar/solver").success();
    class.run("dante grade good --generator /bin/true").code(84).stderr(contains("relative to each DIR"));
}

#[test]
fn a_missing_program_fails_only_its_own_cases() {
    let class = Class::of_solver("");
    class.run("rm -r sub/generator; dante grade sub").code(1).stdout(
        contains("generating     0 of")
            .and(contains("solving       34 of 34"))
            .and(contains("FAILED").count(1)),
    );
    class.0.file("sub/generator/generator", "not executable");
    class
        .run("dante grade sub --only basics --csv")
        .stdout(contains("could not be started: Permission denied"));
}

#[test]
fn misuse_exits_84() {
    for (arguments, cause) in [
        ("grade", "at least one DIR"),
        ("grade .", "neither program"),
        ("grade absent", "No such file"),
        ("grade . --timeout 0", "above 0"),
        ("grade . --seed x", "the seed"),
        ("grade . --csv --json", "together"),
        ("grade . --build-timeout 5", "needs --build"),
    ] {
        dante(&[], arguments).code(84).stdout("").stderr(contains(cause));
    }
}

#[test]
fn a_verdict_keeps_its_exit_code_when_the_pipe_is_closed() {
    let class = class();
    let closed = |options: &str| into_closed_pipe(&class.0, &format!("TMPDIR=$PWD dante grade {options}"));
    closed("half --only basics").code(1).stderr("");
    closed("good good half --only basics").code(1).stderr("");
    closed("good good --only basics").success().stderr("");
    // Each of these prints 20 KB.
    let many = format!("dante grade {} --json", "empty ".repeat(80));
    class.run(&format!("[ $({many} | wc -c) -gt 1048576 ]")).success();
    class.run(&format!("{many} | head -c 1")).code(1).stdout("{").stderr("");
}

#[test]
#[cfg(target_os = "linux")]
fn progress_shows_on_a_terminal() {
    let command = "TMPDIR=$PWD dante grade good half --only basics";
    crate::support::on_terminal(&class().0, (80, 24), command).stdout(contains("\rhalf (2 of 2): 1/93"));
}
