//! The rows of `dante`.

use std::process::Command;

use super::{zeros, Check, Row, COPY, LARGE, SMALL};
use crate::line::{Line, OUTPUT};
use crate::mazes::{Maze, Sides};

const TINY: Sides = Sides(21, 21);

/// The names that the help lists.
fn carvers() -> Vec<String> {
    let help =
        Command::new("dante").args(["generate", "--help"]).output().expect("the toolbox is built").stdout;
    let help = String::from_utf8_lossy(&help);
    let after_heading = help.lines().skip_while(|line| *line != "Algorithms:").skip(1);
    let rows = after_heading.take_while(|line| line.starts_with(' '));
    rows.filter_map(|row| row.split_whitespace().next()).map(str::to_owned).collect()
}

pub fn algorithms() -> Vec<Row> {
    let timed = |name: &str, sides: Sides| {
        let ours = format!("dante generate {} {} --algorithm {name}", sides.0, sides.1);
        Row::new(sides, name, &zeros(sides), &ours, Check::maze(sides, "perfect"))
    };
    let sizes = [TINY, SMALL, Sides(4001, 4001), Sides(12_653, 12_653)];
    carvers().iter().flat_map(|name| sizes.map(|sides| timed(name, sides))).collect()
}

/// Kinds of maze, and what is done with each at every size. `LAST` stands for the bottom right cell.
const FORMS: &[(&str, &str)] = &[
    ("our imperfect", "check"),
    ("our imperfect", "check --solution input --shortest"),
    ("our imperfect", "solve"),
    ("our imperfect", "solve --json"),
    ("our imperfect", "solve --show"),
    ("our imperfect", "solve --show --html"),
    ("our imperfect", "solve --algorithm bfs"),
    ("our imperfect", "solve --algorithm dfs"),
    ("our imperfect", "solve --algorithm astar"),
    ("our imperfect", "solve --algorithm wall"),
    ("our imperfect", "solve --verbose"),
    ("our imperfect", "inspect"),
    ("our imperfect", "inspect --show"),
    ("our imperfect", "convert --format dante"),
    ("our imperfect", "convert --format hash"),
    ("our imperfect", "convert --format boxes"),
    ("our imperfect", "convert --format hedge"),
    ("our imperfect", "convert --format map"),
    ("our imperfect", "draw"),
    ("our imperfect", "draw -o a.png"),
    ("our imperfect", "draw --scale 1 -o a.png"),
    ("our imperfect", "draw --algorithm astar -o a.png"),
    ("cut", "draw -o a.png"),
    ("hash", "solve"),
    ("hedge", "solve --from 0,0"),
    ("hedge", "explore"),
    ("map", "solve --from 0,0 --to LAST"),
];

/// The forms that have a limit on their size.
const SMALL_FORMS: &[(&str, &str)] = &[
    ("our imperfect", "draw -o a.svg"),
    ("our imperfect", "draw -o a.html"),
    ("our imperfect", "draw --animate -o a.gif"),
];

fn timed(kind: &'static str, form: &'static str, sides: Sides, is_piped: bool) -> Row {
    let arguments = form.replace("LAST", &format!("{},{}", sides.1 - 1, sides.0 - 1));
    let (source, floor, ours) = if is_piped {
        ("pipe", "cat maze | dd bs=128k", format!("cat maze | dante {arguments} -"))
    } else {
        ("file", COPY, format!("dante {arguments} maze"))
    };
    let written = form.split_once("-o ").map_or(OUTPUT, |(_, file)| file);
    let name = format!("{source}, {kind}: `{form}`");
    let row = Row::on(Maze { kind, sides }, &name, floor, &ours, Check::Printed(written));
    Row { setup: form.contains("input").then(|| Line::new("solver maze")), pairs: row.pairs / 2, ..row }
}

pub fn subcommands() -> Vec<Row> {
    let mut rows = Vec::new();
    for (sides, more_forms) in [(TINY, SMALL_FORMS), (SMALL, SMALL_FORMS), (LARGE, &[])] {
        for &(kind, form) in FORMS.iter().chain(more_forms) {
            rows.extend([false, true].map(|is_piped| timed(kind, form, sides, is_piped)));
        }
    }
    rows.push(timed("hash", "solve", Sides(7001, 5003), false));
    rows.push(timed("boxes", "solve", Sides(3000, 3000), false));
    rows.push(timed("open", "check --solution input --shortest", Sides(1, 10_000_000), false));
    let maze = Maze { kind: "our perfect", sides: LARGE };
    rows.push(Row::on(
        maze,
        "`solve`, against `solver`",
        "solver maze",
        "dante solve maze",
        Check::Printed(OUTPUT),
    ));
    rows.extend(["grade", "race"].map(|subcommand| {
        let ours = format!("dante {subcommand} {}", env!("CARGO_MANIFEST_DIR"));
        let name = format!("`{subcommand}` of our own programs, against `sleep 1`");
        Row { name, pairs: 3, ..Row::new(TINY, "", "sleep 1", &ours, Check::Printed(OUTPUT)) }
    }));
    rows
}
