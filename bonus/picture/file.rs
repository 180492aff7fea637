//! Writes a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::runner::DeferredInterrupt;

/// A file whose writes fail after Ctrl-C, so that it is removed like any other that failed.
pub struct Draft(File);

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if DeferredInterrupt::is_pending() {
            return Err(io::Error::other("interrupted"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Writes a new file beside `path`, and gives it that name once it is complete.
pub fn replace(path: &Path, write: impl FnOnce(&mut BufWriter<Draft>) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: File| {
        let mut out = BufWriter::with_capacity(1 << 16, Draft(file));
        write(&mut out).and_then(|()| out.flush())
    };
    // Opening it respects a read-only file, and follows links.
    let (path, permissions) = match OpenOptions::new().write(true).open(path) {
        Ok(device) if !device.metadata()?.is_file() => return fill(device),
        Ok(earlier) => (fs::canonicalize(path)?, Some(earlier.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (path.to_owned(), None),
        Err(error) => return Err(error),
    };
    let _interrupt = DeferredInterrupt::new();
    let draft = path.with_file_name(format!(".dante-{:016x}", dante::fresh_seed()));
    let file = OpenOptions::new().write(true).create_new(true).open(&draft)?;
    let result = permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| fill(file))
        .and_then(|()| fs::rename(&draft, path));
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}
