//! Grades someone's `generator` and `solver`.
//!
//! A case fails on the content of its output. A fault of form, such as a final newline, would show in every
//! case, so it is set aside, and fails the one case that is about it.

mod case;
pub mod evidence;
mod excerpt;
mod grader;
mod grades;
pub mod marks;
pub mod report;
pub mod reports;
mod shrink;
pub mod suite;

pub use grader::grade;
pub use grades::Grades;
pub use shrink::shrink_failures;
