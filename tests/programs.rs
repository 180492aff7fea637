//! `generator` and `solver` as scripts run them.

use std::ffi::OsStr;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;

use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};

use crate::reference::Maze;
use crate::support::{command, shell, stdout, Folder, GENERATOR, SOLVER};

const CLEAN: &str = "**X*\nX***\n*XX*";
const SOLVED: &str = "ooX*\nXooo\n*XXo";

fn generator(arguments: &str) -> Assert {
    command(GENERATOR).args(arguments.split_whitespace()).assert()
}

fn solver(text: impl AsRef<[u8]>) -> Assert {
    let folder = Folder::new();
    folder.file("m.txt", text);
    command(SOLVER).current_dir(&folder.0).arg("m.txt").assert()
}

fn script(text: &str) -> Assert {
    shell(&Folder::new(), text).assert()
}

#[test]
fn the_subjects_command_prints_a_maze_and_then_its_solution() {
    let output = stdout(script("generator 1000 1000 perfect | tee m && solver m"));
    let (maze, solved) = output.split_at(output.len() / 2);
    let maze = Maze::exact(maze);
    maze.assert_solved(solved, (0, 0), (999, 999), maze.steps((0, 0), (999, 999)).unwrap());
}

#[test]
fn the_width_comes_first() {
    let maze = Maze::exact(&stdout(generator("7 003")));
    assert_eq!((maze.width, maze.height), (7, 3));
}

#[test]
fn a_single_cell_is_a_maze() {
    generator("1 1 perfect").success().stdout("*");
    solver("*").success().stdout("o");
}

#[test]
fn a_seed_repeats_a_maze_from_anywhere_among_the_arguments() {
    let maze = stdout(generator("30 20 perfect --seed 18446744073709551615"));
    assert_eq!(stdout(generator("--seed 18446744073709551615 30 20 perfect")), maze);
    assert_eq!(stdout(generator("30 --seed 18446744073709551615 20 perfect")), maze);
    assert_ne!(stdout(generator("30 20 perfect --seed 0")), maze);
    assert_ne!(stdout(generator("30 20 perfect")), stdout(generator("30 20 perfect")));
}

#[test]
fn the_generator_names_a_bad_argument() {
    for (arguments, cause) in [
        ("", "a width and a height"),
        ("5", "a width and a height"),
        ("0 5", "width"),
        ("5 00", "height"),
        ("-5 5", "'-5'"),
        ("+5 5", "'+5'"),
        ("5 5x", "'5x'"),
        ("1.5 5", "'1.5'"),
        ("5 5 imperfect", "'imperfect'"),
        ("5 5 perfect more", "too many"),
        ("5 5 --seed", "--seed needs"),
        ("5 5 --seed -1", "seed"),
        ("5 5 --seed 18446744073709551616", "seed"),
        ("5 5 --seed 1 --seed 2", "too many"),
        ("10000001 1", "limit"),
        ("1 99999999999999999999999", "limit"),
        ("100001 100000", "limit"),
    ] {
        generator(arguments).code(84).stdout("").stderr(starts_with("generator: ")).stderr(contains(cause));
    }
    command(GENERATOR).args([OsStr::from_bytes(b"\xff"), "5".as_ref()]).assert().code(84).stdout("");
}

#[test]
fn help_and_version_go_to_standard_output() {
    for (program, name) in [(GENERATOR, "generator"), (SOLVER, "solver")] {
        for option in ["-h", "--help"] {
            command(program)
                .arg(option)
                .assert()
                .success()
                .stderr("")
                .stdout(starts_with(format!("usage: {name} ")));
        }
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        command(program).arg("--version").assert().success().stdout(version);
    }
}

