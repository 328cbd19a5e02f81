//! From SGF to a record, one game at a time.

use anyhow::{Context, Result, bail, ensure};

use super::encoding::without_utf16;
use super::entry::{Entry, Reader};
use super::games::{games, preface};
use super::misread::Pairs;
use super::{LARGEST, Remark};
use crate::entities::{Match, Player, Record, Score};

/// More than [`write`](super::write()) can fit in a file, and few enough to hold in memory.
const MOST_GAMES: usize = 100_000;

/// What a file holds.
#[derive(Debug)]
pub struct Contents {
    /// The games that were read.
    pub record: Record,
    /// Why each of the others was not.
    pub unread: Vec<Remark>,
    /// What is in doubt about games that were read.
    pub doubts: Vec<Remark>,
}

/// Reads a record, whether [`write`](super::write()) or another program wrote it.
///
/// It fails if there is no game, or more than [`LARGEST`] bytes, or a game that could be Go, is cut
/// short or cannot have been played by these rules. The error then names the game and the move.
pub fn read(bytes: &[u8]) -> Result<Record> {
    let contents = read_as(bytes, None)?;
    if let Some(unread) = contents.unread.first() {
        bail!("{unread}");
    }
    Ok(contents.record)
}

/// Reads the games that can be read. `win` is how many in a row win, if the user has said.
pub fn read_as(bytes: &[u8], win: Option<usize>) -> Result<Contents> {
    ensure!(
        bytes.len() <= LARGEST,
        "it is larger than {} MiB, the most that a record may be; split it into several files",
        LARGEST >> 20
    );
    let file = without_utf16(bytes);
    let mut reader = Reader::new(&file, win);
    let mut entries = Vec::from_iter(reader.read_between(preface(&file), 0));
    for game in games(&file) {
        let number = entries.len() + 1;
        ensure!(
            number <= MOST_GAMES,
            "it has more than {MOST_GAMES} games, the most that a record may have; \
             split it into several files"
        );
        entries.push(
            reader
                .read(&game)
                .with_context(|| format!("game {number}"))?,
        );
        entries.extend(reader.read_between(game.after, game.end));
    }
    reader.finish()?;
    ensure!(!entries.is_empty(), why_no_game(&file));
    mend_names(&mut entries);
    gather(entries)
}

fn why_no_game(file: &[u8]) -> &'static str {
    if String::from_utf8_lossy(file).contains("Piskvorky") {
        "it is in Piskvork's format (.psq), and only SGF is read; give the first two numbers of \
         each move to --moves, as in: review --size 15 --moves \"8,8 9,7\""
    } else if file.windows(3).any(|it| it == b"(\0;") {
        "it is in UTF-16 with no byte-order mark; save it as UTF-8"
    } else {
        "it holds no game; a record is SGF text, which starts like (;FF[4]GM[4]"
    }
}

/// Gives another program's game, and those that were added after it, the same names.
fn mend_names(entries: &mut [Entry]) {
    let mut games = Vec::from_iter(entries.iter_mut().filter_map(|entry| match entry {
        Entry::Read(game) => Some(game),
        Entry::Unread(_) | Entry::Overlooked(_) => None,
    }));
    let mut added = Pairs::default();
    for game in games.iter().filter(|it| it.is_ours) {
        added.insert(&game.players);
    }
    for run in games.chunk_by_mut(|_, next| next.is_ours) {
        if let [theirs, ours @ ..] = run
            && let Some(misread) = &theirs.misread
        {
            let right = misread.known_as(theirs.players.clone(), &added);
            for game in ours {
                game.players = misread.mend(game.players.clone(), &right);
            }
            theirs.players = right;
        }
    }
}

fn gather(entries: Vec<Entry>) -> Result<Contents> {
    let mut record: Option<Record> = None;
    let mut unread = Vec::new();
    let mut doubts: Vec<Remark> = Vec::new();
    let mut number = 0;
    for entry in entries {
        let read = match entry {
            Entry::Read(read) => *read,
            Entry::Unread(text) => {
                number += 1;
                unread.push(Remark { game: number, text });
                continue;
            }
            Entry::Overlooked(text) => {
                let game = number + 1;
                doubts.push(Remark { game, text });
                continue;
            }
        };
        let follows_a_game = unread.last().is_none_or(|it| it.game != number);
        match &mut record {
            Some(record) if read.replaces && follows_a_game => {
                record.replace_game(read.game);
                for player in [&read.players.x, &read.players.o] {
                    if let Player::Bot(name) = player {
                        record.seat_bot(name);
                    }
                }
                doubts.pop_if(|it| it.game == number);
            }
            Some(record) => {
                number += 1;
                record.add(read.players, read.game);
            }
            None => {
                number += 1;
                let contest = Match::resumed(read.players, read.game, Score::default());
                record = Some(Record::new(contest));
            }
        }
        doubts.extend(read.remark.map(|text| Remark { game: number, text }));
    }
    let record = record.with_context(|| Remark::list(&unread))?;
    Ok(Contents {
        record,
        unread,
        doubts,
    })
}
