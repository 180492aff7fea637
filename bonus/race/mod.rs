//! The tournament: times each submission on the same work, and ranks those whose every answer is right.

mod events;
mod heats;
pub mod report;
mod standings;

pub use heats::Race;
pub use standings::Standings;
