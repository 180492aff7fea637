//! Ways to run the programs, and to make mazes and files for them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, process};

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use dante::generator::{generate_on, Random};
use dante::machine::Cpu;
use dante::{Mode, Size};

use crate::reference::Maze;

pub const GENERATOR: &str = env!("CARGO_BIN_EXE_generator");
pub const DANTE: &str = env!("CARGO_BIN_EXE_dante");
pub const SOLVER: &str = env!("CARGO_BIN_EXE_solver");

/// A program that fails its test if it hangs.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.timeout(Duration::from_secs(120));
    command
}

/// A shell script that finds the programs on its path, and runs in `folder`.
pub fn shell(folder: &Folder, script: &str) -> Command {
    let programs = Path::new(SOLVER).parent().unwrap().display();
    let mut shell = command("bash");
    shell.env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()));
    shell.current_dir(&folder.0).args(["-o", "pipefail", "-c", script]);
    shell
}

/// Runs a shell command whose output is a pipe that nobody reads any more.
pub fn into_closed_pipe(folder: &Folder, command: &str) -> Assert {
    shell(folder, &format!("{{ (yes 2> /dev/null); {command}; }} | true")).assert()
}

/// A temporary folder.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("dante-test-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = env::temp_dir().join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn file(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

pub fn generated(width: usize, height: usize, mode: Mode, seed: u64, cpu: &mut Cpu) -> Vec<u8> {
    let mut text = Vec::new();
    generate_on(Size::new(width, height).unwrap(), mode, seed, cpu, &mut text).unwrap();
    text
}

/// The number of kinds that [`maze_of_kind`] makes.
pub const KINDS: usize = 8;

pub fn maze_of_kind(kind: usize, width: usize, height: usize, random: &mut Random) -> Maze {
    let snake = |width, height| {
        Maze::from_fn(width, height, |row, column| {
            row % 2 == 0 || column == if row % 4 == 1 { width - 1 } else { 0 }
        })
    };
    match kind % KINDS {
        0 => Maze::exact(&generated(width, height, Mode::Perfect, random.bits(), &mut Cpu::best())),
        1 => Maze::exact(&generated(width, height, Mode::Imperfect, random.bits(), &mut Cpu::best())),
        2 => snake(width, height),
        3 => snake(height, width).transposed(),
        4 => Maze::from_fn(width, height, |_, _| true),
        5 => Maze::from_fn(width, height, |row, column| {
            (row % 9 != 8 && column % 9 != 8) || random.below(8) == 0
        }),
        6 => Maze::from_fn(width, height, |_, _| random.below(100) >= 38),
        _ => Maze::from_fn(width, height, |_, _| random.below(100) >= 20),
    }
}

/// Runs `dante` in a folder that holds these files. The arguments are split at spaces.
pub fn dante(files: &[(&str, &[u8])], arguments: &str) -> Assert {
    let folder = Folder::new();
    for (name, contents) in files {
        folder.file(name, contents);
    }
    command(DANTE).current_dir(&folder.0).env_remove("NO_COLOR").args(arguments.split_whitespace()).assert()
}

/// The output of a run that must succeed in silence.
pub fn stdout(assert: Assert) -> Vec<u8> {
    assert.success().stderr("").get_output().stdout.clone()
}

pub fn text(assert: Assert) -> String {
    String::from_utf8(stdout(assert)).unwrap()
}

/// Runs a shell command on a terminal of that many columns and rows, with `script` from util-linux.
#[cfg(target_os = "linux")]
pub fn on_terminal(folder: &Folder, (columns, rows): (usize, usize), command: &str) -> Assert {
    let script = format!("script -qec 'stty cols {columns} rows {rows}; {command}' /dev/null");
    shell(folder, &script).env_remove("NO_COLOR").env("SHELL", "/bin/sh").env("TERM", "xterm").assert()
}
