//! How large a maze may be.

use std::fmt;

/// A bound on the input. Each is inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    /// The width, or the height.
    Side,
    /// The width times the height.
    Cells,
    /// Spaces, tabs and line ends in a row.
    Blank,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Side | Self::Blank => 10_000_000,
            Self::Cells => 10_000_000_000,
        }
    }

    /// Fails if `count` is past the limit.
    pub fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most() {
            return Err(self);
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Side => "over the limit of 10,000,000 cells a side",
            Self::Cells => "over the limit of 10,000,000,000 cells in all",
            Self::Blank => "over the limit of 10,000,000 bytes of blank space at a stretch",
        })
    }
}

impl std::error::Error for Limit {}
