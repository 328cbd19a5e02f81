//! The bots in their seats: they hear the events of their games, and answer for their own turns.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result};

use super::forfeit::{Fault, Forfeit};
use super::{Bot, process::Process};
use crate::adapters::programs::Piped;
use crate::adapters::{json, notation};
use crate::boundaries::{Event, InputSource, Presenter, Question, Request};
use crate::entities::{Board, Mark, Name, PerMark, Player, Refusal, Size};

/// The bots that may be asked to play. Only those of the current match are running.
pub struct Bots {
    seats: RefCell<Vec<Seat>>,
    time: Duration,
    on_forfeit: Box<dyn Fn(Forfeit)>,
    pair: RefCell<Option<PerMark<Player>>>,
    /// Kept in case the core refuses it, for the report.
    last_answer: RefCell<Option<Answer>>,
}

/// What came back from a bot that was asked about this board.
struct Answer {
    name: Name,
    board: Board,
    line: Result<Vec<u8>, Fault>,
}

struct Seat {
    bot: Bot,
    /// The running program, or the fault to answer with for want of one.
    process: Result<Process, Fault>,
}

/// An input source or a presenter, with the bots added to it.
pub struct WithBots<'a, T: ?Sized> {
    bots: &'a Bots,
    others: &'a mut T,
}

impl Bots {
    /// Bots that have `think` and a quarter for a move. This fails if one of them cannot be started.
    pub fn new(
        bots: &[Bot],
        think: Duration,
        on_forfeit: impl Fn(Forfeit) + 'static,
    ) -> Result<Self> {
        for bot in bots {
            let (name, program) = (bot.name.as_str(), &bot.words[0]);
            Piped::try_out(&bot.words).with_context(|| {
                format!("cannot start {program:?} for {name} (a script needs its interpreter first, as in \"python3 bot.py\", and a program in this folder needs ./)")
            })?;
        }
        let seat = |bot: &Bot| Seat {
            bot: bot.clone(),
            process: Err(Fault::Exited),
        };
        Ok(Self {
            seats: RefCell::new(bots.iter().map(seat).collect()),
            time: think.saturating_add(think / 4),
            on_forfeit: Box::new(on_forfeit),
            pair: RefCell::default(),
            last_answer: RefCell::default(),
        })
    }

    /// Adds the bots to everyone else's input source, or presenter. A game needs both done.
    pub fn beside<'a, T: ?Sized>(&'a self, others: &'a mut T) -> WithBots<'a, T> {
        WithBots { bots: self, others }
    }

    /// A process lasts for as long as the same two play, unless it forfeits.
    fn start_game(&self, players: &PerMark<Player>) {
        let is_playing = |player: &Player| [&players.x, &players.o].contains(&player);
        let last = self.pair.replace(Some(players.clone()));
        if !last.is_some_and(|last| is_playing(&last.x) && is_playing(&last.o)) {
            self.dismiss();
        }
        for Seat { bot, process } in self.seats.borrow_mut().iter_mut() {
            if process.is_err() && is_playing(&bot.player()) {
                *process =
                    Process::start(bot).map_err(|error| Fault::NotStarted(error.to_string()));
            }
        }
    }

    /// Stops the bot whose answer the core has refused, and reports what it did.
    fn forfeit(&self, mark: Mark, refusal: Refusal) {
        let Some(Answer { name, board, line }) = self.last_answer.take() else {
            return;
        };
        let mut seats = self.seats.borrow_mut();
        let seat = seats.iter_mut().find(|seat| seat.bot.name == name);
        let process = seat.and_then(|seat| seat.vacate().ok());
        (self.on_forfeit)(Forfeit {
            name,
            mark,
            board,
            fault: match line {
                Ok(line) => Fault::Answered(line, refusal),
                Err(fault) => fault,
            },
            stderr: process.map(Process::last_words).unwrap_or_default(),
        });
    }

    fn dismiss(&self) {
        let mut seats = self.seats.borrow_mut();
        let leaving = Vec::from_iter(seats.iter_mut().filter_map(|seat| seat.vacate().ok()));
        leaving.iter().for_each(|it| it.piped.program.close_input());
        leaving.iter().for_each(|it| it.piped.wait_a_moment());
    }
}

impl Drop for Bots {
    fn drop(&mut self) {
        self.dismiss();
    }
}

impl Seat {
    fn tell(&self, event: &Event) {
        if let Ok(process) = &self.process
            && let Some(line) = json::encode(event)
        {
            process.tell(&line);
        }
    }

    fn ask(&mut self, question: &Question, time: Duration) -> Result<Vec<u8>, Fault> {
        let process = self.process.as_mut().map_err(|fault| fault.clone())?;
        if let Some(line) = json::encode_question(question) {
            process.tell(&line);
        }
        process.answer(time)
    }

    fn vacate(&mut self) -> Result<Process, Fault> {
        std::mem::replace(&mut self.process, Err(Fault::Exited))
    }
}

impl<T: InputSource + ?Sized> InputSource for WithBots<'_, T> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let Question::Move {
            player: Player::Bot(name),
            game,
            ..
        } = question
        else {
            return self.others.answer(question);
        };
        let mut seats = self.bots.seats.borrow_mut();
        let seat = seats.iter_mut().find(|seat| seat.bot.name == *name);
        let seat = seat.with_context(|| format!("no command was given for {}", name.as_str()))?;
        let line = seat.ask(question, self.bots.time);
        let request = match &line {
            Ok(line) => read_move(line, game.board().size()),
            Err(Fault::Late(_)) => Request::Invalid(Refusal::TooLate),
            Err(_) => Request::Invalid(Refusal::Unreadable),
        };
        self.bots.last_answer.replace(Some(Answer {
            name: name.clone(),
            board: game.board().clone(),
            line,
        }));
        Ok(Some(request))
    }
}

/// A bot can write a move, and none of the words that a person can type.
fn read_move(line: &[u8], size: Size) -> Request {
    let position = notation::read_text(line).and_then(|text| notation::read_position(text, size));
    position.map_or_else(Request::Invalid, Request::Move)
}

impl<T: Presenter + ?Sized> Presenter for WithBots<'_, T> {
    /// The other player's prompts, hints and mistakes are no business of a bot's.
    fn present(&mut self, event: Event) -> Result<()> {
        if let Event::Started { players, .. } = &event {
            self.bots.start_game(players);
        }
        if let Event::Forfeited { mark, refusal } = event {
            self.bots.forfeit(mark, refusal);
        }
        if let Event::Started { .. }
        | Event::Moved { .. }
        | Event::Undone(_)
        | Event::Ended { .. }
        | Event::Scored { .. } = event
        {
            self.bots
                .seats
                .borrow()
                .iter()
                .for_each(|seat| seat.tell(&event));
        }
        self.others.present(event)
    }
}
