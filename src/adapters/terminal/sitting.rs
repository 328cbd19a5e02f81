//! A match on the screen: events come from the worker, and commands go back to it as requests.

use super::command::Command;
use super::gate::Gate;
use super::scene::Scene;
use super::worker::Worker;
use crate::adapters::wording::Voice;
use crate::boundaries::{Event, Question, Request};

/// The screen's side of a match.
#[derive(Debug)]
pub struct Sitting {
    worker: Worker,
    voice: Voice,
    gate: Gate,
    /// `None` until the first game has started.
    scene: Option<Scene>,
    is_finished: bool,
}

/// What a key would do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Nothing much: the computer is busy.
    Wait,
    /// Make a move.
    Move,
    /// Go on to the next game.
    Again,
    /// Leave, as that was the last game.
    Leave,
}

impl Sitting {
    /// The match that this worker plays.
    pub fn new(worker: Worker, voice: Voice) -> Self {
        Self {
            worker,
            voice,
            gate: Gate::default(),
            scene: None,
            is_finished: false,
        }
    }

    /// What there is to see.
    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref()
    }

    /// What a key would do now.
    pub fn cue(&self) -> Cue {
        match &self.scene {
            _ if !self.gate.is_listening() => Cue::Wait,
            _ if self.is_finished => Cue::Leave,
            Some(scene) if scene.game.to_move().is_none() => Cue::Again,
            _ => Cue::Move,
        }
    }

    /// Takes in an event from the worker.
    pub fn follow(&mut self, event: Event) {
        match (&mut self.scene, event) {
            // The start screen leaves the mark open only to have the coin tossed.
            (_, Event::Asked(Question::Mark(_))) => self.worker.answer(Request::Blank),
            (_, Event::Asked(_)) => self.gate.asked(),
            (Some(scene), event) => {
                scene.follow(event);
                if !scene.is_a_persons_turn() {
                    self.gate.shut();
                }
            }
            (None, Event::Started { players, game }) => {
                self.scene = Scene::new(self.voice, players, game);
            }
            (None, _) => {}
        }
        self.obey_what_passes();
    }

    /// The worker has played the last game.
    pub fn finish(&mut self) {
        self.is_finished = true;
        self.gate.asked();
    }

    /// Whether the worker has said its last word.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Every key so far has been read, and the scene is about to be drawn.
    pub fn shown(&mut self) {
        self.gate.shown();
    }

    /// Takes in a player's command.
    pub fn command(&mut self, command: Command) {
        self.gate.push(command);
        self.obey_what_passes();
    }

    fn obey_what_passes(&mut self) {
        while let Some(command) = self.gate.pop() {
            let Some(request) = self.obey(command) else {
                continue;
            };
            match request {
                Request::Hint | Request::Again => self.gate.shut(),
                _ => self.gate.answered(),
            }
            self.worker.answer(request);
        }
    }

    /// Does the screen's part of a command, and returns the part that is for the use cases.
    fn obey(&mut self, command: Command) -> Option<Request> {
        let scene = self.scene.as_mut()?;
        if scene.game.to_move().is_none() {
            let goes_on = matches!(command, Command::Confirm | Command::NewGame);
            return goes_on.then_some(Request::Again);
        }
        match command {
            Command::Step { down, right } => {
                scene.cursor = scene.cursor.step(down, right)?;
                None
            }
            Command::Confirm => Some(Request::Move(scene.cursor)),
            Command::Play(position) => {
                scene.cursor = position;
                Some(Request::Move(position))
            }
            Command::Hint => {
                scene.notice = "Looking for a good move…".to_owned();
                Some(Request::Hint)
            }
            Command::Undo => Some(Request::Undo),
            // Undoing every move clears the board and keeps the score, with no new use case.
            Command::NewGame => {
                let made_by_people = |&(mark, _): &_| scene.players[mark].is_person();
                let moves = scene.moves().filter(made_by_people);
                moves.for_each(|_| self.gate.push_first(Command::Undo));
                None
            }
            Command::StartScreen | Command::Help | Command::Quit => None,
        }
    }
}
