//! From each game's bytes to its players and its moves.

use anyhow::{Error, Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_8};

use super::games::GameBytes;
use super::misread::{Misread, main_line_as_it_was_read};
use super::moves::{Played, played};
use super::players::players;
use super::properties::Properties;
use super::result::{Doubt, end, other_rules};
use super::rules::{doubt, rules};
use super::slips::{hides_a_game, slip};
use super::{LINE_LENGTH, REPLACES};
use crate::entities::{Game, PerMark, Player, Rules};

/// What one game tree gives.
pub enum Entry {
    Read(Box<ReadGame>),
    /// The game is left out, for this reason. The file's other games can still be read.
    Unread(String),
    /// A game that an earlier release did not see when it added to the file, and that does not count.
    Overlooked(String),
}

pub struct ReadGame {
    pub players: PerMark<Player>,
    pub game: Game,
    /// Whether this program wrote it.
    pub is_ours: bool,
    /// Whether it is read in place of the game before it.
    pub replaces: bool,
    pub misread: Option<Misread>,
    pub remark: Option<String>,
}

/// Reads the games of one file, in order.
pub struct Reader {
    win: Option<usize>,
    /// Whether a game so far could not have been read without `win`.
    has_needed_win: bool,
    /// What is wrong with the last game whose own line is not `win`.
    misfit: Option<Error>,
    /// A place in the last game that this program wrote. Whatever comes before it was opened once,
    /// and must open again.
    last_of_ours: usize,
    /// Earlier releases let a byte-order mark overrule every `CA`, and carried a `CA` on to the
    /// next game. These two are only for finding what they read.
    has_byte_order_mark: bool,
    last_label: &'static Encoding,
}

impl Reader {
    /// `win` is how many in a row win, if the user has said.
    pub fn new(file: &[u8], win: Option<usize>) -> Self {
        let ours = format!("]{LINE_LENGTH}[");
        let last_of_ours = file
            .windows(ours.len())
            .rposition(|it| it == ours.as_bytes());
        Self {
            win,
            has_needed_win: false,
            misfit: None,
            last_of_ours: last_of_ours.unwrap_or(0),
            has_byte_order_mark: Encoding::for_bom(file).is_some(),
            last_label: UTF_8,
        }
    }

    pub fn read(&mut self, tree: &GameBytes) -> Result<Entry> {
        let was_added_to = tree.end <= self.last_of_ours;
        if !self.has_byte_order_mark
            && let Some(named) = tree.label.and_then(|it| it.encoding().ok())
        {
            self.last_label = named;
        }
        let mut remark = None;
        let main_line = match tree.main_line() {
            Ok(Some(main_line)) => main_line,
            Ok(None) => return Ok(Entry::Unread(CUT_SHORT.to_owned())),
            Err(fault) if was_added_to => {
                remark = Some(as_before(&fault.to_string()));
                main_line_as_it_was_read(tree.bytes, self.last_label).ok_or(fault)?
            }
            Err(fault) => return Err(fault),
        };
        let properties = Properties::parse(&main_line)?;
        let is_ours = properties.get(LINE_LENGTH).is_some();
        match slip(&main_line, tree.after).filter(|_| !is_ours) {
            Some(why) if was_added_to => remark = Some(as_before(why)),
            Some(why) => return Ok(Entry::Unread(why.to_owned())),
            None => {}
        }
        let mut game = match played(&properties, self.rules(&properties)?)? {
            Played::Whole(game) => game,
            Played::PastTheEnd(game) => {
                return Ok(Entry::Unread(other_rules(&game, "the record goes on")));
            }
        };
        match end(&mut game, &properties) {
            Some(Doubt::OtherRules(why)) if was_added_to => remark = Some(as_before(&why)),
            Some(Doubt::OtherRules(why)) => return Ok(Entry::Unread(why)),
            Some(Doubt::NotUnderstood(words)) => {
                remark = Some(format!(
                    "its result is written as \"{words}\", which is not understood"
                ));
            }
            Some(Doubt::NoReason) => remark = Some(NO_REASON.to_owned()),
            None => {}
        }
        let misread = if was_added_to && !is_ours {
            Misread::in_game(tree.bytes, self.last_label)
        } else {
            None
        };
        Ok(Entry::Read(Box::new(ReadGame {
            players: players(&properties)?,
            game,
            is_ours,
            replaces: properties.get(REPLACES).is_some(),
            misread,
            remark,
        })))
    }

    /// What is in the text outside every game that starts at this place, if anything.
    pub fn read_between(&self, text: &[u8], place: usize) -> Option<Entry> {
        if !hides_a_game(text) {
            None
        } else if place < self.last_of_ours {
            Some(Entry::Overlooked(OVERLOOKED.to_owned()))
        } else {
            Some(Entry::Unread(NO_START.to_owned()))
        }
    }

    /// Fails if `win` was not needed and does not fit. A file that cannot be opened without it may
    /// also hold games that have a line of their own.
    pub fn finish(self) -> Result<()> {
        match self.misfit {
            Some(misfit) if !self.has_needed_win => Err(misfit),
            _ => Ok(()),
        }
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

const CUT_SHORT: &str = "it has no closing bracket, so it was cut short";
const NO_START: &str = "it does not begin with \"(;\"; put that before its first property";
const OVERLOOKED: &str = "the text before it looks like a game that has lost its \"(;\", and is \
    skipped as it was when games were added after it";
const NO_REASON: &str =
    "its moves make no line, and its result does not say how it was won, so it counts as resigned";

fn as_before(fault: &str) -> String {
    format!("it counts as it did when games were added after it, though {fault}")
}
