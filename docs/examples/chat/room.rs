//! One room: words in, and a `Session` that does the rest.

use tictactoe::adapters::notation::{read_intent, read_player};
use tictactoe::adapters::sentences;
use tictactoe::anyhow::Result;
use tictactoe::boundaries::{Chance, Found, Work};
use tictactoe::entities::{Mark, Refusal, Rules};
use tictactoe::interactors::{Asker, Session, StartGame};

use crate::notebook::Notebook;
use crate::replies::Replies;

/// Everyone in a room sees the same lines, so to the core they share one screen.
const EVERYONE: Asker = Asker::Screen;

const HOW_TO_BEGIN: &str = "To begin, say: play Ann computer:easy, play Ann Bob, or resume NAME";

#[derive(Default)]
pub struct Room {
    session: Option<Session>,
    notebook: Notebook,
}

impl Room {
    /// The chat has two commands of its own. Anything else is for the match.
    pub fn hear(&mut self, text: &str, coin: &mut dyn Chance, replies: &mut Replies) -> Result<()> {
        let text = text.trim();
        let words: Vec<&str> = text.split_whitespace().collect();
        match words.as_slice() {
            ["play", player, opponent] => self.start(player, opponent, coin, replies)?,
            ["resume", ..] => self.resume(text["resume".len()..].trim(), replies)?,
            _ => self.pass_on(text, replies)?,
        }
        self.prompt(replies)
    }

    /// The session drops an answer that has come too late, as one may after an undo.
    pub fn take_answer(&mut self, work: &Work, found: Found, replies: &mut Replies) -> Result<()> {
        if let Some(session) = &mut self.session {
            session.handle_found(work, found, &mut self.notebook, replies)?;
        }
        self.prompt(replies)
    }

    pub fn poll_work(&mut self) -> Option<Work> {
        self.session.as_mut()?.poll_work()
    }

    pub fn awaits_the_computer(&self) -> bool {
        self.session.as_ref().and_then(Session::due_work).is_some()
    }

    fn start(
        &mut self,
        player: &str,
        opponent: &str,
        coin: &mut dyn Chance,
        replies: &mut Replies,
    ) -> Result<()> {
        let start = match read_start(player, opponent) {
            Ok(start) => start,
            Err(refusal) => return replies.say(&sentences::refusal(refusal)),
        };
        self.notebook.close();
        self.session = Some(Session::start(start, coin, &mut self.notebook, replies)?);
        Ok(())
    }

    fn resume(&mut self, name: &str, replies: &mut Replies) -> Result<()> {
        let record = match self.notebook.open(name) {
            Ok(record) => record,
            Err(error) => return replies.say(&format!("Not resumed: {error:#}.")),
        };
        self.session = Some(Session::resume(record, &mut self.notebook, replies)?);
        Ok(())
    }

    /// A move, a hint, an undo, a save: all take this one way in.
    fn pass_on(&mut self, text: &str, replies: &mut Replies) -> Result<()> {
        let Some(session) = &mut self.session else {
            return replies.say(HOW_TO_BEGIN);
        };
        let size = session.contest().game().board().size();
        match read_intent(text, size) {
            Ok(intent) => session.handle_intent(EVERYONE, intent, &mut self.notebook, replies),
            Err(refusal) => replies.say(&sentences::refusal(refusal)),
        }
    }

    /// A prompt is the last word, so it waits for whatever the computer has still to say.
    fn prompt(&self, replies: &mut Replies) -> Result<()> {
        if let Some(session) = &self.session
            && !self.awaits_the_computer()
            && let Some(prompt) = sentences::prompt(&session.situation(EVERYONE))
        {
            replies.say(&prompt)?;
        }
        Ok(())
    }
}

/// Whoever is named first plays X.
fn read_start(player: &str, opponent: &str) -> Result<StartGame, Refusal> {
    Ok(StartGame {
        rules: Rules::default(),
        player: read_player(player)?,
        opponent: read_player(opponent)?,
        mark: Some(Mark::X),
    })
}
