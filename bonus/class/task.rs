//! The work of one run.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{fmt, fs};

use dante::program::Error;
use dante::{Mode, Size};

use super::cannot;

/// The name under which a program finds its input.
pub const INPUT: &str = "input.txt";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Generator,
    Solver,
}

impl Program {
    pub const BOTH: [Self; 2] = [Self::Generator, Self::Solver];
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Generator => "generator",
            Self::Solver => "solver",
        })
    }
}

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Perfect => "perfect",
        Mode::Imperfect => "imperfect",
    }
}

#[derive(Clone)]
pub enum Input {
    Held(Vec<u8>),
    /// In a file, so that it does not count towards the program's peak memory.
    Stored(PathBuf),
}

#[derive(Clone)]
pub enum Task {
    Generate {
        size: Size,
        mode: Mode,
        must_be_real: bool,
    },
    Solve {
        size: Size,
        maze: Input,
    },
    /// Exit 84, given these plain words and this input.
    Refuse {
        program: Program,
        arguments: &'static str,
        input: Option<&'static str>,
    },
}

impl Task {
    pub fn program(&self) -> Program {
        match self {
            Self::Generate { .. } => Program::Generator,
            Self::Solve { .. } => Program::Solver,
            Self::Refuse { program, .. } => *program,
        }
    }

    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Generate { size, .. } | Self::Solve { size, .. } => Some(*size),
            Self::Refuse { .. } => None,
        }
    }

    /// Plain words, which need no quoting.
    pub fn arguments(&self) -> String {
        match self {
            Self::Generate { size, mode, .. } => {
                let word = if *mode == Mode::Perfect { " perfect" } else { "" };
                format!("{} {}{word}", size.width(), size.height())
            }
            Self::Solve { .. } => INPUT.to_owned(),
            Self::Refuse { arguments, .. } => (*arguments).to_owned(),
        }
    }

    /// What [`INPUT`] holds.
    pub fn input(&self) -> Result<Option<Cow<'_, [u8]>>, Error> {
        Ok(match self {
            Self::Generate { .. } => None,
            Self::Solve { maze: Input::Held(text), .. } => Some(text.into()),
            Self::Solve { maze: Input::Stored(file), .. } => {
                Some(fs::read(file).map_err(|error| cannot("read a maze back", &error))?.into())
            }
            Self::Refuse { input, .. } => input.map(|text| text.as_bytes().into()),
        })
    }

    /// Twice a right answer, and some more.
    pub fn most_output(&self) -> u64 {
        let answer = self.size().map_or(0, Size::text_bytes);
        2 * answer as u64 + (1 << 20)
    }
}
