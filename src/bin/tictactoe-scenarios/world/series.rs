//! An agreed series. Checks see a finished game until the next action, on every driver.
//!
//! A game that reads lines begins the next game at once, and the full screen waits for a key.

use anyhow::{Result, ensure};

use super::World;
use crate::driver::Action;
use crate::view::View;

impl World {
    /// What a player sees, as far as the scenario has come.
    pub(super) fn view(&mut self, player: &str) -> Result<View> {
        let mut view = self.driver()?.view(player)?;
        let is_held = self.table.games.is_some() && !self.has_gone_on;
        match view.game_before.take() {
            Some(finished) if is_held => Ok(View {
                question: view.question,
                transcript: view.transcript,
                ..*finished
            }),
            _ => Ok(view),
        }
    }

    /// Goes on to the next game of a series, if one has just ended. Returns whether it did.
    pub fn go_on_with_the_series(&mut self) -> Result<bool> {
        let Some(agreed) = self.table.games else {
            return Ok(false);
        };
        let view = self.all_see("a game", |view| {
            view.awaits_a_person() || view.question.is_some() || view.exit.is_some()
        })?;
        if view.outcome.is_none() {
            return Ok(false);
        }
        ensure!(
            view.earlier_games() + 1 < agreed,
            "The agreed games have all been played, so this step was never read."
        );
        if !self.has_tag("typed") {
            self.act(Action::PlayAgain)?;
        }
        self.has_gone_on = true;
        Ok(true)
    }
}
