//! Hands each message to whichever screen is showing.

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
use super::form::{Choice, Field, Form};
use super::keymap::command_for;
use super::local::Local;
use super::match_screen::MatchScreen;
use super::message::{Exit, Job, Message};
use super::play::Play;
use super::scene::Scene;
use super::settings::{Palette, Saves, Settings};
use crate::adapters::remote::{Kept, News, Notice, RemoteMatch, Signal, Visit};
use crate::adapters::wording::{Voice, printable};
use crate::boundaries::{Event, Found, Work};
use crate::interactors::{Session, Setup, StartGame};

/// The whole full-screen game but for the terminal, so that a test can bring its own.
#[derive(Debug)]
pub struct App {
    voice: Voice,
    palette: Palette,
    inbox: Receiver<Message>,
    outbox: Sender<Message>,
    play: Play,
    /// Outlives each match, so that the start screen remembers its choices.
    form: Form,
    /// What is said before a match: why the last one cannot go on, or whom it waits for.
    notice: Option<String>,
    /// `None` on the start screen, and until a server has a game.
    playing: Option<MatchScreen>,
    shows_help: bool,
    /// The screen as last drawn, which is what a click was aimed at.
    area: Rect,
    exit: Option<Exit>,
    /// What the shell wants, until the terminal has seen to it.
    pub(super) job: Option<Job>,
}

impl App {
    /// The start screen, or a game if one is resumed or the settings name both players.
    pub fn new(settings: Settings, saves: Saves) -> Result<Self> {
        let (outbox, inbox) = mpsc::channel();
        let setup = settings.setup;
        let mut form = Form::new(&setup);
        form.last = saves.last.as_ref().map(|last| last.contest.clone());
        let mut local = Local {
            files: saves.files,
            scenario: saves.scenario,
            offered: saves.last.map(|last| last.path),
            games: setup.games,
            time: settings.thinking.time,
            dice: settings.dice,
            outbox: outbox.clone(),
            session: None,
            searcher: None,
        };
        let events = match (saves.resumed, setup.player, setup.opponent) {
            (Some(record), _, _) => local.resume(record)?,
            (None, Some(player), Some(opponent)) => local.start(StartGame {
                rules: setup.rules,
                player,
                opponent,
                mark: setup.mark,
            })?,
            (None, _, _) => Vec::new(),
        };
        let play = Play::Local(Box::new(local));
        let mut app = Self {
            voice: settings.voice,
            form,
            notice: saves.notice,
            ..Self::plain(play, settings.palette, outbox, inbox)
        };
        app.show(events);
        app.say_what_was_not_read();
        Ok(app)
    }

    /// A screen for a match at a server.
    pub fn joining(visit: Visit, kept: Kept, palette: Palette) -> Result<Self> {
        let (outbox, inbox) = mpsc::channel();
        let sender = outbox.clone();
        let tell = move |signal| drop(sender.send(Message::Line(signal)));
        let (remote, news) = RemoteMatch::open(visit, kept, tell)?;
        let mut app = Self::plain(Play::Remote(Box::new(remote)), palette, outbox, inbox);
        app.show_news(news);
        Ok(app)
    }

