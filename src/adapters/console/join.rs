//! Typed lines at a server's table. The opponent can act at any time, so it waits on lines and news together.

use std::ffi::c_int;
use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::{Result, bail};
use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

use super::NearMiss;
use super::editor::Keyed;
use super::typing::{Keyboard, Typing};
use crate::adapters::ending;
use crate::adapters::notation::read_request;
use crate::adapters::remote::{Kept, News, Notice, RemoteMatch, Signal, Visit};
use crate::boundaries::{Presenter, Question, Request};
use crate::online::follow::{Flow, Prompter};

const HELP: &str = "Type a move on your turn, claim if your opponent's time is up, resign,\n\
                    save to keep the match in a file, board to see it again, or quit to leave.";

/// `tictactoe join`, for a player who types.
pub struct Join<'a> {
    /// Shows the game.
    pub presenter: &'a mut dyn Presenter,
    /// Shows the news that is no event.
    pub announce: &'a dyn Fn(&Notice) -> Result<()>,
    /// Shows what can be typed.
    pub help: &'a dyn Fn(&str) -> Result<()>,
    /// Tells the presenter which word a mistyped line was near to.
    pub near_miss: NearMiss,
    /// A person's lines count at once. A script's wait until they are asked for.
    pub is_live: bool,
    /// Whether to ask before `quit` resigns a game. Scripts and programs are never asked.
    pub asks_first: bool,
}

enum Arrival {
    Signal(Signal),
    /// The next line is read only once this one has been dealt with.
    Keyed(Result<Keyed>),
    /// The program has been told to end, by this signal.
    #[cfg_attr(not(unix), expect(dead_code))]
    Ended(c_int),
}

enum Typed {
    Claim,
    Line(Vec<u8>),
    End,
}

impl Join<'_> {
    /// Plays until either player has had enough.
    ///
    /// After a signal or Ctrl-C this does not return: once it has taken leave of the server, the
    /// program dies of that signal, so that a shell or a script can tell.
    pub fn play(mut self, visit: Visit, kept: Kept, keyboard: Keyboard) -> Result<()> {
        let (sender, arrivals) = channel();
        let (mut remote, news) = RemoteMatch::open(visit, kept, post(&sender, Arrival::Signal))?;
        #[cfg(unix)]
        listen_for_signals(post(&sender, Arrival::Ended))?;
        self.show(news)?;
        let typing = Typing::start(keyboard, post(&sender, Arrival::Keyed))?;
        let played = self.play_until_a_signal(&mut remote, typing, &arrivals);
        if let Some(signal) = ending::both(played, remote.finish_saving())? {
            emulate_default_handler(signal)?;
        }
        Ok(())
    }

    /// Dropping `typing` at the end gives the terminal back.
    fn play_until_a_signal(
        &mut self,
        remote: &mut RemoteMatch,
        typing: Typing,
        arrivals: &Receiver<Arrival>,
    ) -> Result<Option<c_int>> {
        let mut prompter = if self.asks_first {
            Prompter::for_a_person()
        } else {
            Prompter::default()
        };
        let mut held = None;
        let signal = loop {
            let (flow, news) =
                remote.feed(|follow, _, presenter| prompter.ask(follow, presenter))?;
            self.show(news)?;
            if flow == Flow::Stop {
                remote.quit();
                return Ok(None);
            }
            if let Some(typed) = held.take_if(|typed| self.is_due(typed, remote, &prompter)) {
                match self.obey(typed, remote, &mut prompter)? {
                    Flow::GoOn => {}
                    Flow::Confirm => (self.announce)(&Notice::QuittingResigns)?,
                    Flow::StepAway => {
                        self.step_away(remote);
                        return Ok(None);
                    }
                    Flow::Stop => {
                        remote.quit();
                        return Ok(None);
                    }
                }
                typing.read_on();
                continue;
            }
            match arrivals.recv()? {
                Arrival::Signal(signal) => self.show(remote.hear(signal)?)?,
                Arrival::Keyed(keyed) => match keyed? {
                    Keyed::Line(line) => held = Some(classify(line)),
                    Keyed::End => held = Some(Typed::End),
                    Keyed::Interrupt => break SIGINT,
                },
                Arrival::Ended(signal) => break signal,
            }
        };
        self.step_away(remote);
        Ok(Some(signal))
    }

    /// Leaves without giving up the game, and says how to come back to it.
    fn step_away(&self, remote: &mut RemoteMatch) {
        if let Some(notice) = remote.interrupt() {
            // There may be no terminal left to write to.
            (self.announce)(&notice).ok();
        }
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
    fn is_due(&self, typed: &Typed, remote: &RemoteMatch, prompter: &Prompter) -> bool {
        match typed {
            _ if self.is_live => true,
            Typed::Claim => remote.follow().is_up_to_date(),
            Typed::Line(_) | Typed::End => prompter.open_question().is_some(),
        }
    }

    fn obey(
        &mut self,
        typed: Typed,
        remote: &mut RemoteMatch,
        prompter: &mut Prompter,
    ) -> Result<Flow> {
        let overtaken = prompter.take_overtaken();
        let line = match typed {
            Typed::Line(line) => line,
            Typed::Claim => {
                let ((), news) =
                    remote.feed(|follow, _, presenter| prompter.claim(follow, presenter))?;
                self.show(news)?;
                return Ok(Flow::GoOn);
            }
            Typed::End if prompter.open_question() == Some(&Question::Again) => {
                return Ok(Flow::StepAway);
            }
            Typed::End => {
                self.step_away(remote);
                bail!("the input ended before the game did, which does not resign it")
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
        self.near_miss.note(&line, question);
        let mut request = read_request(&line, question);
        if request == Request::Help {
            (self.help)(HELP)?;
            request = Request::Blank;
        }
        let (flow, news) = remote
            .feed(|follow, store, presenter| prompter.answer(request, follow, store, presenter))?;
        self.show(news)?;
        Ok(flow)
    }
}

/// A way for another thread to put something in the queue.
fn post<T>(sender: &Sender<Arrival>, wrap: fn(T) -> Arrival) -> impl Fn(T) + Send + use<T> {
    let sender = sender.clone();
    move |item| drop(sender.send(wrap(item)))
}

#[cfg(unix)]
fn listen_for_signals(tell: impl Fn(c_int) + Send + 'static) -> Result<()> {
    use anyhow::Context;
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::adapters::nohup::is_under_nohup;

    let mut heeded = vec![SIGINT, SIGTERM];
    if !is_under_nohup() {
        heeded.push(SIGHUP);
    }
    let mut signals = Signals::new(heeded).context("cannot listen for signals")?;
    std::thread::Builder::new().spawn(move || {
        let mut signals = signals.forever();
        if let Some(first) = signals.next() {
            tell(first);
        }
        // If the first has not ended the program, it is stuck, as on a pipe that nobody reads.
        signals.next().map(emulate_default_handler)
    })?;
    Ok(())
}

fn classify(line: Vec<u8>) -> Typed {
    if line.trim_ascii().eq_ignore_ascii_case(b"claim") {
        Typed::Claim
    } else {
        Typed::Line(line)
    }
}
