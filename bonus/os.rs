//! What the toolbox needs of the system and `std` lacks.

use std::ffi::c_ulong;
use std::fs;
use std::path::Path;

extern "C" {
    fn ioctl(descriptor: i32, request: c_ulong, ...) -> i32;
}

/// The columns and rows of the terminal on standard output. One that does not say is taken to be 80 by 24.
pub fn terminal_size() -> (usize, usize) {
    const TIOCGWINSZ: c_ulong = if cfg!(target_os = "linux") { 0x5413 } else { 0x4008_7468 };
    let mut size = [0_u16; 4];
    // SAFETY: the call writes at most four `u16`s.
    unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) };
    match size {
        [0, ..] | [_, 0, ..] => (80, 24),
        [rows, columns, ..] => (columns.into(), rows.into()),
    }
}

/// Says so if that many bytes are not to be had. Linux would promise them, and kill us when we came to use them.
pub fn check_memory(needed: usize) -> Result<(), String> {
    match available_memory(Path::new("/")) {
        Some(available) if available < needed => {
            Err(format!("this size needs {} MB of memory and {} MB is free", needed >> 20, available >> 20))
        }
        _ => Ok(()),
    }
}

/// The bytes of memory that are free, or the tightest limit on this process's cgroups if that is less.
/// `root` holds Linux's `proc` and `sys` folders.
pub fn available_memory(root: &Path) -> Option<usize> {
    let free = number_in(&root.join("proc/meminfo"), "MemAvailable:").map(|kilobytes| kilobytes * 1024);
    let cgroups = fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default();
    let limits = cgroups.lines().filter_map(|line| cgroup_limit(&root.join("sys/fs/cgroup"), line));
    limits.chain(free).min()
}

/// The tightest limit on a cgroup and its ancestors. The line is `0::PATH` in version 2, and `N:memory:PATH` in 1.
fn cgroup_limit(mounts: &Path, line: &str) -> Option<usize> {
    let (controllers, path) = line.split_once(':')?.1.split_once(":/")?;
    let file = match controllers {
        "" => "memory.max",
        _ if controllers.split(',').any(|name| name == "memory") => "memory.limit_in_bytes",
        _ => return None,
    };
    // A container may have its own cgroup at the root, which is the last ancestor.
    let mount = mounts.join(controllers);
    Path::new(path).ancestors().filter_map(|cgroup| number_in(&mount.join(cgroup).join(file), "")).min()
}

fn number_in(file: &Path, label: &str) -> Option<usize> {
    let text = fs::read_to_string(file).ok()?;
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}