    fn plain(
        play: Play,
        palette: Palette,
        outbox: Sender<Message>,
        inbox: Receiver<Message>,
    ) -> Self {
        Self {
            voice: Voice::Plain,
            palette,
            inbox,
            outbox,
            play,
            form: Form::new(&Setup::default()),
            notice: None,
            playing: None,
            shows_help: false,
            area: Rect::ZERO,
            exit: None,
            job: None,
        }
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

    /// Whether a match on this machine waits for a search, whose answer will change the screen.
    pub fn is_searching(&self) -> bool {
        let Play::Local(local) = &self.play else {
            return false;
        };
        local.session.as_ref().and_then(Session::due_work).is_some()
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

    /// Tries once more to save whatever is not on the disk.
    pub(super) fn finish_saving(&mut self) -> Result<()> {
        match &mut self.play {
            Play::Local(local) => local.files.finish(),
            Play::Remote(remote) => remote.finish_saving(),
        }
    }

    /// Ends because the player has said so, which resigns a game at a server.
    pub(super) fn quit(&mut self) {
        if let Play::Remote(remote) = &mut self.play {
            remote.quit();
        }
    }

    /// Ends without giving up a game at a server. Returns what the player should know of that.
    pub(super) fn interrupt(mut self) -> Option<String> {
        let Play::Remote(remote) = &mut self.play else {
            return None;
        };
        Some(remote.interrupt()?.words())
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Input(input) => self.input(input)?,
            Message::Found(work, found) => self.found(&work, found)?,
            Message::Line(signal) => self.hear(signal)?,
            Message::Job(job) => self.job = Some(job),
            Message::Ended(exit) => self.exit = Some(exit),
            Message::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn found(&mut self, work: &Work, found: Found) -> Result<()> {
        // An answer that comes after its match has left the screen is not played.
        if let Play::Local(local) = &mut self.play
            && self.playing.is_some()
        {
            let events = local.handle_found(work, found)?;
            self.show(events);
        }
        Ok(())
    }

    fn hear(&mut self, signal: Signal) -> Result<()> {
        let Play::Remote(remote) = &mut self.play else {
            return Ok(());
        };
        let mut news = remote.hear(signal)?;
        // This screen asks nothing, so an offer need not wait.
        let ((), offer) =
            remote.feed(|follow, _, presenter| follow.present_delayed_offer(presenter))?;
        news.extend(offer);
        self.show_news(news);
        Ok(())
    }

    fn show_news(&mut self, news: Vec<News>) {
        for item in news {
            match item {
                News::Event(event) => self.show(vec![event]),
                // The clock is always in sight here.
                News::Notice(Notice::Time(_)) => {}
                News::Notice(notice) => self.say(notice.words()),
            }
        }
        if let Some(playing) = &mut self.playing {
            playing.scene.set_time(self.play.time());
        }
    }

    /// Shows what has happened in the match, which comes onto the screen if it is not there yet.
    fn show(&mut self, events: Vec<Event>) {
        if self.playing.is_none()
            && let Some((contest, _)) = self.play.view()
        {
            self.playing = Scene::new(self.voice, contest.clone()).map(MatchScreen::new);
        }
        if let Some(playing) = &mut self.playing {
            playing.follow(events, &self.play);
        }
    }

    fn say_what_was_not_read(&mut self) {
        if let Play::Local(local) = &mut self.play
            && let Some(notice) = local.files.notice.take()
        {
            self.say(notice);
        }
    }

    fn say(&mut self, words: String) {
        match &mut self.playing {
            Some(playing) => {
                // The match may have changed with no event: it ends when the opponent deserts it.
                playing.follow(Vec::new(), &self.play);
                playing.scene.notice = words;
            }
            None => self.notice = Some(words),
        }
    }

    fn press(&mut self, key: KeyEvent) -> Result<()> {
        // Raw mode turns Ctrl-C into a key. Ctrl with Alt is how Windows reports AltGr.
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
            self.press_with_control(key.code);
            return Ok(());
        }
        let Some(playing) = &mut self.playing else {
            return self.press_before_a_match(key.code);
        };
        let is_held = key.kind == KeyEventKind::Repeat;
        if self.shows_help {
            // The key that opened the list must not close it again by being held.
            self.shows_help = is_held;
            return Ok(());
        }
        if playing.types_a_cell(key.code) {
            return Ok(());
        }
        if let Some(command) = playing.scene.confirming.take() {
            let is_yes = matches!(key.code, KeyCode::Char('y' | 'Y'));
            return if is_yes { self.obey(command) } else { Ok(()) };
        }
        let command = command_for(key, &playing.scene);
        if playing.is_done() && !is_held && !is_of_use_at_the_end(command.as_ref(), &playing.scene)
        {
            return self.obey(Command::Quit);
        }
        match command {
            Some(command) if playing.should_confirm(&command, &self.play) => {
                playing.scene.confirming = Some(command);
            }
            Some(command) => self.obey(command)?,
            None => {}
        }
        Ok(())
    }

    fn press_with_control(&mut self, key: KeyCode) {
        if key.is_char('c') {
            self.exit = Some(Exit::Signal(SIGINT));
        } else if key.is_char('z') {
            self.job = Some(Job::StopAll);
        }
    }

    fn press_before_a_match(&mut self, key: KeyCode) -> Result<()> {
        let is_typing_a_name = matches!(self.play, Play::Local(_)) && self.form.is_typing();
        if key == KeyCode::Esc || (key.is_char('q') && !is_typing_a_name) {
            self.exit = Some(Exit::Quit);
        } else if let Play::Local(local) = &mut self.play
            && let Some(choice) = self.form.press(key)
        {
            let events = match choice {
                Choice::Start(start) => local.start(start)?,
                Choice::GoOn => match local.go_on() {
                    Ok(events) => events,
                    Err(error) => {
                        self.form.last = None;
                        self.form.focus = Field::Name;
                        self.notice = Some(printable(&format!("{error:#}")));
                        return Ok(());
                    }
                },
            };
            self.show(events);
            self.say_what_was_not_read();
        }
        Ok(())
    }

    fn click(&mut self, point: Point) -> Result<()> {
        let Some(playing) = &mut self.playing else {
            return Ok(());
        };
        // A click that closes the list of keys, or a question, does nothing more.
        if self.shows_help || playing.scene.confirming.is_some() {
            self.shows_help = false;
            playing.scene.confirming = None;
            return Ok(());
        }
        match self.plan().and_then(|plan| plan.grid.cell_at(point)) {
            Some(position) => self.obey(Command::Play(position)),
            None => Ok(()),
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Quit => self.exit = Some(Exit::Quit),
            Command::Help => self.shows_help = true,
            Command::StartScreen => {
                self.playing = None;
                self.notice = None;
                if let Play::Local(local) = &mut self.play {
                    local.stop();
                    self.form.last = local.contest().cloned();
                }
            }
            Command::Step { .. }
            | Command::Confirm
            | Command::Play(_)
            | Command::Intent(_)
            | Command::Claim => {
                // Nobody should move blind, so the board must be in sight.
                if self.plan().is_some()
                    && let Some(playing) = &mut self.playing
                {
                    playing.command(command, &mut self.play)?;
                }
            }
        }
        Ok(())
    }

    /// Where the board is on the screen, if there is room for it.
    fn plan(&self) -> Option<Plan> {
        let game = self.playing.as_ref()?.scene.game();
        Plan::of(self.area, game.board().size())
    }

    fn draw(&self, frame: &mut Frame) {
        let notice = self.notice.as_deref();
        match (&self.playing, &self.play) {
            (Some(playing), _) => {
                draw::table(frame, &playing.scene);
                if self.shows_help {
                    draw::help(frame, &playing.scene);
                }
            }
            (None, Play::Local(_)) => draw::start(frame, &self.form, self.voice, notice),
            (None, Play::Remote(_)) => {
                draw::words(
                    frame,
                    &format!("{}\n\nq quits.", notice.unwrap_or_default()),
                );
            }
        }
        draw::limit_to(frame, self.palette);
    }
}

/// After the last game, any key leaves but these.
fn is_of_use_at_the_end(command: Option<&Command>, scene: &Scene) -> bool {
    if let Some(Command::Intent(intent)) = command {
        return scene.situation().allows(intent);
    }
    matches!(command, Some(Command::Help | Command::StartScreen))
}
