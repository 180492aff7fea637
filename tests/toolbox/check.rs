use assert_cmd::assert::Assert;
use dante::generator::Random;
use dante::Grid;
use predicates::prelude::*;
use predicates::str::contains;

use crate::reference::{At, Maze};
use crate::support::{dante, into_closed_pipe, maze_of_kind, text, Folder};

/// A space stands for a newline.
fn check(maze: &str, solution: &str, options: &str) -> Assert {
    let [maze, solution] = [maze, solution].map(|rows| rows.replace(' ', "\n"));
    dante(&[("m", maze.as_bytes()), ("s", solution.as_bytes())], &format!("check m {options}"))
}

fn judge(solution: &str) -> Assert {
    check(&solution.replace('o', "*"), solution, "--solution s")
}

/// Sides fall on both sides of a byte, a word and a block. Some mazes are coarse, so that shrinking leaves them many
/// regions and holes.
fn varied_maze(round: usize, random: &mut Random) -> Maze {
    let mut side = || [1, 2, 7, 8, 63, 64, 65, 128, 511, 1 + random.below(200)][random.below(10)];
    let width = side();
    let height = side();
    let maze = maze_of_kind(round, width, height, random);
    let mut grain = || 1 + random.below(40);
    let rows = grain();
    let columns = grain();
    match round % 7 {
        0 | 1 => Maze::from_fn(width, height, |row, column| maze.is_free((row / rows, column / columns))),
        2 => Maze::from_fn(width, height, |row, column| !maze.is_free((row, column))),
        3 => Maze::from_fn(width, height, |row, column| {
            maze.is_free((row, column)) != ((row / rows + column / columns) % 2 == 0)
        }),
        _ => maze,
    }
}

fn assert_facts(maze: &Maze) {
    let Maze { width, height, .. } = maze;
    let facts = maze.facts();
    let steps = maze.steps((0, 0), maze.finish());
    let expected = format!(
        "{{\"width\": {width}, \"height\": {height}, \"free\": {}, \"regions\": {}, \"loops\": {}, \
         \"open_blocks\": {}, \"wall_blocks\": {}, \"islands\": {}, \"dead_ends\": {}, \"longest_run\": {}, \
         \"shortest_steps\": {}, \"faults\": [], \"notes\": []}}\n",
        facts.free,
        facts.regions,
        facts.loops,
        facts.open_blocks,
        facts.wall_blocks,
        facts.islands,
        facts.dead_ends,
        facts.longest_run,
        steps.map_or("null".to_owned(), |steps| steps.to_string()),
    );
    assert_eq!(text(dante(&[("m", &maze.text())], "check m --json")), expected);
}

fn place((row, column): At) -> String {
    format!("line {}, column {}", row + 1, column + 1)
}

/// The lines of `check` that name a fault.
fn faults(assert: &Assert) -> Vec<String> {
    let printed = String::from_utf8_lossy(&assert.get_output().stdout);
    printed.lines().filter_map(|line| line.strip_prefix("fault: ")).map(str::to_owned).collect()
}

#[test]
fn the_facts_are_the_references() {
    let mut random = Random::new(1);
    for round in 0..560 {
        assert_facts(&varied_maze(round, &mut random));
    }
}

#[test]
fn the_facts_are_the_references_on_two_threads() {
    assert_facts(&maze_of_kind(6, 1500, 1400, &mut Random::new(3)));
}

