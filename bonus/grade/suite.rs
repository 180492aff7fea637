//! The fixed cases.

use dante::{Mode, Size};

use super::Program;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Basics,
    Generating,
    Solving,
    Optimization,
    Robustness,
}

impl Heading {
    pub(super) const ALL: [Self; 5] =
        [Self::Basics, Self::Generating, Self::Solving, Self::Optimization, Self::Robustness];

    pub(super) fn name(self) -> &'static str {
        ["basics", "generating", "solving", "optimization", "robustness"][self as usize]
    }
}

pub(super) enum Expected {
    /// A maze of this width, height and kind.
    Maze(usize, usize, Mode),
    /// The right answer for the input.
    Answer,
    /// Exit code 84.
    Refusal,
}

pub(super) struct Case {
    pub(super) heading: Heading,
    pub(super) name: String,
    pub(super) program: Program,
    /// Plain words, run in the case's own folder.
    pub(super) arguments: String,
    /// What [`INPUT`] holds.
    pub(super) input: Option<Vec<u8>>,
    pub(super) expected: Expected,
    /// The subject is silent or disputed, so a fault is only noted.
    pub(super) is_optional: bool,
}

pub(super) const INPUT: &str = "input.txt";

impl Case {
    /// Twice a right answer, and some more.
    pub(super) fn most_output(&self) -> usize {
        let answer = match self.expected {
            Expected::Maze(width, height, _) => (width + 1) * height,
            _ => self.input.as_ref().map_or(0, Vec::len),
        };
        2 * answer + (1 << 20)
    }

    fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

fn generating(heading: Heading, (width, height): (usize, usize), mode: Mode) -> Case {
    let (word, kind) = if mode == Mode::Perfect { (" perfect", "perfect") } else { ("", "imperfect") };
    let expected = Expected::Maze(width, height, mode);
    let name = format!("generate {width}x{height} {kind}");
    Case { heading, name, expected, ..refusing(Program::Generator, "", &format!("{width} {height}{word}")) }
}

fn solving(heading: Heading, name: &str, maze: impl Into<Vec<u8>>) -> Case {
    let name = format!("solve {name}");
    Case {
        heading,
        name,
        input: Some(maze.into()),
        expected: Expected::Answer,
        ..refusing(Program::Solver, "", INPUT)
    }
}

fn refusing(program: Program, name: &str, arguments: &str) -> Case {
    Case {
        heading: Heading::Robustness,
        name: format!("{} refuses {name}", program.name()),
        program,
        arguments: arguments.to_owned(),
        input: None,
        expected: Expected::Refusal,
        is_optional: false,
    }
}

fn solving_ours(heading: Heading, (width, height): (usize, usize), mode: Mode) -> Case {
    let mut maze = Vec::new();
    let size = Size::new(width, height).expect("the suite is within the limits");
    dante::generate_to(size, mode, (width * height) as u64, &mut maze).expect("memory takes every write");
    solving(
        heading,
        &format!("{size} {}", if mode == Mode::Perfect { "perfect" } else { "with loops" }),
        maze,
    )
}

/// A space stands for a newline.
const DRAWN: [(&str, &str); 19] = [
    ("one cell", "*"),
    ("one row", "******"),
    ("one column", "* * * * * *"),
    ("an open room", "****** ****** ****** ******"),
    ("a path that goes up", "*X***X*** *X*X*X*X* *X*X*X*X* ***X***X*"),
    ("a path that goes left", "******* XXXXXX* ******* *XXXXXX *******"),
    ("a spiral", "******** XXXXXXX* *****XX* *XXX**** *XXXXXXX ********"),
    ("a start whose east exit is a dead end", "****X *XXXX *X*** ***X*"),
    ("a start whose south exit is a dead end", "***** *XXX* *X*** *X*XX XX***"),
    ("a ring", "***** *XXX* *XXX* *****"),
    ("a long way and a short one", "******* *XXXXX* *X***** *X*XXXX *X***** *XXXXX* *******"),
    ("islands", "******* *X*X*X* ******* *X*X*X* *******"),
    ("loops inside a dead end", "*X***** *X*X*X* ******* *XXXXXX *******"),
    ("a maze cut in two", "***X*** *X*X*X* ***X***"),
    ("a walled-in finish", "***** *X*XX ***X*"),
    ("a gap that is only diagonal", "**XX **XX XX** XX**"),
    ("a wall on the start", "X*** **** ****"),
    ("a wall on the finish", "**** **** ***X"),
    ("one wall", "X"),
];

const SMALL: &str = "**X*\nX***\n*XX*";
const MODES: [Mode; 2] = [Mode::Perfect, Mode::Imperfect];

pub(super) fn cases() -> Vec<Case> {
    use Heading::{Basics, Generating, Optimization, Robustness, Solving};
    let mut cases = vec![generating(Basics, (11, 11), Mode::Perfect), solving(Basics, "a small maze", SMALL)];
    for size in [
        (1, 1),
        (1, 9),
        (9, 1),
        (2, 2),
        (5, 5),
        (10, 10),
        (21, 21),
        (24, 6),
        (6, 24),
        (31, 20),
        (20, 31),
        (100, 100),
    ] {
        cases.extend(MODES.map(|mode| generating(Generating, size, mode)));
    }
    cases.extend(DRAWN.map(|(name, rows)| solving(Solving, name, rows.replace(' ', "\n"))));
    for size in [(21, 21), (60, 14), (14, 60), (200, 200)] {
        cases.extend(MODES.map(|mode| solving_ours(Solving, size, mode)));
    }
    for make in [generating, solving_ours] {
        cases.extend(MODES.map(|mode| make(Optimization, (1000, 1000), mode)));
        cases.push(make(Optimization, (3000, 3000), Mode::Perfect).optional());
    }
    let bad_arguments = [
        ("no arguments", ""),
        ("one argument", "10"),
        ("a size of letters", "ten 10"),
        ("a size of 0", "10 0"),
        ("a negative size", "-10 10"),
        ("an unknown third word", "10 10 banana"),
        ("an extra argument", "10 10 perfect 10"),
    ];
    cases.extend(bad_arguments.map(|(name, arguments)| refusing(Program::Generator, name, arguments)));
    let bad_names = [("no arguments", ""), ("a missing file", "missing.txt"), ("a folder", ".")];
    cases.extend(bad_names.map(|(name, arguments)| refusing(Program::Solver, name, arguments)));
    let bad_files =
        [("an empty file", ""), ("a stray character", "***\n*?*\n***"), ("a ragged row", "****\n**\n****")];
    cases.extend(
        bad_files
            .map(|(name, text)| Case { input: Some(text.into()), ..refusing(Program::Solver, name, INPUT) }),
    );
    let forgiven = [
        ("a file with a final newline", format!("{SMALL}\n")),
        ("a file with CRLF", SMALL.replace('\n', "\r\n")),
    ];
    cases.extend(forgiven.map(|(name, text)| solving(Robustness, name, text).optional()));
    cases
}
