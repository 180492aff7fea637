//! The report leads the student to the bug.

use predicates::prelude::*;
use predicates::str::contains;

use super::{cases, named};
use crate::toolbox::mocks::Class;

#[test]
fn a_solvers_input_is_shrunk_and_the_fault_is_marked() {
    let class = Class::of_solver(r#"real "$@" | sed 's/oXXX/ooXX/'; exit"#);
    let report = class.printed("dante grade sub --only '200x200 perfect' --seed 1");
    let expected =
        "  came      line 1, column 2: a wall has been opened and marked: the path goes through a wall
  smallest  4x2, shrunk from 200x200
  input     *XXX
            ****
  output    ooXX
             ^
            oooo
";
    assert!(report.contains(expected), "{report}");
}

#[test]
fn shrinking_keeps_to_the_same_fault() {
    let class = Class::of_solver(
        r#"[ $(wc -c < "$1") -lt 30 ] && kill -SEGV $$
        printf 'no solution found'; exit"#,
    );
    let script = "dante grade sub --only '21x21 perfect' | grep came; wc -c < dante-grade-*/*/input.txt";
    let printed = class.printed(script);
    let (came, bytes) = printed.split_once('\n').unwrap();
    assert!(came.ends_with("but the maze has a path"), "{printed}");
    assert!((30..60).contains(&bytes.trim().parse::<usize>().unwrap()), "{printed}");
}

#[test]
fn a_timeout_is_shrunk_only_for_a_program_that_passes_other_cases() {
    // The pause lengthens the time that passes for a hang, and so allows for a busy machine.
    let class = Class::of_solver(r#"given '*' && sleep 0.1; grep -q '[*]\{4\}' "$1" && sleep 600"#);
    let report = |only: &str| class.run(&format!("dante grade sub --timeout 1 --only '{only}'")).code(1);
    report("solve one").stdout(contains("smallest  4x1, shrunk from 6x1"));
    report("solve one row").stdout(contains("timed out").and(contains("smallest").not()));
}

#[test]
fn a_generator_gets_its_smallest_failing_size_and_a_crash_its_valgrind_command() {
    let class = Class::of_generator("[ $1 -ge 17 ] && [ $2 -ge 9 ] && kill -SEGV $$");
    class.run("dante grade sub --only '100x100 perfect'").code(1).stdout(
        contains("smallest  17x9, shrunk from 100x100")
            .and(contains("&& valgrind /"))
            .and(contains("/sub/generator/generator 17 9 perfect)")),
    );
}

#[test]
fn a_small_size_that_fails_is_found_among_those_that_pass() {
    let class = Class::of_generator(r#"case "$1 $2" in "100 100" | "3 2") exit 1;; esac"#);
    class.run("dante grade sub --only '100x100 perfect'").code(1).stdout(contains("smallest  3x2, shrunk"));
}

#[test]
fn came_says_what_came() {
    let class = Class::of_solver("given X && { printf o; exit; }");
    class.run("dante grade sub --only 'one wall'").code(1).stdout(contains(
        "  expected  'no solution found' on standard output\n  came      line 1, column 1: a wall has been opened",
    ));
}

#[test]
fn a_fault_in_a_large_output_is_shown_with_what_is_near_it() {
    let class = Class::of_generator(r#"[ "$*" = "100 100" ] && { real "$@" | sed '50s/./?/60'; exit; }"#);
    let report = class.printed("dante grade sub --only '100x100 imperfect'");
    assert!(report.contains("output    (a part, from line 47, column 40)"), "{report}");
    let lines: Vec<&str> = report.lines().collect();
    let mark = lines.iter().position(|line| line.trim() == "^").unwrap();
    assert_eq!(lines[mark - 1].find('?'), lines[mark].find('^'));
}

#[test]
fn like_failures_are_grouped_and_can_be_repeated_from_what_is_kept() {
    let class = Class::new().with("it's", "", "given '*' || given '******' && { echo oops; exit; }");
    let script = r#"dante grade "it's" --only 'solve one' > report; grep -c FAILED report; grep -c likewise report
        eval "$(sed -n 's/^  repeat *//p' report)"; cat dante-grade-*/*one-cell/{input,stdout}.txt"#;
    class.run(script).stdout("1\n1\noops\n*oops\n");
}

#[test]
fn only_takes_a_heading_or_a_part_of_a_name() {
    let class = Class::of_solver("");
    assert_eq!(named(&cases(&class, "--only SPIRAL"), "passed"), ["solve a spiral"]);
    assert_eq!(cases(&class, "--only basics").len(), 6);
    class.run("dante grade sub --only nothing").code(84).stdout("").stderr(contains("no case has 'nothing'"));
}
