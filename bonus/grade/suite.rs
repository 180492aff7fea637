//! The cases, in the order in which they run: ordinary inputs before odd ones, and answers before refusals.

use std::ops::RangeInclusive;

use dante::generator::Random;
use dante::program::Error;
use dante::{Mode, Size};

use super::case::Heading::{self, Basics, Generating, Optimization, Robustness, Solving};
use super::case::{Case, Work};
use crate::class::mazes::{self, Maker};
use crate::class::options::Options;
use crate::class::sketch::size_of;
use crate::class::task::Program::{self, Generator, Solver};
use crate::class::task::{mode_name, Input, Task, INPUT};
use crate::class::verdict::Rule;

const MODES: [Mode; 2] = [Mode::Perfect, Mode::Imperfect];

const GENERATED: [(usize, usize); 12] = [
    (21, 21),
    (10, 10),
    (5, 5),
    (24, 6),
    (6, 24),
    (31, 20),
    (20, 31),
    (100, 100),
    (2, 2),
    (1, 9),
    (9, 1),
    (1, 1),
];

/// A space stands for a newline.
const SMALL: &str = "**X* X*** *XX*";
const DRAWN: [(&str, &str); 13] = [
    ("a path that goes up", "*X***X*** *X*X*X*X* *X*X*X*X* ***X***X*"),
    ("a path that goes left", "******* XXXXXX* ******* *XXXXXX *******"),
    ("a spiral", "******** XXXXXXX* *****XX* *XXX**** *XXXXXXX ********"),
    ("a start whose east exit is a dead end", "****X *XXXX *X*** ***X*"),
    ("a start whose south exit is a dead end", "***** *XXX* *X*** *X*XX XX***"),
    ("one cell", "*"),
    ("one row", "******"),
    ("one column", "* * * * * *"),
    ("an open room", "****** ****** ****** ******"),
    ("a ring", "***** *XXX* *XXX* *****"),
    ("a long way and a short one", "******* *XXXXX* *X***** *X*XXXX *X***** *XXXXX* *******"),
    ("islands", "******* *X*X*X* ******* *X*X*X* *******"),
    ("loops inside a dead end", "*X***** *X*X*X* ******* *XXXXXX *******"),
];
const DRAWN_WITH_NO_PATH: [(&str, &str); 6] = [
    ("a maze cut in two", "***X*** *X*X*X* ***X***"),
    ("a walled-in finish", "***** *X*XX ***X*"),
    ("a gap that is only diagonal", "**XX **XX XX** XX**"),
    ("a wall on the start", "X*** **** ****"),
    ("a wall on the finish", "**** **** ***X"),
    ("one wall", "X"),
];

/// The sides of random sizes. The narrow ones have cases of their own, so that a fault there costs only those.
const NARROW: RangeInclusive<usize> = 1..=3;
const ORDINARY: RangeInclusive<usize> = 4..=60;
const ORDINARY_SIZES: usize = 280;
const NARROW_SIZES: usize = 70;
const MAZES_OF_A_KIND: usize = 60;

const RANDOM_MAZES: [(&str, Maker); 5] = [
    ("perfect mazes", mazes::perfect),
    ("mazes with loops", mazes::with_loops),
    ("winding mazes", mazes::winding),
    ("scattered walls", mazes::scattered),
    ("long corridors", mazes::corridor),
];

/// The cases for a whole class.
pub struct Suite(pub(super) Vec<Case>);

impl Suite {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let random = &mut Random::new(options.seed);
        let mut cases = vec![generating(Basics, size_of(11, 11), Mode::Perfect)];
        cases.push(drawn(Basics, "a small maze", SMALL, "\n", ""));
        cases.extend(generating_cases(random));
        cases.extend(solving_cases(random));
        cases.extend(optimization_cases(random));
        cases.extend(robustness_cases());
        cases.extend(Program::BOTH.into_iter().flat_map(rule_cases));
        for case in &mut cases {
            case.is_selected = options.selects(case.heading.name()) || options.selects(&case.name);
        }
        if !cases.iter().any(|case| case.is_selected) {
            return Err(options.nothing_selected("case", &Heading::ALL.map(Heading::name)));
        }
        Ok(Self(cases))
    }
}

fn between(range: RangeInclusive<usize>, random: &mut Random) -> usize {
    range.start() + random.below(range.end() - range.start() + 1)
}

fn ordinary_size(random: &mut Random) -> Size {
    size_of(between(ORDINARY, random), between(ORDINARY, random))
}

fn narrow_size(random: &mut Random) -> Size {
    let narrow = between(NARROW, random);
    let longest = between(1..=*ORDINARY.end(), random);
    let other = between(1..=longest, random);
    if random.below(2) == 0 {
        size_of(narrow, other)
    } else {
        size_of(other, narrow)
    }
}

fn generating(heading: Heading, size: Size, mode: Mode) -> Case {
    let name = format!("generate {size} {}", mode_name(mode));
    Case::of_tasks(heading, name, vec![Task::Generate { size, mode, must_be_real: false }])
}

