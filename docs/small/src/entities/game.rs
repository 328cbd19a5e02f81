use super::{Board, Mark, Player, Position, Refusal};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    NotFinished,
    Victory { winner: Mark },
    Draw,
}

/// One game between two players. Its fields are private, so no move can get round its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    x: Player,
    o: Player,
    board: Board,
    turn: Mark,
    status: Status,
}

impl Game {
    pub fn new(x: Player, o: Player, first: Mark) -> Self {
        Self {
            x,
            o,
            board: Board::default(),
            turn: first,
            status: Status::NotFinished,
        }
    }

    pub fn player(&self, mark: Mark) -> &Player {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        if self.status == Status::NotFinished {
            Some(self.turn)
        } else {
            None
        }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, mark: Mark, position: Position) -> Result<(), Refusal> {
        let turn = self.to_move().ok_or(Refusal::GameOver)?;
        if mark != turn {
            return Err(Refusal::NotYourTurn);
        }
        self.board.place(mark, position)?;
        self.turn = mark.other();
        self.status = self.status_after(mark);
        Ok(())
    }

    fn status_after(&self, mark: Mark) -> Status {
        // Lines come first: a line made on the last cell is a victory, not a draw.
        if self.board.has_line(mark) {
            Status::Victory { winner: mark }
        } else if self.board.is_full() {
            Status::Draw
        } else {
            Status::NotFinished
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{DRAWN, O_WINS, X_WINS, cell, game_after};

    #[test]
    fn the_marks_take_turns() {
        assert_eq!(game_after(&[]).to_move(), Some(Mark::X));
        assert_eq!(game_after(&[5]).to_move(), Some(Mark::O));
        assert_eq!(game_after(&[5, 1]).to_move(), Some(Mark::X));
    }

    #[test]
    fn a_move_out_of_turn_is_refused() {
        let mut game = game_after(&[5]);
        assert_eq!(game.play(Mark::X, cell(1)), Err(Refusal::NotYourTurn));
    }

    #[rstest]
    #[case::for_x(X_WINS, Mark::X)]
    #[case::for_o(O_WINS, Mark::O)]
    fn a_line_is_a_victory(#[case] moves: &[usize], #[case] winner: Mark) {
        assert_eq!(game_after(moves).status(), Status::Victory { winner });
    }

    #[test]
    fn a_full_board_is_a_draw() {
        assert_eq!(game_after(DRAWN).status(), Status::Draw);
    }

    #[rstest]
    fn a_finished_game_takes_no_more_moves(#[values(X_WINS, DRAWN)] moves: &[usize]) {
        let mut game = game_after(moves);
        assert_eq!(game.to_move(), None);
        assert_eq!(game.play(Mark::O, cell(9)), Err(Refusal::GameOver));
    }

    #[test]
    fn a_line_on_the_last_cell_is_no_draw() {
        let game = game_after(&[1, 2, 3, 4, 5, 6, 8, 7, 9]);
        assert_eq!(game.status(), Status::Victory { winner: Mark::X });
    }

    #[rstest]
    #[case::a_taken_cell(Mark::O, 5)]
    #[case::out_of_turn(Mark::X, 1)]
    fn a_refused_move_changes_nothing(#[case] mark: Mark, #[case] number: usize) {
        let mut game = game_after(&[5]);
        assert!(game.play(mark, cell(number)).is_err());
        assert_eq!(game, game_after(&[5]));
    }
}
