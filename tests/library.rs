//! A program written against the documented library, as someone outside the project would.
#![cfg(test)]

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use tictactoe::adapters::notation::{read_position, rows};
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::scripted::{FixedChance, Recorder, Script};
use tictactoe::boundaries::{
    Advice, Adviser, Event, InputSource, Intent, Mistake, Question, Request, Why,
};
use tictactoe::entities::{
    Concession, Game, Level, Mark, Match, Name, PerMark, Player, Position, Refusal, Rules, Score,
    Size,
};
use tictactoe::interactors::{Asker, PlayGame, PlayMatch, Setup, StartGame, Stop, TakeTurn, Undo};
use tictactoe::online::{
    AtTable, GameStore, Lobby, Moment, OnlineEvent, OpenTable, Secret, Table, TableId, Visitor,
    Wish,
};

/// Plays, advises and blames the first free cell.
struct FirstFree;

impl InputSource for FirstFree {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        Ok(match question {
            Question::Move { game, .. } => game.board().free_positions().next().map(Request::Move),
            _ => None,
        })
    }
}

impl Adviser for FirstFree {
    fn advise(&mut self, game: &Game) -> Option<Advice> {
        let position = game.board().free_positions().next()?;
        let why = Why::BestGuess;
        Some(Advice { position, why })
    }

    fn review(&mut self, game: &Game) -> Option<Mistake> {
        let (played, better) = (game.moves()[1], self.advise(game)?.position);
        Some(Mistake { played, better })
    }
}

#[derive(Default)]
struct Shelf(HashMap<TableId, Table>);

impl GameStore for Shelf {
    fn new_id(&mut self) -> TableId {
        TableId(self.0.len() as i64 + 1)
    }

    fn save(&mut self, table: &Table, _: Moment) -> Result<()> {
        let secret = |mark| table.token(mark).secret;
        let (x, o) = (secret(Mark::X), secret(Mark::O));
        let contest = table.contest();
        let (players, game) = (contest.players().clone(), contest.game().clone());
        let contest = Match::resumed(players, game, contest.earlier_score());
        let kept = Table::new(table.id(), contest, PerMark { x, o });
        self.0.insert(table.id(), kept);
        Ok(())
    }

    fn load(&mut self, id: TableId) -> Result<Option<Table>> {
        Ok(self.0.get(&id).cloned())
    }

    fn clear_before(&mut self, _: Moment) -> Result<()> {
        self.0.clear();
        Ok(())
    }
}

fn person(name: &str) -> Player {
    Player::Person(Name::new(name).unwrap())
}

fn cell(text: &str) -> Position {
    read_position(text, Size::default()).unwrap()
}

fn red_against_blue() -> Match {
    let start = StartGame {
        rules: Rules::default(),
        player: person("Red"),
        opponent: person("Blue"),
        mark: None,
    };
    start.run(&mut FixedChance(0), &mut Vec::new()).unwrap()
}

/// The name of each event's variant.
fn kinds(events: &[impl std::fmt::Debug]) -> String {
    let kind = |event| {
        let text = format!("{event:?}").replace("Match(", "");
        String::from_iter(text.chars().take_while(char::is_ascii_alphabetic))
    };
    Vec::from_iter(events.iter().map(kind)).join(" ")
}

#[test]
fn an_input_source_of_ones_own_plays_a_match() {
    let (mut setup, mut recorder) = (Setup::default(), Recorder::default());
    setup.player = Some(person("Red"));
    setup.opponent = Some(Player::Computer(Level::Easy));
    setup.mark = Some(Mark::X);
    setup.games = 3.try_into().ok();
    let mut dice = Dice::seeded(1);
    let played = PlayMatch::new(&mut FirstFree, &mut recorder, &mut dice).run(setup);
    assert!(played.is_ok());
    let wins = PerMark { x: 2, o: 1 };
    assert!(matches!(
        recorder.events().last(),
        Some(Event::Scored { score, players })
            if *score == Score { wins, draws: 0 } && players.x == person("Red")
    ));
}

