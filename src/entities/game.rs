use alloc::vec::Vec;

use super::{Board, Concession, Mark, Position, Refusal, Rules, Status};

/// One game: whose turn it is, and how it stands. It changes only through its own methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    moves: Vec<Position>,
    status: Status,
}

impl Game {
    /// A game before its first move.
    pub fn new(rules: Rules) -> Self {
        Self {
            board: Board::new(rules),
            moves: Vec::new(),
            status: Status::NotFinished,
        }
    }

    /// The game that these moves make, each played by the mark whose turn it is.
    pub(crate) fn replay(rules: Rules, moves: &[Position]) -> Result<Self, Refusal> {
        let mut game = Self::new(rules);
        for &position in moves {
            let mark = game.to_move().ok_or(Refusal::GameOver)?;
            game.play(mark, position)?;
        }
        Ok(game)
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Position] {
        &self.moves
    }

    /// How the game stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Whether the game has ended, in any way.
    pub fn is_over(&self) -> bool {
        self.status != Status::NotFinished
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        let first = self.rules().first();
        if self.is_over() {
            None
        } else if self.moves.len().is_multiple_of(2) {
            Some(first)
        } else {
            Some(first.other())
        }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, mark: Mark, position: Position) -> Result<(), Refusal> {
        if mark != self.to_move().ok_or(Refusal::GameOver)? {
            return Err(Refusal::NotYourTurn);
        }
        self.board.place(mark, position)?;
        self.moves.push(position);
        self.status = self.status_after(mark, position);
        Ok(())
    }

    /// Takes back the last move, which reopens the game if that move ended it.
    pub fn take_back(&mut self) -> Result<(), Refusal> {
        let position = self.moves.pop().ok_or(Refusal::NothingToUndo)?;
        self.board.clear(position);
        self.status = Status::NotFinished;
        Ok(())
    }

    /// Gives the game to the other mark.
    pub fn concede(&mut self, loser: Mark, by: Concession) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let winner = loser.other();
        self.status = Status::Conceded { winner, by };
        Ok(())
    }

    /// Ends the game as a draw, with cells still free.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.status = Status::Draw;
        Ok(())
    }

    fn status_after(&self, mark: Mark, position: Position) -> Status {
        // Lines come first: a line made on the last cell is a victory, not a draw.
        let cells = self.board.lines_through(position);
        if !cells.is_empty() {
            Status::Victory {
                winner: mark,
                cells,
            }
        } else if self.board.is_full() {
            Status::Draw
        } else {
            Status::NotFinished
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    fn the_first_mark_starts_and_then_they_take_turns(#[values(Mark::X, Mark::O)] first: Mark) {
        let mut game = Game::new(Rules::default().with_first(first));
        assert_eq!(game.to_move(), Some(first));
        game.play(first, cell(5)).unwrap();
        assert_eq!(game.to_move(), Some(first.other()));
        game.play(first.other(), cell(1)).unwrap();
        assert_eq!(game.to_move(), Some(first));
    }

    #[test]
    fn a_game_remembers_its_moves() {
        assert_eq!(game_after(&[5, 1]).moves(), [cell(5), cell(1)]);
    }

    #[rstest]
    #[case::a_taken_cell(&[5], Mark::O, 5, Refusal::Taken)]
    #[case::out_of_turn(&[5], Mark::X, 1, Refusal::NotYourTurn)]
    #[case::after_a_victory(FIRST_WINS, Mark::O, 6, Refusal::GameOver)]
    #[case::after_a_draw(DRAWN, Mark::O, 1, Refusal::GameOver)]
    fn a_refused_move_changes_nothing(
        #[case] before: &[usize],
        #[case] mark: Mark,
        #[case] number: usize,
        #[case] refusal: Refusal,
    ) {
        let mut game = game_after(before);
        assert_eq!(game.play(mark, cell(number)), Err(refusal));
        assert_eq!(game, game_after(before));
    }

    #[rstest]
    #[case::for_x(FIRST_WINS, Mark::X, [1, 2, 3])]
    #[case::for_o(SECOND_WINS, Mark::O, [4, 5, 6])]
    #[case::on_the_last_cell(&[1, 2, 3, 4, 5, 6, 8, 7, 9], Mark::X, [1, 5, 9])]
    fn a_line_is_a_victory(
        #[case] moves: &[usize],
        #[case] winner: Mark,
        #[case] line: [usize; 3],
    ) {
        let game = game_after(moves);
        assert_eq!(game.status().winner(), Some(winner));
        assert_eq!(game.status().loser(), Some(winner.other()));
        assert_eq!(game.status().cells(), line.map(cell));
        assert_eq!(game.to_move(), None);
    }

    #[test]
    fn a_full_board_without_a_line_is_a_draw() {
        assert_eq!(game_after(DRAWN).status(), &Status::Draw);
    }

    #[rstest]
    #[case::in_play(&[5], false)]
    #[case::won(FIRST_WINS, true)]
    #[case::drawn(DRAWN, true)]
    fn a_game_is_over_once_it_has_a_result(#[case] moves: &[usize], #[case] is_over: bool) {
        assert_eq!(game_after(moves).is_over(), is_over);
    }

    #[test]
    fn a_game_is_made_again_from_its_moves_if_they_are_legal() {
        let won = game_after(FIRST_WINS);
        let too_many = [won.moves(), &[cell(9)]].concat();
        assert_eq!(Game::replay(won.rules(), &too_many), Err(Refusal::GameOver));
        assert_eq!(Game::replay(won.rules(), won.moves()), Ok(won));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_game_ends_in_a_draw_or_a_victory_for_the_last_mover(
            (rules, cells) in any_rules_and_cells()
        ) {
            let mut game = Game::new(rules);
            for position in cells {
                let Some(mark) = game.to_move() else { break };
                game.play(mark, position)?;
                prop_assert_ne!(game.status().winner(), Some(mark.other()));
            }
            let has_a_line = game.status().cells().len() >= rules.line_length();
            prop_assert!(has_a_line || game.status() == &Status::Draw);
        }
    }

    #[rstest]
    #[case::in_mid_game(&[5, 1])]
    #[case::the_winning_move(FIRST_WINS)]
    fn taking_back_a_move_restores_the_game_before_it(#[case] moves: &[usize]) {
        let mut game = game_after(moves);
        assert_eq!(game.take_back(), Ok(()));
        assert_eq!(game, game_after(&moves[..moves.len() - 1]));
    }

    #[test]
    fn there_is_nothing_to_take_back_before_the_first_move() {
        assert_eq!(game_after(&[]).take_back(), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn either_mark_can_concede_at_any_time_but_only_once() {
        let mut game = game_after(&[5]);
        assert_eq!(game.concede(Mark::X, Concession::Resignation), Ok(()));
        assert_eq!(
            game.concede(Mark::O, Concession::Absence),
            Err(Refusal::GameOver)
        );
        assert_eq!(game.status().winner(), Some(Mark::O));
        assert_eq!(game.status().cells(), []);
    }
}
