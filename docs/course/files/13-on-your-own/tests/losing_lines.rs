//! What the players want of the new rule. These tests look only at the outcome.

use std::collections::VecDeque;

use rstest::rstest;
use tictactoe::boundaries::{Chance, Event, Request};
use tictactoe::entities::{Game, Mark, Player, Position, Rules, Status};
use tictactoe::interactors::PlayGame;

#[rstest]
#[case::x_makes_a_line(Rules::LineLoses, &[1, 4, 2, 5, 3], Status::Victory { winner: Mark::O })]
#[case::o_makes_a_line(Rules::LineLoses, &[1, 4, 2, 5, 9, 6], Status::Victory { winner: Mark::X })]
#[case::nobody_does(Rules::LineLoses, &[1, 2, 3, 5, 4, 6, 8, 7, 9], Status::Draw)]
#[case::as_usual(Rules::LineWins, &[1, 4, 2, 5, 3], Status::Victory { winner: Mark::X })]
fn the_rules_say_who_wins(#[case] rules: Rules, #[case] moves: &[usize], #[case] status: Status) {
    let usual = Game::new(Player::named("Red"), Player::named("Blue"), Mark::X);
    let mut game = usual.with_rules(rules);
    for &number in moves {
        game.play(game.to_move().unwrap(), cell(number)).unwrap();
    }
    assert_eq!(game.status(), status);
}

#[rstest]
#[case::a_line_loses(Rules::LineLoses, "Blue")]
#[case::a_line_wins(Rules::LineWins, "Red")]
fn a_whole_game_is_played_by_the_rules(#[case] rules: Rules, #[case] name: &str) {
    let mut events = Vec::new();
    let mut play_game = PlayGame {
        input: &mut red_makes_a_line(),
        presenter: &mut events,
        chance: &mut AlwaysHeads,
    };

    play_game.run_by(rules).unwrap();

    let winner = Some(Player::named(name));
    assert_eq!(events.last(), Some(&Event::Ended { winner }));
}

fn red_makes_a_line() -> VecDeque<Request> {
    let mut script = VecDeque::from([
        Request::Player(Player::named("Red")),
        Request::Player(Player::named("Blue")),
        Request::First(Some(Mark::X)),
    ]);
    for number in [1, 4, 2, 5, 3] {
        script.push_back(Request::Move(cell(number)));
    }
    script
}

fn cell(number: usize) -> Position {
    Position::numbered(number).unwrap()
}

struct AlwaysHeads;

impl Chance for AlwaysHeads {
    fn pick(&mut self, _: usize) -> usize {
        0
    }
}
