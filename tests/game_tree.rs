//! Counts every 3x3 game through the real `Game`. One wrong rule would change the totals.

use std::collections::HashMap;

use tictactoe::analysis::retrace;
use tictactoe::entities::{Board, Game, Mark, Position, Rules, Status};

#[derive(Debug, Default, PartialEq)]
struct Endings {
    x_wins: usize,
    o_wins: usize,
    draws: usize,
}

impl Endings {
    fn count(&mut self, status: &Status) {
        match status.winner() {
            Some(Mark::X) => self.x_wins += 1,
            Some(Mark::O) => self.o_wins += 1,
            None if *status == Status::Draw => self.draws += 1,
            None => {}
        }
    }
}

/// Visits this game and, if `visit` says to go on, every game that a move makes of it.
fn walk(game: &Game, visit: &mut impl FnMut(&Game) -> bool) {
    if !visit(game) {
        return;
    }
    let Some(mark) = game.to_move() else { return };
    for position in game.board().free_positions() {
        let mut next = game.clone();
        assert_eq!(next.play(mark, position), Ok(()));
        walk(&next, visit);
    }
}

#[test]
fn there_are_255_168_games() {
    let (mut nodes, mut games) = (0, Endings::default());
    walk(&Game::new(Rules::default()), &mut |game| {
        nodes += 1;
        games.count(game.status());
        true
    });
    assert_eq!(nodes, 549_946);
    assert_eq!(
        games,
        Endings {
            x_wins: 131_184,
            o_wins: 77_904,
            draws: 46_080
        }
    );
}

#[test]
fn there_are_5_478_positions_and_958_are_final() {
    let mut boards: HashMap<Board, Status> = HashMap::new();
    walk(&Game::new(Rules::default()), &mut |game| {
        let earlier = boards.insert(game.board().clone(), game.status().clone());
        assert!(earlier.iter().all(|status| status == game.status()));
        earlier.is_none()
    });
    let mut finals = Endings::default();
    boards.values().for_each(|status| finals.count(status));
    assert_eq!(boards.len(), 5_478);
    assert_eq!(
        finals,
        Endings {
            x_wins: 626,
            o_wins: 316,
            draws: 16
        }
    );
}

#[test]
fn of_the_19_683_ways_to_fill_the_board_5_478_are_possible() {
    let mut possible = 0;
    for way in 0..19_683 {
        // Written in base 3, the number has a digit for each cell: X, O or nothing.
        let mut digits = way;
        let mut board = Board::new(Rules::default());
        for position in Position::all(board.size()) {
            if let Some(&mark) = Mark::BOTH.get(digits % 3) {
                assert_eq!(board.place(mark, position), Ok(()));
            }
            digits /= 3;
        }
        if retrace(&board).is_ok() {
            possible += 1;
        }
    }
    assert_eq!(possible, 5_478);
}
