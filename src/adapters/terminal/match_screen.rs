//! A match on the screen: commands become requests for the referee, and its events the scene.

use anyhow::Result;

use super::command::Command;
use super::referee::Referee;
use super::scene::Scene;
use crate::adapters::remote::News;
use crate::boundaries::{Event, Found, Intent, Work};

/// A match that is being played on the screen.
#[derive(Debug)]
pub struct MatchScreen {
    /// What there is to see.
    pub scene: Scene,
    /// Who decides.
    pub referee: Referee,
    /// False from the computer's turn or a result until the players have seen what came of it.
    /// A key that was pressed before then must not become a move, or wipe the result.
    is_seen: bool,
}

impl MatchScreen {
    /// The screen for a match that has just started.
    pub fn new(scene: Scene, referee: Referee, events: Vec<Event>) -> Self {
        let mut screen = Self {
            scene,
            referee,
            is_seen: false,
        };
        screen.follow(events);
        screen
    }

    /// Every key so far has been read, and the scene is about to be drawn.
    pub fn shown(&mut self) {
        self.is_seen = !self.scene.waits_for_the_opponent();
    }

    /// Whether the players have seen the end of the last game.
    pub fn is_done(&self) -> bool {
        self.is_seen && self.scene.contest.is_finished()
    }

    /// Takes in a player's command.
    pub fn command(&mut self, command: Command) -> Result<()> {
        let (is_over, cursor) = (self.scene.game().is_over(), &mut self.scene.cursor);
        let intent = match command {
            Command::Step { down, right } => {
                *cursor = cursor.step(down, right).unwrap_or(*cursor);
                return Ok(());
            }
            Command::Undo => Intent::Undo,
            Command::Resign => Intent::Resign,
            Command::Save => Intent::Save(None),
            Command::Claim => {
                if let Referee::Server(line) = &self.referee {
                    line.claim();
                }
                return Ok(());
            }
            Command::NewGame if !is_over => Intent::Restart,
            _ if !self.is_seen => return Ok(()),
            Command::Confirm | Command::NewGame if is_over => {
                if self.scene.distant.is_some() {
                    self.scene.notice = "Waiting for your opponent to accept…".to_owned();
                }
                Intent::NextGame
            }
            Command::Play(_) if is_over => return Ok(()),
            Command::Confirm => Intent::Move(*cursor),
            Command::Play(position) => {
                *cursor = position;
                Intent::Move(position)
            }
            Command::Hint => {
                self.scene.notice = "Looking for a good move…".to_owned();
                Intent::Hint
            }
            _ => return Ok(()),
        };
        let events = self.referee.decide(intent)?;
        self.follow(events);
        Ok(())
    }

    /// Takes in what the searcher has found, unless the match has moved on.
    pub fn found(&mut self, work: &Work, found: Found) -> Result<()> {
        let events = self.referee.found(work, found)?;
        self.follow(events);
        Ok(())
    }

    /// Takes in what a server has said.
    pub fn hear(&mut self, news: News) {
        match news {
            News::Change(change) => {
                self.scene.contest = change.contest;
                self.scene.distant = Some(change.mark.other());
                self.follow(change.events);
            }
            News::Event(event) => self.follow(vec![event]),
            news => self.scene.notice = news.words().unwrap_or_default(),
        }
    }

    fn follow(&mut self, events: Vec<Event>) {
        if let Some(contest) = self.referee.catch_up() {
            self.scene.contest = contest.clone();
        }
        let has_just_ended = events.iter().any(|it| matches!(it, Event::Ended { .. }));
        self.is_seen &= !has_just_ended && !self.scene.waits_for_the_opponent();
        events.into_iter().for_each(|it| self.scene.follow(it));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;
    use crate::adapters::random::Dice;
    use crate::adapters::terminal::searcher::Searcher;
    use crate::adapters::wording::Voice;
    use crate::entities::Match;
    use crate::entities::examples::*;
    use crate::interactors::Session;

    /// A screen that has been drawn. Nobody reads what its searcher finds.
    fn showing(contest: Match) -> MatchScreen {
        let searcher = Searcher::start(Duration::ZERO, Dice::seeded(0), mpsc::channel().0);
        let referee = Referee::Here {
            session: Box::new(Session::of(contest.clone())),
            searcher: searcher.unwrap(),
            keeping: Default::default(),
        };
        let mut screen = MatchScreen::new(
            Scene::new(Voice::Plain, contest).unwrap(),
            referee,
            Vec::new(),
        );
        screen.shown();
        screen
    }

    fn reply(screen: &mut MatchScreen, after: &[usize], number: usize) {
        let work = Session::of(against_the_computer(after))
            .poll_work()
            .unwrap();
        screen.found(&work, Found::Move(cell(number))).unwrap();
    }

    #[test]
    fn a_key_is_a_move_only_once_the_computers_move_is_shown() {
        let mut screen = showing(against_the_computer(&[5]));
        reply(&mut screen, &[5], 1);
        screen.command(Command::Play(cell(2))).unwrap();
        screen.shown();
        screen.command(Command::Play(cell(9))).unwrap();
        assert_eq!(screen.scene.game(), &game_after(&[5, 1, 9]));
    }

    #[test]
    fn a_reply_to_a_move_that_was_undone_is_not_played() {
        let mut screen = showing(against_the_computer(&[5]));
        screen.command(Command::Undo).unwrap();
        screen.shown();
        screen.command(Command::Play(cell(9))).unwrap();
        reply(&mut screen, &[5], 1);
        assert_eq!(screen.scene.game(), &game_after(&[9]));
    }

    #[test]
    fn a_result_stays_until_it_has_been_drawn() {
        let mut screen = showing(match_after(&[1, 4, 2, 5]));
        screen.command(Command::Play(cell(3))).unwrap();
        screen.command(Command::Confirm).unwrap();
        assert_eq!(screen.scene.game(), &game_after(FIRST_WINS));
    }
}
