//! The processes that a program leaves behind.
//!
//! On Linux every orphan becomes our child, whatever its group or session, so all are found and zombies are
//! told from the living. On macOS the system reaps orphans, and only the program's group can be seen.

use super::system::Process;

pub(super) use family::{adopt_orphans, children};

/// Dropping it ends them all.
pub(super) struct Strays {
    /// The program, which leads their group.
    pub(super) leader: Process,
    /// The children that we had before the run.
    pub(super) bystanders: Vec<Process>,
}

impl Strays {
    fn adopted(&self) -> Vec<Process> {
        let mut adopted = children();
        adopted.retain(|child| !self.bystanders.contains(child));
        adopted
    }

    /// Reaps those that have ended.
    pub(super) fn are_alive(&self) -> bool {
        loop {
            let adopted = self.adopted();
            if adopted.is_empty() {
                return self.leader.has_group();
            }
            // One that has just ended may have left us its own children.
            if adopted.iter().any(|child| !matches!(child.try_reap(), Ok(Some(_)))) {
                return true;
            }
        }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        self.leader.kill_group();
        // Each round orphans the next generation.
        while self.adopted().into_iter().filter(|child| child.end().is_ok()).count() > 0 {}
    }
}

#[cfg(target_os = "linux")]
mod family {
    use std::ffi::c_ulong;
    use std::{fs, process};

    use super::Process;

    extern "C" {
        fn prctl(option: i32, ...) -> i32;
        fn waitid(kind: i32, id: u32, information: &mut [u64; 16], options: i32) -> i32;
    }

    pub fn adopt_orphans() {
        const PR_SET_CHILD_SUBREAPER: i32 = 36;
        const ON: c_ulong = 1;
        // SAFETY: the call takes only numbers.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, ON) };
    }

    /// Living or not.
    pub(in super::super) fn children() -> Vec<Process> {
        if !has_children() {
            return Vec::new();
        }
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(|&id| parent_of(id) == Some(process::id())).map(Process).collect()
    }

    /// One call, which spares nearly every run the reading of `/proc`.
    fn has_children() -> bool {
        const P_ALL: i32 = 0;
        const WNOHANG: i32 = 1;
        const WEXITED: i32 = 4;
        const WNOWAIT: i32 = 1 << 24;
        // SAFETY: the array is as large as a `siginfo_t`.
        unsafe { waitid(P_ALL, 0, &mut [0; 16], WNOHANG | WEXITED | WNOWAIT) == 0 }
    }

    /// The file reads `ID (NAME) STATE PARENT ...`, and the name may hold any byte.
    fn parent_of(id: i32) -> Option<u32> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod family {
    use super::Process;

    pub fn adopt_orphans() {}

    pub(in super::super) fn children() -> Vec<Process> {
        Vec::new()
    }
}
