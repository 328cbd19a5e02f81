//! Typed lines at a server's table. The opponent can act at any time, so it waits on lines and news together.

use std::io::{self, BufRead};
use std::num::NonZeroU32;
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::thread;

use anyhow::{Context, Result, bail};

use super::Lines;
use crate::adapters::notation::read_request;
use crate::adapters::remote::{Client, News, Notice, Signal, Visit};
use crate::boundaries::{Presenter, Question, Request};
use crate::interactors::follow::{Flow, Prompter};

const HELP: &str =
    "Type a move on your turn, claim if your opponent's time is up, resign, or quit.";

/// `tictactoe join`, for a player who types.
pub struct Join<'a> {
    /// Shows the game.
    pub presenter: &'a mut dyn Presenter,
    /// Shows the news that is no event.
    pub announce: &'a dyn Fn(&Notice) -> Result<()>,
    /// Shows what can be typed.
    pub help: &'a dyn Fn(&str) -> Result<()>,
    /// So many games are played without asking.
    pub games: Option<NonZeroU32>,
    /// A person's lines count at once. A script's wait until they are asked for.
    pub is_live: bool,
}

enum Arrival {
    Signal(Signal),
    /// The next line is read only once this one has been dealt with.
    Typed(io::Result<Typed>),
}

enum Typed {
    Claim,
    Line(Vec<u8>),
    End,
}

impl Join<'_> {
    /// Plays until either player has had enough.
    pub fn play(mut self, visit: Visit, input: impl BufRead + Send + 'static) -> Result<()> {
        let (sender, arrivals) = channel();
        let read_on = read_lines(input, sender.clone())?;
        let tell = move |signal| drop(sender.send(Arrival::Signal(signal)));
        let mut client = Client::open(visit, self.games, tell)?;
        let mut prompter = Prompter::default();
        let mut held = None;
        while client.feed(|follow| prompter.ask(follow, self.presenter))? == Flow::GoOn {
            if let Some(typed) = held.take_if(|typed| self.is_due(typed, &client, &prompter)) {
                if self.obey(typed, &mut client, &mut prompter)? == Flow::Stop {
                    break;
                }
                read_on.send(()).ok();
                continue;
            }
            match arrivals.recv()? {
                Arrival::Signal(signal) => self.show(client.hear(signal)?)?,
                Arrival::Typed(typed) => held = Some(typed.context("cannot read the input")?),
            }
        }
        Ok(())
    }

    fn show(&mut self, news: Vec<News>) -> Result<()> {
        for item in news {
            match item {
                News::Event(event) => self.presenter.present(event)?,
                News::Notice(notice) => (self.announce)(&notice)?,
            }
        }
        Ok(())
    }

    /// Whether to act on a line now. A claim is for the opponent's turn, when nothing is asked.
    fn is_due(&self, typed: &Typed, client: &Client, prompter: &Prompter) -> bool {
        match typed {
            _ if self.is_live => true,
            Typed::Claim => client.follow().is_up_to_date(),
            Typed::Line(_) | Typed::End => prompter.open_question().is_some(),
        }
    }

    fn obey(&mut self, typed: Typed, client: &mut Client, prompter: &mut Prompter) -> Result<Flow> {
        let overtaken = prompter.take_overtaken();
        let line = match typed {
            Typed::Line(line) => line,
            Typed::Claim => {
                client.feed(|follow| prompter.claim(follow, self.presenter))?;
                return Ok(Flow::GoOn);
            }
            Typed::End if prompter.open_question() == Some(&Question::Again) => {
                return Ok(Flow::Stop);
            }
            Typed::End => {
                bail!("the input ended before the game did; to leave in mid-game, use quit")
            }
        };
        // A script writes a line for each question, even for one that has been overtaken.
        if let Some(question) = overtaken
            && !self.is_live
            && matches!(read_request(&line, &question), Request::Move(_))
        {
            return Ok(Flow::GoOn);
        }
        // With nothing asked, only the words that fit any question mean something.
        let question = prompter.open_question().unwrap_or(&Question::Again);
        let mut request = read_request(&line, question);
        if request == Request::Help {
            (self.help)(HELP)?;
            request = Request::Blank;
        }
        client.feed(|follow| prompter.answer(request, follow, self.presenter))
    }
}

/// Sends the first line, and one more for each `()` that it is given.
fn read_lines(
    input: impl BufRead + Send + 'static,
    out: Sender<Arrival>,
) -> Result<SyncSender<()>> {
    let (read_on, permits) = sync_channel(1);
    let mut lines = Lines::new(input);
    thread::Builder::new().spawn(move || {
        loop {
            let typed = lines.next().transpose().map(classify);
            if out.send(Arrival::Typed(typed)).is_err() || permits.recv().is_err() {
                break;
            }
        }
    })?;
    Ok(read_on)
}

fn classify(line: Option<Vec<u8>>) -> Typed {
    match line {
        None => Typed::End,
        Some(line) if line.trim_ascii().eq_ignore_ascii_case(b"claim") => Typed::Claim,
        Some(line) => Typed::Line(line),
    }
}
