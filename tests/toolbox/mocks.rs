//! Mock submissions for `grade` and `race`: shell scripts that wrap our own programs and add a fault.

use std::fs;
use std::os::unix::fs::symlink;

use assert_cmd::assert::Assert;

use crate::support::{shell, Folder, GENERATOR, SOLVER};

/// A generator's script for a maze whose cell at row `r` and column `c` is free if an awk expression holds.
pub fn drawing(is_free: &str) -> String {
    format!(
        r#"awk -v w="$1" -v h="$2" 'BEGIN {{ for (r = 0; r < h; r++) {{
            if (r) printf "\n"; for (c = 0; c < w; c++) printf ({is_free}) ? "*" : "X" }} }}'; exit"#
    )
}

pub const NO_WALLS: &str = "1";
pub const CORRIDOR: &str = "r % 2 == 0 || c == (r % 4 == 1 ? w - 1 : 0)";

/// A folder of submissions, which is also the temporary folder of what runs in it.
pub struct Class(pub Folder);

impl Class {
    pub fn new() -> Self {
        Self(Folder::new())
    }

    /// With one submission, `sub`, whose solver is ours.
    pub fn of_generator(script: &str) -> Self {
        Self::new().with("sub", script, "")
    }

    /// With one submission, `sub`, whose generator is ours.
    pub fn of_solver(script: &str) -> Self {
        Self::new().with("sub", "", script)
    }

    /// Adds a submission. Each script runs before our program, unless it exits. In it, `real` runs our program,
    /// and `given TEXT` tests whether the input is that.
    pub fn with(self, name: &str, generator: &str, solver: &str) -> Self {
        for (program, ours, script) in [("generator", GENERATOR, generator), ("solver", SOLVER, solver)] {
            let path = self.0 .0.join(name).join(program).join(program);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            if script.is_empty() {
                symlink(ours, path).unwrap();
                continue;
            }
            let script = format!(
                r#"#!/bin/sh
                real() {{ {program} "$@"; }}
                given() {{ [ "$(head -c 99 input.txt 2> /dev/null)" = "$1" ]; }}
                {script}
                exec {program} "$@""#
            );
            // The shell writes it: a file that this process had open could be busy in a forked child.
            let mut write = shell(&self.0, r#"cat > "$0" && chmod +x "$0""#);
            write.arg(path).write_stdin(script).assert().success();
        }
        self
    }

    pub fn run(&self, script: &str) -> Assert {
        shell(&self.0, script).env("TMPDIR", &self.0 .0).env_remove("NO_COLOR").assert()
    }

    /// What a script prints, whatever its exit code.
    pub fn printed(&self, script: &str) -> String {
        String::from_utf8(self.run(script).get_output().stdout.clone()).unwrap()
    }
}
