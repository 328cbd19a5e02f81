//! A player that works out its own answers.

mod minimax;
mod verdict;

use anyhow::Result;
use minimax::best_move;
use tictactoe::boundaries::{InputSource, Question, Request};
use tictactoe::entities::Player;

pub struct Computer;

impl InputSource for Computer {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        Ok(match question {
            Question::Player(_) => Some(Request::Player(Player::named("Computer"))),
            Question::First => Some(Request::First(None)),
            Question::Move { mark, board, .. } => {
                best_move(board, *mark).map(|(position, _)| Request::Move(position))
            }
        })
    }
}
