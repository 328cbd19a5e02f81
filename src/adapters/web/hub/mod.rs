//! Turns messages into calls of interactors, and their events into lines for the right connections.
//!
//! The hub has no socket, no clock and no rule of the game. It only knows who is who.

mod audience;
mod guests;
mod tables;

#[cfg(test)]
mod tests;

use anyhow::Result;

pub use guests::{Notices, Outbox};
pub use tables::{ComputerTurn, Tables};

use super::message::Message;
use crate::adapters::random::unguessable;
use crate::boundaries::{Event, OnlineEvent};
use crate::entities::online::{Code, Moment, Token, Visitor};
use crate::entities::{Concession, Mark, Player, Position, Refusal};
use crate::interactors::StartGame;
use crate::interactors::online::{Act, Lobby, Wish};
use audience::{Reach, tell};

pub struct Hub {
    lobby: Lobby,
    pub tables: Tables,
}

impl Hub {
    pub fn new(tables: Tables) -> Self {
        Self {
            lobby: Lobby::default(),
            tables,
        }
    }

    pub fn connect(&mut self, notices: Notices) -> (Visitor, Outbox) {
        self.tables.guests.arrive(notices)
    }

    pub fn disconnect(&mut self, visitor: Visitor, now: Moment) {
        self.lobby.leave(visitor);
        self.tables.leave(visitor, Reach::Table, now);
        self.tables.guests.depart(visitor);
    }

    /// Handles one message. Whatever is wrong with it, the sender is told and nobody else is affected.
    pub fn receive(&mut self, visitor: Visitor, message: Result<Message, Refusal>, now: Moment) {
        if let Err(refusal) = message.and_then(|message| self.handle(visitor, message, now)) {
            self.tell(visitor, &[Event::Rejected(refusal)]);
        }
    }

    fn handle(&mut self, visitor: Visitor, message: Message, now: Moment) -> Result<(), Refusal> {
        match message {
            Message::Move(number) => {
                let size = self
                    .tables
                    .game_of(visitor)
                    .ok_or(Refusal::NoGame)?
                    .board()
                    .size();
                let position = Position::numbered(number, size).ok_or(Refusal::OffBoard)?;
                self.tables.act_for(visitor, Act::Move(position), now)
            }
            Message::Resign => {
                self.tables
                    .act_for(visitor, Act::Concede(Concession::Resignation), now)
            }
            Message::Cancel => {
                self.in_lobby(visitor, |lobby, events| lobby.cancel(visitor, events))
            }
            Message::Resume(Some(token)) if self.tables.guests.token_of(visitor) == Some(token) => {
                self.resume(visitor, token, now)
            }
            // Everything below starts something.
            _ if self.is_busy(visitor) => Err(Refusal::Busy),
            Message::Rematch => self.tables.act_for(visitor, Act::Rematch, now),
            Message::Resume(token) => {
                self.resume(visitor, token.ok_or(Refusal::UnknownToken)?, now)
            }
            Message::Search(player, rules) => self.pair(visitor, player, Wish::Search(rules), now),
            Message::Invite(player, rules) => {
                let code = Code(unguessable().map_err(not_saved)? as u64);
                self.pair(visitor, player, Wish::Invite(rules, code), now)
            }
            Message::Join(player, code) => self.pair(
                visitor,
                player,
                Wish::Join(code.ok_or(Refusal::UnknownCode)?),
                now,
            ),
            Message::Computer {
                player,
                level,
                mark,
                rules,
            } => {
                let start = StartGame {
                    rules,
                    player,
                    opponent: Player::Computer(level),
                    mark: Some(mark),
                };
                self.tables.open(start, &[(mark, visitor)], now)
            }
        }
    }

    fn is_busy(&self, visitor: Visitor) -> bool {
        self.lobby.holds(visitor)
            || self
                .tables
                .game_of(visitor)
                .is_some_and(|game| game.to_move().is_some())
    }

    fn pair(
        &mut self,
        visitor: Visitor,
        player: Player,
        wish: Wish,
        now: Moment,
    ) -> Result<(), Refusal> {
        let pairing = self.in_lobby(visitor, |lobby, events| {
            lobby.enter(visitor, player, wish, events)
        })?;
        if let Some(pairing) = pairing {
            self.tables.open(
                pairing.start,
                &[(Mark::X, pairing.waited), (Mark::O, visitor)],
                now,
            )?;
            self.lobby.leave(pairing.waited);
        } else if self.lobby.holds(visitor) {
            self.tables.leave(visitor, Reach::Notice, now);
        }
        Ok(())
    }

    fn resume(&mut self, visitor: Visitor, token: Token, now: Moment) -> Result<(), Refusal> {
        let displaced = self.tables.resume(visitor, token, now)?;
        if let Some(displaced) =
            displaced.filter(|&displaced| self.tables.guests.wants_notices(displaced))
        {
            self.tell(displaced, &[Event::Online(OnlineEvent::Unseated)]);
        }
        Ok(())
    }

    fn in_lobby<T>(
        &mut self,
        visitor: Visitor,
        work: impl FnOnce(&mut Lobby, &mut Vec<Event>) -> Result<T>,
    ) -> Result<T, Refusal> {
        let mut events = Vec::new();
        let result = work(&mut self.lobby, &mut events).map_err(not_saved);
        self.tell(visitor, &events);
        result
    }

    fn tell(&mut self, visitor: Visitor, events: &[Event]) {
        events
            .iter()
            .for_each(|event| tell(&mut self.tables.guests, &[visitor], event));
    }
}

/// The player hears only that nothing happened. The cause is for whoever runs the server.
fn not_saved(error: anyhow::Error) -> Refusal {
    tracing::error!("{error:#}");
    Refusal::NotSaved
}
