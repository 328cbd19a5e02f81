use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::{Game, Mark};

/// Gives up the game.
pub struct Resign {
    pub mark: Mark,
}

impl Resign {
    pub fn run(self, game: &mut Game, presenter: &mut dyn Presenter) -> Result<()> {
        if let Err(refusal) = game.resign(self.mark) {
            return presenter.present(Event::Rejected(refusal));
        }
        let player = game.player(self.mark).clone();
        presenter.present(Event::Resigned { player })?;
        present_result(game, presenter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::Refusal;
    use crate::entities::examples::{X_WINS, blue, game_after, red};

    #[test]
    fn a_resignation_is_presented_and_then_the_result() {
        let mut game = game_after(&[5]);
        let mut events = Vec::new();

        let resign = Resign { mark: Mark::O };
        resign.run(&mut game, &mut events).unwrap();

        let resigned = Event::Resigned { player: blue() };
        let winner = Some(red());
        assert_eq!(events, [resigned, Event::Ended { winner }]);
    }

    #[test]
    fn a_resignation_after_the_end_is_rejected() {
        let mut game = game_after(X_WINS);
        let mut events = Vec::new();

        let resign = Resign { mark: Mark::O };
        resign.run(&mut game, &mut events).unwrap();

        assert_eq!(events, [Event::Rejected(Refusal::GameOver)]);
    }
}
