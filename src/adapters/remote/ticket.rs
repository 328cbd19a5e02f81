//! What it takes to come back to a game after the program has ended: a file with the key to the seat.
//!
//! Whoever reads it can take that seat, so only its owner can. It is locked for as long as its
//! program runs, so that a second `join` on the same machine does not offer a game that is in use.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Address;
use crate::adapters::notation::{mark_symbol, read_mark};
use crate::adapters::storage::sgf;
use crate::entities::{Mark, Record};

/// A server clears a game after this long.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// A seat at a server, and the match as it was last seen from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The player's mark in the current game.
    pub mark: Mark,
    /// The games so far.
    pub record: Record,
    pub(super) key: u128,
}

#[derive(Deserialize, Serialize)]
struct Written {
    server: String,
    key: String,
    mark: char,
    record: String,
}

/// Where one run of `join` keeps its ticket.
#[derive(Debug)]
pub struct TicketFile {
    folder: PathBuf,
    server: String,
    held: Option<Held>,
}

/// A file that this program has locked.
#[derive(Debug)]
struct Held {
    path: PathBuf,
    file: File,
    ticket: Ticket,
}

impl TicketFile {
    /// The place in the user's data folder, if they have such a folder.
    pub fn of_this_user(address: &Address) -> Option<Self> {
        let folder = dirs::data_local_dir()?.join("tictactoe").join("seats");
        Some(Self::within(folder, address))
    }

    /// Takes over the latest ticket for this server that an earlier run has left, if there is one.
    fn within(folder: PathBuf, address: &Address) -> Self {
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "seat"));
        paths.sort();
        let server = address.page.clone();
        let held = paths.iter().rev().find_map(|path| take_over(path, &server));
        Self {
            folder,
            server,
            held,
        }
    }

    /// The ticket that is in it.
    pub fn ticket(&self) -> Option<&Ticket> {
        self.held.as_ref().map(|held| &held.ticket)
    }

    /// Throws the ticket away.
    pub fn clear(&mut self) {
        if let Some(held) = self.held.take() {
            fs::remove_file(held.path).ok();
        }
    }

    pub(super) fn keep(&mut self, ticket: Ticket) -> Result<()> {
        if self.ticket() == Some(&ticket) {
            return Ok(());
        }
        let written = self.write(ticket);
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn write(&mut self, ticket: Ticket) -> Result<()> {
        let text = serde_json::to_vec(&Written {
            server: self.server.clone(),
            key: format!("{:032x}", ticket.key),
            mark: mark_symbol(ticket.mark),
            record: sgf::write(&ticket.record),
        })?;
        let (path, file) = match self.held.take() {
            Some(held) => (held.path, held.file),
            None => create_in(&self.folder)?,
        };
        let held = self.held.insert(Held { path, file, ticket });
        // It is written in place, since the lock would not pass to a file that replaced it.
        held.file.rewind()?;
        held.file.write_all(&text)?;
        Ok(held.file.set_len(text.len() as u64)?)
    }
}

fn create_in(folder: &Path) -> Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let path = folder.join(format!("{}-{}.seat", time.as_millis(), std::process::id()));
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(&path)?;
    file.lock()?;
    Ok((path, file))
}

/// `None` if the file is in use, too old, damaged or for another server.
fn take_over(path: &Path, server: &str) -> Option<Held> {
    let mut file = File::options().read(true).write(true).open(path).ok()?;
    file.try_lock().ok()?;
    let changed = file.metadata().ok()?.modified().ok()?;
    if changed.elapsed().is_ok_and(|age| age > KEPT_FOR) {
        fs::remove_file(path).ok();
        return None;
    }
    let mut text = String::new();
    file.read_to_string(&mut text).ok()?;
    let written: Written = serde_json::from_str(&text).ok()?;
    if written.server != server {
        return None;
    }
    let ticket = Ticket {
        mark: read_mark(&written.mark.to_string())?,
        record: sgf::read(written.record.as_bytes()).ok()?,
        key: u128::from_str_radix(&written.key, 16).ok()?,
    };
    let path = path.to_owned();
    Some(Held { path, file, ticket })
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::entities::examples::match_after;

    fn ticket(moves: &[usize]) -> Ticket {
        Ticket {
            mark: Mark::O,
            record: Record::new(match_after(moves)),
            key: u128::MAX - 1,
        }
    }

    fn open(folder: &TempDir, address: &str) -> TicketFile {
        TicketFile::within(folder.path().to_owned(), &address.parse().unwrap())
    }

    #[test]
    fn the_last_ticket_is_found_by_any_link_to_its_server_and_by_no_other() {
        let folder = tempdir().unwrap();
        let mut file = open(&folder, "school");
        file.keep(ticket(&[5, 1, 9])).unwrap();
        file.keep(ticket(&[5])).unwrap();
        drop(file);
        assert_eq!(open(&folder, "home").ticket(), None);
        let found = open(&folder, "school/#join=0A");
        assert_eq!(found.ticket(), Some(&ticket(&[5])));
    }

    #[test]
    fn a_ticket_in_the_documented_format_is_read_and_a_damaged_one_is_passed_over() {
        let folder = tempdir().unwrap();
        let text = r#"{"server":"http://school:8080/","key":"000000000000000000000000000000ff",
            "mark":"O","record":"(;FF[4]GM[4]SZ[3]PB[Red]PW[Blue];B[bb])"}"#;
        fs::write(folder.path().join("1-1.seat"), text).unwrap();
        fs::write(folder.path().join("2-1.seat"), &text[..40]).unwrap();
        let file = open(&folder, "http://school:8080");
        let found = file.ticket().unwrap();
        assert_eq!((found.key, found.mark), (255, Mark::O));
        assert_eq!(found.record.current().game(), match_after(&[5]).game());
    }

    #[test]
    fn a_ticket_that_is_in_use_is_not_found() {
        let folder = tempdir().unwrap();
        let mut file = open(&folder, "school");
        file.keep(ticket(&[5])).unwrap();
        assert_eq!(open(&folder, "school").ticket(), None);
    }

    #[test]
    fn a_ticket_that_has_outlived_its_game_is_removed() {
        let folder = tempdir().unwrap();
        let mut file = open(&folder, "school");
        file.keep(ticket(&[5])).unwrap();
        let Held { path, file, .. } = file.held.unwrap();
        file.set_modified(SystemTime::now() - 2 * KEPT_FOR).unwrap();
        drop(file);
        assert_eq!(open(&folder, "school").ticket(), None);
        assert!(!path.exists());
    }
}
