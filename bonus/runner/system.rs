//! Reaping, measuring and ending a process.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::{fs, io};

const IS_LINUX: bool = cfg!(target_os = "linux");
const SIGKILL: i32 = 9;

/// A `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: i64,
    #[cfg(target_os = "linux")]
    microseconds: i64,
    #[cfg(not(target_os = "linux"))]
    microseconds: i32,
}

impl Time {
    #[allow(clippy::cast_lossless)] // It is lossless on macOS alone.
    fn as_seconds(&self) -> f64 {
        self.seconds as f64 + self.microseconds as f64 / 1e6
    }
}

/// A `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    user: Time,
    system: Time,
    /// In kilobytes on Linux, and in bytes on macOS.
    peak: i64,
    other_counts: [i64; 13],
}

extern "C" {
    fn wait4(process: i32, status: &mut i32, options: i32, usage: &mut Usage) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    #[cfg(target_env = "gnu")]
    fn malloc_trim(spare_bytes: usize) -> i32;
}

pub(super) struct Reaped {
    pub(super) status: ExitStatus,
    pub(super) cpu_seconds: f64,
    pub(super) peak_bytes: u64,
}

/// A child, by its id.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Process(pub(super) i32);

impl Process {
    /// Reaps it, if it has ended.
    pub(super) fn try_reap(self) -> io::Result<Option<Reaped>> {
        const WNOHANG: i32 = 1;
        self.reap(WNOHANG)
    }

    /// Kills it and reaps it.
    pub(super) fn end(self) -> io::Result<Reaped> {
        // macOS refuses to signal a zombie. A live process that refuses has other rights, and may never end.
        let reaped = if send(self.0, SIGKILL) { self.reap(0)? } else { self.try_reap()? };
        reaped.ok_or_else(|| io::ErrorKind::PermissionDenied.into())
    }

    fn reap(self, options: i32) -> io::Result<Option<Reaped>> {
        let mut status = 0;
        let mut usage = Usage::default();
        // SAFETY: `Usage` has the layout of a `struct rusage`.
        match unsafe { wait4(self.0, &mut status, options, &mut usage) } {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => Ok(Some(Reaped {
                status: ExitStatus::from_raw(status),
                cpu_seconds: usage.user.as_seconds() + usage.system.as_seconds(),
                peak_bytes: usage.peak as u64 * if IS_LINUX { 1024 } else { 1 },
            })),
        }
    }

    /// Whether the group that it leads has a member, be it a zombie.
    pub(super) fn has_group(self) -> bool {
        send(-self.0, 0)
    }

    pub(super) fn kill_group(self) {
        send(-self.0, SIGKILL);
    }
}

fn send(target: i32, signal: i32) -> bool {
    // SAFETY: the call takes only numbers.
    unsafe { kill(target, signal) == 0 }
}

/// Linux starts a child's peak memory at its parent's peak. This lowers that to what the parent holds now.
pub(super) fn forget_peak_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: the call takes only a number. It gives freed memory back to the system.
    unsafe {
        malloc_trim(0);
    }
    if IS_LINUX {
        let _ = fs::write("/proc/self/clear_refs", "5");
    }
}
