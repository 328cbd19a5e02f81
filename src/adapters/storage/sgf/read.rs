//! From SGF to a record, one game at a time.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::games::{GameText, games, without_utf16};
use super::moves::played;
use super::players::{Misread, players};
use super::properties::Properties;
use super::rules::{doubt, rules};
use super::{LARGEST, LINE_LENGTH, REPLACES};
use crate::entities::{Match, Record, Rules, Score};

/// More than [`write`](super::write()) can fit in a file, and few enough to hold in memory.
const MOST_GAMES: usize = 100_000;

/// Reads a record, whether [`write`](super::write()) or another program wrote it.
///
/// It fails if there is no game, or more than [`LARGEST`] bytes, or a game that could be Go or
/// cannot have been played. The error then names the game and the move.
pub fn read(bytes: &[u8]) -> Result<Record> {
    read_as(bytes, None)
}

/// The same, where the user may have said how many in a row win.
pub fn read_as(bytes: &[u8], win: Option<usize>) -> Result<Record> {
    ensure!(
        bytes.len() <= LARGEST,
        "it is larger than {} MiB, the most that a record may be; split it into several files",
        LARGEST >> 20
    );
    let mut reader = Reader {
        win,
        ..Reader::default()
    };
    for (number, game) in (1..).zip(games(&without_utf16(bytes))) {
        ensure!(
            number <= MOST_GAMES,
            "it has more than {MOST_GAMES} games, the most that a record may have; \
             split it into several files"
        );
        game.and_then(|game| reader.add(&game))
            .with_context(|| format!("game {number}"))?;
    }
    // A file that cannot be opened without `win` may also hold games that have a line of their own.
    if let Some(misfit) = reader.misfit
        && !reader.has_needed_win
    {
        return Err(misfit);
    }
    let record = reader.record;
    record.context("it holds no game; a record is SGF text, which starts like (;FF[4]GM[4]")
}

#[derive(Default)]
struct Reader {
    win: Option<usize>,
    /// Whether a game so far could not have been read without `win`.
    has_needed_win: bool,
    /// What is wrong with the last game whose own line is not `win`.
    misfit: Option<Error>,
    misread: Option<Misread>,
    record: Option<Record>,
}

impl Reader {
    fn add(&mut self, text: &GameText) -> Result<()> {
        let properties = Properties::parse(&text.main_line)?;
        let game = played(&properties, self.rules(&properties)?)?;
        let mut players = players(&properties)?;
        if properties.get(LINE_LENGTH).is_none() {
            self.misread = Misread::in_game(text.bytes, &players);
        } else if let Some(misread) = &self.misread {
            players = misread.mend(players);
        }
        match &mut self.record {
            Some(record) if properties.get(REPLACES).is_some() => record.replace_game(game),
            Some(record) => record.add(players, game),
            None => {
                self.record = Some(Record::new(Match::resumed(players, game, Score::default())))
            }
        }
        Ok(())
    }

    fn rules(&mut self, properties: &Properties) -> Result<Rules> {
        let doubt = doubt(properties);
        let Some(win) = self.win else {
            return match doubt {
                Some(doubt) => bail!(doubt),
                None => rules(properties, None),
            };
        };
        let rules = rules(properties, Some(win))?;
        let length = rules.line_length();
        if length != win {
            let misfit = anyhow!(
                "it says {LINE_LENGTH}[{length}], so --win {win} does not fit; give --win {length}"
            );
            if doubt.is_some() {
                return Err(misfit);
            }
            self.misfit = Some(misfit);
        }
        self.has_needed_win |= doubt.is_some();
        Ok(rules)
    }
}
