//! Programs that crash, hang, flood or leave processes behind, and what can happen to `grade` itself.

use predicates::prelude::*;
use predicates::str::contains;

use super::{assert_failures, cases, cases_in, named};
use crate::toolbox::mocks::Class;

const ONE_RUN: &str = "--only 'generate 1x1 perfect'";

#[test]
fn a_wild_run_fails_its_own_case_and_is_ended() {
    for (wild, cause) in [
        ("kill -SEGV $$", "crashed: segmentation fault"),
        ("sleep 600", "timed out"),
        ("yes", "too much"),
        ("yes >&2", "too much"),
        ("sleep 600 &", "left a process"),
    ] {
        let class = Class::of_generator(&format!("if [ \"$3\" ]; then {wild}\nfi"));
        let cases = cases(&class, "--only 'generate 1x1 ' --timeout 2");
        assert_failures(&cases, &[("1x1 perfect", cause)]);
        assert_eq!(named(&cases, "passed"), ["generate 1x1 imperfect"]);
    }
}

#[test]
fn a_finished_child_is_not_left_running() {
    assert_failures(&cases(&Class::of_generator("(true &); true &"), "--only basics"), &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_a_session_of_its_own_is_found_and_ended() {
    let class = Class::of_generator(
        r#"setsid sh -c 'sleep 600 & echo $! > "$TMPDIR/pid"; wait' &
        until [ -s "$TMPDIR/pid" ]; do sleep 0.02; done"#,
    );
    assert_failures(&cases(&class, ONE_RUN), &[("1x1", "left a process")]);
    class.run("test -s pid && ! test -e /proc/$(cat pid)").success();
}

#[test]
fn stopping_and_continuing_grade_makes_no_timeout() {
    let class = Class::of_generator(r#"mkdir "$TMPDIR/stopped" 2> /dev/null && kill -STOP $PPID"#);
    let json = class.printed(&format!(
        "dante grade sub {ONE_RUN} --timeout 2 --json &
         until [ -e stopped ]; do sleep 0.02; done; sleep 2.2; kill -CONT $!; wait $!"
    ));
    assert!(cases_in(&json)[0].seconds.is_some_and(|seconds| seconds <= 2.0), "{json}");
}

#[test]
fn a_program_that_always_hangs_is_run_three_times() {
    let class = Class::of_generator("echo >> \"$TMPDIR/runs\"; sleep 600");
    let cases = cases(&class, "--only generat --timeout 0.5");
    assert_eq!(named(&cases, "passed"), [""; 0]);
    assert_eq!(cases.iter().filter(|case| case.message.contains("still running")).count(), 3);
    class.run("[ $(wc -l < runs) -le 3 ]").success();
}

#[test]
fn hanging_on_large_mazes_or_a_few_odd_ones_costs_only_those() {
    let class = Class::of_generator(
        r#"case "$*" in "1 9 perfect" | "1 9" | "1 1 perfect" | "1000 1000 perfect") sleep 600;; esac"#,
    );
    let hung = ["1x9 perfect", "1x9 imperfect", "1x1 perfect", "1000x1000 perfect"];
    let cases = cases(&class, "--only 'generate 1' --timeout 1");
    assert_failures(&cases, &hung.map(|name| (name, "still running")));
}

/// SIGTERM stands for Ctrl-C, which a test run in the background would ignore.
#[test]
fn an_interrupt_ends_the_submissions_whole_group() {
    let class = Class::of_generator("sleep 600 & echo $! > \"$TMPDIR/pid\"; wait");
    let script = "dante grade sub & until [ -s pid ]; do sleep 0.02; done; kill -TERM $!; wait $!; echo $?
                  for try in $(seq 200); do ps -o stat= -p $(cat pid) | grep -qv Z || { ls; exit 0; }; sleep 0.05; done; exit 1";
    class.run(script).success().stdout("143\npid\nsub\n");
}

#[test]
fn a_failure_of_grade_itself_has_its_true_cause() {
    let class = Class::of_solver("");
    class.run(&format!("TMPDIR= dante grade sub {ONE_RUN}")).success();
    class
        .run("TMPDIR=absent dante grade sub")
        .code(84)
        .stderr(contains("temporary folder in absent: No such"));
    class.run("touch file; dante grade sub --reports file").code(84).stderr(contains("cannot write file"));
    class
        .run("mkdir bin; cp $(command -v dante) bin; PATH=$PWD/bin dante grade sub --build")
        .code(84)
        .stderr(contains("cannot run make").and(contains("temporary").not()));
}
