//! `race`, on mock submissions.

use predicates::prelude::*;
use predicates::str::contains;

use super::mocks::{drawing, Class, CORRIDOR, NO_WALLS};
use crate::support::{dante, into_closed_pipe};

#[derive(Debug)]
struct Row {
    event: String,
    rank: Option<usize>,
    submission: String,
    seconds: Option<f64>,
    peak_mb: Option<f64>,
    note: String,
}

fn race(class: &Class, arguments: &str) -> Vec<Row> {
    let assert = class.run(&format!("dante race --csv --size 61x61 --runs 1 {arguments}"));
    let csv = String::from_utf8(assert.get_output().stdout.clone()).unwrap();
    let read = |line: &str| {
        let fields: Vec<&str> = line.splitn(6, ',').collect();
        Row {
            event: fields[0].to_owned(),
            rank: fields[1].parse().ok(),
            submission: fields[2].to_owned(),
            seconds: fields[3].parse().ok(),
            peak_mb: fields[4].parse().ok(),
            note: fields[5].to_owned(),
        }
    };
    let rows = csv.strip_prefix("event,rank,submission,seconds,peak_mb,note\n").unwrap();
    let rows: Vec<Row> = rows.lines().map(read).collect();
    for row in &rows {
        assert_eq!([row.seconds.is_some(), row.peak_mb.is_some()], [row.rank.is_some(); 2], "{row:?}");
    }
    assert.code(i32::from(rows.iter().any(|row| row.rank.is_none())));
    rows
}

fn row<'a>(rows: &'a [Row], event: &str, submission: &str) -> &'a Row {
    rows.iter().find(|row| row.event == event && row.submission == submission).unwrap()
}

#[test]
fn each_event_is_ranked_by_time_and_overall_by_the_geometric_mean() {
    let class = Class::new().with("slow", "sleep 0.2", "sleep 0.05").with("ours", "", "");
    let rows = race(&class, "slow ours");
    assert_eq!(rows.len(), 2 * 7);
    for pair in rows.chunks(2) {
        assert_eq!([pair[0].rank, pair[1].rank], [Some(1), Some(2)]);
        assert!(pair[0].seconds <= pair[1].seconds);
    }
    let events = rows.iter().filter(|row| row.submission == "slow" && row.event != "overall");
    let mean = events.map(|row| row.seconds.unwrap()).product::<f64>().powf(1.0 / 6.0);
    assert!(mean > 0.05);
    assert!((row(&rows, "overall", "slow").seconds.unwrap() / mean - 1.0).abs() < 0.001, "{rows:#?}");
}

