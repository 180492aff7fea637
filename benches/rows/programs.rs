//! The rows of `generator` and `solver`.

use std::path::PathBuf;

use super::{zeros, Check, Row, COPY, LARGE, SMALL};
use crate::line::{Line, OUTPUT};
use crate::mazes::{Maze, Sides};

/// The sizes between small and large, where the second thread starts to pay.
const MIDDLING: [Sides; 4] = [Sides(1500, 1500), Sides(2000, 2000), Sides(3000, 3000), Sides(7001, 5003)];

fn generating(sides: Sides, mode: &str, peers: &[PathBuf]) -> Row {
    let arguments = format!("{} {} {}", sides.0, sides.1, if mode == "perfect" { mode } else { "" });
    let row =
        Row::new(sides, mode, &zeros(sides), &format!("generator {arguments}"), Check::maze(sides, mode));
    Row { peers: peers.iter().map(|peer| Line::of(peer, &arguments)).collect(), ..row }
}

fn solving(kind: &'static str, sides: Sides, peers: &[PathBuf]) -> Row {
    let row = Row::on(Maze { kind, sides }, kind, COPY, "solver maze", Check::Solution);
    Row { peers: peers.iter().map(|peer| Line::of(peer, "maze")).collect(), ..row }
}

pub fn generator(peers: &[PathBuf]) -> Vec<Row> {
    let shapes = [Sides(7919, 3331), LARGE, Sides(1_000_000, 50), Sides(50, 1_000_000)];
    let sizes = [SMALL].into_iter().chain(MIDDLING).chain(shapes);
    sizes.flat_map(|sides| ["perfect", "imperfect"].map(|mode| generating(sides, mode, peers))).collect()
}

pub fn solver(peers: &[PathBuf]) -> Vec<Row> {
    let usual = ["our perfect", "our imperfect", "backtracker", "braid", "open"];
    let large_only = ["kruskal", "binary-tree", "snake", "random30", "walled", "cut"];
    let sizes = [SMALL].into_iter().chain(MIDDLING).chain([LARGE]);
    let mut rows: Vec<Row> = sizes.flat_map(|sides| usual.map(|kind| solving(kind, sides, peers))).collect();
    rows.extend(large_only.map(|kind| solving(kind, LARGE, peers)));
    rows
}

pub fn other_mazes() -> Vec<Row> {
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
        "upright snake",
    ];
    let mut rows = Vec::from(kinds.map(|kind| solving(kind, Sides(6007, 5503), &[])));
    for sides in [Sides(600_011, 53), Sides(53, 600_011)] {
        rows.extend(["our perfect", "our imperfect", "open"].map(|kind| solving(kind, sides, &[])));
    }
    rows.push(solving("open", Sides(1, 10_000_000), &[]));
    rows
}

pub fn routes() -> Vec<Row> {
    let second_half = format!("tail -c {} {OUTPUT}", SMALL.bytes());
    let subject = Row::new(
        SMALL,
        "generate, tee and solve",
        &format!("{} | tee m && dd if=m bs=128k", zeros(SMALL)),
        "generator 1000 1000 perfect | tee m && solver m",
        Check::Script(format!("{second_half} | dante check m --perfect --solution - --shortest --strict")),
    );
    let generator = "generator 10000 10000 perfect";
    let generated = |name: &str, floor: &str, ours: &str| {
        Row::new(LARGE, name, floor, ours, Check::maze(LARGE, "perfect"))
    };
    let maze = Maze { kind: "our perfect", sides: LARGE };
    let solved = |name: &str, floor: &str, ours: &str| Row::on(maze, name, floor, ours, Check::Solution);
    let saved = |name: &str, filter: &str| Row {
        setup: Some(Line::new(filter)),
        ..solved(name, "solver maze", "solver input")
    };
    vec![
        subject,
        generated("generator into a pipe", &format!("{} | cat", zeros(LARGE)), &format!("{generator} | cat")),
        solved("solver into a pipe", &format!("{COPY} | cat"), "solver maze | cat"),
        solved("solver from a pipe", "cat maze | dd bs=128k", "cat maze | solver -"),
        saved("CRLF, against the clean file", r#"awk '{ printf "%s\r\n", $0 }' < maze"#),
        saved("final newline, against the clean file", "awk 1 < maze"),
        generated("generator on one core, against two", generator, &format!("taskset -c 0 {generator}")),
        solved("solver on one core, against two", "solver maze", "taskset -c 0 solver maze"),
    ]
}

pub fn growth() -> Vec<Row> {
    let named = |program: &str, row: Row| Row { name: format!("{program}, {}", row.name), ..row };
    let both = |sides| {
        [
            named("generator", generating(sides, "perfect", &[])),
            named("solver", solving("our perfect", sides, &[])),
        ]
    };
    [LARGE, Sides(31_623, 31_623)].into_iter().flat_map(both).collect()
}
