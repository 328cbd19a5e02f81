//! The rules do no IO, so they are cheap enough to play every game that there is.

use tictactoe::entities::{Game, Mark, Player, Position, Status};

#[derive(Debug, Default, PartialEq)]
struct Tally {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

/// Plays on from here in every possible way, and counts how each game ends.
fn count(game: &Game, tally: &mut Tally) {
    match game.status() {
        Status::Victory { winner: Mark::X } => tally.x_wins += 1,
        Status::Victory { winner: Mark::O } => tally.o_wins += 1,
        Status::Draw => tally.draws += 1,
        Status::NotFinished => {
            let mark = game.to_move().unwrap();
            for position in Position::all() {
                if game.board().mark_at(position).is_none() {
                    let mut next = game.clone();
                    next.play(mark, position).unwrap();
                    count(&next, tally);
                }
            }
        }
    }
}

#[test]
fn all_255_168_games_end_as_they_are_known_to() {
    let game = Game::new(Player::named("Red"), Player::named("Blue"), Mark::X);
    let mut tally = Tally::default();

    count(&game, &mut tally);

    let known = Tally {
        x_wins: 131_184,
        o_wins: 77_904,
        draws: 46_080,
    };
    assert_eq!(tally, known);
}