/// These are the mazes whose shortest path is found with no search, or nearly so.
#[test]
fn the_steps_without_loops_are_the_references_whatever_the_marks() {
    let mut random = Random::new(6);
    for round in 0..240 {
        let width = 1 + random.below(140);
        let height = 1 + random.below(90);
        let mut maze = maze_of_kind([0, 2, 3][round % 3], width, height, &mut random);
        let mut solved = maze.clone();
        let grid: Grid = String::from_utf8(maze.text()).unwrap().parse().unwrap();
        let [start, finish] = grid.size().corners();
        if let Some(path) = grid.shortest_path(start, finish).unwrap() {
            solved = Maze::exact(path.to_string().as_bytes());
        }
        for _ in 0..random.below(4) {
            let at = (random.below(height), random.below(width));
            let (in_maze, in_answer) =
                [(b'*', b'o'), (b'*', b'*'), (b'X', b'X'), (b'X', b'o')][random.below(4)];
            maze.set(at, in_maze);
            solved.set(at, in_answer);
        }
        let steps = maze.steps((0, 0), maze.finish()).map_or("null".to_owned(), |steps| steps.to_string());
        for options in ["", "--solution s"] {
            dante(&[("m", &maze.text()), ("s", &solved.text())], &format!("check m --json {options}"))
                .stdout(contains(format!("\"shortest_steps\": {steps},")));
        }
    }
}

#[test]
fn the_first_cut_off_cell_and_the_first_loop_are_the_references() {
    let mut random = Random::new(4);
    let mut found = [0; 2];
    for _ in 0..200 {
        let width = 1 + 2 * random.below(45);
        let height = 1 + 2 * random.below(20);
        let mut maze = maze_of_kind(0, width, height, &mut random);
        // Changing doors seldom makes an open block, which would be named instead of the loop.
        for _ in 0..random.below(6) {
            let (row, column) = (random.below(height), random.below(width));
            if (row + column) % 2 == 1 {
                maze.set((row, column), if maze.is_free((row, column)) { b'X' } else { b'*' });
            }
        }
        let faults = faults(&dante(&[("m", &maze.text())], "check m --perfect"));
        if maze.facts().open_blocks > 0 {
            continue;
        }
        let expected = [(maze.first_cut_off(), "a cut-off cell"), (maze.first_on_loop(), "this cell on one")];
        for ((cell, words), found) in expected.into_iter().zip(&mut found) {
            let named = faults.iter().find(|fault| fault.contains(words));
            assert_eq!(named.and_then(|fault| fault.split(':').next()), cell.map(place).as_deref());
            *found += usize::from(cell.is_some());
        }
    }
    assert!(found.iter().all(|&count| count > 40), "{found:?}");
}

#[test]
fn stubs_branches_and_stray_marks_are_the_references() {
    let mut random = Random::new(5);
    for round in 0..200 {
        let maze = maze_of_kind(round % 5, 2 + random.below(140), 2 + random.below(30), &mut random);
        let grid: Grid = String::from_utf8(maze.text()).unwrap().parse().unwrap();
        let [start, finish] = grid.size().corners();
        let Some(path) = grid.shortest_path(start, finish).unwrap() else { continue };
        let mut solved = Maze::exact(path.to_string().as_bytes());
        let ends = [(0, 0), maze.finish()];
        for _ in 0..random.below(1 << (round % 8)) {
            let at = (random.below(maze.height), random.below(maze.width));
            if maze.is_free(at) && !ends.contains(&at) {
                solved.set(at, b"*oo"[random.below(3)]);
            }
        }
        let marks = solved.marks();
        let need = |at: At| if ends.contains(&at) { 1 } else { 2 };
        let is_dependant = |at: &At| marks.neighbours(*at).count() == need(*at);
        let mut cells = marks.all().filter(|&at| marks.is_free(at));
        let stub = cells.find(|&at| marks.neighbours(at).count() < need(at));
        let mut cells = marks.all().filter(|&at| marks.is_free(at));
        let branch = cells.find(|&at| marks.neighbours(at).filter(is_dependant).count() > need(at));

        let faults = faults(&dante(&[("m", &maze.text()), ("s", &solved.text())], "check m --solution s"));
        for (cell, words) in
            [(marks.first_cut_off(), "not connected"), (stub, "a stub"), (branch, "a branch")]
        {
            let named = faults.iter().find(|fault| fault.contains(words));
            assert_eq!(named.and_then(|fault| fault.split(": ").nth(1)), cell.map(place).as_deref());
        }
    }
}

