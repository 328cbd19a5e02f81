//! A file that is read within a limit, and is on the disk by the time that a write returns.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::adapters::storage::sgf::LARGEST;

/// A file's bytes, cut off just past the most that a record may have.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(&File::open(path)?)
}

/// Who may read a new file. A file that is there already keeps its permissions.
#[derive(Clone, Copy, Debug)]
pub enum Readers {
    /// Whoever may read the user's other new files.
    Usual,
    /// Only its owner. The folder is the program's own, so it is made if it is missing.
    Owner,
}

/// The error for a file that another program, or another game, has written to.
#[derive(Debug, thiserror::Error)]
#[error("something else has changed it")]
pub struct ChangedElsewhere;

/// A file that is written only while it holds what this program last saw in it.
#[derive(Debug)]
pub struct GuardedFile {
    path: PathBuf,
    readers: Readers,
    /// `None` if there was no file.
    seen: Option<Vec<u8>>,
}

impl GuardedFile {
    /// A file that is not there yet.
    pub fn new(path: &Path, readers: Readers) -> Self {
        Self {
            path: path.to_owned(),
            readers,
            seen: None,
        }
    }

    /// A file from which these bytes have been read.
    pub fn holding(path: &Path, bytes: Vec<u8>) -> Self {
        Self {
            seen: Some(bytes),
            ..Self::new(path, Readers::Usual)
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the file held when it was last read or written.
    pub fn seen(&self) -> &[u8] {
        self.seen.as_deref().unwrap_or_default()
    }

    /// Makes the file hold this text: all of it, or after any failure what it held before.
    pub fn replace(&mut self, text: &[u8]) -> Result<()> {
        check_length(text)?;
        match self.create() {
            Ok(empty) => {
                let _lock = self.lock(empty)?;
                write_whole(&self.path, text).inspect_err(|_| drop(fs::remove_file(&self.path)))?;
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let lock = self.open_and_lock()?;
                ensure!(read_from(lock.as_file())? == self.seen(), ChangedElsewhere);
                write_whole(&self.path, text)?;
            }
            Err(error) => return Err(error.into()),
        }
        self.seen = Some(text.to_vec());
        Ok(())
    }

    /// The same for a text that starts with what the file holds, at the cost of the new part alone.
    /// A power cut can leave that part unfinished, but cannot touch what came before it.
    pub fn extend_to(&mut self, text: &[u8]) -> Result<()> {
        check_length(text)?;
        if !self.path.exists() {
            return self.replace(text);
        }
        let lock = self.open_and_lock()?;
        let mut file = lock.as_file();
        let length = self.seen().len() as u64;
        ensure!(file.metadata()?.len() == length, ChangedElsewhere);
        let more = text.get(self.seen().len()..).unwrap_or_default();
        let written = file.write_all(more).and_then(|()| file.sync_data());
        written.inspect_err(|_| drop(file.set_len(length)))?;
        self.seen.get_or_insert_default().extend(more);
        Ok(())
    }

    /// Takes the name, so that of two games that want it only one gets it.
    fn create(&self) -> io::Result<File> {
        let mut options = File::options();
        if let (Readers::Owner, Some(folder)) = (self.readers, self.path.parent()) {
            fs::create_dir_all(folder).map_err(io::Error::other)?;
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        options.write(true).create_new(true).open(&self.path)
    }

    fn open_and_lock(&self) -> Result<Handle> {
        ensure!(
            self.seen.is_some(),
            "it is there already; give another name, or go on with it by --resume"
        );
        let permissions = self.path.metadata()?.permissions();
        ensure!(!permissions.readonly(), "it is read-only");
        self.lock(File::options().read(true).append(true).open(&self.path)?)
    }

    /// Keeps other games from writing until the handle is dropped.
    fn lock(&self, file: File) -> Result<Handle> {
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!(ChangedElsewhere),
            Err(TryLockError::Error(error)) => bail!(error),
        }
        // Another game may have put a new file under this name since it was opened.
        let locked = Handle::from_file(file)?;
        ensure!(locked == Handle::from_path(&self.path)?, ChangedElsewhere);
        Ok(locked)
    }
}

/// Writes a new file with the old one's owner and permissions, syncs it, and gives it the old one's name.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A symbolic link stays, and the file that it leads to is replaced.
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let mut new = AtomicWriteFile::open(&path)?;
    #[cfg(unix)]
    if let Ok(old) = path.metadata() {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Someone who may not keep a shared file's owner may still keep its group.
        fchown(new.as_file(), None, Some(old.gid())).ok();
    }
    new.write_all(bytes)?;
    new.commit()
}

fn read_from(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn check_length(text: &[u8]) -> Result<()> {
    ensure!(
        text.len() <= LARGEST,
        "a record holds {} MiB at most",
        LARGEST >> 20
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use tempfile::{TempDir, tempdir};

    use super::*;

    type Writing = fn(&mut GuardedFile, &[u8]) -> Result<()>;

    fn file_with(text: &str) -> (TempDir, PathBuf, GuardedFile) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("ours.sgf");
        let mut file = GuardedFile::new(&path, Readers::Usual);
        file.replace(text.as_bytes()).unwrap();
        (folder, path, file)
    }

    #[test]
    fn a_large_file_is_replaced_and_never_changed_in_place() {
        let old = "x".repeat(100_000);
        let (folder, path, mut file) = file_with(&old);
        let old_file = folder.path().join("link");
        fs::hard_link(&path, &old_file).unwrap();

        file.replace(format!("{old}y").as_bytes()).unwrap();

        assert_eq!(fs::read_to_string(old_file).unwrap(), old);
        assert_eq!(fs::read_to_string(path).unwrap(), old + "y");
    }

    #[rstest]
    fn a_file_that_something_else_has_changed_is_left_alone(
        #[values(GuardedFile::replace, GuardedFile::extend_to)] write: Writing,
    ) {
        let (_folder, path, mut file) = file_with("(a)");
        fs::write(&path, "(a) A note").unwrap();
        assert!(
            write(&mut file, b"(a)(b)")
                .unwrap_err()
                .is::<ChangedElsewhere>()
        );
        assert_eq!(fs::read(&path).unwrap(), b"(a) A note");
    }

    #[rstest]
    fn a_file_that_another_game_is_writing_is_left_alone(
        #[values(GuardedFile::replace, GuardedFile::extend_to)] write: Writing,
    ) {
        let (_folder, path, mut file) = file_with("(a)");
        let _lock = GuardedFile::holding(&path, b"(a)".into())
            .open_and_lock()
            .unwrap();
        assert!(
            write(&mut file, b"(a)(b)")
                .unwrap_err()
                .is::<ChangedElsewhere>()
        );
        assert_eq!(fs::read(&path).unwrap(), b"(a)");
    }

    #[test]
    fn a_lock_on_a_file_that_has_lost_its_name_does_not_count() {
        let (_folder, path, file) = file_with("(a)");
        let opened_before = File::open(&path).unwrap();
        write_whole(&path, b"(b)").unwrap();
        assert!(
            file.lock(opened_before)
                .unwrap_err()
                .is::<ChangedElsewhere>()
        );
    }

    #[rstest]
    fn a_deleted_file_is_written_again_whole(
        #[values(GuardedFile::replace, GuardedFile::extend_to)] write: Writing,
    ) {
        let (_folder, path, mut file) = file_with("(a)");
        fs::remove_file(&path).unwrap();
        write(&mut file, b"(a)(b)").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"(a)(b)");
    }

    #[rstest]
    fn a_file_never_grows_past_what_can_be_read(
        #[values(GuardedFile::replace, GuardedFile::extend_to)] write: Writing,
    ) {
        let (_folder, _, mut file) = file_with("x");
        let refusal = write(&mut file, &vec![b'x'; LARGEST + 1]).unwrap_err();
        assert_eq!(refusal.to_string(), "a record holds 4 MiB at most");
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_stays_private_and_a_link_to_it_stays_a_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let (folder, path, _) = file_with("(a)");
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        let link = folder.path().join("link");
        symlink(&path, &link).unwrap();

        GuardedFile::holding(&link, b"(a)".into())
            .replace(b"(b)")
            .unwrap();

        assert_eq!(fs::read(&path).unwrap(), b"(b)");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
