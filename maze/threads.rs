//! The second thread. It is a spare pair of hands: whatever it does not pick up, the caller does.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{hint, ptr};

const STACK_BYTES: usize = 1 << 20;

type Job<'a> = &'a mut (dyn FnMut() + Send);

/// Where the two threads hand work over.
#[derive(Default)]
struct Desk {
    /// A `Job` on offer, or null. Whoever swaps it out runs it.
    offer: AtomicPtr<()>,
    done: AtomicBool,
    closed: AtomicBool,
}

impl Desk {
    fn claim(&self) -> *mut () {
        self.offer.swap(ptr::null_mut(), AcqRel)
    }

    fn serve(&self) {
        while !self.closed.load(Acquire) {
            spin_until(|| !self.offer.load(Acquire).is_null() || self.closed.load(Acquire));
            // SAFETY: an offer is a `Job` that `both` neither touches nor frees until `done` is set.
            if let Some(job) = unsafe { self.claim().cast::<Job>().as_mut() } {
                job();
                self.done.store(true, Release);
            }
        }
    }
}

/// A second thread, or none. It spins between jobs, so keep it only while there are some.
/// `thread::scope` would need no `unsafe`, but valgrind reports a leak in it.
pub(crate) struct Helper(Option<(Arc<Desk>, JoinHandle<()>)>);

impl Helper {
    /// Starts the thread if it is `wanted` and the system allows it.
    pub(crate) fn new(wanted: bool) -> Self {
        // A thread whose stack only just fits would abort the program.
        if !wanted || !super::memory::has_room(4 * STACK_BYTES) {
            return Self(None);
        }
        let desk = Arc::new(Desk::default());
        let shared = Arc::clone(&desk);
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || shared.serve());
        let Ok(thread) = thread else { return Self(None) };
        super::os::move_to_another_core(&thread);
        Self(Some((desk, thread)))
    }

    /// Runs two jobs, side by side if possible, and otherwise in this order.
    pub(crate) fn both<A, B: Send>(
        &mut self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        let Some((desk, thread)) = &self.0 else { return (first(), second()) };
        let (mut second, mut second_result) = (Some(second), None);
        let mut job: Job = &mut || second_result = second.take().map(|second| second());
        let first_result = {
            desk.done.store(false, Release);
            desk.offer.store(ptr::addr_of_mut!(job).cast(), Release);
            let _offer = Offer { desk, thread };
            first()
        };
        let second_result = second_result.or_else(|| second.map(|second| second()));
        (first_result, second_result.expect("the second thread panicked"))
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        if let Some((desk, thread)) = self.0.take() {
            desk.closed.store(true, Release);
            let _ = thread.join();
        }
    }
}

/// Takes a job back or waits for its end, so that it cannot outlive what it borrows, even in a panic.
struct Offer<'a> {
    desk: &'a Desk,
    thread: &'a JoinHandle<()>,
}

impl Drop for Offer<'_> {
    fn drop(&mut self) {
        if self.desk.claim().is_null() {
            spin_until(|| self.desk.done.load(Acquire) || self.thread.is_finished());
        }
    }
}

/// Waits without sleeping: waking a thread takes longer than most of our waits.
fn spin_until(mut ready: impl FnMut() -> bool) {
    let mut spins = 0_u64;
    while !ready() {
        spins += 1;
        if spins < 500 {
            hint::spin_loop();
        } else {
            thread::yield_now();
        }
    }
}

/// Locks a mutex, and sleeps only if the wait is long, as it is behind a slow pipe.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let (mut guard, mut tries) = (None, 0);
    spin_until(|| {
        (guard, tries) = (mutex.try_lock().ok(), tries + 1);
        guard.is_some() || tries > 1000
    });
    guard.unwrap_or_else(|| mutex.lock().unwrap_or_else(PoisonError::into_inner))
}
