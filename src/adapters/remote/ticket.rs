//! What it takes to come back to a game after the program has ended, and how that is written down.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::adapters::notation::{mark_symbol, read_mark};
use crate::adapters::storage::sgf;
use crate::adapters::wording::{Voice, printable};
use crate::entities::{Mark, Match, Record};

/// A seat at a server, and the match as it was last seen from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The player's mark in the current game.
    pub mark: Mark,
    /// The games so far.
    pub record: Record,
    pub(super) key: u128,
    /// The address of the server's page.
    pub(super) server: String,
}

#[derive(Deserialize, Serialize)]
struct Written {
    server: String,
    key: String,
    mark: char,
    record: String,
}

impl Ticket {
    /// Whether a saved match is a copy of the game that this ticket leads back to.
    ///
    /// A copy may have been left behind by any number of moves. It may also be one move ahead,
    /// because each move is saved there first.
    pub fn is_for(&self, copy: &Match) -> bool {
        let live = self.record.current();
        let (seen, saved) = (live.game().moves(), copy.game().moves());
        let moves_agree = seen.iter().zip(saved).all(|(one, other)| one == other);
        !copy.game().is_over()
            && copy.players() == live.players()
            && copy.game().rules() == live.game().rules()
            && moves_agree
            && saved.len() <= seen.len() + 1
    }

    /// The name of the other player.
    pub fn opponent(&self) -> String {
        let players = self.record.current().players();
        Voice::Plain.name(&players[self.mark.other()])
    }

    /// Tells the player how to go on with the game.
    pub fn way_back(&self) -> String {
        let (opponent, server) = (self.opponent(), printable(&self.server));
        format!(
            "Your game against {opponent} is at a server. To go on with it:\ntictactoe join {server}"
        )
    }

    /// `None` if the text is damaged.
    pub(super) fn from_json(text: &[u8]) -> Option<Self> {
        let written: Written = serde_json::from_slice(text).ok()?;
        Some(Self {
            mark: read_mark(&written.mark.to_string())?,
            record: sgf::read(written.record.as_bytes()).ok()?,
            key: u128::from_str_radix(&written.key, 16).ok()?,
            server: written.server,
        })
    }

    pub(super) fn to_json(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Written {
            server: self.server.clone(),
            key: format!("{:032x}", self.key),
            mark: mark_symbol(self.mark),
            record: sgf::write(&self.record),
        })?)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{against_the_computer, match_after};

    #[rstest]
    #[case::the_same(match_after(&[1, 4, 2, 5]), true)]
    #[case::left_behind(match_after(&[1]), true)]
    #[case::one_move_ahead(match_after(&[1, 4, 2, 5, 9]), true)]
    #[case::finished(match_after(&[1, 4, 2, 5, 3]), false)]
    #[case::far_ahead(match_after(&[1, 4, 2, 5, 9, 3]), false)]
    #[case::other_moves(match_after(&[1, 5]), false)]
    #[case::other_players(against_the_computer(&[1, 4, 2, 5]), false)]
    fn a_ticket_knows_a_copy_of_its_game(#[case] copy: Match, #[case] expected: bool) {
        let ticket = Ticket {
            mark: Mark::X,
            record: Record::new(match_after(&[1, 4, 2, 5])),
            key: 1,
            server: "http://school/".to_owned(),
        };
        assert_eq!(ticket.is_for(&copy), expected);
    }
}
