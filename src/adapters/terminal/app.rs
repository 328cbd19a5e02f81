//! Hands each message to whichever screen is showing.

use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, Result};
use ratatui::backend::Backend;
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position as Point, Rect};
use ratatui::{Frame, Terminal};
use signal_hook::consts::SIGINT;

use super::command::Command;
use super::draw::{self, Plan};
use super::form::Form;
use super::message::{Exit, Message};
use super::settings::Settings;
use super::sitting::{Cue, Sitting};
use super::worker::Worker;
use crate::interactors::Setup;

/// The whole full-screen game but for the terminal, so that a test can bring its own.
#[derive(Debug)]
pub struct App {
    settings: Settings,
    inbox: Receiver<Message>,
    outbox: Sender<Message>,
    /// Outlives each match, so that the start screen remembers its choices.
    form: Form,
    stage: Stage,
    shows_help: bool,
    /// The screen as last drawn, which is what a click was aimed at.
    area: Rect,
    exit: Option<Exit>,
}

#[derive(Debug)]
enum Stage {
    Choosing,
    Playing(Box<Sitting>),
    /// Until a stopped worker has said its last word, which the next match must not hear.
    Stopping {
        next: Option<Setup>,
    },
}

impl App {
    /// The start screen, or the first game if the settings name both players.
    pub fn new(settings: Settings) -> Result<Self> {
        let (outbox, inbox) = mpsc::channel();
        let setup = settings.setup.clone();
        let mut app = Self {
            settings,
            inbox,
            outbox,
            form: Form::new(&setup),
            stage: Stage::Choosing,
            shows_help: false,
            area: Rect::ZERO,
            exit: None,
        };
        if setup.player.is_some() && setup.opponent.is_some() {
            app.start(setup)?;
        }
        Ok(app)
    }

    /// Takes in a key or a click.
    pub fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.press(key)?,
            Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(Point::new(mouse.column, mouse.row));
            }
            _ => {}
        }
        Ok(())
    }

    /// Acts on every message that has come, and then draws.
    pub fn refresh<B>(&mut self, terminal: &mut Terminal<B>) -> Result<()>
    where
        B: Backend<Error: Send + Sync + 'static>,
    {
        while let Ok(message) = self.inbox.try_recv() {
            self.handle(message)?;
        }
        if let Stage::Playing(sitting) = &mut self.stage {
            sitting.shown();
        }
        let drawn = terminal.draw(|frame| self.draw(frame));
        self.area = drawn.context("cannot draw on the terminal")?.area;
        Ok(())
    }

    /// Sleeps until there is a message, and acts on it.
    pub(super) fn wait(&mut self) -> Result<()> {
        let message = self.inbox.recv()?;
        self.handle(message)
    }

    /// Where other threads post their messages.
    pub(super) fn outbox(&self) -> Sender<Message> {
        self.outbox.clone()
    }

    /// Why the screen should close, once it should.
    pub(super) fn exit(&self) -> Option<Exit> {
        self.exit
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match (message, &mut self.stage) {
            (Message::Input(input), _) => self.input(input)?,
            (Message::Presented(event), Stage::Playing(sitting)) => sitting.follow(event),
            (Message::Presented(_), _) => {}
            (Message::Finished, Stage::Playing(sitting)) => sitting.finish(),
            (Message::Finished, stage) => {
                if let Stage::Stopping { next: Some(setup) } = mem::replace(stage, Stage::Choosing)
                {
                    self.start(setup)?;
                }
            }
            (Message::Ended(exit), _) => self.exit = Some(exit),
            (Message::Failed(error), _) => return Err(error),
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) -> Result<()> {
        let is_fresh = key.kind == KeyEventKind::Press;
        // Raw mode turns Ctrl-C into a key. Ctrl with Alt is how Windows reports AltGr.
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
            if key.code.is_char('c') {
                self.exit = Some(Exit::Signal(SIGINT));
            }
            return Ok(());
        }
        let Stage::Playing(sitting) = &self.stage else {
            return self.choose(key.code);
        };
        let size = sitting.scene().map(|scene| scene.game.board().size());
        match Command::of(key, size.unwrap_or_default()) {
            Some(Command::Quit) => self.exit = Some(Exit::Quit),
            _ if self.shows_help => self.shows_help = !is_fresh,
            Some(Command::Help) => self.shows_help = true,
            Some(Command::StartScreen) => {
                self.stage = match sitting.is_finished() {
                    true => Stage::Choosing,
                    false => Stage::Stopping { next: None },
                };
            }
            _ if is_fresh && sitting.cue() == Cue::Leave => self.exit = Some(Exit::Quit),
            command => self.command(|_| command),
        }
        Ok(())
    }

    fn click(&mut self, point: Point) {
        if !mem::take(&mut self.shows_help) {
            self.command(|plan| plan.grid.cell_at(point).map(Command::Play));
        }
    }

    /// Passes a command on, unless the board is out of sight: nobody should move blind.
    fn command(&mut self, command: impl FnOnce(Plan) -> Option<Command>) {
        if let Stage::Playing(sitting) = &mut self.stage
            && let Some(scene) = sitting.scene()
            && let Some(command) = Plan::of(self.area, scene.game.board().size()).and_then(command)
        {
            sitting.command(command);
        }
    }

    fn choose(&mut self, key: KeyCode) -> Result<()> {
        if key == KeyCode::Esc || (key.is_char('q') && !self.form.is_typing()) {
            self.exit = Some(Exit::Quit);
        } else if let Some(setup) = self.form.press(key) {
            match &mut self.stage {
                Stage::Stopping { next } => *next = Some(setup),
                _ => self.start(setup)?,
            }
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) -> Result<()> {
        let (thinking, dice) = (self.settings.thinking.clone(), self.settings.dice.split());
        let worker = Worker::start(setup, thinking, dice, self.outbox())?;
        self.stage = Stage::Playing(Box::new(Sitting::new(worker, self.settings.voice)));
        Ok(())
    }

    fn draw(&self, frame: &mut Frame) {
        if let Stage::Playing(sitting) = &self.stage {
            if let Some(scene) = sitting.scene() {
                draw::table(frame, scene, sitting.cue());
            }
        } else {
            draw::start(frame, &self.form, self.settings.voice);
        }
        if self.shows_help {
            draw::help(frame);
        }
        draw::limit_to(frame, self.settings.palette);
    }
}
