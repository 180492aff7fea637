//! Which core a thread runs on, and whether it is running. Only Linux tells, or lets us choose.

#[cfg(target_os = "linux")]
pub(super) use linux::{are_several, Seat};
#[cfg(not(target_os = "linux"))]
pub(super) use other::{are_several, Seat};

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::thread::JoinHandleExt;
    use std::thread::JoinHandle;

    /// A bit for each core.
    type Cores = [u64; 16];

    extern "C" {
        fn sched_getcpu() -> i32;
        fn sched_getaffinity(thread: i32, bytes: usize, cores: &mut Cores) -> i32;
        fn pthread_setaffinity_np(thread: usize, bytes: usize, cores: &Cores) -> i32;
        fn pthread_getcpuclockid(thread: usize, clock: &mut i32) -> i32;
        fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32;
    }

    fn allowed() -> Cores {
        let mut cores = Cores::default();
        // SAFETY: the set has the size that is given. If the call fails, it stays empty.
        unsafe { sched_getaffinity(0, std::mem::size_of::<Cores>(), &mut cores) };
        cores
    }

    /// The core that this thread is on.
    fn here() -> Cores {
        // SAFETY: the call takes nothing.
        let core = unsafe { sched_getcpu() } as usize;
        std::array::from_fn(|word| u64::from(word == core / 64) << (core % 64))
    }

    /// `available_parallelism` also reads the files of the cgroup, which takes as long as starting a thread.
    pub(in crate::machine) fn are_several() -> bool {
        allowed().iter().map(|word| word.count_ones()).sum::<u32>() > 1
    }

    /// Where another thread may run. That thread must not end before its last use.
    #[derive(Debug, Default)]
    pub(in crate::machine) struct Seat {
        /// The core that it is kept off, if any.
        avoided: Cores,
    }

    impl Seat {
        /// Keeps the thread off this core, where it would only take turns with us.
        pub(in crate::machine) fn keep_away(&mut self, thread: &JoinHandle<()>) {
            let here = here();
            if here != self.avoided {
                let allowed = allowed();
                confine(thread, &std::array::from_fn(|word| allowed[word] & !here[word]));
                self.avoided = here;
            }
        }

        /// Brings the thread to this core, to run as soon as we sleep.
        pub(in crate::machine) fn bring_here(&mut self, thread: &JoinHandle<()>) {
            confine(thread, &here());
            self.avoided = Cores::default();
        }

        /// A reading that changes as long as the thread runs.
        pub(in crate::machine) fn clock(thread: &JoinHandle<()>) -> [i64; 2] {
            let mut clock = 0;
            let mut time = [0; 2];
            // SAFETY: the thread is not yet joined, and `time` is as large as a `struct timespec`.
            unsafe {
                if pthread_getcpuclockid(thread.as_pthread_t() as usize, &mut clock) == 0 {
                    clock_gettime(clock, &mut time);
                }
            }
            time
        }
    }

    fn confine(thread: &JoinHandle<()>, cores: &Cores) {
        // SAFETY: the thread is not yet joined, and the set has the size that is given. Failure changes nothing.
        unsafe {
            pthread_setaffinity_np(thread.as_pthread_t() as usize, std::mem::size_of::<Cores>(), cores)
        };
    }
}

#[cfg(not(target_os = "linux"))]
#[allow(clippy::unused_self)]
mod other {
    use std::thread::{available_parallelism, JoinHandle};

    pub(in crate::machine) fn are_several() -> bool {
        available_parallelism().is_ok_and(|cores| cores.get() > 1)
    }

    /// The system places threads. The clock stands still, so a long wait is always spent asleep.
    #[derive(Debug, Default)]
    pub(in crate::machine) struct Seat {}

    impl Seat {
        pub(in crate::machine) fn keep_away(&mut self, _thread: &JoinHandle<()>) {}

        pub(in crate::machine) fn bring_here(&mut self, _thread: &JoinHandle<()>) {}

        pub(in crate::machine) fn clock(_thread: &JoinHandle<()>) -> [i64; 2] {
            [0; 2]
        }
    }
}
