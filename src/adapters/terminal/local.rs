//! Matches that are played on this machine: the core's session, its files and its searches.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::{Result, bail};

use super::message::Message;
use super::searcher::Searcher;
use crate::adapters::notation::intent_word;
use crate::adapters::random::Dice;
use crate::adapters::scenario::FeatureFile;
use crate::adapters::storage::records::Files;
use crate::adapters::wording::cell;
use crate::boundaries::{Event, Found, Intent, Presenter, Work};
use crate::entities::{Match, Record};
use crate::interactors::{Asker, Session, StartGame};

/// Each method that changes the match returns the events that came of it.
#[derive(Debug)]
pub struct Local {
    /// Where every match is kept.
    pub files: Files,
    /// The feature test that every match is written to.
    pub scenario: Option<FeatureFile>,
    /// The file of the match that the start screen offered when the game began.
    pub offered: Option<PathBuf>,
    /// How many games each match lasts.
    pub games: Option<NonZeroU32>,
    /// How long a search may take.
    pub time: Duration,
    /// The luck of the coin and of the computer.
    pub dice: Dice,
    /// Where a search posts its answer.
    pub outbox: Sender<Message>,
    /// It outlives a visit to the start screen, so that the next match goes into the same record.
    pub session: Option<Session>,
    /// There is one for as long as a match is on the screen.
    pub searcher: Option<Searcher>,
}

impl Local {
    pub fn start(&mut self, start: StartGame) -> Result<Vec<Event>> {
        let mut coin = self.dice.split();
        let dice = coin.split();
        let mut events = Vec::new();
        let session = match self.session.take() {
            Some(mut session) => {
                session.start_another(start, &mut coin, &mut self.files, &mut events)?;
                session
            }
            None => Session::start(start, &mut coin, &mut self.files, &mut events)?,
        };
        self.begin(session, dice)?;
        self.write_down(events)
    }

    pub fn resume(&mut self, record: Record) -> Result<Vec<Event>> {
        let dice = self.dice.split().split();
        let mut events = Vec::new();
        let session = Session::resume(record, &mut self.files, &mut events)?;
        session.keep(&mut self.files, &mut events)?;
        self.begin(session, dice)?;
        self.write_down(events)
    }

    /// Goes on with the match that has just left the screen, or else with the one that was offered.
    pub fn go_on(&mut self) -> Result<Vec<Event>> {
        let record = match (&self.session, &self.offered) {
            (Some(session), _) => session.record().clone(),
            (None, Some(path)) => self.files.resume_recent(path)?,
            (None, None) => bail!("there is no match to go on with"),
        };
        self.resume(record)
    }

    /// Stops the computer, as the match is leaving the screen.
    pub fn stop(&mut self) {
        self.searcher = None;
    }

    pub fn handle_intent(&mut self, intent: Intent) -> Result<Vec<Event>> {
        if let Some(scenario) = &mut self.scenario {
            scenario.feature.overhear(as_typed(&intent).into());
        }
        let mut events = Vec::new();
        if let Some(session) = &mut self.session {
            session.handle_intent(Asker::Screen, intent, &mut self.files, &mut events)?;
        }
        self.search_what_is_due();
        self.write_down(events)
    }

    pub fn handle_found(&mut self, work: &Work, found: Found) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Some(session) = &mut self.session {
            session.handle_found(work, found, &mut self.files, &mut events)?;
        }
        self.search_what_is_due();
        self.write_down(events)
    }

    pub fn contest(&self) -> Option<&Match> {
        self.session.as_ref().map(Session::contest)
    }

    fn begin(&mut self, session: Session, dice: Dice) -> Result<()> {
        self.session = Some(session.lasting(self.games));
        self.searcher = Some(Searcher::start(self.time, dice, self.outbox.clone())?);
        self.search_what_is_due();
        Ok(())
    }

    fn write_down(&mut self, events: Vec<Event>) -> Result<Vec<Event>> {
        if let Some(scenario) = &mut self.scenario {
            for event in &events {
                scenario.present(event.clone())?;
            }
        }
        Ok(events)
    }

    fn search_what_is_due(&mut self) {
        let (Some(session), Some(searcher)) = (&mut self.session, &mut self.searcher) else {
            return;
        };
        if let Some(work) = session.poll_work() {
            searcher.switch_to(Some(work));
        } else if session.due_work().is_none() {
            searcher.switch_to(None);
        }
    }
}

/// The line that a key stands for.
fn as_typed(intent: &Intent) -> String {
    match intent {
        Intent::Move(position) => cell(*position),
        command => intent_word(command).to_owned(),
    }
}
