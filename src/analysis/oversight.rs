//! What a loser can be shown with no search, and so on a board of any size.

use crate::entities::{Game, Position, Status};

/// What was plain to see when a player made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// They could have completed a line here.
    MissedWin(Position),
    /// The opponent needed only this cell, and they did not take it.
    NotBlocked(Position),
    /// The opponent needed only one of these two, so it was too late to block.
    TwoThreats(Position, Position),
}

impl Oversight {
    /// What the loser of a game that ended in a line could see at their last move.
    pub fn at_the_end(game: &Game) -> Option<Self> {
        let Status::Victory { .. } = game.status() else {
            return None;
        };
        let &[.., played, _winning_move] = game.moves() else {
            return None;
        };
        Self::of_move(game, played)
    }

    /// What the player who moved to this cell could see instead, if anything.
    pub fn of_move(game: &Game, played: Position) -> Option<Self> {
        let index = game.moves().iter().position(|&cell| cell == played)?;
        let before = Game::replay(game.rules(), &game.moves()[..index]).ok()?;
        let mark = before.to_move()?;
        let wins = before.board().winning_cells(mark);
        if wins.contains(&played) {
            return None;
        }
        if let Some(&cell) = wins.first() {
            return Some(Self::MissedWin(cell));
        }
        match before.board().winning_cells(mark.other())[..] {
            [first, second, ..] => Some(Self::TwoThreats(first, second)),
            [cell] if cell != played => Some(Self::NotBlocked(cell)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    #[case::a_win_of_their_own(SECOND_WINS, Some(Oversight::MissedWin(cell(3))))]
    #[case::an_open_line(FIRST_WINS, Some(Oversight::NotBlocked(cell(3))))]
    #[case::a_fork(&[1, 2, 5, 9, 4, 7, 6], Some(Oversight::TwoThreats(cell(6), cell(7))))]
    #[case::nobody_lost(DRAWN, None)]
    fn the_losers_last_move_shows_what_they_overlooked(
        #[case] moves: &[usize],
        #[case] oversight: Option<Oversight>,
    ) {
        assert_eq!(Oversight::at_the_end(&game_after(moves)), oversight);
    }
}