fn generating_cases(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for mode in MODES {
        // Odd and square, so that a fault at other sizes does not cost this case too.
        let side = between(60..=99, random) | 1;
        let task = Task::Generate { size: size_of(side, side), mode, must_be_real: true };
        let name = format!("generate a real {} maze", mode_name(mode));
        cases.push(Case::of_tasks(Generating, name, vec![task]));
    }
    for (width, height) in GENERATED {
        cases.extend(MODES.map(|mode| generating(Generating, size_of(width, height), mode)));
    }
    for mode in MODES {
        let mut batch = |what: &str, count: usize, size: fn(&mut Random) -> Size| {
            let tasks = (0..count).map(|_| Task::Generate { size: size(random), mode, must_be_real: false });
            Case::of_tasks(Generating, format!("generate {what} {}", mode_name(mode)), tasks.collect())
        };
        cases.push(batch("random sizes", ORDINARY_SIZES, ordinary_size));
        cases.push(batch("random narrow sizes", NARROW_SIZES, narrow_size));
    }
    cases
}

fn drawn(heading: Heading, name: &str, rows: &str, line_end: &str, file_end: &str) -> Case {
    let rows: Vec<&str> = rows.split(' ').collect();
    let maze = Input::Held((rows.join(line_end) + file_end).into_bytes());
    let size = size_of(rows[0].len(), rows.len());
    Case::of_tasks(heading, format!("solve {name}"), vec![Task::Solve { size, maze }])
}

fn solving(heading: Heading, size: Size, mode: Mode, random: &mut Random) -> Case {
    let (kind, maze) = match mode {
        Mode::Perfect => ("perfect", mazes::perfect(size, random)),
        Mode::Imperfect => ("with loops", mazes::with_loops(size, random)),
    };
    Case::of_tasks(heading, format!("solve {size} {kind}"), vec![maze.task()])
}

fn solving_cases(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for (width, height) in [(21, 21), (60, 14), (14, 60), (200, 200)] {
        cases.extend(MODES.map(|mode| solving(Solving, size_of(width, height), mode, random)));
    }
    cases.extend(DRAWN.map(|(name, rows)| drawn(Solving, name, rows, "\n", "")));
    cases.extend(DRAWN_WITH_NO_PATH.map(|(name, rows)| drawn(Solving, name, rows, "\n", "").needing_proof()));
    let mut batch = |what: &str, make: Maker, size: fn(&mut Random) -> Size| {
        let tasks = (0..MAZES_OF_A_KIND).map(|_| make(size(random), random).task());
        Case::of_tasks(Solving, format!("solve random {what}"), tasks.collect())
    };
    cases.extend(RANDOM_MAZES.map(|(what, make)| batch(what, make, ordinary_size)));
    cases.push(batch("narrow mazes", mazes::any, narrow_size));
    cases.push(batch("mazes with no path", mazes::with_no_path, ordinary_size).needing_proof());
    cases
}

fn optimization_cases(random: &mut Random) -> Vec<Case> {
    let large = size_of(1000, 1000);
    let huge = size_of(3000, 3000);
    let mut cases = Vec::from(MODES.map(|mode| generating(Optimization, large, mode)));
    cases.push(generating(Optimization, huge, Mode::Perfect).optional());
    cases.extend(MODES.map(|mode| solving(Optimization, large, mode, random)));
    cases.push(solving(Optimization, huge, Mode::Perfect, random).optional());
    cases
}

fn refusing(program: Program, name: &str, arguments: &'static str, input: Option<&'static str>) -> Case {
    let task = Task::Refuse { program, arguments, input };
    Case::of_tasks(Robustness, format!("{program} refuses {name}"), vec![task]).needing_proof()
}

fn robustness_cases() -> Vec<Case> {
    vec![
        refusing(Generator, "no arguments", "", None),
        refusing(Generator, "one argument", "10", None),
        refusing(Generator, "a size of letters", "ten 10", None),
        refusing(Generator, "a size of 0", "10 0", None),
        refusing(Generator, "a negative size", "-10 10", None),
        refusing(Generator, "an unknown third word", "10 10 banana", None).optional(),
        refusing(Generator, "an extra argument", "10 10 perfect 10", None).optional(),
        refusing(Solver, "no arguments", "", None),
        refusing(Solver, "a missing file", "missing.txt", None),
        refusing(Solver, "a folder", ".", None),
        refusing(Solver, "an empty file", INPUT, Some("")),
        refusing(Solver, "a stray character", INPUT, Some("***\n*?*\n***")),
        refusing(Solver, "a ragged row", INPUT, Some("****\n**\n****")),
        drawn(Robustness, "a file with a final newline", SMALL, "\n", "\n").optional(),
        drawn(Robustness, "a file with CRLF", SMALL, "\r\n", "").optional(),
    ]
}

fn rule_cases(program: Program) -> [Case; 3] {
    let rules = [
        (Basics, "prints the exact bytes", Rule::ExactBytes),
        (Basics, "exits 0 on success", Rule::ExitCode),
        (Robustness, "prints errors on standard error", Rule::ErrorStream),
    ];
    rules.map(|(heading, name, rule)| {
        Case::new(heading, format!("{program} {name}"), program, Work::Rule(rule)).needing_proof()
    })
}
