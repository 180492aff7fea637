//! Temporary folders.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::{env, io};

use dante::program::{printable, Error};

use super::cannot;

/// A new private folder, which is removed when dropped unless it is kept.
pub struct Scratch {
    path: PathBuf,
    is_kept: bool,
}

impl Scratch {
    /// In the system's temporary folder.
    pub fn new(prefix: &str) -> Result<Self, Error> {
        let parent = Some(env::temp_dir()).filter(|parent| !parent.as_os_str().is_empty());
        Self::inside(&parent.unwrap_or_else(|| "/tmp".into()), prefix)
    }

    pub fn inside(parent: &Path, prefix: &str) -> Result<Self, Error> {
        let make = || -> io::Result<PathBuf> {
            let path = parent.canonicalize()?.join(format!("{prefix}-{:08x}", dante::fresh_seed() as u32));
            DirBuilder::new().mode(0o700).create(&path)?;
            Ok(path)
        };
        let what = || format!("make a temporary folder in {}", printable(parent.as_os_str()));
        let path = make().map_err(|error| cannot(&what(), &error))?;
        Ok(Self { path, is_kept: false })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn keep(mut self) -> PathBuf {
        self.is_kept = true;
        self.path.clone()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    cannot(&format!("write {}", printable(path.as_os_str())), error)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
}
