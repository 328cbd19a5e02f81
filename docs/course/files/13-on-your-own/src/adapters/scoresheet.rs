use std::io::Write;

use anyhow::Result;
use tictactoe::boundaries::{Event, Presenter};

/// Writes down a game: a numbered line for each move, and then the result.
pub struct Scoresheet<W> {
    paper: W,
    moves: usize,
}

impl<W> Scoresheet<W> {
    pub fn new(paper: W) -> Self {
        Self { paper, moves: 0 }
    }
}

impl<W: Write> Presenter for Scoresheet<W> {
    fn present(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Moved {
                player, position, ..
            } => {
                self.moves += 1;
                let number = position.number();
                writeln!(self.paper, "{}. {} {number}", self.moves, player.name)?;
            }
            Event::Ended { winner } => match winner {
                Some(player) => writeln!(self.paper, "{} wins", player.name)?,
                None => writeln!(self.paper, "Drawn")?,
            },
            Event::Asked(_) | Event::Rejected(_) | Event::Abandoned => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use tictactoe::entities::{Mark, Player, Position, Rules};
    use tictactoe::interactors::PlayGame;

    use super::*;
    use crate::adapters::{ConsoleInput, Dice};

    /// The sheet of a game in which Red is X and starts, and the players then type these words.
    fn sheet(rules: Rules, words: &str) -> String {
        let typed = format!("Red Blue X {words}").replace(' ', "\n");
        let mut paper = Vec::new();
        let mut play_game = PlayGame {
            input: &mut ConsoleInput(typed.as_bytes()),
            presenter: &mut Scoresheet::new(&mut paper),
            chance: &mut Dice(rand::rng()),
        };
        play_game.run_by(rules).unwrap();
        String::from_utf8(paper).unwrap()
    }

    #[rstest]
    #[case::in_order("5 1 9", "1. Red 5\n2. Blue 1\n3. Red 9\n")]
    #[case::without_the_refused_ones("5 5 oops 1", "1. Red 5\n2. Blue 1\n")]
    fn the_sheet_lists_the_moves(#[case] words: &str, #[case] lines: &str) {
        assert_eq!(sheet(Rules::LineWins, words), lines);
    }

    #[rstest]
    #[case::a_victory(Rules::LineWins, "1 4 2 5 3", "Red wins")]
    #[case::a_draw(Rules::LineWins, "1 2 3 5 4 6 8 7 9", "Drawn")]
    #[case::by_the_new_rule(Rules::LineLoses, "1 4 2 5 3", "Blue wins")]
    fn the_result_comes_last(#[case] rules: Rules, #[case] words: &str, #[case] result: &str) {
        assert_eq!(sheet(rules, words).lines().last(), Some(result));
    }

    #[rstest]
    #[case::a_move(Event::Moved {
        player: Player::named("Red"),
        mark: Mark::X,
        position: Position::numbered(5).unwrap(),
    })]
    #[case::a_victory(Event::Ended { winner: Some(Player::named("Red")) })]
    #[case::a_draw(Event::Ended { winner: None })]
    fn a_line_that_cannot_be_written_is_an_error(#[case] event: Event) {
        let full_paper: &mut [u8] = &mut [];
        assert!(Scoresheet::new(full_paper).present(event).is_err());
    }
}
