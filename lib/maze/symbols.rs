//! The bytes of a maze's text.

/// A wall.
pub const WALL: u8 = b'X';
/// A free cell.
pub const FREE: u8 = b'*';
/// A free cell on the path.
pub const PATH: u8 = b'o';
/// What stands for a solved maze when there is no path.
pub const NO_SOLUTION: &str = "no solution found";
/// What some editors put at the start of a UTF-8 file.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
