//! What a job runs on: vector instructions, and perhaps a second thread. No output depends on either.

use super::helper::{Helper, Pace};
use super::vectors::Vectors;

#[derive(Debug)]
enum Second {
    /// There is no second thread yet. One starts for the first job that repays it.
    OnDemand,
    Started(Helper),
    Never,
}

/// A way to run on this machine. A program keeps one, so that all its steps share one second thread.
#[derive(Debug)]
pub struct Cpu {
    pub(crate) vectors: Vectors,
    second: Second,
}

impl Cpu {
    /// The fastest way.
    pub fn best() -> Self {
        Self { vectors: Vectors::best(), second: Second::OnDemand }
    }

    /// Every set of vector instructions, with one thread and with two however small the job.
    pub fn all() -> impl Iterator<Item = Self> {
        let with_both = |vectors| {
            let started = Helper::start().map_or(Second::Never, Second::Started);
            [Self { vectors, second: Second::Never }, Self { vectors, second: started }]
        };
        Vectors::all().flat_map(with_both)
    }

    /// Starts the second thread, if a job `is_worthwhile` and the system has a core for it.
    pub fn hire_helper(&mut self, is_worthwhile: bool) {
        if is_worthwhile && matches!(self.second, Second::OnDemand) {
            let helper = super::cores::are_several().then(Helper::start).flatten();
            self.second = helper.map_or(Second::Never, Second::Started);
        }
    }

    pub(crate) fn has_helper(&self) -> bool {
        matches!(self.second, Second::Started(_))
    }

    /// Runs two jobs of about the same length, side by side if possible, and otherwise in this order.
    pub fn both<A, B: Send>(
        &mut self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        self.share(Pace::Brisk, first, second)
    }

    /// Like [`Self::both`] for a first job that mostly waits on the system: the helper sleeps through the rest.
    pub(crate) fn meanwhile<A>(&mut self, first: impl FnOnce() -> A, second: impl FnOnce() + Send) -> A {
        self.share(Pace::Slow, first, second).0
    }

    fn share<A, B: Send>(
        &mut self,
        pace: Pace,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        match &mut self.second {
            Second::Started(helper) => helper.both(pace, first, second),
            Second::OnDemand | Second::Never => (first(), second()),
        }
    }
}