#[test]
fn the_time_is_the_median() {
    let class = Class::of_generator(r#"mkdir "$TMPDIR/quick" 2> /dev/null || sleep 0.3"#);
    assert!(race(&class, "sub --runs 3 --only 'generate perfect'")[0].seconds >= Some(0.3));
}

#[test]
fn runs_alternate_on_the_same_mazes_which_are_new_in_each_heat() {
    let log = |name: &str| format!("echo {name} $(cksum < input.txt) >> \"$TMPDIR/log\"");
    let class = Class::new().with("a", "", &log("a")).with("b", "", &log("b"));
    race(&class, "a b --runs 3 --only loops");
    let log = class.printed("cat log");
    let (names, mazes): (String, Vec<&str>) = log.lines().map(|line| line.split_once(' ').unwrap()).unzip();
    assert_eq!(names, "abbaab");
    assert!(mazes.chunks(2).all(|heat| heat[0] == heat[1]));
    assert!(mazes[0] != mazes[2] && mazes[2] != mazes[4]);
}

#[test]
fn the_mazes_are_of_the_kinds_that_their_events_name() {
    let class = Class::of_solver(r#"dante check "$1" > "$TMPDIR/facts""#);
    for (event, fact, least) in [
        ("loops", "loops", 100),
        ("winding", "shortest steps", 4000),
        ("corridors", "shortest steps", 40_000),
    ] {
        race(&class, &format!("sub --size 300x300 --seed 1 --only {event}"));
        let count = class.printed(&format!("sed -n 's/^{fact} *//p' facts"));
        assert!(count.trim().parse::<usize>().unwrap() >= least, "{event}: {count}");
    }
}

#[test]
fn a_wrong_answer_in_any_run_keeps_its_row_but_has_no_rank() {
    let class = Class::new()
        .with("ours", "", "")
        .with("late", "", r#"mkdir "$TMPDIR/once" 2> /dev/null || { printf 'no solution found'; exit; }"#)
        .with("hangs", "", "sleep 600")
        .with("crashes", "", "kill -SEGV $$");
    let rows = race(&class, "late hangs crashes absent ours --runs 2 --timeout 2 --only 'solve perfect'");
    assert_eq!((rows[0].submission.as_str(), rows[0].rank), ("ours", Some(1)));
    for (name, why) in
        [("late", "has a path"), ("hangs", "timed out"), ("crashes", "crashed"), ("absent", "cannot be read")]
    {
        assert!(row(&rows, "solve perfect", name).note.contains(why), "{rows:#?}");
        assert_eq!(row(&rows, "solve perfect", name).rank, None);
        assert_eq!(row(&rows, "overall", name).rank, None);
    }
}

#[test]
fn a_maze_that_is_not_real_has_no_rank_at_any_size() {
    let script = format!("if [ \"$3\" ]; then {}; fi; {}", drawing(CORRIDOR), drawing(NO_WALLS));
    for size in ["61x61", "11x11"] {
        let rows = race(&Class::of_generator(&script), &format!("sub --size {size}"));
        assert!(rows[..2].iter().all(|row| row.rank.is_none() && row.note.contains("not a real maze")));
        assert!(rows[2..6].iter().all(|row| row.rank == Some(1)));
        assert!(rows[6].rank.is_none() && rows[6].note.contains("no rank in generate perfect"));
    }
}

#[test]
fn a_longer_path_is_flagged_and_keeps_its_rank() {
    let class =
        Class::of_solver(r#"printf %s "$(dante solve "$1" --algorithm dfs --show | tail -n +2)"; exit"#);
    let rows = race(&class, "sub --only solve --runs 3 --seed 1");
    assert_eq!(row(&rows, "solve perfect", "sub").note, "");
    for event in ["solve loops", "overall"] {
        assert_eq!(row(&rows, event, "sub").rank, Some(1));
        assert_eq!(row(&rows, event, "sub").note, "a longer path than the shortest");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn peak_memory_is_the_programs_own() {
    let hog = "dd if=/dev/zero of=/dev/null bs=100000000 count=1 2> /dev/null";
    let class = Class::new().with("hog", "", hog).with("ours", "", "");
    // Making this maze takes `race` itself 50 MB.
    let rows = race(&class, "hog ours --size 4000x4000 --only corridors");
    assert!(row(&rows, "overall", "hog").peak_mb > Some(100.0), "{rows:#?}");
    assert!(row(&rows, "overall", "ours").peak_mb < Some(35.0), "{rows:#?}");
}

#[test]
fn every_size_can_be_raced() {
    for size in ["1x1", "1x7", "7x1", "2x2", "50x50", "300x3"] {
        assert!(race(&Class::of_solver(""), &format!("sub --size {size}"))
            .iter()
            .all(|row| row.rank.is_some()));
    }
}

#[test]
fn the_table_and_the_json_have_the_same_rows() {
    let class = Class::of_solver("exit 84");
    let command = "dante race sub --size 60x60 --runs 1 --seed 4";
    class.run(command).code(1).stdout(
        contains("size 60x60, median of 1 run, seed 4\n")
            .and(contains("\n   1  sub ").count(2))
            .and(contains("\n   -  sub ").count(5)),
    );
    class.run(&format!("{command} --json")).code(1).stdout(
        contains(r#""rank": 1, "submission": "sub""#)
            .count(2)
            .and(contains(r#""rank": null, "submission": "sub", "seconds": null"#).count(5)),
    );
    into_closed_pipe(&class.0, command).code(1).stderr("");
}

#[test]
fn misuse_exits_84() {
    for (arguments, cause) in [
        ("race", "at least one DIR"),
        ("race . --runs 0", "from 1 up"),
        ("race . --size 5", "WIDTHxHEIGHT"),
        ("race . --size 99999999x1", "limit"),
        ("race . --only swim", "no event has 'swim'"),
    ] {
        dante(&[], arguments).code(84).stdout("").stderr(contains(cause));
    }
}
