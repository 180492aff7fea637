//! What makes a command: the entry point, arguments, standard streams, messages and exit codes.

mod arguments;
mod entry;
mod error;
mod input;
mod output;

pub use arguments::{information, number, side, version};
pub use entry::{start, Main};
pub use error::{complain, printable, Error, FAILURE};
pub use input::Input;
pub use output::Output;

pub use crate::machine::memory::Allocator;
