use alloc::vec::Vec;

use crate::analysis::{Analyst, Effort, Impossible, Value, Verdict, retrace};
use crate::entities::{Board, Game, Mark, Position};

/// Says who wins a board, and how.
#[derive(Clone, Copy, Debug)]
pub struct AnalyzeBoard<'a> {
    /// Any board, whether or not a game can reach it.
    pub board: &'a Board,
    /// Whether the board's value is enough, without that of each move.
    pub quick: bool,
}

/// What there is to say about one board.
#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    /// No game reaches it.
    Impossible(Impossible),
    /// This game ended on it.
    Over(Game),
    /// There is a move to make.
    Open(Outlook),
}

/// How an unfinished game stands.
#[derive(Debug, PartialEq, Eq)]
pub struct Outlook {
    /// Whose turn it is.
    pub to_move: Mark,
    /// The value for that mark, or `None` if time ran out.
    pub value: Option<Value>,
    /// The best move that was found.
    pub best: Option<Position>,
    /// What each move leads to, if that was asked for and proved.
    pub moves: Vec<(Position, Verdict)>,
}

impl AnalyzeBoard<'_> {
    /// Gives what the analyst can prove, and a guess at the best move where it proves nothing.
    pub fn run(self, analyst: &mut dyn Analyst) -> Finding {
        let game = match retrace(self.board) {
            Ok(game) => game,
            Err(why) => return Finding::Impossible(why),
        };
        let Some(to_move) = game.to_move() else {
            return Finding::Over(game);
        };
        // The value comes first, as it can take far less time than rating every move.
        let Some((value, keeper)) = analyst.solve(&game, Effort::Full) else {
            return Finding::Open(Outlook {
                to_move,
                value: None,
                best: analyst.guess(&game),
                moves: Vec::new(),
            });
        };
        let moves = if self.quick {
            Vec::new()
        } else {
            analyst.rate_moves(&game).unwrap_or_default()
        };
        Finding::Open(Outlook {
            to_move,
            value: Some(value),
            best: Some(first_of_the_best(&moves).unwrap_or(keeper)),
            moves,
        })
    }
}

fn first_of_the_best(moves: &[(Position, Verdict)]) -> Option<Position> {
    let best = moves.iter().map(|(_, verdict)| verdict).max()?;
    let (position, _) = moves.iter().find(|(_, verdict)| verdict == best)?;
    Some(*position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::MockAnalyst;
    use crate::entities::examples::*;

    fn analyze(moves: &[usize], quick: bool, analyst: &mut MockAnalyst) -> Finding {
        let game = game_after(moves);
        let board = game.board();
        AnalyzeBoard { board, quick }.run(analyst)
    }

    fn open(value: Option<Value>, best: usize, moves: &[(Position, Verdict)]) -> Finding {
        Finding::Open(Outlook {
            to_move: Mark::X,
            value,
            best: Some(cell(best)),
            moves: moves.to_vec(),
        })
    }

    #[test]
    fn a_finished_game_needs_no_analyst() {
        let finding = analyze(FIRST_WINS, false, &mut MockAnalyst::new());
        assert_eq!(finding, Finding::Over(game_after(FIRST_WINS)));
    }

    #[test]
    fn the_best_move_is_the_first_of_the_quickest_wins() {
        let moves = [(1, 3), (2, 1), (3, 1)].map(|(at, moves)| (cell(at), Verdict::Win(moves)));
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().return_const((Value::Win, cell(1)));
        analyst.expect_rate_moves().return_const(moves.to_vec());
        let expected = open(Some(Value::Win), 2, &moves);
        assert_eq!(analyze(&[], false, &mut analyst), expected);
    }

    #[test]
    fn a_proved_value_is_kept_when_there_is_no_time_to_rate_the_moves() {
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().return_const((Value::Win, cell(1)));
        analyst.expect_rate_moves().once().return_const(None);
        assert_eq!(
            analyze(&[], false, &mut analyst),
            open(Some(Value::Win), 1, &[])
        );
    }

    #[test]
    fn a_quick_analysis_rates_no_moves() {
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().return_const((Value::Draw, cell(5)));
        let expected = open(Some(Value::Draw), 5, &[]);
        assert_eq!(analyze(&[], true, &mut analyst), expected);
    }

    #[test]
    fn without_a_proof_there_is_no_value_but_still_a_move() {
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().return_const(None);
        analyst.expect_guess().return_const(cell(5));
        assert_eq!(analyze(&[], true, &mut analyst), open(None, 5, &[]));
    }
}
