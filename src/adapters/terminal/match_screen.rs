//! A match on the screen: commands become intents for the core, and its events change the scene.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;

use super::cell_name::CellName;
use super::command::Command;
use super::keys::Key;
use super::play::Play;
use super::scene::Scene;
use crate::adapters::remote::News;
use crate::adapters::wording;
use crate::boundaries::{Event, Intent};
use crate::entities::{Position, Size};
use crate::interactors::Next;

/// A match that is being played on the screen.
#[derive(Debug)]
pub struct MatchScreen {
    /// What there is to see.
    pub scene: Scene,
    /// False from the computer's turn or a result until the players have seen what came of it.
    /// A key that was pressed before then must not become a move, or wipe the result.
    is_seen: bool,
    typed: CellName,
}

impl MatchScreen {
    /// The screen for a match that has just started.
    pub fn new(scene: Scene) -> Self {
        Self {
            scene,
            is_seen: false,
            typed: CellName::default(),
        }
    }

    /// Every key so far has been read, and the scene is about to be drawn.
    pub fn shown(&mut self) {
        self.is_seen = !self.scene.waits_for_the_opponent();
    }

    /// Whether the players have seen the end of the last game.
    pub fn is_done(&self) -> bool {
        self.is_seen && self.scene.situation().next() == Next::Nothing
    }

    /// Follows the typing of a cell's name, and takes the cursor there. Returns whether it has used the key.
    pub fn types_a_cell(&mut self, key: KeyCode) -> bool {
        let size = self.scene.game().board().size();
        // On 3x3 a digit is a move by itself.
        if size == Size::default() || self.scene.game().is_over() {
            self.typed = CellName::default();
            return false;
        }
        let named_no_cell = matches!(self.typed.cell(size), Some(Err(_)));
        if !self.typed.press(key) {
            // The cursor is not on the cell that was meant, so nothing may be played there.
            return named_no_cell && matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        }
        self.scene.confirming = None;
        match self.typed.cell(size) {
            Some(Ok(position)) => {
                self.scene.cursor = position;
                self.scene.notice = format!("Enter plays {}.", wording::cell(position));
            }
            Some(Err(refusal)) => self.scene.notice = wording::refusal(refusal, None),
            None => {}
        }
        true
    }

    /// Whether to ask before obeying, because the command would throw something away.
    pub fn should_confirm(&self, command: &Command, play: &Play) -> bool {
        let game = self.scene.game();
        if command.question().is_none() || game.is_over() {
            return false;
        }
        // The `q` of `q4` must not quit, even on an empty board.
        let may_begin_a_name = self.typed.is_a_column(game.board().size());
        let Command::Intent(intent) = command else {
            return play.quitting_resigns() || may_begin_a_name || !game.moves().is_empty();
        };
        // Here it takes only one key to resign, and a key can be hit by mistake.
        let is_risky = *intent == Intent::Resign || may_begin_a_name;
        self.scene.situation().allows(intent) && (is_risky || intent.needs_confirming(game))
    }

    /// Takes in a player's command.
    pub fn command(&mut self, command: Command, play: &mut Play) -> Result<()> {
        let cursor = self.scene.cursor;
        let is_over = self.scene.game().is_over();
        match command {
            Command::Step { down, right } => {
                self.scene.cursor = cursor.step(down, right).unwrap_or(cursor);
            }
            Command::Confirm if is_over => self.pass_on(Intent::NextGame, play)?,
            Command::Confirm => self.play_at(cursor, play)?,
            // A stray click must not replace the words of a result.
            Command::Play(_) if is_over => {}
            Command::Play(position) => self.play_at(position, play)?,
            Command::Intent(intent) => self.pass_on(intent, play)?,
            Command::Claim => {
                let news = play.handle_claim()?;
                self.hear(news, play);
            }
            // These are for the app.
            Command::StartScreen | Command::Help | Command::Quit => {}
        }
        Ok(())
    }