#[test]
fn each_kind_is_judged() {
    for (maze, options) in
        [("*XX *XX ***", "--perfect"), ("** **", "--imperfect"), ("***", "--imperfect"), ("X", "--size 1x1")]
    {
        check(maze, "", options).success();
    }
    for (maze, options, fault) in [
        ("** **", "--perfect", "line 1, column 1: not perfect: 1 loop"),
        ("*** *X* ***", "--perfect", "line 3, column 3: not perfect: 1 loop"),
        (" *X* *XX ***", "--perfect", "line 2, column 3: not perfect: a cut-off cell"),
        ("** *X", "--perfect", "line 2, column 2: not solvable: the finish is a wall"),
        ("**X **X XX*", "--imperfect", "no path"),
        ("*X **", "--imperfect", "no loop"),
        ("*** ***", "--size 2x3", "the size is 3x2, not 2x3"),
    ] {
        check(maze, "", options).code(1).stdout(contains(fault));
    }
}

#[test]
fn the_place_given_for_a_loop_is_on_one() {
    let mut random = Random::new(3);
    let mut looped = 0;
    for _ in 0..120 {
        let (width, height) = (3 + random.below(140), 3 + random.below(12));
        let maze = Maze::from_fn(width, height, |row, column| match (row % 2, column % 2) {
            (0, 0) => true,
            (1, 1) => false,
            _ => random.below(100) < 45,
        });
        let printed = dante(&[("m", &maze.text())], "check m --perfect").get_output().stdout.clone();
        let printed = String::from_utf8(printed).unwrap();
        let fault = printed.lines().find(|line| line.ends_with("with this cell on one"));
        assert_eq!(fault.is_some(), maze.facts().loops > 0);
        let Some(fault) = fault else { continue };
        let numbers: Vec<usize> = fault.split([' ', ',', ':']).filter_map(|word| word.parse().ok()).collect();
        let mut cut = maze.clone();
        cut.set((numbers[0] - 1, numbers[1] - 1), b'X');
        assert!(cut.facts().loops < maze.facts().loops, "{fault}");
        looped += 1;
    }
    assert!(looped > 50);
}

#[test]
fn a_verdict_keeps_its_exit_code_when_the_pipe_is_closed() {
    let folder = Folder::new();
    folder.file("ring", "***\n*X*\n***");
    into_closed_pipe(&folder, "dante check ring --perfect").code(1).stderr("");
    into_closed_pipe(&folder, "dante check ring --imperfect").success().stderr("");
}

#[test]
fn a_forgiven_form_is_a_note_and_under_strict_a_fault() {
    for (maze, form) in [
        ("*X ** ", "line 2, column 3: a final newline"),
        ("*X\r **", "line 1, column 3: a CRLF"),
        ("\u{feff}*X **", "line 1, column 1: a byte order mark"),
        (" *X **", "line 1, column 1: a blank line"),
        ("*X **\t", "line 2, column 3: a trailing space"),
        ("*x **", "line 1, column 2: a lower-case x"),
    ] {
        check(maze, "", "").success().stdout(contains(format!("note: {form}")));
        check(maze, "", "--strict").code(1).stdout(contains(format!("fault: {form}")));
        check("*X **", &maze.replace('*', "o"), "--solution s").success();
        check("*X **", &maze.replace('*', "o"), "--solution s --strict")
            .code(1)
            .stdout(contains(format!("solution: {form}")));
    }
    check("oX o*", "", "").success().stdout(contains("marks were not judged"));
    check("oX o*", "", "--strict").code(1);
    check("*X **", "oX oo", "--strict --solution s").success();
}

