//! Drives the interactors themselves, on a thread of their own, with channels for their boundaries.

use std::num::NonZeroU32;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tictactoe::adapters::computer::{Coach, Computer, Seats, Thinking};
use tictactoe::adapters::notation::{mark_symbol, player_label, read_player, read_request, rows};
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::storage::records::{self, Files, MatchFile};
use tictactoe::boundaries::{Event, InputSource, Presenter, Question, Request, Why};
use tictactoe::entities::{Mark, PerMark, Record};
use tictactoe::interactors::{PlayMatch, Setup, Stop};

use super::typist::Sitting;
use crate::driver::Table;
use crate::steps::Reason;
use crate::view::{Exit, Outcome, View};

struct Interactors {
    lines: Sender<Vec<u8>>,
    events: Receiver<Event>,
    game: Option<JoinHandle<Result<Exit>>>,
}

struct Keyboard(Receiver<Vec<u8>>);

impl InputSource for Keyboard {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        Ok(self.0.recv().ok().map(|line| read_request(&line, question)))
    }
}

struct Screen(Sender<Event>);

impl Presenter for Screen {
    fn present(&mut self, event: Event) -> Result<()> {
        self.0.send(event).ok().context("The scenario has ended.")
    }
}

pub fn open(table: &Table) -> Result<Box<dyn Sitting>> {
    let (lines, typed) = channel();
    let (shown, events) = channel();
    let table = table.clone();
    let game = thread::spawn(move || play(&table, Keyboard(typed), Screen(shown)));
    Ok(Box::new(Interactors {
        lines,
        events,
        game: Some(game),
    }))
}

impl Sitting for Interactors {
    fn type_line(&mut self, line: &[u8]) -> Result<()> {
        Ok(self.lines.send(line.to_vec())?)
    }

    fn listen(&mut self, view: &mut View) -> Result<()> {
        for event in &self.events {
            see(view, &event);
            if view.question.is_some() {
                return Ok(());
            }
        }
        let ended = self.game.take().context("The game has ended.")?.join();
        view.exit = Some(ended.map_err(|_| anyhow!("The game panicked. See above."))??);
        Ok(())
    }
}

fn play(table: &Table, keyboard: Keyboard, mut screen: Screen) -> Result<Exit> {
    let mut dice = Dice::seeded(table.seed);
    let thinking = Thinking::for_at_most(Duration::from_secs(1));
    let mut seats = Seats {
        people: keyboard,
        computer: Computer::new(dice.split(), thinking.clone()),
    };
    let mut coach = Coach::new(thinking);
    let (setup, (mut files, resumed)) = (setup(table)?, records(table)?);
    let mut sitting = PlayMatch::new(&mut seats, &mut screen, &mut dice).advised_by(&mut coach);
    let played = match resumed {
        Some(record) => sitting.resume(record, setup.games, &mut files),
        None if files.chosen.is_some() => sitting.run_and_save(setup, &mut files),
        None => sitting.run(setup),
    };
    match played {
        Ok(()) | Err(Stop::Quit) => Ok(Exit::Success),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Ok(Exit::Failure),
    }
}

pub fn setup(table: &Table) -> Result<Setup> {
    let mut setup = Setup::default();
    setup.rules = table.rules;
    setup.games = table.games_left().and_then(NonZeroU32::new);
    if let Some(PerMark { x, o }) = &table.players {
        setup.player = Some(read_player(x)?);
        setup.opponent = Some(read_player(o)?);
        setup.mark = Some(Mark::X);
    }
    Ok(setup)
}

/// Where the match is kept, and the games to go on from.
pub fn records(table: &Table) -> Result<(Files, Option<Record>)> {
    let mut files = Files::default();
    files.chosen = table.save_to.as_deref().map(MatchFile::new).transpose()?;
    let resumed = table.resumed.as_ref();
    let record = resumed.map(|saved| records::read(&saved.record, None));
    Ok((files, record.transpose()?))
}

fn see(view: &mut View, event: &Event) {
    view.go_past_the_question();
    match event {
        Event::Started { players, .. } => {
            view.keep_the_finished_game();
            view.begin(PerMark {
                x: player_label(&players.x),
                o: player_label(&players.o),
            });
        }
        Event::Asked(question) => view.question = Some(topic(question).to_owned()),
        Event::Undone(_) => view.forget_the_result(),
        Event::Helped(_) => view.shows_help = true,
        Event::Hinted(advice) => {
            // A scenario has one word for a block, as JSON has.
            let why = if advice.why == Why::BlockInVain {
                Why::Block
            } else {
                advice.why
            };
            view.hint = Some((advice.position.number(), why));
        }
        Event::Rejected(refusal) => view.refusal = Some((*refusal).into()),
        Event::Ended { game, .. } => {
            view.outcome = Some(game.status().winner().map_or(Outcome::Draw, Outcome::WonBy));
            view.winning_line = game
                .status()
                .cells()
                .iter()
                .map(|cell| cell.number())
                .collect();
        }
        Event::Scored { score, .. } => view.score = Some(*score),
        _ => {}
    }
    if let Event::Undone(game)
    | Event::Started { game, .. }
    | Event::Moved { game, .. }
    | Event::Ended { game, .. } = event
    {
        (view.board, view.turn) = (rows(game.board()), game.to_move());
    }
    if let Some(line) = describe(event, view) {
        view.transcript += &format!("{line}\n");
    }
}

/// A line of the transcript, for an event that the view has taken in.
fn describe(event: &Event, view: &View) -> Option<String> {
    let PerMark { x, o } = &view.players;
    Some(match event {
        Event::Started { .. } => format!("Started: {x} is X, {o} is O"),
        Event::Asked(question) => format!("Asked: {}", topic(question)),
        Event::Moved { mark, position, .. } => {
            format!("Moved: {} on {}", mark_symbol(*mark), position.number())
        }
        Event::Undone(_) => format!("Undone: {}", view.board),
        Event::Helped(_) => "Helped".to_owned(),
        Event::Hinted(advice) => format!("Hinted: {}", advice.position.number()),
        Event::Rejected(refusal) => format!("Refused: {}", Reason((*refusal).into())),
        Event::Ended { .. } => format!("Ended: {}", view.state()),
        Event::Scored { score, .. } => format!(
            "Score: {x} {}, {o} {}, draws {}",
            score.wins.x, score.wins.o, score.draws
        ),
        _ => return None,
    })
}

fn topic(question: &Question) -> &'static str {
    match question {
        Question::Name | Question::Opponent(_) => "name",
        Question::Level => "level",
        Question::Mark(_) => "mark",
        Question::Move { .. } => "move",
        Question::Again => "again",
        _ => "something new",
    }
}
