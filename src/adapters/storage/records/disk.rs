//! A file that is read within a limit, and changed all at once or not at all.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Result, ensure};

use crate::adapters::storage::sgf::LARGEST;

/// One write within a block of this size is never cut short when the program is killed.
const BLOCK: usize = 4096;
/// A file up to this size is always replaced whole, which costs little.
const SMALL: usize = 4 * BLOCK;

/// A file's bytes, cut off just past the most that a record may have.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    file.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What this game last saw in a file. The default is that there was no file.
#[derive(Debug, Default)]
pub struct Seen {
    bytes: Option<Vec<u8>>,
    /// Taken after a write of our own.
    stamp: Option<Stamp>,
}

/// Enough to tell, without reading a file, that nothing else has touched it.
#[derive(Debug, PartialEq)]
struct Stamp(u64, Option<SystemTime>, Permissions);

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let stamp = |it: Metadata| Self(it.len(), it.modified().ok(), it.permissions());
        path.metadata().map(stamp).ok()
    }
}

impl Seen {
    pub fn holding(bytes: Vec<u8>) -> Self {
        Self {
            bytes: Some(bytes),
            stamp: None,
        }
    }

    /// Makes the file hold this text, unless something else has changed it.
    /// The first `same` bytes are known to be there already.
    pub fn write(&mut self, path: &Path, text: &[u8], same: usize) -> Result<()> {
        ensure!(
            text.len() <= LARGEST,
            "a record holds {} MiB at most",
            LARGEST >> 20
        );
        match self.start_of_a_small_change(path, text, same) {
            Some(start) => amend(path, start, &text[start..])?,
            None => self.replace(path, text)?,
        }
        let bytes = self.bytes.get_or_insert_default();
        bytes.truncate(same);
        bytes.extend(&text[same..]);
        self.stamp = Stamp::of(path);
        Ok(())
    }

    /// Where the text starts to differ, if the file is large and only its last block changes.
    fn start_of_a_small_change(&self, path: &Path, text: &[u8], same: usize) -> Option<usize> {
        let old = self.bytes.as_ref()?;
        let pairs = old[same..].iter().zip(&text[same..]);
        let start = same + pairs.take_while(|(old, new)| old == new).count();
        let end = old.len().max(text.len());
        let is_small = start > SMALL && end <= (start + 1).next_multiple_of(BLOCK);
        let is_untouched = self.stamp.is_some() && self.stamp == Stamp::of(path);
        (is_small && is_untouched).then_some(start)
    }

    fn replace(&self, path: &Path, text: &[u8]) -> Result<()> {
        let there = match read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            bytes => Some(bytes?),
        };
        ensure!(
            there.is_none() || there == self.bytes,
            "something else has changed it"
        );
        if there.as_deref() != Some(text) {
            rename_over(path, text)?;
        }
        Ok(())
    }
}

/// Gives a file a new end. Spaces after the last game mean nothing, so it is whole at every step.
fn amend(path: &Path, start: usize, end: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let new_length = (start + end.len()) as u64;

    // Room comes first, as that is what a full disk refuses.
    let mut room = io::repeat(b' ').take(new_length.saturating_sub(old_length));
    io::copy(&mut room, &mut file).inspect_err(|_| drop(file.set_len(old_length)))?;

    let mut padded = end.to_vec();
    io::repeat(b' ')
        .take(old_length.saturating_sub(new_length))
        .read_to_end(&mut padded)?;
    file.seek(SeekFrom::Start(start as u64))?;
    file.write_all(&padded)?;
    file.set_len(new_length)
}

/// Writes a new file beside the old one, and then gives it the old one's name.
fn rename_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let permissions = path.metadata().map(|it| it.permissions()).ok();
    if permissions.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let new = path.with_file_name(format!(".tictactoe-{}.tmp", std::process::id()));
    let replaced = fs::write(&new, bytes)
        .and_then(|()| permissions.map_or(Ok(()), |it| fs::set_permissions(&new, it)))
        .and_then(|()| fs::rename(&new, &path));
    replaced.inspect_err(|_| drop(fs::remove_file(&new)))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use proptest::prelude::*;
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::entities::examples::seeded;

    /// Just short of the end of a block, so that a change may or may not fit in it.
    const START: usize = SMALL + BLOCK - 20;

    fn ending_in(end: &str) -> Vec<u8> {
        ("x".repeat(START) + end).into_bytes()
    }

    fn large_file() -> (TempDir, PathBuf, Seen) {
        let folder = tempdir().unwrap();
        let (path, mut seen) = (folder.path().join("ours.sgf"), Seen::default());
        seen.write(&path, &ending_in("()"), 0).unwrap();
        (folder, path, seen)
    }

    #[test]
    fn a_small_change_to_a_large_file_is_made_in_place() {
        let (folder, path, mut seen) = large_file();
        let same_file = folder.path().join("link");
        fs::hard_link(&path, &same_file).unwrap();

        seen.write(&path, &ending_in("(move)"), START).unwrap();
        assert_eq!(fs::read(&same_file).unwrap(), ending_in("(move)"));

        let into_the_next_block = ending_in(&"y".repeat(21));
        seen.write(&path, &into_the_next_block, START).unwrap();
        assert_eq!(fs::read(&same_file).unwrap(), ending_in("(move)"));
    }

    #[test]
    fn a_large_file_that_something_else_has_changed_is_left_alone() {
        let (_folder, path, mut seen) = large_file();
        fs::write(&path, ending_in("() A note")).unwrap();

        let refusal = seen.write(&path, &ending_in("(move)"), START).unwrap_err();

        assert_eq!(refusal.to_string(), "something else has changed it");
        assert_eq!(fs::read(&path).unwrap(), ending_in("() A note"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_file_holds_each_text_in_turn(ends in proptest::collection::vec("[ab]{0,30}", 1..6)) {
            let (_folder, path, mut seen) = large_file();
            for end in ends {
                seen.write(&path, &ending_in(&end), START).unwrap();
                prop_assert_eq!(fs::read(&path).unwrap(), ending_in(&end));
            }
        }
    }
}
