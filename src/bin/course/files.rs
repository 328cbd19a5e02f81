//! Text files, to and from the disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The text of each file, by its path from the package's root, with `/` on every system.
pub type Files = BTreeMap<String, String>;

/// A file's text, without the byte order mark and carriage returns that some editors add.
pub fn read(path: &Path) -> Result<String> {
    read_at_most(path, u64::MAX)
}

/// The same for what a learner's program has printed, which may have no end.
pub fn read_start(path: &Path) -> Result<String> {
    read_at_most(path, 4 << 20)
}

fn read_at_most(path: &Path, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The file at `path` under `root`, or every file in the folder there.
pub fn read_all(root: &Path, path: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(root.join(path)) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(root)?.to_string_lossy();
            files.insert(name.replace('\\', "/"), read(entry.path())?);
        }
    }
    Ok(files)
}

/// A short name for these contents, which is the same on every machine (64-bit FNV-1a).
pub fn fingerprint(files: &Files) -> String {
    let texts = files.iter().flat_map(|(name, text)| [name, text]);
    let bytes = texts.flat_map(|text| text.bytes().chain([0]));
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// Makes a folder hold just these files. Only one whose text differs is written, so Cargo, which
/// goes by a file's time, rebuilds exactly when the contents have changed.
pub fn mirror(files: &Files, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let before = read_all(folder, "")?;
    for stale in before.keys().filter(|name| !files.contains_key(*name)) {
        fs::remove_file(folder.join(stale))?;
    }
    for (name, text) in files {
        let path = folder.join(name);
        if before.get(name) != Some(text) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

/// Puts the files in a new folder and returns true, or returns false if the folder exists.
pub fn create(files: &Files, folder: &Path) -> Result<bool> {
    if folder.exists() {
        return Ok(false);
    }
    // A run that is cut short must not leave half a lesson, which the next would take for work.
    let partial = folder.with_extension("partial");
    mirror(files, &partial)?;
    fs::rename(partial, folder)?;
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one(name: &str, text: &str) -> Files {
        Files::from([(name.into(), text.into())])
    }

    #[test]
    fn a_mirror_drops_the_files_that_were_there_before() {
        let folder = tempfile::tempdir().unwrap();
        mirror(&one("src/old.rs", "old"), folder.path()).unwrap();
        mirror(&one("src/new.rs", "\u{feff}new\r\n"), folder.path()).unwrap();
        let files = read_all(folder.path(), "").unwrap();
        assert_eq!(files, one("src/new.rs", "new\n"));
    }

    #[test]
    fn creating_never_overwrites() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("lesson");
        assert!(create(&one("a.rs", "my work"), &folder).unwrap());
        assert!(!create(&one("a.rs", "todo!()"), &folder).unwrap());
        assert_eq!(read_all(&folder, "").unwrap(), one("a.rs", "my work"));
    }
}
