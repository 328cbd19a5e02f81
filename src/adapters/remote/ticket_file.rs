//! The files that tickets are kept in.
//!
//! Whoever reads one can take its seat, so only its owner can. Each is locked for as long as its
//! program runs, so that a second `join` on the same machine does not offer a game that is in use.
//! The lock is on an empty file beside it, because the ticket's own file is replaced at every move.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use super::{Address, Ticket};
use crate::adapters::storage::records::{changed_at, data_folder};
use crate::entities::Match;
use crate::online::host::KEPT_FOR;

/// Where one run of `join` keeps its ticket.
#[derive(Debug)]
pub struct TicketFile {
    folder: PathBuf,
    held: Option<Held>,
}

/// A ticket that this program has locked.
#[derive(Debug)]
struct Held {
    path: PathBuf,
    ticket: Ticket,
    _lock: File,
}

/// This user's ticket for the game that a saved match is a copy of, even if it is in use.
pub fn ticket_for(copy: &Match) -> Option<Ticket> {
    let paths = newest_first(&folder_of_this_user()?);
    let current = paths.iter().filter(|path| !has_expired(path));
    let mut tickets = current.filter_map(|path| read(path));
    tickets.find(|ticket| ticket.is_for(copy))
}

/// This user's last ticket, if its game is still in play and was left after this file was changed.
pub fn ticket_newer_than(file: Option<&Path>) -> Option<Ticket> {
    let paths = newest_first(&folder_of_this_user()?);
    let path = paths.iter().find(|path| !has_expired(path))?;
    let is_newer = changed_at(path) > file.and_then(changed_at);
    read(path).filter(|ticket| is_newer && !ticket.record.current().game().is_over())
}

impl TicketFile {
    /// The place in the user's data folder, if they have such a folder.
    pub fn of_this_user(address: &Address) -> Option<Self> {
        Some(Self::within(folder_of_this_user()?, address))
    }

    /// Takes over the latest ticket for this server that an earlier run has left, if there is one.
    fn within(folder: PathBuf, address: &Address) -> Self {
        let paths = newest_first(&folder);
        let held = paths.iter().find_map(|path| take_over(path, address));
        Self { folder, held }
    }

    /// The ticket that is in it.
    pub fn ticket(&self) -> Option<&Ticket> {
        self.held.as_ref().map(|held| &held.ticket)
    }

    /// Throws the ticket away.
    pub fn clear(&mut self) {
        if let Some(held) = self.held.take() {
            remove(&held.path);
        }
    }

    /// Returns once the ticket is on the disk. If it fails, the one before is still there.
    pub(super) fn keep(&mut self, ticket: Ticket) -> Result<()> {
        if self.ticket() == Some(&ticket) {
            return Ok(());
        }
        let written = self.write(ticket);
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn write(&mut self, ticket: Ticket) -> Result<()> {
        if let Some(held) = &mut self.held {
            replace(&held.path, &ticket)?;
            held.ticket = ticket;
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let name = format!("{}-{}.seat", time.as_millis(), std::process::id());
        let path = self.folder.join(name);
        let _lock = lock(&path)?;
        replace(&path, &ticket)?;
        self.held = Some(Held {
            path,
            ticket,
            _lock,
        });
        Ok(())
    }
}

fn folder_of_this_user() -> Option<PathBuf> {
    data_folder("seats")
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "seat"));
    paths.sort();
    paths.reverse();
    paths
}

/// `None` if the ticket is in use, too old, damaged or for another server.
fn take_over(path: &Path, address: &Address) -> Option<Held> {
    let _lock = lock(path).ok()?;
    if has_expired(path) {
        remove(path);
        return None;
    }
    let ticket = read(path).filter(|ticket| ticket.server == address.page)?;
    let path = path.to_owned();
    Some(Held {
        path,
        ticket,
        _lock,
    })
}

fn has_expired(path: &Path) -> bool {
    let age = changed_at(path).and_then(|time| time.elapsed().ok());
    age.is_some_and(|age| age > KEPT_FOR)
}

fn read(path: &Path) -> Option<Ticket> {
    Ticket::from_json(&fs::read(path).ok()?)
}

fn replace(path: &Path, ticket: &Ticket) -> Result<()> {
    let options = &mut AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    let mut file = options.open(path)?;
    file.write_all(&ticket.to_json()?)?;
    Ok(file.commit()?)
}

/// Fails if another program has the ticket.
fn lock(ticket: &Path) -> Result<File> {
    let file = File::create(lock_beside(ticket))?;
    file.try_lock()?;
    Ok(file)
}

fn remove(ticket: &Path) {
    fs::remove_file(ticket).ok();
    fs::remove_file(lock_beside(ticket)).ok();
}

fn lock_beside(ticket: &Path) -> PathBuf {
    ticket.with_extension("lock")
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::entities::examples::match_after;
    use crate::entities::{Mark, Record};

    fn ticket(moves: &[usize]) -> Ticket {
        Ticket {
            mark: Mark::O,
            record: Record::new(match_after(moves)),
            key: u128::MAX - 1,
            server: "http://school/".to_owned(),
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
        let path = file.held.as_ref().unwrap().path.clone();
        drop(file);
        let written = File::options().write(true).open(&path).unwrap();
        written
            .set_modified(SystemTime::now() - 2 * KEPT_FOR)
            .unwrap();
        assert_eq!(open(&folder, "school").ticket(), None);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[cfg(unix)]
    #[test]
    fn a_ticket_is_replaced_whole_and_stays_in_use() {
        let folder = tempdir().unwrap();
        let mut file = open(&folder, "school");
        file.keep(ticket(&[5])).unwrap();
        let earlier = folder.path().join("earlier");
        fs::hard_link(&file.held.as_ref().unwrap().path, &earlier).unwrap();
        file.keep(ticket(&[5, 1])).unwrap();
        assert_eq!(read(&earlier), Some(ticket(&[5])));
        assert_eq!(open(&folder, "school").ticket(), None);
    }
}
