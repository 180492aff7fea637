//! The system calls on files and pipes that `std` lacks.

use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd};
use std::thread;
use std::time::Duration;

const IS_LINUX: bool = cfg!(target_os = "linux");

extern "C" {
    fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    fn dup(descriptor: i32) -> i32;
}

/// Standard input. `io::stdin` allocates a buffer that it never frees.
pub(crate) fn standard_input() -> io::Result<File> {
    // SAFETY: the call takes only a number.
    match unsafe { dup(0) } {
        -1 => Err(io::Error::last_os_error()),
        // SAFETY: the descriptor is new, so nothing else owns it.
        descriptor => Ok(unsafe { File::from_raw_fd(descriptor) }),
    }
}

/// Standard output. `io::stdout` never frees its buffer either, splits writes at newlines, and hides errors.
pub(crate) fn standard_output() -> ManuallyDrop<File> {
    // SAFETY: the standard descriptors are every program's to use, and this one is never closed.
    ManuallyDrop::new(unsafe { File::from_raw_fd(1) })
}

/// Reads or writes, and waits even where another program has made the descriptor non-blocking.
pub(crate) fn patiently(mut transfer: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match transfer() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(Duration::from_micros(500)),
            result => return result,
        }
    }
}

/// From this many bytes on, a transfer repays a larger pipe. Pipes draw on a quota, so a small one must not ask.
pub(crate) const LARGE_TRANSFER: usize = 1 << 18;

/// Enlarges a pipe, which saves most of the switches between its two ends. It does nothing to other files.
pub(crate) fn enlarge_pipe(file: &File) {
    const F_SETPIPE_SZ: i32 = 1031;
    const F_GETPIPE_SZ: i32 = 1032;
    const WANTED: i32 = 1 << 20;
    // SAFETY: the calls take only numbers.
    unsafe {
        if IS_LINUX && (0..WANTED).contains(&fcntl(file.as_raw_fd(), F_GETPIPE_SZ)) {
            fcntl(file.as_raw_fd(), F_SETPIPE_SZ, WANTED);
        }
    }
}

/// Where the next write to a file will go.
pub(crate) fn write_offset(mut file: &File) -> io::Result<u64> {
    const F_GETFL: i32 = 3;
    const O_APPEND: i32 = if IS_LINUX { 0x400 } else { 0x8 };
    // SAFETY: the call takes only numbers.
    if unsafe { fcntl(file.as_raw_fd(), F_GETFL) } & O_APPEND != 0 {
        return Ok(file.metadata()?.len());
    }
    file.stream_position()
}

/// Whether [`reserve`] pays. It does on ext4; XFS gains nothing, tmpfs loses, and btrfs would stop compressing.
#[cfg(target_os = "linux")]
pub(crate) fn gains_from_reserving(file: &File) -> bool {
    const EXT4: i64 = 0xEF53;
    extern "C" {
        fn fstatfs(descriptor: i32, facts: &mut [i64; 15]) -> i32;
    }
    let mut facts = [0; 15];
    // SAFETY: `facts` is as large as a `struct statfs`, which starts with the kind of file system.
    unsafe { fstatfs(file.as_raw_fd(), &mut facts) == 0 && facts[0] == EXT4 }
}

/// Sets disk space aside for a range of a file, if it can. The file's bytes and size stay as they are.
#[cfg(target_os = "linux")]
pub(crate) fn reserve(file: &File, range: Range<u64>) {
    const KEEP_SIZE: i32 = 1;
    extern "C" {
        fn fallocate(descriptor: i32, mode: i32, offset: u64, bytes: u64) -> i32;
    }
    // SAFETY: the call takes only numbers.
    unsafe { fallocate(file.as_raw_fd(), KEEP_SIZE, range.start, range.end - range.start) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn gains_from_reserving(_file: &File) -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn reserve(_file: &File, _range: Range<u64>) {}
