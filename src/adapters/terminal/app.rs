//! Hands each message to whichever screen is showing.

use std::cell::RefCell;
use std::mem;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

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
use super::match_screen::MatchScreen;
use super::message::{Exit, Job, Message};
use super::referee::Referee;
use super::scene::Scene;
use super::searcher::Searcher;
use super::settings::{Keeping, Palette, Settings};
use crate::adapters::computer::Thinking;
use crate::adapters::random::Dice;
use crate::adapters::remote::{Line, News, Visit};
use crate::boundaries::Event;
use crate::interactors::{Session, Setup, StartGame};

/// The whole full-screen game but for the terminal, so that a test can bring its own.
#[derive(Debug)]
pub struct App {
    settings: Settings,
    inbox: Receiver<Message>,
    outbox: Sender<Message>,
    /// Outlives each match, so that the start screen remembers its choices.
    form: Form,
    /// `None` while the start screen shows.
    playing: Option<MatchScreen>,
    /// The match that was left for the start screen. The next goes into its record.
    left: Option<Session>,
    shows_help: bool,
    /// The screen as last drawn, which is what a click was aimed at.
    area: Rect,
    exit: Option<Exit>,
    /// What the shell wants, until the terminal has seen to it.
    pub(super) job: Option<Job>,
    keeping: Rc<RefCell<Keeping>>,
    /// The line to a server, and what to show until it has a game.
    server: Option<(Rc<Line>, String)>,
}

impl App {
    /// The start screen, or a game if one is resumed or the settings name both players.
    pub fn new(settings: Settings, mut keeping: Keeping) -> Result<Self> {
        let (outbox, inbox) = mpsc::channel();
        let (setup, resumed) = (settings.setup.clone(), keeping.record.take());
        let mut app = Self {
            settings,
            inbox,
            outbox,
            form: Form::new(&setup),
            playing: None,
            left: None,
            shows_help: false,
            area: Rect::ZERO,
            exit: None,
            job: None,
            keeping: Rc::new(RefCell::new(keeping)),
            server: None,
        };
        if let Some(record) = resumed {
            let dice = app.settings.dice.split().split();
            let mut events = Vec::new();
            let session =
                Session::resume(record, &mut app.keeping.borrow_mut().files, &mut events)?;
            app.play_here(session, events, dice)?;
        } else if let (Some(player), Some(opponent)) = (setup.player, setup.opponent) {
            let (rules, mark) = (setup.rules, setup.mark);
            app.start(StartGame {
                rules,
                player,
                opponent,
                mark,
            })?;
        }
        Ok(app)
    }

    /// A screen for so many games at a server.
    pub fn visiting(visit: Visit, games: Option<NonZeroU32>, palette: Palette) -> Result<Self> {
        let settings = Settings {
            setup: Setup {
                games,
                ..Setup::default()
            },
            voice: Default::default(),
            palette,
            thinking: Thinking::for_at_most(Duration::ZERO),
            dice: Dice::seeded(0),
        };
        let mut app = Self::new(settings, Keeping::default())?;
        let outbox = app.outbox();
        let line = Line::open(visit, move |news| drop(outbox.send(Message::News(news))))?;
        app.server = Some((Rc::new(line), String::new()));
        Ok(app)
    }

    /// Takes in a key or a click.
    pub fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.press(key)?,
            Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(Point::new(mouse.column, mouse.row))?;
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
        if let Some(playing) = &mut self.playing {
            playing.shown();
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
        match (message, &mut self.playing) {
            (Message::Input(input), _) => self.input(input)?,
            (Message::Found(work, answer), Some(playing)) => playing.found(&work, answer)?,
            (Message::Found(..), None) => {}
            (Message::News(news), _) => self.hear(news)?,
            (Message::Job(job), _) => self.job = Some(job),
            (Message::Ended(exit), _) => self.exit = Some(exit),
            (Message::Failed(error), _) => return Err(error),
        }
        Ok(())
    }

