//! The system calls that `std` lacks.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::ptr::null_mut;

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
    let bytes = bytes.next_multiple_of(HUGE_PAGE);
    // SAFETY: the mapping is new, so nothing else is touched.
    let block = unsafe { mmap(null_mut(), bytes, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0) };
    if block as isize == -1 {
        return None;
    }
    if IS_LINUX {
        // SAFETY: the advice changes no contents, and its failure is harmless.
        unsafe { madvise(block, bytes, MADV_HUGEPAGE) };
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
