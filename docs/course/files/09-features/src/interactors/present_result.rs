use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::{Game, Status};

/// Presents the result, if the game is over.
pub fn present_result(game: &Game, presenter: &mut dyn Presenter) -> Result<()> {
    let winner = match game.status() {
        Status::NotFinished => return Ok(()),
        Status::Victory { winner } => Some(game.player(winner).clone()),
        Status::Draw => None,
    };
    presenter.present(Event::Ended { winner })
}
