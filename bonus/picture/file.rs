//! Writes a file whole or not at all.

use std::ffi::OsStr;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{fchown, MetadataExt};
use std::path::{Path, PathBuf};

use dante::program::printable;

use crate::runner::DeferredInterrupt;

/// Whether writing `output` would replace the file that `input` names, by any name or link. `-` is standard input.
pub fn is_same(input: &OsStr, output: &Path) -> bool {
    let input = if input == "-" {
        io::stdin().as_fd().try_clone_to_owned().and_then(|descriptor| File::from(descriptor).metadata())
    } else {
        fs::metadata(input)
    };
    let identity =
        |file: io::Result<Metadata>| file.ok().filter(Metadata::is_file).map(|file| (file.dev(), file.ino()));
    identity(input).is_some_and(|input| identity(fs::metadata(output)) == Some(input))
}

/// A file whose writes fail after Ctrl-C, so that it is removed like any other that failed.
struct Interruptible<'a>(&'a File);

impl Write for Interruptible<'_> {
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

/// Writes a draft beside `path`, and gives it that name once it is complete.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, Interruptible(file));
        write(&mut out)?;
        out.flush()
    };
    // Opening it respects a read-only file, and refuses a loop of links.
    let earlier = match OpenOptions::new().write(true).open(path) {
        Ok(device) if !device.metadata()?.is_file() => return fill(&device),
        Ok(earlier) => Some(earlier),
        // If the folder is the cause, the draft will fail too, and say so.
        Err(error) if error.kind() == ErrorKind::NotFound || is_folders_fault(path) => None,
        Err(error) => return Err(error),
    };
    let path = through_links(path);
    let _interrupt = DeferredInterrupt::new();
    let draft_path = folder_of(&path).join(format!(".dante-{:016x}", dante::fresh_seed()));
    let draft = OpenOptions::new().read(true).write(true).create_new(true).open(&draft_path);
    let mut draft = draft.map_err(|error| {
        let folder = printable(folder_of(&path).as_os_str());
        io::Error::other(format!("cannot write in the folder '{folder}': {error}"))
    })?;
    let finish = || {
        let foreign = match earlier {
            Some(earlier) if !take_over(&draft, &earlier.metadata()?)? => Some(earlier),
            _ => None,
        };
        fill(&draft)?;
        let Some(mut foreign) = foreign else { return fs::rename(&draft_path, &path) };
        // Only a copy into the file itself can keep its owner.
        draft.rewind()?;
        let length = io::copy(&mut draft, &mut foreign)?;
        foreign.set_len(length)?;
        fs::remove_file(&draft_path)
    };
    let result = finish();
    if result.is_err() {
        let _ = fs::remove_file(&draft_path);
    }
    result
}

/// Gives a draft the mode of the earlier file, and says whether it could be given its owner and group too.
fn take_over(draft: &File, earlier: &Metadata) -> io::Result<bool> {
    let has_owner = fchown(draft, Some(earlier.uid()), Some(earlier.gid())).is_ok();
    draft.set_permissions(earlier.permissions())?;
    Ok(has_owner)
}

/// The name at the end of any links, whether or not there is a file of that name yet.
fn through_links(path: &Path) -> PathBuf {
    /// More than any system follows.
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a file's folder cannot be entered, or is no folder.
fn is_folders_fault(path: &Path) -> bool {
    fs::metadata(folder_of(&through_links(path)).join(".")).is_err()
}
