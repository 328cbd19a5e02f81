//! Drives the interactors themselves, with the scripted input source and the recording presenter.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::Result;
use tictactoe::adapters::computer::{Coach, Computer, Seats, Thinking};
use tictactoe::adapters::notation::{player_label, read_player, rows};
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::scripted::{Recorder, Script};
use tictactoe::adapters::storage::records::{self, Files, MatchFile};
use tictactoe::boundaries::{Event, Question};
use tictactoe::entities::{Mark, PerMark, Record};
use tictactoe::interactors::{PlayMatch, Setup, Stop};

use crate::driver::Table;
use crate::view::{Exit, Outcome, View};

pub fn replay(table: &Table, lines: &[Vec<u8>]) -> Result<(View, usize)> {
    let mut recorder = Recorder::default();
    let mut dice = Dice::seeded(table.seed);
    let thinking = Thinking::for_at_most(Duration::from_secs(1));
    let mut seats = Seats {
        people: Script::new(lines),
        computer: Computer::new(dice.split(), thinking.clone()),
    };
    let mut coach = Coach::new(thinking);
    let (setup, (mut files, resumed)) = (setup(table)?, records(table)?);
    let mut sitting = PlayMatch::new(&mut seats, &mut recorder, &mut dice).advised_by(&mut coach);
    let played = match resumed {
        Some(record) => sitting.resume(record, setup.games, &mut files),
        None if files.chosen.is_some() => sitting.run_and_save(setup, &mut files),
        None => sitting.run(setup),
    };
    let exit = match played {
        Ok(()) | Err(Stop::Quit) => Exit::Success,
        Err(Stop::Failed(error)) => return Err(error),
        Err(_) => Exit::Failure,
    };
    let asked = recorder
        .events()
        .iter()
        .filter(|event| matches!(event, Event::Asked(_)));
    Ok((view(&recorder, exit), asked.count()))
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

fn view(recorder: &Recorder, exit: Exit) -> View {
    let mut view = View {
        transcript: recorder.transcript(),
        exit: Some(exit),
        ..View::default()
    };
    for event in recorder.events() {
        view.go_past_the_question();
        match event {
            Event::Started { players, .. } => {
                view.begin(PerMark {
                    x: player_label(&players.x),
                    o: player_label(&players.o),
                });
            }
            Event::Asked(question) => view.question = Some(topic(question).to_owned()),
            Event::Undone(_) => view.forget_the_result(),
            Event::Helped(_) => view.shows_help = true,
            Event::Hinted(advice) => view.hint = Some((advice.position.number(), advice.why)),
            Event::Rejected(refusal) => view.refusal = Some(*refusal),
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
    }
    if let Some(game) = recorder.game() {
        (view.board, view.turn) = (rows(game.board()), game.to_move());
    }
    view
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
