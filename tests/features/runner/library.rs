//! The project's own scenarios, which an installed runner carries inside it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::feature_file;
use crate::scenario::Scenario;

/// Where scenarios are kept, in the project and in a tester's own folder.
pub const FOLDER: &str = "features";

pub enum Library {
    /// In the clone at this root.
    Clone(PathBuf),
    #[allow(dead_code, reason = "`cargo test` has nothing built in")]
    BuiltIn(Vec<BuiltInFile>),
}

pub struct BuiltInFile {
    /// From the project's root.
    pub path: PathBuf,
    pub bytes: &'static [u8],
}

/// A feature file, with its scenarios or what is wrong in it.
pub type Read = (PathBuf, Result<Vec<Scenario>>);

impl Library {
    pub fn has(&self, path: &Path) -> bool {
        match self {
            Self::Clone(root) => root.join(path).exists(),
            Self::BuiltIn(files) => files.iter().any(|file| file.path.starts_with(path)),
        }
    }

    /// The files at or under this path from the project's root.
    pub fn read(&self, path: &Path) -> Result<Vec<Read>> {
        match self {
            Self::Clone(root) => read_from_disk(&root.join(path)),
            Self::BuiltIn(files) => {
                let there = files.iter().filter(|file| file.path.starts_with(path));
                let parse = |file: &BuiltInFile| feature_file::parse(&file.path, file.bytes);
                Ok(there.map(|file| (file.path.clone(), parse(file))).collect())
            }
        }
    }
}

pub fn read_from_disk(path: &Path) -> Result<Vec<Read>> {
    let files = feature_file::find(path)?.into_iter();
    Ok(files
        .map(|file| (file.clone(), feature_file::read(&file)))
        .collect())
}