    fn hear(&mut self, mut news: News) -> Result<()> {
        let Some((line, words)) = &mut self.server else {
            return Ok(());
        };
        match &mut news {
            News::Over(ending @ Err(_)) => return mem::replace(ending, Ok("")).map(drop),
            News::Change(change) => {
                let games = self.settings.setup.games;
                let left = games.and_then(|games| {
                    NonZeroU32::new(
                        games
                            .get()
                            .saturating_sub(change.contest.earlier_score().games()),
                    )
                });
                change.contest = change.contest.clone().lasting(left);
                if let (None, Some(scene)) = (
                    &self.playing,
                    Scene::new(self.settings.voice, change.contest.clone()),
                ) {
                    self.playing = Some(MatchScreen::new(
                        scene,
                        Referee::Server(Rc::clone(line)),
                        Vec::new(),
                    ));
                }
            }
            news => *words = format!("{}\n\nq quits.", news.words().unwrap_or_default()),
        }
        self.playing
            .iter_mut()
            .zip([news])
            .for_each(|(playing, news)| playing.hear(news));
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) -> Result<()> {
        let is_fresh = key.kind == KeyEventKind::Press;
        // Raw mode turns Ctrl-C into a key. Ctrl with Alt is how Windows reports AltGr.
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
            if key.code.is_char('c') {
                self.exit = Some(Exit::Signal(SIGINT));
            } else if key.code.is_char('z') {
                self.job = Some(Job::StopAll);
            }
            return Ok(());
        }
        let Some(playing) = &mut self.playing else {
            return self.choose(key.code);
        };
        let (game, is_yes) = (
            playing.scene.game(),
            matches!(key.code.as_char(), Some('y' | 'Y')),
        );
        let command = Command::of(key, game.board().size());
        let command = command.filter(|&it| it != Command::StartScreen || self.server.is_none());
        let has_begun =
            !game.moves().is_empty() || command == Some(Command::Resign) || self.server.is_some();
        let would_end_it =
            !game.is_over() && has_begun && command.and_then(Command::question).is_some();
        let command = match playing.scene.confirming.take() {
            Some(confirmed) if is_yes => Some(confirmed),
            Some(_) => return Ok(()),
            None if would_end_it && !self.shows_help => {
                playing.scene.confirming = command;
                return Ok(());
            }
            None => command,
        };
        match command {
            _ if self.shows_help => self.shows_help = !is_fresh,
            Some(Command::Quit) => self.exit = Some(Exit::Quit),
            Some(Command::Help) => self.shows_help = true,
            Some(Command::StartScreen) => {
                self.left = self.playing.take().and_then(|it| it.referee.into_session());
            }
            command
                if is_fresh
                    && playing.is_done()
                    && !matches!(command, Some(Command::Undo | Command::Save)) =>
            {
                self.exit = Some(Exit::Quit);
            }
            command => self.command(|_| command)?,
        }
        Ok(())
    }

    fn click(&mut self, point: Point) -> Result<()> {
        let question = self
            .playing
            .as_mut()
            .and_then(|it| it.scene.confirming.take());
        if !mem::take(&mut self.shows_help) && question.is_none() {
            self.command(|plan| plan.grid.cell_at(point).map(Command::Play))?;
        }
        Ok(())
    }

    /// Passes a command on, unless the board is out of sight: nobody should move blind.
    fn command(&mut self, command: impl FnOnce(Plan) -> Option<Command>) -> Result<()> {
        if let Some(playing) = &mut self.playing
            && let Some(plan) = Plan::of(self.area, playing.scene.game().board().size())
            && let Some(command) = command(plan)
        {
            playing.command(command)?;
        }
        Ok(())
    }

    fn choose(&mut self, key: KeyCode) -> Result<()> {
        let has_form = self.server.is_none();
        if key == KeyCode::Esc || (key.is_char('q') && !(has_form && self.form.is_typing())) {
            self.exit = Some(Exit::Quit);
        } else if let Some(start) = self.form.press(key).filter(|_| has_form) {
            self.start(start)?;
        }
        Ok(())
    }

    fn start(&mut self, start: StartGame) -> Result<()> {
        let mut coin = self.settings.dice.split();
        let dice = coin.split();
        let mut events = Vec::new();
        let mut keeping = self.keeping.borrow_mut();
        let session = match self.left.take() {
            Some(mut session) => {
                session.start_another(start, &mut coin, &mut keeping.files, &mut events)?;
                session
            }
            None => Session::start(start, &mut coin, &mut keeping.files, &mut events)?,
        };
        drop(keeping);
        self.play_here(session, events, dice)
    }

    fn play_here(&mut self, session: Session, events: Vec<Event>, dice: Dice) -> Result<()> {
        let session = session.lasting(self.settings.setup.games);
        let scene = Scene::new(self.settings.voice, session.contest().clone());
        let referee = Referee::Here {
            session: Box::new(session),
            searcher: Searcher::start(self.settings.thinking.time, dice, self.outbox())?,
            keeping: Rc::clone(&self.keeping),
        };
        self.playing = scene.map(|scene| MatchScreen::new(scene, referee, events));
        Ok(())
    }

    fn draw(&self, frame: &mut Frame) {
        match (&self.playing, &self.server) {
            (Some(playing), _) => draw::table(frame, &playing.scene),
            (None, Some((_, words))) => draw::words(frame, words),
            (None, None) => {
                let reminder = &self.keeping.borrow().reminder;
                draw::start(frame, &self.form, self.settings.voice, reminder.as_deref())
            }
        }
        if self.shows_help {
            draw::help(frame);
        }
        draw::limit_to(frame, self.settings.palette);
    }
}
