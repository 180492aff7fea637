//! How the process ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

extern "C" {
    fn signal(number: i32, handler: usize) -> usize;
    fn _exit(code: i32) -> !;
}

/// Makes a write to a closed pipe, or past the limit on a file's size, fail instead of killing the program.
pub(crate) fn ignore_write_signals() {
    const SIGPIPE: i32 = 13;
    const SIGXFSZ: i32 = 25;
    const IGNORE: usize = 1;
    for number in [SIGPIPE, SIGXFSZ] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { signal(number, IGNORE) };
    }
}

/// Exits with a message and no allocation. Of two threads that call it, only the first is heard.
pub(super) fn exit_at_once(message: &str, code: i32) -> ! {
    static IS_EXITING: AtomicBool = AtomicBool::new(false);
    while IS_EXITING.swap(true, Ordering::Relaxed) {
        thread::sleep(Duration::from_secs(1));
    }
    let _ = io::stderr().write_all(message.as_bytes());
    // SAFETY: `_exit` has no requirements. Unlike `process::exit` it runs no handlers, which might allocate.
    unsafe { _exit(code) }
}
