//! The signals that matter during a run. Each rings a bell, a socket on which the runner sleeps.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32};

use super::POLL;

const SIGCHLD: i32 = if cfg!(target_os = "linux") { 17 } else { 20 };
const SIGCONT: i32 = if cfg!(target_os = "linux") { 18 } else { 19 };
/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [i32; 4] = [1, 2, 3, 15];
const IGNORE: usize = 1;

extern "C" {
    fn raise(signal: i32) -> i32;
    fn signal(number: i32, handler: usize) -> usize;
    fn write(descriptor: i32, bytes: *const u8, count: usize) -> isize;
}

static BELL: AtomicI32 = AtomicI32::new(-1);
/// The socket holds one byte at most, so the handler's write can neither block nor fail.
static HAS_RUNG: AtomicBool = AtomicBool::new(false);
static WAS_PAUSED: AtomicBool = AtomicBool::new(false);
static INTERRUPT: AtomicI32 = AtomicI32::new(0);

extern "C" fn on_signal(number: i32) {
    match number {
        SIGCHLD => {}
        SIGCONT => WAS_PAUSED.store(true, SeqCst),
        _ => INTERRUPT.store(number, SeqCst),
    }
    if !HAS_RUNG.swap(true, SeqCst) {
        // SAFETY: the byte is there to read, and the socket is open for as long as the handler is set.
        unsafe { write(BELL.load(SeqCst), [0].as_ptr(), 1) };
    }
}

/// Dropping it puts the old handlers back, and delivers an interrupt that was put off.
pub(super) struct Signals {
    listener: UnixStream,
    _bell: UnixStream,
    old_handlers: Vec<(i32, usize)>,
}

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        let (listener, bell) = UnixStream::pair()?;
        listener.set_read_timeout(Some(POLL))?;
        BELL.store(bell.as_raw_fd(), SeqCst);
        HAS_RUNG.store(false, SeqCst);
        let mut old_handlers = Vec::new();
        for number in INTERRUPTS.into_iter().chain([SIGCHLD, SIGCONT]) {
            // SAFETY: the handler only uses atomics and `write`.
            let old = unsafe { signal(number, on_signal as extern "C" fn(i32) as usize) };
            if old == IGNORE && INTERRUPTS.contains(&number) {
                // SAFETY: ignoring a signal, as `nohup` asked, runs no code.
                unsafe { signal(number, IGNORE) };
            }
            old_handlers.push((number, old));
        }
        Ok(Self { listener, _bell: bell, old_handlers })
    }

    /// Sleeps until a signal comes, or for [`POLL`].
    pub(super) fn sleep(&self) {
        if (&self.listener).read(&mut [0]).is_ok() {
            HAS_RUNG.store(false, SeqCst);
        }
    }

    pub(super) fn check_interrupt() -> io::Result<()> {
        match INTERRUPT.load(SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }

    /// Whether this process was stopped and continued since the last call.
    pub(super) fn take_pause() -> bool {
        WAS_PAUSED.swap(false, SeqCst)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        for &(number, old) in &self.old_handlers {
            // SAFETY: the handler is the one that was there before.
            unsafe { signal(number, old) };
        }
        let interrupt = INTERRUPT.swap(0, SeqCst);
        if interrupt != 0 {
            // SAFETY: the call takes only a number.
            unsafe { raise(interrupt) };
        }
    }
}