#[test]
fn an_adviser_of_ones_own_gives_hints_and_reviews() {
    let (mut contest, mut events) = (red_against_blue(), Vec::new());
    let mut script = Script::new(["1", "4", "2", "9", "undo", "hint", "5", "3"]);
    PlayGame::new(&mut script, &mut events)
        .advised_by(&mut FirstFree)
        .run(&mut contest)
        .unwrap();
    events.retain(|event| !matches!(event, Event::Asked(_)));
    assert_eq!(
        kinds(&events),
        "Moved Moved Moved Moved Undone Hinted Moved Moved Ended Scored Reviewed"
    );
}

#[test]
fn without_an_adviser_a_hint_is_unreadable() {
    let (mut script, mut events) = (Script::new(["hint"]), Vec::new());
    let played = PlayGame::new(&mut script, &mut events).run(&mut red_against_blue());
    assert!(matches!(played, Err(Stop::InputEnded)));
    assert_eq!(events[1], Event::Rejected(Refusal::Unreadable));
}

#[test]
fn the_use_cases_can_be_called_one_by_one() -> Result<()> {
    let (mut contest, mut events) = (red_against_blue(), Vec::new());
    for (text, mark) in "a1 a2 b1 b2 c1".split(' ').zip(Mark::BOTH.repeat(3)) {
        let position = cell(text);
        TakeTurn { mark, position }.run(&mut contest, &mut events)?;
    }
    Undo.run(&mut contest, &mut events)?;
    assert_eq!(rows(contest.game().board()), "XX./OO./...");
    Ok(())
}

#[test]
fn a_server_of_ones_own_pairs_visitors_and_keeps_their_table() -> Result<()> {
    let (mut lobby, mut store, mut events) = (Lobby::default(), Shelf::default(), Vec::new());
    let (wish, now) = (Wish::Search(Rules::default()), Moment(Duration::ZERO));
    lobby.enter(Visitor(1), person("Red"), wish, &mut events)?;
    let pairing = lobby.enter(Visitor(2), person("Blue"), wish, &mut events)?;
    let pairing = pairing.unwrap();
    assert!(lobby.holds(pairing.waited));
    let contest = pairing.start.run(&mut FixedChance(0), &mut Vec::new())?;
    let secrets = PerMark {
        x: Secret(1),
        o: Secret(2),
    };
    let table = Table::new(store.new_id(), contest, secrets);
    let reds_token = table.token(Mark::X);
    let mut table = OpenTable::new(table, now);
    let mut at_table = AtTable {
        store: &mut store,
        presenter: &mut events,
        now,
    };
    let (x, o) = (Asker::Seat(Mark::X), Asker::Seat(Mark::O));
    at_table.handle_intent(&mut table, x, Intent::Move(cell("5")))?;
    at_table.handle_intent(&mut table, x, Intent::NextGame)?;
    at_table.leave(&mut table, Mark::O)?;
    assert_eq!(table.overdue(now, Duration::ZERO), Some(Mark::O));
    at_table.concede(&mut table, Mark::O, Concession::Absence)?;
    at_table.resume(&mut table, Mark::O)?;
    at_table.handle_intent(&mut table, o, Intent::NextGame)?;
    at_table.handle_intent(&mut table, x, Intent::NextGame)?;
    let table = table.to_table();
    assert_eq!(
        kinds(&events),
        "Waiting Moved Rejected Left Ended Scored \
         Seated Started Ended Scored Back RematchOffered Seated Seated Started"
    );
    assert!(events.contains(&OnlineEvent::rejected(Refusal::Busy)));
    assert!(events.contains(&OnlineEvent::Seated(Mark::O, reds_token)));
    assert_eq!(store.load(table.id())?, Some(table));
    Ok(())
}

#[test]
fn a_taken_cell_is_refused() -> tictactoe::anyhow::Result<()> {
    use tictactoe::boundaries::Event;
    use tictactoe::entities::{Mark, Match, Name, PerMark, Player, Position, Refusal, Rules};
    use tictactoe::interactors::TakeTurn;

    let rules = Rules::default();
    let x = Player::Person(Name::new("Red")?);
    let o = Player::Person(Name::new("Blue")?);
    let mut contest = Match::new(rules, PerMark { x, o });
    let position = Position::at(2, 2, rules.size()).expect("3x3 has a centre");
    let mut events = Vec::new();

    for mark in [Mark::X, Mark::O] {
        TakeTurn { mark, position }.run(&mut contest, &mut events)?;
    }

    assert_eq!(events.last(), Some(&Event::Rejected(Refusal::Taken)));
    Ok(())
}