    /// Takes in what has happened, and the match as that has left it.
    pub fn follow(&mut self, events: Vec<Event>, play: &Play) {
        if let Some((contest, asker)) = play.view() {
            self.scene.contest = contest.clone();
            self.scene.asker = asker;
        }
        let has_just_ended = events.iter().any(|it| matches!(it, Event::Ended { .. }));
        if has_just_ended || self.scene.waits_for_the_opponent() {
            self.is_seen = false;
        }
        for event in events {
            self.scene.follow(event);
        }
    }

    fn hear(&mut self, news: Vec<News>, play: &Play) {
        let mut events = Vec::new();
        for item in news {
            match item {
                News::Event(event) => events.push(event),
                News::Notice(notice) => self.scene.notice = notice.words(),
            }
        }
        self.follow(events, play);
    }

    fn play_at(&mut self, position: Position, play: &mut Play) -> Result<()> {
        if self.is_seen {
            self.scene.cursor = position;
        }
        self.pass_on(Intent::Move(position), play)
    }

    fn pass_on(&mut self, intent: Intent, play: &mut Play) -> Result<()> {
        let key = Key::of(&intent);
        if key.needs_a_look && !self.is_seen {
            return Ok(());
        }
        if let Some(words) = key.meanwhile {
            self.scene.notice = words.to_owned();
        }
        let news = play.handle_intent(intent)?;
        self.hear(news, play);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;
    use crate::adapters::random::Dice;
    use crate::adapters::terminal::local::Local;
    use crate::adapters::wording::Voice;
    use crate::boundaries::Found;
    use crate::entities::Match;
    use crate::entities::examples::*;
    use crate::interactors::Session;

    /// A screen that has been drawn. The test stands in for the searcher.
    fn showing(contest: Match) -> (MatchScreen, Play) {
        let local = Local {
            scenario: None,
            offered: None,
            files: Default::default(),
            games: None,
            time: Duration::ZERO,
            dice: Dice::seeded(0),
            outbox: mpsc::channel().0,
            session: Some(Session::from_match(contest.clone())),
            searcher: None,
        };
        let mut screen = MatchScreen::new(Scene::new(Voice::Plain, contest).unwrap());
        screen.shown();
        (screen, Play::Local(Box::new(local)))
    }

    fn reply(screen: &mut MatchScreen, play: &mut Play, after: &[usize], number: usize) {
        let Play::Local(local) = play else { return };
        let work = Session::from_match(against_the_computer(after)).poll_work();
        let events = local.handle_found(&work.unwrap(), Found::Move(cell(number)));
        screen.follow(events.unwrap(), play);
    }

    #[test]
    fn a_key_is_a_move_only_once_the_computers_move_is_shown() {
        let (mut screen, mut play) = showing(against_the_computer(&[5]));
        reply(&mut screen, &mut play, &[5], 1);
        screen.command(Command::Play(cell(2)), &mut play).unwrap();
        screen.shown();
        screen.command(Command::Play(cell(9)), &mut play).unwrap();
        assert_eq!(screen.scene.game(), &game_after(&[5, 1, 9]));
    }

    #[test]
    fn a_reply_to_a_move_that_was_undone_is_not_played() {
        let (mut screen, mut play) = showing(against_the_computer(&[5]));
        let undo = Command::Intent(Intent::Undo);
        screen.command(undo, &mut play).unwrap();
        screen.shown();
        screen.command(Command::Play(cell(9)), &mut play).unwrap();
        reply(&mut screen, &mut play, &[5], 1);
        assert_eq!(screen.scene.game(), &game_after(&[9]));
    }

    #[test]
    fn a_result_stays_until_it_has_been_drawn() {
        let (mut screen, mut play) = showing(match_after(&[1, 4, 2, 5]));
        screen.command(Command::Play(cell(3)), &mut play).unwrap();
        screen.command(Command::Confirm, &mut play).unwrap();
        assert_eq!(screen.scene.game(), &game_after(FIRST_WINS));
    }
}
