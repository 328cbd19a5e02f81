//! Who played a game.

use anyhow::Result;
use sgf_parse::unknown_game::Prop;

use super::main_line::main_line;
use super::properties::Properties;
use crate::adapters::notation::read_label;
use crate::entities::{Name, PerMark, Player};

pub fn players(game: &Properties) -> Result<PerMark<Player>> {
    Ok(PerMark {
        x: player(game.get("PB"), "Black")?,
        o: player(game.get("PW"), "White")?,
    })
}

/// A legal name comes back as it is. Another program's is made legal, so that its game can be read.
fn player(property: Option<&Prop>, unnamed: &str) -> Result<Player> {
    let text = match property {
        Some(Prop::PB(name) | Prop::PW(name)) => name.text.as_str(),
        _ => unnamed,
    };
    if let Ok(player) = read_label(text) {
        return Ok(player);
    }
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let shortened = String::from_iter(words.chars().take(Name::LONGEST));
    let name = Name::new(text)
        .or(Name::new(&shortened))
        .or(Name::new(unnamed))?;
    Ok(Player::Person(name))
}

/// The players of another program's game, and what a release that ignored `CA` called them.
///
/// Such a release wrote those names into the games that it added. With the right ones put back, the
/// score runs on from game to game.
pub struct Misread {
    wrong: PerMark<Player>,
    right: PerMark<Player>,
}

impl Misread {
    /// `None` if the names in this game were read rightly, or the game not at all.
    pub fn in_game(bytes: &[u8], right: &PerMark<Player>) -> Option<Self> {
        if bytes.is_ascii() {
            return None;
        }
        let mut as_it_was_read = bytes.utf8_chunks().flat_map(|chunk| {
            let latin_1 = chunk.invalid().iter().copied().map(char::from);
            chunk.valid().chars().chain(latin_1)
        });
        let game = Properties::parse(&main_line(&mut as_it_was_read).ok()?).ok()?;
        let (wrong, right) = (players(&game).ok()?, right.clone());
        (wrong != right).then_some(Self { wrong, right })
    }

    /// The same players, or the right ones if these are the wrong ones, either way round.
    pub fn mend(&self, players: PerMark<Player>) -> PerMark<Player> {
        let mut mended = self.right.clone();
        if players == self.wrong {
            mended
        } else if players.x == self.wrong.o && players.o == self.wrong.x {
            mended.swap();
            mended
        } else {
            players
        }
    }
}
