use alloc::vec::Vec;

use anyhow::Result;

use crate::entities::{Mark, Player, Refusal, Rules};
use crate::interactors::StartGame;
use crate::online::boundaries::{OnlineEvent, OnlinePresenter};
use crate::online::entities::{Code, OnlineRefusal, Visitor};

/// Whom a visitor wants to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wish {
    /// Anyone who wants the same rules.
    Search(Rules),
    /// Whoever brings this code.
    Invite(Rules, Code),
    /// Whoever gave out this code.
    Join(Code),
}

/// Two visitors who suit each other.
#[derive(Debug)]
#[non_exhaustive]
pub struct Pairing {
    /// The one who was there first. They wait on until [`Lobby::leave`], in case the game cannot start.
    pub waited: Visitor,
    /// Their game, in which the one who waited is X.
    pub start: StartGame,
}

impl Pairing {
    /// The game between a visitor who has waited and an opponent who has just come.
    pub(super) fn new(waited: Visitor, player: Player, opponent: Player, rules: Rules) -> Self {
        let start = StartGame {
            rules,
            player,
            opponent,
            mark: Some(Mark::X),
        };
        Self { waited, start }
    }
}

/// Where visitors wait for an opponent.
#[derive(Debug, Default)]
pub struct Lobby {
    waiting: Vec<Waiting>,
}

/// One visitor in the lobby.
#[derive(Debug)]
struct Waiting {
    visitor: Visitor,
    player: Player,
    wish: Wish,
}

impl Lobby {
    /// Finds a visitor an opponent, or presents that they must wait or why they cannot.
    pub fn enter(
        &mut self,
        visitor: Visitor,
        player: Player,
        wish: Wish,
        presenter: &mut dyn OnlinePresenter,
    ) -> Result<Option<Pairing>> {
        if self.holds(visitor) {
            presenter.present(OnlineEvent::rejected(Refusal::Busy))?;
            return Ok(None);
        }
        if let Some((waited, their_player, rules)) = self.opponent_for(wish) {
            return Ok(Some(Pairing::new(waited, their_player, player, rules)));
        }
        let code = match wish {
            Wish::Search(_) => None,
            Wish::Invite(_, code) => Some(code),
            Wish::Join(_) => {
                presenter.present(OnlineEvent::Refused(OnlineRefusal::UnknownCode))?;
                return Ok(None);
            }
        };
        self.waiting.push(Waiting {
            visitor,
            player,
            wish,
        });
        presenter.present(OnlineEvent::Waiting(code))?;
        Ok(None)
    }

    /// Withdraws a search or an invitation, and presents that.
    pub fn cancel(&mut self, visitor: Visitor, presenter: &mut dyn OnlinePresenter) -> Result<()> {
        if !self.holds(visitor) {
            return presenter.present(OnlineEvent::Refused(OnlineRefusal::NoGame));
        }
        self.leave(visitor);
        presenter.present(OnlineEvent::Cancelled)
    }

    /// Forgets a visitor who has gone, or has gone to a table.
    pub fn leave(&mut self, visitor: Visitor) {
        self.waiting.retain(|waiting| waiting.visitor != visitor);
    }

    /// Whether a visitor is waiting.
    pub fn holds(&self, visitor: Visitor) -> bool {
        self.wish_of(visitor).is_some()
    }

    /// What a visitor is waiting for.
    pub(super) fn wish_of(&self, visitor: Visitor) -> Option<Wish> {
        let waiting = self.waiting.iter().find(|it| it.visitor == visitor)?;
        Some(waiting.wish)
    }

    /// Whoever has waited longest of those who suit this wish, and the rules of their game.
    pub(super) fn opponent_for(&self, wish: Wish) -> Option<(Visitor, Player, Rules)> {
        for waiting in &self.waiting {
            if let Some(rules) = agreed_rules(waiting.wish, wish) {
                return Some((waiting.visitor, waiting.player.clone(), rules));
            }
        }
        None
    }
}

/// The rules of the game that two wishes make, if they suit each other.
fn agreed_rules(earlier: Wish, later: Wish) -> Option<Rules> {
    match earlier {
        Wish::Search(rules) if later == Wish::Search(rules) => Some(rules),
        Wish::Invite(rules, code) if later == Wish::Join(code) => Some(rules),
        Wish::Search(_) | Wish::Invite(..) | Wish::Join(_) => None,
    }
}
