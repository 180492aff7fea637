//! One line on standard error that shows how far a long job is, if someone is watching.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use dante::program::complain;

const REFRESH: Duration = Duration::from_millis(100);
/// The line is rewritten after a carriage return, with no escape codes, so it must not wrap.
const WIDEST: usize = 72;

pub struct Progress {
    /// When the line may next be shown, if ever.
    due: Option<Instant>,
    /// The characters that are showing.
    shown: usize,
    ticks: u16,
}

impl Progress {
    /// Stays silent for `delay`.
    pub fn new(delay: Duration) -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + delay), shown: 0, ticks: 0 }
    }

    /// Replaces the line at once.
    pub fn show(&mut self, text: &str) {
        if self.due.is_some() {
            let text: String = text.chars().take(WIDEST).collect();
            complain(&format!("\r{text:0$}", self.shown));
            self.shown = self.shown.max(text.chars().count());
        }
    }

    /// Shows a percentage, if it is time to.
    pub fn percent(&mut self, what: &str, done: usize, total: usize) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + REFRESH);
            self.show(&format!("{what}: {}%", 100 * done / total));
        }
    }

    /// [`Self::percent`] for an inner loop: it looks at the clock only now and then.
    #[inline]
    pub fn tick(&mut self, done: usize, total: usize) {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks == 0 {
            self.percent("carving", done, total);
        }
    }

    /// Wipes the line and shows no more.
    pub fn stop(&mut self) {
        if self.shown > 0 {
            self.show("");
            complain("\r");
        }
        self.due = None;
        self.shown = 0;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.stop();
    }
}
