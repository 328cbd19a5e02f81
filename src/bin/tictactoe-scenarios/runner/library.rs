//! The project's own scenarios, which an installed runner carries inside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::feature_file::{self, Contents};

/// Where scenarios are kept, in the project and in a tester's own folder.
pub const FOLDER: &str = "features";

pub enum Library {
    /// In the clone at this root.
    Clone(PathBuf),
    BuiltIn(Vec<BuiltInFile>),
}

pub struct BuiltInFile {
    /// From the project's root.
    pub path: PathBuf,
    pub bytes: &'static [u8],
}

/// A feature file, with its scenarios or what is wrong in it.
pub type Read = (PathBuf, Result<Contents>);

impl Library {
    pub fn has(&self, path: &Path) -> bool {
        match self {
            Self::Clone(root) => root.join(path).exists(),
            Self::BuiltIn(files) => files.iter().any(|file| file.path.starts_with(path)),
        }
    }

    /// Writes every file into a new folder, and returns how many there are.
    pub fn export(&self, folder: &Path) -> Result<usize> {
        ensure!(
            !folder.exists(),
            "{} exists already; name a new folder",
            folder.display()
        );
        let write = |path: &Path, bytes: &[u8]| -> Result<()> {
            let inside = path.strip_prefix(FOLDER)?;
            let copy = folder.join(inside);
            let written = fs::create_dir_all(copy.parent().unwrap_or(folder));
            let written = written.and_then(|()| fs::write(&copy, bytes));
            written.with_context(|| format!("cannot write {}", copy.display()))
        };
        match self {
            Self::Clone(root) => {
                let files = feature_file::find(&root.join(FOLDER))?;
                for file in &files {
                    write(file.strip_prefix(root).unwrap_or(file), &fs::read(file)?)?;
                }
                Ok(files.len())
            }
            Self::BuiltIn(files) => {
                for file in files {
                    write(&file.path, file.bytes)?;
                }
                Ok(files.len())
            }
        }
    }

    /// The files at or under this path from the project's root.
    pub fn read(&self, path: &Path) -> Result<Vec<Read>> {
        match self {
            Self::Clone(root) => read_from_disk(&root.join(path)),
            Self::BuiltIn(files) => {
                let there = files.iter().filter(|file| file.path.starts_with(path));
                let parse = |file: &BuiltInFile| feature_file::contents(&file.path, file.bytes);
                Ok(there.map(|file| (file.path.clone(), parse(file))).collect())
            }
        }
    }
}

pub fn read_from_disk(path: &Path) -> Result<Vec<Read>> {
    let files = feature_file::find(path)?.into_iter();
    Ok(files
        .map(|file| (file.clone(), feature_file::load(&file)))
        .collect())
}
