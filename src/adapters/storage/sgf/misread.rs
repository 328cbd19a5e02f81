//! A migration, for the files of other programs that earlier releases added games to.
//!
//! Those releases decoded names in ways of their own, and wrote them into the games that they added.
//! The score runs on only between the same names, so both kinds of game must give the same ones.

use std::collections::HashSet;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::main_line::main_line;
use super::players::players;
use super::properties::Properties;
use crate::adapters::notation::player_label;
use crate::entities::{Mark, PerMark, Player};

/// What earlier releases called the players of another program's game.
pub struct Misread {
    /// By the releases that ignored `CA`.
    ignoring_labels: Option<PerMark<Player>>,
    /// By those that took the last `CA` so far in the file.
    by_last_label: PerMark<Player>,
}

impl Misread {
    /// `None` if the game has only one reading, or those releases could not read it.
    pub fn in_game(bytes: &[u8], last_label: &'static Encoding) -> Option<Self> {
        if bytes.is_ascii() {
            return None;
        }
        let players_in = |line: String| players(&Properties::parse(&line).ok()?).ok();
        let latin_1 = utf8_or(bytes, |it| encoding_rs::mem::decode_latin1(it).into());
        Some(Self {
            ignoring_labels: main_line_of(&latin_1).and_then(players_in),
            by_last_label: players_in(main_line_as_it_was_read(bytes, last_label)?)?,
        })
    }

    /// The players as they are read now, unless the added games know them only by their earlier names.
    pub fn known_as(&self, now: PerMark<Player>, added: &Pairs) -> PerMark<Player> {
        if !added.contains(&now) && self.readings().any(|it| added.contains(it)) {
            self.by_last_label.clone()
        } else {
            now
        }
    }

    /// The players of an added game, or `right` if they are those two misread, either way round.
    pub fn mend(&self, players: PerMark<Player>, right: &PerMark<Player>) -> PerMark<Player> {
        let mut mended = right.clone();
        for wrong in self.readings() {
            if players == *wrong {
                return mended;
            }
            if players.x == wrong.o && players.o == wrong.x {
                mended.swap();
                return mended;
            }
        }
        players
    }

    fn readings(&self) -> impl Iterator<Item = &PerMark<Player>> {
        self.ignoring_labels.iter().chain([&self.by_last_label])
    }
}

/// Who has played whom, with either mark.
#[derive(Default)]
pub struct Pairs(HashSet<[String; 2]>);

impl Pairs {
    pub fn insert(&mut self, players: &PerMark<Player>) {
        self.0.insert(sorted_labels(players));
    }

    fn contains(&self, players: &PerMark<Player>) -> bool {
        self.0.contains(&sorted_labels(players))
    }
}

fn sorted_labels(players: &PerMark<Player>) -> [String; 2] {
    let mut labels = Mark::BOTH.map(|mark| player_label(&players[mark]));
    labels.sort();
    labels
}

/// A game's main line, as the releases that took the last `CA` so far decoded it.
pub fn main_line_as_it_was_read(bytes: &[u8], last_label: &'static Encoding) -> Option<String> {
    if last_label == UTF_8 || last_label == WINDOWS_1252 {
        let text = utf8_or(bytes, |it| {
            WINDOWS_1252.decode_without_bom_handling(it).0.into()
        });
        main_line_of(&text)
    } else {
        main_line_of(&last_label.decode_without_bom_handling(bytes).0)
    }
}

fn utf8_or(bytes: &[u8], decode_the_rest: fn(&[u8]) -> String) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .map(|it| it.valid().to_owned() + &decode_the_rest(it.invalid()))
        .collect()
}

fn main_line_of(text: &str) -> Option<String> {
    main_line(&mut text.chars()).ok()?
}
