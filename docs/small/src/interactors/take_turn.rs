use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::{Game, Mark, Position, Status};

/// Makes one move.
pub struct TakeTurn {
    pub mark: Mark,
    pub position: Position,
}

impl TakeTurn {
    /// Makes the move and presents it, and then the result if the game is over.
    ///
    /// If the move is refused, this presents the reason and still returns `Ok`. An `Err` means
    /// that the presenter has failed.
    pub fn run(self, game: &mut Game, presenter: &mut dyn Presenter) -> Result<()> {
        let Self { mark, position } = self;
        if let Err(refusal) = game.play(mark, position) {
            return presenter.present(Event::Rejected(refusal));
        }
        presenter.present(Event::Moved {
            player: game.player(mark).clone(),
            mark,
            position,
        })?;
        present_result(game, presenter)
    }
}

fn present_result(game: &Game, presenter: &mut dyn Presenter) -> Result<()> {
    let winner = match game.status() {
        Status::NotFinished => return Ok(()),
        Status::Victory { winner } => Some(game.player(winner).clone()),
        Status::Draw => None,
    };
    presenter.present(Event::Ended { winner })
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{DRAWN, O_WINS, X_WINS, blue, cell, game_after, red};
    use crate::entities::{Player, Refusal};

    fn turn(mark: Mark, number: usize) -> TakeTurn {
        let position = cell(number);
        TakeTurn { mark, position }
    }

    #[test]
    fn a_move_is_made_and_presented() {
        let mut game = game_after(&[5]);
        let mut events = Vec::new();

        turn(Mark::O, 1).run(&mut game, &mut events).unwrap();

        let moved = Event::Moved {
            player: blue(),
            mark: Mark::O,
            position: cell(1),
        };
        assert_eq!(events, [moved]);
        assert_eq!(game, game_after(&[5, 1]));
    }

    #[test]
    fn a_refusal_is_presented_and_is_no_error() {
        let mut game = game_after(&[5]);
        let mut events = Vec::new();

        turn(Mark::O, 5).run(&mut game, &mut events).unwrap();

        assert_eq!(events, [Event::Rejected(Refusal::Taken)]);
    }

    #[rstest]
    #[case::x_wins(X_WINS, Some(red()))]
    #[case::o_wins(O_WINS, Some(blue()))]
    #[case::a_draw(DRAWN, None)]
    fn the_result_follows_the_last_move(#[case] moves: &[usize], #[case] winner: Option<Player>) {
        let (&last, earlier) = moves.split_last().unwrap();
        let mut game = game_after(earlier);
        let mark = game.to_move().unwrap();
        let mut events = Vec::new();

        turn(mark, last).run(&mut game, &mut events).unwrap();

        assert_eq!(events[1..], [Event::Ended { winner }]);
    }

    struct BrokenScreen;

    impl Presenter for BrokenScreen {
        fn present(&mut self, _: Event) -> Result<()> {
            Err(anyhow!("the screen is gone"))
        }
    }

    #[rstest]
    #[case::at_a_move(1)]
    #[case::at_a_refusal(5)]
    fn a_presenter_that_fails_is_an_error(#[case] number: usize) {
        let mut game = game_after(&[5]);

        let result = turn(Mark::O, number).run(&mut game, &mut BrokenScreen);

        assert!(result.is_err());
    }
}
