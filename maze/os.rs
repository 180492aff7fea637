//! The system calls that `std` lacks.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::ptr::null_mut;
use std::thread::JoinHandle;

const IS_LINUX: bool = cfg!(target_os = "linux");

pub(super) const HUGE_PAGE: usize = 2 << 20;

extern "C" {
    fn mmap(at: *mut u8, bytes: usize, protection: i32, flags: i32, descriptor: i32, offset: i64) -> *mut u8;
    fn munmap(block: *mut u8, bytes: usize) -> i32;
    fn madvise(block: *mut u8, bytes: usize, advice: i32) -> i32;
    fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    fn signal(number: i32, handler: usize) -> usize;
    fn _exit(code: i32) -> !;
}

/// Zeroed memory, on huge pages where the system has them.
pub(super) fn map(bytes: usize) -> Option<*mut u8> {
    const READ_WRITE: i32 = 3;
    const PRIVATE_ANONYMOUS: i32 = if IS_LINUX { 0x22 } else { 0x1002 };
    const MADV_HUGEPAGE: i32 = 14;
    // A short ragged end stays on ordinary pages, rather than waste most of a huge one.
    let (bytes, huge_bytes) =
        (bytes.next_multiple_of(HUGE_PAGE), (bytes + HUGE_PAGE * 7 / 8) / HUGE_PAGE * HUGE_PAGE);
    // SAFETY: the mapping is new, so nothing else is touched.
    let block = unsafe { mmap(null_mut(), bytes, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0) };
    if block as isize == -1 {
        return None;
    }
    if IS_LINUX {
        // SAFETY: the advice changes no contents, and its failure is harmless.
        unsafe { madvise(block, huge_bytes, MADV_HUGEPAGE) };
    }
    Some(block)
}

/// # Safety
/// The block must come from [`map`] with that size, and not be used again.
pub(super) unsafe fn unmap(block: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe { munmap(block, bytes.next_multiple_of(HUGE_PAGE)) };
}

/// Enlarges a pipe, which saves most of the switches between its two ends. It does nothing to other files.
pub(super) fn enlarge_pipe(file: &File) {
    const F_SETPIPE_SZ: i32 = 1031;
    if IS_LINUX {
        // SAFETY: the call takes only numbers.
        unsafe { fcntl(file.as_raw_fd(), F_SETPIPE_SZ, 1 << 20) };
    }
}

/// Moves a new thread off this core. Linux may otherwise queue it behind us for milliseconds.
#[cfg(target_os = "linux")]
pub(super) fn move_to_another_core(thread: &JoinHandle<()>) {
    use std::os::unix::thread::{JoinHandleExt, RawPthread};
    type Cores = [u8; 128];
    extern "C" {
        fn sched_getcpu() -> i32;
        fn sched_getaffinity(process: i32, bytes: usize, cores: &mut Cores) -> i32;
        fn pthread_setaffinity_np(thread: RawPthread, bytes: usize, cores: &Cores) -> i32;
    }
    let mut allowed: Cores = [0; 128];
    // SAFETY: each set has the size that is given, and the thread is not yet joined. Failure changes nothing.
    unsafe {
        let here = sched_getcpu() as usize;
        if sched_getaffinity(0, allowed.len(), &mut allowed) == 0 && here / 8 < allowed.len() {
            let mut others = allowed;
            others[here / 8] &= !(1 << (here % 8));
            for cores in [others, allowed] {
                pthread_setaffinity_np(thread.as_pthread_t(), cores.len(), &cores);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn move_to_another_core(_thread: &JoinHandle<()>) {}

/// Makes a write to a closed pipe, or past the limit on a file's size, fail instead of killing the program.
pub(super) fn ignore_write_signals() {
    const SIGPIPE: i32 = 13;
    const SIGXFSZ: i32 = 25;
    const IGNORE: usize = 1;
    for number in [SIGPIPE, SIGXFSZ] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { signal(number, IGNORE) };
    }
}

/// Unlike `process::exit`, this runs no handlers, which might allocate.
pub(super) fn exit(code: i32) -> ! {
    // SAFETY: `_exit` has no requirements.
    unsafe { _exit(code) }
}