#[test]
fn every_accepted_form_gives_the_clean_files_output() {
    for text in [
        CLEAN.to_owned(),
        SOLVED.to_owned(),
        format!("{CLEAN}\n"),
        format!("\u{feff}{CLEAN}"),
        format!("\n \t\r\n{CLEAN}\n\n \t"),
        CLEAN.replace('\n', "\r\n") + "\r\n",
        CLEAN.replacen('\n', "\r\n", 1),
        CLEAN.replace('\n', " \t\n") + " ",
        CLEAN.replace('X', "x"),
    ] {
        solver(&text).success().stderr("").stdout(SOLVED);
        command(SOLVER).arg("-").write_stdin(text).assert().success().stdout(SOLVED);
    }
}

#[test]
fn no_path_is_a_result() {
    for text in ["X", "X*\n**", "**\n*X", "*X\nX*", "**X*\n**X*"] {
        solver(text).success().stderr("").stdout("no solution found");
    }
}

#[test]
fn loops_and_dead_ends_leave_only_the_shortest_path_marked() {
    solver("*****\n*XXX*\n***X*\nXX*X*\n***X*\n*XXX*\n*****")
        .success()
        .stdout("ooooo\n*XXXo\n***Xo\nXX*Xo\n***Xo\n*XXXo\n****o");
}

#[test]
fn the_solver_names_the_first_fault() {
    let unexpected =
        |place: &str, byte: &str| format!("{place}: unexpected {byte}; a maze is ASCII text of X and *");
    let lone_return = |place: &str| format!("{place}: unexpected carriage return; lines end in LF or CRLF");
    let utf16 = "line 1, column 1: the text is UTF-16; a maze is ASCII text of X and *";
    let cases: [(&[u8], String); 17] = [
        (b"", "the maze is empty".into()),
        (b"\xEF\xBB\xBF \r\n\n", "the maze is empty".into()),
        (b"***\n**\n*?*", "line 2: row has 2 cells, expected 3".into()),
        (b"***\n****", "line 2: row has 4 cells, expected 3".into()),
        (b"\n***\n \n\n***", "line 3: row has 0 cells, expected 3".into()),
        (b"X**\n*?*", unexpected("line 2, column 2", "'?'")),
        (b"\xEF\xBB\xBF*#", unexpected("line 1, column 2", "'#'")),
        (b"My maze\n**", unexpected("line 1, column 1", "'M'")),
        (b"**\r**", lone_return("line 1, column 3")),
        (b"**\n**\r", lone_return("line 2, column 3")),
        (b"* *", unexpected("line 1, column 2", "' '")),
        (b"**\n\t**", unexpected("line 2, column 1", "0x09")),
        (b"\xFF\xFE*\0", utf16.into()),
        (b"\xFE\xFF\0*", utf16.into()),
        (b"*\0X\0", utf16.into()),
        (b"\0*\0X", utf16.into()),
        (b"*\0X*", unexpected("line 1, column 2", "0x00")),
    ];
    for (text, message) in cases {
        solver(text).code(84).stdout("").stderr(format!("solver: m.txt: {message}\n"));
    }
}

