//! The signals that matter during a run.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32};
use std::time::Duration;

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

static INTERRUPT: AtomicI32 = AtomicI32::new(0);
static WAS_PAUSED: AtomicBool = AtomicBool::new(false);
static BELL: AtomicI32 = AtomicI32::new(-1);
/// The bell's socket holds one byte at most, so the handler's write can neither block nor fail.
static HAS_RUNG: AtomicBool = AtomicBool::new(false);

extern "C" fn on_signal(number: i32) {
    match number {
        SIGCHLD if HAS_RUNG.swap(true, SeqCst) => {}
        SIGCHLD => {
            // SAFETY: the byte is there to read, and the socket is open for as long as the handler is set.
            unsafe { write(BELL.load(SeqCst), [0].as_ptr(), 1) };
        }
        SIGCONT => WAS_PAUSED.store(true, SeqCst),
        _ => INTERRUPT.store(number, SeqCst),
    }
}

/// A signal goes to [`on_signal`] until this is dropped.
struct Caught {
    number: i32,
    old_handler: usize,
}

impl Caught {
    fn new(number: i32) -> Self {
        // SAFETY: the handler only uses atomics and `write`.
        let old_handler = unsafe { signal(number, on_signal as extern "C" fn(i32) as usize) };
        Self { number, old_handler }
    }
}

impl Drop for Caught {
    fn drop(&mut self) {
        // SAFETY: the handler is the one that was there before.
        unsafe { signal(self.number, self.old_handler) };
    }
}

/// Puts off Ctrl-C and its like until this is dropped, so that work can notice it and clean up first.
pub struct DeferredInterrupt(Vec<Caught>);

impl DeferredInterrupt {
    pub fn new() -> Self {
        let mut caught = Vec::from(INTERRUPTS.map(Caught::new));
        // What was ignored, as under `nohup`, stays so.
        caught.retain(|signal| signal.old_handler != IGNORE);
        Self(caught)
    }

    pub fn is_pending() -> bool {
        INTERRUPT.load(SeqCst) != 0
    }
}

impl Drop for DeferredInterrupt {
    fn drop(&mut self) {
        self.0.clear();
        if Self::is_pending() {
            // SAFETY: the call takes only a number.
            unsafe { raise(INTERRUPT.load(SeqCst)) };
        }
    }
}

/// A socket to sleep on, which rings when a child ends. It also notes when this process is stopped and continued.
pub(super) struct Bell {
    // The handlers go first when this is dropped, while the sockets are open.
    _caught: [Caught; 2],
    _ringer: UnixStream,
    listener: UnixStream,
}

impl Bell {
    pub(super) fn new(longest_sleep: Duration) -> io::Result<Self> {
        let (listener, ringer) = UnixStream::pair()?;
        listener.set_read_timeout(Some(longest_sleep))?;
        BELL.store(ringer.as_raw_fd(), SeqCst);
        HAS_RUNG.store(false, SeqCst);
        Ok(Self { _caught: [SIGCHLD, SIGCONT].map(Caught::new), _ringer: ringer, listener })
    }

    pub(super) fn sleep(&self) {
        if (&self.listener).read(&mut [0]).is_ok() {
            HAS_RUNG.store(false, SeqCst);
        }
    }

    /// Whether this process was stopped and continued since the last call.
    pub(super) fn take_pause() -> bool {
        WAS_PAUSED.swap(false, SeqCst)
    }
}
