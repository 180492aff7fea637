//! What the toolbox needs of the system and `std` lacks.

use std::ffi::c_ulong;
use std::fs;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

extern "C" {
    fn ioctl(descriptor: i32, request: c_ulong, ...) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    fn raise(signal: i32) -> i32;
    fn signal(number: i32, handler: usize) -> usize;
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

/// The bytes of memory that are free, where the system or the container says.
pub fn available_memory() -> Option<usize> {
    let number_in = |file: &str, label: &str| -> Option<usize> {
        fs::read_to_string(file).ok()?.split_once(label)?.1.split_whitespace().next()?.parse().ok()
    };
    let system = number_in("/proc/meminfo", "MemAvailable:").map(|kilobytes| kilobytes * 1024);
    system.into_iter().chain(number_in("/sys/fs/cgroup/memory.max", "")).min()
}

fn signal_group(group: u32, signal: i32) -> bool {
    // SAFETY: the call takes only numbers.
    unsafe { kill(-(group as i32), signal) == 0 }
}

pub fn group_is_alive(group: u32) -> bool {
    signal_group(group, 0)
}

pub fn kill_group(group: u32) {
    const SIGKILL: i32 = 9;
    signal_group(group, SIGKILL);
}

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [i32; 4] = [1, 2, 3, 15];
const IGNORE: usize = 1;
static PENDING: AtomicI32 = AtomicI32::new(0);

extern "C" fn remember(signal: i32) {
    PENDING.store(signal, Relaxed);
}

/// Puts off Ctrl-C and its like until this is dropped, so that work can notice it and clean up first.
pub struct DeferredInterrupt([usize; 4]);

impl DeferredInterrupt {
    pub fn new() -> Self {
        // SAFETY: the handler only stores to an atomic.
        Self(INTERRUPTS.map(|number| unsafe {
            let before = signal(number, remember as extern "C" fn(i32) as usize);
            if before == IGNORE {
                signal(number, IGNORE);
            }
            before
        }))
    }

    pub fn is_pending() -> bool {
        PENDING.load(Relaxed) != 0
    }
}

impl Drop for DeferredInterrupt {
    fn drop(&mut self) {
        // SAFETY: the handlers are those that were there before.
        unsafe {
            for (number, before) in INTERRUPTS.into_iter().zip(self.0) {
                signal(number, before);
            }
            if Self::is_pending() {
                raise(PENDING.load(Relaxed));
            }
        }
    }
}