#[test]
fn the_solver_needs_one_readable_file() {
    for (arguments, cause) in [
        ("", "exactly one file"),
        ("a b", "exactly one file"),
        ("missing", "solver: missing: No such file"),
        (".", "solver: .: Is a directory"),
        ("$'a\\e[2J'", "solver: a\\u{1b}[2J: No such file"),
    ] {
        script(&format!("solver {arguments}")).code(84).stdout("").stderr(contains(cause));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    let folder = Folder::new();
    command(SOLVER).arg(folder.file(OsStr::from_bytes(b"\xff"), CLEAN)).assert().success().stdout(SOLVED);
}

#[test]
fn endless_input_is_refused() {
    for source in [
        "yes '*'",
        "yes ''",
        "yes '*' | tr -d '\\n'",
        "echo '*'; yes '*' | tr -d '\\n'",
        "yes ' ' | tr -d '\\n'",
    ] {
        script(&format!("solver <({source})")).code(84).stdout("").stderr(contains("limit"));
    }
    script("solver /dev/zero").code(84).stderr(contains("0x00"));
}

#[test]
fn a_large_maze_is_solved_the_same_by_every_route() {
    script(
        "generator 2001 2000 --seed 1 > m && solver m > a
         cat m | solver - | cmp - a && solver <(cat m) | cmp - a && solver - < m | cmp - a || exit 1
         { echo title; cat m; } > titled && { read -r _; solver -; cat; } < titled | cmp - a || exit 1
         solver m | { sleep 0.2; cat; } | cmp - a || exit 1
         echo before > b && solver m >> b && { echo before; cat a; } | cmp - b || exit 1
         { echo before; generator 2001 2000 --seed 1; echo after; } > c
         { echo before; cat m; echo after; } | cmp - c && head -c 1 a",
    )
    .success()
    .stdout("o");
}

#[test]
fn a_non_blocking_output_gets_every_byte() {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let arguments = ["2000", "2000", "--seed", "1"];
    let mut child =
        std::process::Command::new(GENERATOR).args(arguments).stdout(OwnedFd::from(theirs)).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(100));
    let mut text = Vec::new();
    ours.read_to_end(&mut text).unwrap();
    assert!(child.wait().unwrap().success() && text == stdout(generator(&arguments.join(" "))));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    script("generator 100000 100000 | head -c 1").success().stdout("*").stderr("");
    script("generator 3000 3000 | solver - | head -c 1").success().stdout("o").stderr("");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for program in [
        "generator 3 3",
        "generator 3000 3000",
        "generator -h",
        "echo X | solver -",
        "generator 2000 2000 | solver -",
    ] {
        script(&format!("{program} > /dev/full")).code(84).stderr(contains("No space left"));
        script(&format!("{program} > /dev/full 2>&1")).code(84);
    }
    script("generator 3 3 >&-").code(84).stderr(contains("Bad file descriptor"));
    script("ulimit -f 1; generator 100 100 > m").code(84).stderr(contains("File too large"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_cap_gives_the_right_answer_or_a_message() {
    let folder = Folder::new();
    shell(&folder, "generator 3000 3000 --seed 1 > m && solver m > solved").assert().success();
    for kilobytes in (12_000..28_000).step_by(700) {
        let capped = |rest: &str| shell(&folder, &format!("(ulimit -v {kilobytes}; exec {rest}")).assert();
        capped("generator 3000 3000 --seed 1) | cmp - m").success().stderr("");
        let solver = capped("solver m) > out && cmp out solved");
        if kilobytes > 26_000 || solver.get_output().status.success() {
            solver.success().stderr("");
        } else {
            solver.code(84).stderr("solver: out of memory\n");
        }
    }
    script("generator 1000 1000 > m; ulimit -v 12000; solver m").success().stdout(starts_with("o"));
    script("ulimit -v 12000; generator 10000000 100").code(84).stderr("generator: out of memory\n");
    script("generator 9000 9000 | (ulimit -v 12000; solver -)")
        .code(84)
        .stdout("")
        .stderr("solver: out of memory\n");
}

#[test]
#[cfg(target_os = "linux")]
fn two_threads_that_run_out_of_memory_say_so_once() {
    // The cap leaves room for the maze and the second thread, but for neither end's labels.
    script(
        "generator 9000 9000 > m
         for cap in $(seq 20000 250 30000); do (ulimit -v $cap; solver m 2>&1); echo $?; done | sort | uniq -c",
    )
    .stdout("     41 84\n     41 solver: out of memory\n");
}

#[test]
#[cfg(target_os = "linux")]
fn an_early_fault_is_named_in_a_file_too_large_for_memory() {
    script("{ generator 5000 20; echo; } > m; truncate -s 4G m; ulimit -v 100000; solver m")
        .code(84)
        .stderr(contains("line 21, column 1: unexpected 0x00"));
}
