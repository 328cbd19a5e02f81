//! Runs the scenarios in `features/` on the core, with a script in place of the keyboard.

use std::collections::VecDeque;

use cucumber::{World, given, then, when};
use futures::executor::block_on;
use tictactoe::boundaries::{Chance, Event, Question, Request};
use tictactoe::entities::{Mark, Player, Position, Refusal};
use tictactoe::interactors::PlayGame;

#[test]
fn every_scenario_passes() {
    let runner = Table::cucumber().with_default_cli().fail_on_skipped();
    block_on(runner.run_and_exit("features"));
}

/// What the players have answered so far. Each scenario gets a new one.
#[derive(Debug, Default, World)]
struct Table {
    script: VecDeque<Request>,
}

impl Table {
    /// Plays the script from its start, and returns all that was presented.
    fn events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut play_game = PlayGame {
            input: &mut self.script.clone(),
            presenter: &mut events,
            chance: &mut AlwaysHeads,
        };
        play_game.run().unwrap();
        events
    }
}

struct AlwaysHeads;

impl Chance for AlwaysHeads {
    fn pick(&mut self, _: usize) -> usize {
        0
    }
}

#[given(expr = "{word} is X and {word} is O")]
fn sit_down(table: &mut Table, x: String, o: String) {
    table.script.push_back(Request::Player(Player::named(&x)));
    table.script.push_back(Request::Player(Player::named(&o)));
}

#[given("X starts")]
fn x_starts(table: &mut Table) {
    table.script.push_back(Request::First(Some(Mark::X)));
}

#[when(expr = "they play {}")]
fn play(table: &mut Table, numbers: String) {
    for number in numbers.split(", ") {
        let position = Position::numbered(number.parse().unwrap()).unwrap();
        table.script.push_back(Request::Move(position));
    }
}

#[then(expr = "{word} wins")]
fn wins(table: &mut Table, name: String) {
    let winner = Some(Player::named(&name));
    assert_eq!(table.events().pop(), Some(Event::Ended { winner }));
}

#[then("it is a draw")]
fn is_a_draw(table: &mut Table) {
    assert_eq!(table.events().pop(), Some(Event::Ended { winner: None }));
}

#[then("they are told that the cell is taken")]
fn is_told_taken(table: &mut Table) {
    assert!(table.events().contains(&Event::Rejected(Refusal::Taken)));
}

/// A script ends at the question that it has no answer for.
#[then(expr = "it is {word}'s turn")]
fn is_to_move(table: &mut Table, name: String) {
    match table.events().as_slice() {
        [
            ..,
            Event::Asked(Question::Move { player, .. }),
            Event::Abandoned,
        ] => {
            assert_eq!(player.name, name);
        }
        events => panic!("nobody is being asked to move: {events:?}"),
    }
}
