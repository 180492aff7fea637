//! What is timed, against what, and the targets.

use std::path::PathBuf;

use crate::mazes::Maze;
use crate::process::{Line, OUTPUT};
use crate::Peers;

/// How a run's output is judged.
pub enum Check {
    /// By `dante check`, with these options.
    Maze(String),
    /// As a shortest solution of the row's maze.
    Solution,
    /// By a command that must succeed.
    Script(String),
    /// This file must not be empty. The tests judge what is in it.
    Printed(&'static str),
}

pub struct Row {
    pub name: String,
    pub maze: Option<Maze>,
    /// A command that makes the file `input` from the maze.
    pub setup: Option<Line>,
    pub floor: Line,
    pub ours: Line,
    pub peers: Vec<Line>,
    pub check: Check,
    pub target: Option<f64>,
    pub pairs: usize,
}

const LARGE: (usize, usize) = (10_000, 10_000);
const SMALL: (usize, usize) = (1000, 1000);
const COPY: &str = "dd if=maze bs=128k";

fn maze(kind: &'static str, (width, height): (usize, usize)) -> Maze {
    Maze { kind, width, height }
}

fn zeros(size: (usize, usize)) -> String {
    format!("dd if=/dev/zero bs=128k count={} iflag=count_bytes", maze("", size).bytes())
}

fn row(
    name: &str,
    (width, height): (usize, usize),
    [floor, ours]: [&str; 2],
    check: Check,
    target: Option<f64>,
) -> Row {
    let (name, pairs) =
        (format!("{width}×{height} {name}"), if width * height > 2_000_000 { 11 } else { 61 });
    Row {
        name,
        maze: None,
        setup: None,
        floor: Line::new(floor),
        ours: Line::new(ours),
        peers: Vec::new(),
        check,
        target,
        pairs,
    }
}

fn lines(programs: &[PathBuf], arguments: &str) -> Vec<Line> {
    programs.iter().map(|program| Line::of(program.display().to_string(), arguments)).collect()
}

fn is_maze((width, height): (usize, usize), mode: &str) -> Check {
    Check::Maze(format!("--size {width}x{height} --{mode}"))
}

fn generating(size: (usize, usize), mode: &str, target: Option<f64>, peers: &[PathBuf]) -> Row {
    let arguments = format!("{} {} {}", size.0, size.1, if mode == "perfect" { mode } else { "" });
    let row = row(mode, size, [&zeros(size), &format!("generator {arguments}")], is_maze(size, mode), target);
    Row { peers: lines(peers, &arguments), ..row }
}

fn solving(kind: &'static str, size: (usize, usize), target: Option<f64>, peers: &[PathBuf]) -> Row {
    let row = row(kind, size, [COPY, "solver maze"], Check::Solution, target);
    Row { maze: Some(maze(kind, size)), peers: lines(peers, "maze"), ..row }
}

pub fn tables(peers: &Peers) -> [(&'static str, Vec<Row>); 7] {
    [
        ("Generator", generator(&peers.generators)),
        ("Solver", solver(&peers.solvers)),
        ("Other mazes", other_mazes()),
        ("Routes", routes()),
        ("Growth", growth()),
        ("Algorithms", algorithms()),
        (
            "Toolbox",
            [(21, 21), SMALL, LARGE]
                .into_iter()
                .flat_map(toolbox)
                .chain(with_targets_of_their_own())
                .collect(),
        ),
    ]
}

fn generator(peers: &[PathBuf]) -> Vec<Row> {
    let sizes =
        [(LARGE, 1.25), ((7919, 8627), 1.25), (SMALL, 1.1), ((1_000_000, 50), 1.6), ((50, 1_000_000), 1.8)];
    let both =
        |(size, target)| ["perfect", "imperfect"].map(|mode| generating(size, mode, Some(target), peers));
    sizes.into_iter().flat_map(both).collect()
}

fn solver(peers: &[PathBuf]) -> Vec<Row> {
    let large = [
        ("our perfect", 1.8),
        ("our imperfect", 1.8),
        ("kruskal", 1.6),
        ("backtracker", 2.5),
        ("binary-tree", 1.4),
        ("snake", 5.0),
        ("braid", 1.8),
        ("open", 1.5),
        ("random30", 1.8),
        ("walled", 0.4),
        ("cut", 1.1),
    ];
    let small = [
        ("our perfect", 1.3),
        ("our imperfect", 1.35),
        ("backtracker", 1.5),
        ("braid", 1.35),
        ("open", 1.15),
    ];
    let rows = large.iter().map(|row| (row, LARGE)).chain(small.iter().map(|row| (row, SMALL)));
    rows.map(|(&(kind, target), size)| solving(kind, size, Some(target), peers)).collect()
}

fn other_mazes() -> Vec<Row> {
    let kinds = [
        "hunt-and-kill",
        "sidewinder",
        "eller",
        "wilson",
        "prim",
        "division",
        "prim, 30% loops",
        "backtracker, 0.1% loops",
        "random40",
        "rooms",
        "wide corridors",
    ];
    let kinds = kinds.map(|kind| (kind, (6007, 5503), 3.0));
    let shapes = [(600_011, 53), (53, 600_011)]
        .into_iter()
        .flat_map(|size| ["our perfect", "our imperfect", "open"].map(|kind| (kind, size, 3.0)));
    let rows = kinds.into_iter().chain([("upright snake", (6007, 5503), 6.0)]).chain(shapes);
    rows.map(|(kind, size, target)| solving(kind, size, Some(target), &[])).collect()
}

fn routes() -> Vec<Row> {
    let subject = [
        &format!("{} | tee m && dd if=m bs=128k", zeros(SMALL)),
        "generator 1000 1000 perfect | tee m && solver m",
    ];
    let second_half = format!(
        "tail -c {} {OUTPUT} | dante check m --perfect --solution - --shortest --strict",
        maze("", SMALL).bytes()
    );
    let generated =
        |name, lines: [&str; 2], target| row(name, LARGE, lines, is_maze(LARGE, "perfect"), Some(target));
    let solved = |name, lines: [&str; 2], target| Row {
        maze: Some(maze("our perfect", LARGE)),
        ..row(name, LARGE, lines, Check::Solution, Some(target))
    };
    let saved = |name, filter: &str| Row {
        setup: Some(Line::new(filter)),
        ..solved(name, ["solver maze", "solver input"], 1.25)
    };
    vec![
        row("generate, tee and solve", SMALL, subject, Check::Script(second_half), Some(1.25)),
        generated(
            "generator into a pipe",
            [&format!("{} | cat", zeros(LARGE)), "generator 10000 10000 perfect | cat"],
            1.25,
        ),
        solved("solver into a pipe", [&format!("{COPY} | cat"), "solver maze | cat"], 2.0),
        solved("solver from a pipe", ["cat maze | dd bs=128k", "cat maze | solver -"], 2.0),
        saved("CRLF, against the clean file", r#"awk '{ printf "%s\r\n", $0 }' < maze"#),
        saved("final newline, against the clean file", "awk 1 < maze"),
        generated(
            "generator on one core, against two",
            ["generator 10000 10000 perfect", "taskset -c 0 generator 10000 10000 perfect"],
            2.0,
        ),
        solved("solver on one core, against two", ["solver maze", "taskset -c 0 solver maze"], 2.0),
    ]
}

fn growth() -> Vec<Row> {
    let both = |size| [generating(size, "perfect", None, &[]), solving("our perfect", size, None, &[])];
    let rows =
        [LARGE, (31_623, 31_623)].into_iter().flat_map(both).zip(["generator", "solver"].into_iter().cycle());
    rows.map(|(row, program)| Row { name: format!("{program}, {}", row.name), ..row }).collect()
}

fn algorithms() -> Vec<Row> {
    let names = [
        "shuffle",
        "backtracker",
        "hunt-and-kill",
        "binary-tree",
        "sidewinder",
        "eller",
        "wilson",
        "kruskal",
        "prim",
        "division",
    ];
    let sizes = [((21, 21), None), (SMALL, None), ((4001, 4001), Some(150.0)), ((12_653, 12_653), None)];
    let timed = |name, (size, target): ((usize, usize), _)| {
        let ours = format!("dante generate {} {} --algorithm {name}", size.0, size.1);
        row(name, size, [&zeros(size), &ours], is_maze(size, "perfect"), target)
    };
    names.into_iter().flat_map(|name| sizes.map(|size| timed(name, size))).collect()
}

/// Each subcommand and output form, from a file and from a pipe.
fn toolbox(size: (usize, usize)) -> Vec<Row> {
    let corner = format!("{},{}", size.1 - 1, size.0 - 1);
    let (from, to) = (format!("solve --from {corner}"), format!("solve --from 0,0 --to {corner}"));
    let mut forms = vec![
        ("our imperfect", "check", Some(12.0)),
        ("our imperfect", "check --solution input --shortest", None),
        ("our imperfect", "solve", None),
        ("our imperfect", "solve --show", None),
        ("our imperfect", "solve --algorithm bfs", None),
        ("our imperfect", "solve --algorithm dfs", None),
        ("our imperfect", "solve --algorithm astar", None),
        ("our imperfect", "solve --algorithm wall", None),
        ("our imperfect", "solve --verbose", None),
        ("our imperfect", "inspect", None),
        ("our imperfect", "inspect --show", None),
        ("our imperfect", "draw", None),
        ("our imperfect", "draw -o a.png", Some(25.0)),
        ("cut", "draw -o a.png", Some(25.0)),
        ("hedge", &from, None),
        ("hedge", "explore", None),
        ("map", &to, None),
    ];
    if size != LARGE {
        forms.extend([("our imperfect", "draw -o a.svg", None), ("our imperfect", "draw -o a.html", None)]);
    }
    let timed = |(kind, form, target): (&'static str, &str, Option<f64>), is_piped: bool| {
        let lines = if is_piped {
            ["cat maze | dd bs=128k".to_owned(), format!("cat maze | dante {form} -")]
        } else {
            [COPY.to_owned(), format!("dante {form} maze")]
        };
        let file =
            ["a.png", "a.svg", "a.html"].into_iter().find(|name| form.ends_with(name)).unwrap_or(OUTPUT);
        let name =
            format!("{kind}: `{}`{}", form.replace(&corner, "R,C"), if is_piped { ", piped" } else { "" });
        let row = row(
            &name,
            size,
            [&lines[0], &lines[1]],
            Check::Printed(file),
            target.filter(|_| size == LARGE && !is_piped),
        );
        Row {
            maze: Some(maze(kind, size)),
            setup: form.contains("input").then(|| Line::new("solver maze")),
            ..row
        }
    };
    forms.into_iter().flat_map(|form| [timed(form, false), timed(form, true)]).collect()
}

fn with_targets_of_their_own() -> [Row; 3] {
    let timed = |kind, name, size, lines, target| Row {
        maze: Some(maze(kind, size)),
        ..row(name, size, lines, Check::Printed(OUTPUT), target)
    };
    let grade = format!("dante grade {}", env!("CARGO_MANIFEST_DIR"));
    [
        timed("boxes", "boxes: `solve`", (3000, 3000), [COPY, "dante solve maze"], Some(25.0)),
        timed(
            "our perfect",
            "our perfect: `solve`, against `solver`",
            LARGE,
            ["solver maze", "dante solve maze"],
            Some(2.0),
        ),
        Row {
            name: "`grade` of our own programs, against `sleep 1`".to_owned(),
            pairs: 3,
            ..timed("open", "", (1, 1), ["sleep 1", &grade], Some(10.0))
        },
    ]
}
