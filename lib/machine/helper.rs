//! The second thread. It is a spare pair of hands, and never a loss:
//!
//! - A job that it has not picked up in time, the caller takes back and does.
//! - If it loses its core in the middle of a job, the caller lends it its own.
//! - It spins only for a moment between jobs that follow each other closely, and otherwise sleeps.
//!
//! `thread::scope` would need no `unsafe`, but valgrind reports a leak in it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fmt, hint, mem, panic};

use super::cores::Seat;
use super::memory::has_room;

const STACK_BYTES: usize = 1 << 20;
/// About what it costs to sleep and be woken.
const WAKING_TIME: Duration = Duration::from_micros(60);
/// How long the caller waits before each look at whether the helper is running.
const PATIENCE: Duration = Duration::from_micros(15);

type Job<'a> = &'a mut (dyn FnMut() + Send);

/// How soon the next job will follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Brisk,
    Slow,
}

/// Where the two threads hand work over. The flags are only hints: the lock orders all that matters.
#[derive(Default)]
struct Desk {
    /// The job on offer. The helper holds the lock for as long as it runs one.
    job: Mutex<Option<Job<'static>>>,
    has_offer: AtomicBool,
    may_spin: AtomicBool,
    is_closed: AtomicBool,
}

impl Desk {
    /// The helper's life.
    fn serve(&self) {
        let is_wanted = || self.has_offer.load(Relaxed) || self.is_closed.load(Relaxed);
        while !self.is_closed.load(Relaxed) {
            spin_until(WAKING_TIME, || is_wanted() || !self.may_spin.load(Relaxed));
            if !is_wanted() {
                thread::park();
            } else if let Some(mut offer) = self.try_lock() {
                self.has_offer.store(false, Relaxed);
                if let Some(job) = offer.take() {
                    job();
                }
            }
        }
    }

    fn try_lock(&self) -> Option<MutexGuard<'_, Option<Job<'static>>>> {
        match self.job.try_lock() {
            Ok(guard) => Some(guard),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        }
    }
}

pub(super) struct Helper {
    desk: Arc<Desk>,
    /// Taken only to be joined.
    thread: Option<JoinHandle<()>>,
    seat: Seat,
}

impl Helper {
    /// Starts the thread, if the system allows it.
    pub(super) fn start() -> Option<Self> {
        // A thread whose stack only just fits would abort the program.
        if !has_room(2 * STACK_BYTES) {
            return None;
        }
        let desk = Arc::new(Desk { may_spin: AtomicBool::new(true), ..Desk::default() });
        let shared = Arc::clone(&desk);
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || shared.serve()).ok()?;
        let mut seat = Seat::default();
        seat.keep_away(&thread);
        Some(Self { desk, thread: Some(thread), seat })
    }

    /// Runs `first`, and `second` too unless the helper gets to it sooner. A panic in either is the caller's.
    pub(super) fn both<A, B: Send>(
        &mut self,
        pace: Pace,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        let mut second = Some(second);
        let mut second_result = None;
        let mut job = || {
            if let Some(second) = second.take() {
                second_result = Some(panic::catch_unwind(panic::AssertUnwindSafe(second)));
            }
        };
        let first_result = {
            // SAFETY: dropping the offer takes the job back or waits for its end, even in a panic.
            let _offer = self.offer(unsafe { mem::transmute::<Job<'_>, Job<'static>>(&mut job) }, pace);
            first()
        };
        job();
        match second_result.expect("one of the threads has run the job") {
            Ok(second_result) => (first_result, second_result),
            Err(cause) => panic::resume_unwind(cause),
        }
    }

    fn offer(&mut self, job: Job<'static>, pace: Pace) -> Offer<'_> {
        self.replace_job(Some(job));
        self.desk.may_spin.store(pace == Pace::Brisk, Relaxed);
        if let Some(thread) = &self.thread {
            self.seat.keep_away(thread);
            thread.thread().unpark();
        }
        Offer(self)
    }

    /// Waits until the helper is not running a job, and then changes what is on offer.
    fn replace_job(&mut self, job: Option<Job<'static>>) {
        let Some(thread) = &self.thread else { return };
        let desk = &*self.desk;
        let mut guard = desk.try_lock();
        let mut last_clock = None;
        while guard.is_none() {
            spin_until(PATIENCE, || {
                guard = desk.try_lock();
                guard.is_some()
            });
            if guard.is_none() && last_clock.replace(Seat::clock(thread)) == last_clock {
                desk.may_spin.store(false, Relaxed);
                self.seat.bring_here(thread);
                guard = Some(desk.job.lock().unwrap_or_else(PoisonError::into_inner));
            }
        }
        if let Some(mut offer) = guard {
            desk.has_offer.store(job.is_some(), Relaxed);
            *offer = job;
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take() {
            // It ends on our core, since it may have to wait for its own.
            self.desk.may_spin.store(false, Relaxed);
            self.seat.bring_here(&thread);
            self.desk.is_closed.store(true, Relaxed);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

impl fmt::Debug for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Helper")
    }
}

/// A job that the helper may be running. It cannot outlive this.
struct Offer<'a>(&'a mut Helper);

impl Drop for Offer<'_> {
    fn drop(&mut self) {
        self.0.replace_job(None);
    }
}

fn spin_until(most: Duration, mut is_ready: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_ready() && start.elapsed() < most {
        hint::spin_loop();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn two_jobs_run_side_by_side_even_after_the_helper_has_slept() {
        let mut helper = Helper::start().unwrap();
        let meeting = Barrier::new(2);
        for pace in [Pace::Brisk, Pace::Slow, Pace::Slow, Pace::Brisk] {
            let (first, second) = helper.both(pace, || meeting.wait(), || meeting.wait());
            assert_ne!(first.is_leader(), second.is_leader());
            thread::sleep(20 * WAKING_TIME);
        }
    }

    #[test]
    fn a_job_that_stops_running_is_waited_for() {
        let mut helper = Helper::start().unwrap();
        let started = Barrier::new(2);
        let slow = || {
            started.wait();
            thread::sleep(Duration::from_millis(20));
            7
        };
        assert_eq!(helper.both(Pace::Brisk, || started.wait(), slow).1, 7);
    }

    #[test]
    fn a_panic_of_the_helper_is_the_callers_and_the_helper_lives_on() {
        let mut helper = Helper::start().unwrap();
        let meeting = Barrier::new(2);
        let failing = || {
            meeting.wait();
            panic::resume_unwind(Box::new(3_u8))
        };
        let attempt =
            panic::AssertUnwindSafe(|| helper.both::<_, ()>(Pace::Brisk, || meeting.wait(), failing));
        assert_eq!(panic::catch_unwind(attempt).unwrap_err().downcast_ref(), Some(&3_u8));
        helper.both(Pace::Brisk, || meeting.wait(), || meeting.wait());
    }
}
