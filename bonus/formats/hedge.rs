//! Hedge mazes: `1` is a hedge, `0` a footpath, and `E` the one exit.

use std::io::BufRead;

use dante::Cell;

use super::{Format, Lines, Maze, Symbols};

pub(super) fn read(lines: &mut Lines<impl BufRead>) -> Result<Maze, String> {
    let mut exit = None;
    let symbols =
        Symbols::read(lines, (b"01E", "a hedge maze is ASCII text of 0, 1 and E"), |lines, row| {
            if lines.text.contains(&b'E') {
                for (column, _) in lines.text.iter().enumerate().filter(|&(_, &byte)| byte == b'E') {
                    if exit.replace(Cell { row, column }).is_some() {
                        return Err(lines.fault_at(column, "a second exit; a hedge maze has exactly one E"));
                    }
                }
            }
            Ok(())
        })?;
    let exit = exit.ok_or("no exit; a hedge maze has exactly one E")?;
    let ends = [Err("a hedge maze needs --from ROW,COLUMN".to_owned()), Ok(exit)];
    let grid = symbols.grid(b"0E")?;
    Ok(Maze { format: Format::Hedge, size: grid.size(), grid, symbols: Some(symbols), ends })
}
