//! A match, and what its events have left to be seen.

use super::command::Command;
use crate::adapters::remote::refusal_in_words;
use crate::adapters::wording::{self, Voice};
use crate::boundaries::Event;
use crate::entities::{Game, Mark, Match, PerMark, Player, Position, Rules, Status};
use crate::interactors::{Asker, Next, Situation};
use crate::online::OnlineRefusal;
use crate::online::follow::Time;

/// All that the playing screen shows. It decides nothing.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The manner in which the game speaks.
    pub voice: Voice,
    /// The match as it stands.
    pub contest: Match,
    /// The cell that Enter would play.
    pub cursor: Position,
    /// The latest news, in words.
    pub notice: String,
    /// Whom this screen speaks for: everyone, or one seat at a server.
    pub asker: Asker,
    /// A command that waits for a yes.
    pub confirming: Option<Command>,
    /// How time stands, at a server.
    pub time: Option<Time>,
}

impl Scene {
    /// A match that has just started.
    pub fn new(voice: Voice, contest: Match) -> Option<Self> {
        Some(Self {
            voice,
            notice: voice.start(contest.players(), contest.game()),
            cursor: centre(contest.game().rules())?,
            contest,
            asker: Asker::Screen,
            confirming: None,
            time: None,
        })
    }

    /// Takes in one event.
    pub fn follow(&mut self, event: Event) {
        let voice = self.voice;
        self.notice = match event {
            Event::Started { players, game } => {
                self.cursor = centre(game.rules()).unwrap_or(self.cursor);
                voice.start(&players, &game)
            }
            Event::Moved {
                player,
                mark,
                position,
                ..
            } => voice.moved(&player, mark, position),
            Event::Hinted(advice) => {
                self.cursor = advice.position;
                wording::hint(advice)
            }
            Event::Ended { players, game } => {
                self.confirming = None;
                // A review replaces these words, if it can prove more.
                match wording::oversight(&players, &game, voice) {
                    Some(words) => words,
                    // With no last move to tell of, the notice is about a game that is no longer in play.
                    None if matches!(game.status(), Status::Conceded { .. }) => String::new(),
                    None => return,
                }
            }
            Event::Undone(_) => wording::UNDONE.to_owned(),
            Event::Rejected(refusal) => wording::refusal(refusal, None),
            Event::Retried {
                player,
                losing_move,
            } => wording::retried(&player, losing_move, voice),
            Event::Reviewed { player, mistake } => {
                wording::review(&player, mistake, Some(self.game()), voice)
            }
            Event::Saved(name) => wording::saved(&name),
            Event::NotSaved(why) => wording::not_saved(&why),
            _ => return,
        };
    }

    /// Takes in how time stands, which may put an end to what was said of a claim.
    pub fn set_time(&mut self, time: Option<Time>) {
        self.time = time;
        let is_too_soon_shown = self.notice == refusal_in_words(OnlineRefusal::TooSoon.into());
        if is_too_soon_shown && time == Some(Time::TheirsIsUp) {
            self.notice.clear();
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    /// Who holds each mark.
    pub fn players(&self) -> &PerMark<Player> {
        self.contest.players()
    }

    /// What the match is waiting for, and what this screen may do.
    pub fn situation(&self) -> Situation<'_> {
        Situation::of(&self.contest, self.asker)
    }

    /// The question that waits for a yes.
    pub fn question(&self) -> Option<&'static str> {
        let command = self.confirming.as_ref()?;
        if *command == Command::Quit && self.is_remote() && self.time != Some(Time::NotStarted) {
            return Some("Quit and resign this game? y/n");
        }
        command.question()
    }

    /// Whether the match is on a server.
    pub fn is_remote(&self) -> bool {
        self.asker != Asker::Screen
    }

    /// Whether the computer is to move, or someone at another screen.
    pub fn waits_for_the_opponent(&self) -> bool {
        matches!(self.situation().next(), Next::TheirMove(_))
    }

    /// The moves so far, each with the mark that made it.
    pub fn moves(&self) -> impl Iterator<Item = (Mark, Position)> + '_ {
        let with_mark = |&position| Some((self.game().board().mark_at(position)?, position));
        self.game().moves().iter().filter_map(with_mark)
    }
}

fn centre(rules: Rules) -> Option<Position> {
    let size = rules.size();
    Position::at(size.height().div_ceil(2), size.width().div_ceil(2), size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::some_advice;
    use crate::entities::examples::{cell, match_after};

    #[test]
    fn a_hint_takes_the_cursor_from_the_centre_to_its_cell() {
        let mut scene = Scene::new(Voice::Plain, match_after(&[])).unwrap();
        assert_eq!(scene.cursor, cell(5));
        scene.follow(Event::Hinted(some_advice()));
        assert_eq!(scene.cursor, some_advice().position);
    }
}