#[test]
fn each_wrong_solution_is_named() {
    for (solution, fault) in [
        ("*** ***", "no cell is marked"),
        ("*oo **o", "line 1, column 1: the start is not marked"),
        ("ooo ***", "line 2, column 3: the finish is not marked"),
        ("ooooo ****o oo**o oo**o", "line 3, column 1: a mark that is not connected"),
        ("ooo o*o ooo", "line 1, column 1: a branch"),
        ("oooo *o*o ***o", "line 2, column 2: a stub"),
        ("ooooo *o*o* *oooo", "a branch"),
        ("oooo oooo oooo oooo", "cannot alternate"),
    ] {
        judge(solution).code(1).stdout(contains(fault));
    }
    for (solution, fault) in [
        ("oo Xo Xo", "the size is 2x3, but the maze's is 3x2"),
        ("ooX Xoo", "line 1, column 3: a free cell has become a wall"),
        ("o** ooo", "line 2, column 1: a wall has been opened"),
        ("ooo X?o", "solution: line 2, column 2: unexpected '?'"),
        ("", "empty"),
    ] {
        check("*** X**", solution, "--solution s --json").code(1).stdout(contains(fault));
    }
}

#[test]
fn no_solution_is_right_only_where_there_is_none() {
    let answer = |maze: &[u8], words: &[u8], options| {
        dante(&[("m", maze), ("s", words)], &format!("check m --solution s {options}"))
    };
    answer(b"*X*", b"no solution found", "--strict --shortest").success();
    answer(b"*X*", b"no solution found\r\n", "").success().stdout(contains("note:"));
    answer(b"*X*", b"no solution found\n", "--strict").code(1);
    answer(b"***", b"no solution found", "").code(1).stdout(contains("has a path"));
    answer(b"*X*", b"oXo", "").code(1).stdout(contains("has no path"));
}

#[test]
fn a_misspelt_no_solution_is_named_as_such() {
    let answer = |words: &str| dante(&[("m", b"*X*"), ("s", words.as_bytes())], "check m --solution s");
    for words in [
        "No solution found",
        "no solution found.",
        "no solutoin found\n",
        "no solution",
        "no solution found\0",
    ] {
        answer(words).code(1).stdout(contains("is a misspelt 'no solution found'"));
    }
    for words in ["solution found", "error", "*X*\nno solution found"] {
        answer(words).code(1).stdout(contains("misspelt").not());
    }
}

#[test]
fn a_longer_path_fails_only_if_the_shortest_is_asked_for() {
    check("*** *** ***", "ooo ooo ooo", "--solution s").success();
    check("*** *** ***", "ooo ooo ooo", "--solution s --shortest")
        .code(1)
        .stdout(contains("8 steps, and the shortest has 4"));
    check("**** **** ****", "oo** oo** oooo", "--solution s --shortest")
        .code(1)
        .stdout(contains("7 steps, and the shortest has 5"));
    check("*", "o", "--solution s --shortest").success();
}

#[test]
fn no_true_path_is_refused_however_it_winds() {
    let mut random = Random::new(2);
    for round in 0..150 {
        let open = Maze::from_fn(
            1 + random.below(if round % 3 == 0 { 140 } else { 6 }),
            1 + random.below(9),
            |_, _| true,
        );
        let (mut unvisited, mut path) = (open.clone(), vec![(0, 0)]);
        while let Some(&at) = path.last().filter(|&&at| at != open.finish()) {
            unvisited.set(at, b'X');
            match unvisited.neighbours(at).collect::<Vec<_>>()[..] {
                [] => drop(path.pop()),
                ref choices => path.push(choices[random.below(choices.len())]),
            }
        }
        let mut solved = open.clone();
        for at in path {
            solved.set(at, b'o');
        }
        dante(&[("m", &open.text()), ("s", &solved.text())], "check m --solution s").success();
    }
}

#[test]
fn misuse_and_an_unreadable_maze_exit_84() {
    for (maze, options) in [
        ("*?", ""),
        ("*", "--perfect --imperfect"),
        ("*", "--shortest"),
        ("*", "--size 3"),
        ("*", "--solution missing"),
    ] {
        check(maze, "", options).code(84).stdout("");
    }
    dante(&[], "check - --solution -").code(84).stderr(contains("both"));
}
