//! Watching the players' screens until they show a state, or clearly never will.

use anyhow::{Context, Result, bail, ensure};

use super::World;
use super::wait::Wait;
use crate::view::View;

impl World {
    /// A check: everyone must see what is expected, as `seen` puts it.
    pub fn expect(&mut self, expected: &str, seen: impl Fn(&View) -> String) -> Result<()> {
        let players = self.present();
        ensure!(!players.is_empty(), "There is nobody left to see it.");
        players
            .iter()
            .try_for_each(|player| self.expect_of(player, expected, &seen))
    }

    /// The same for one player. What is there only until the computer has moved does not count.
    pub fn expect_of(
        &mut self,
        player: &str,
        expected: &str,
        seen: impl Fn(&View) -> String,
    ) -> Result<()> {
        let is_instant = self.driver()?.patience().is_zero();
        let holds = |view: &View| {
            seen(view) == expected
                && (is_instant || view.board.is_empty() || view.awaits_a_person())
        };
        let view = self.watch(player, holds, Self::has_settled)?;
        self.judge(view, expected, holds, &seen).map(drop)
    }

    /// Waits until everyone sees the state that an action needs, and returns one of their views.
    pub fn all_see(&mut self, wanted: &str, holds: impl Fn(&View) -> bool) -> Result<View> {
        let mut seen = None;
        for player in self.present() {
            seen = Some(self.sees(&player, wanted, &holds)?);
        }
        seen.context("There is nobody left to see it.")
    }

    /// The same for one player.
    pub fn sees(
        &mut self,
        player: &str,
        wanted: &str,
        holds: impl Fn(&View) -> bool,
    ) -> Result<View> {
        let view = self.watch(player, &holds, Self::has_settled)?;
        self.judge(view, wanted, holds, View::state)
    }

    /// Waits for what an action has set going, however still the game may look meanwhile.
    pub fn all_come_to_see(&mut self, wanted: &str, holds: impl Fn(&View) -> bool) -> Result<()> {
        let mut players = self.present().into_iter();
        players.try_for_each(|player| self.comes_to_see(&player, wanted, &holds))
    }

    /// The same for one player.
    pub fn comes_to_see(
        &mut self,
        player: &str,
        wanted: &str,
        holds: impl Fn(&View) -> bool,
    ) -> Result<()> {
        let view = self.watch(player, &holds, |_, _| Ok(false))?;
        self.judge(view, wanted, holds, View::state).map(drop)
    }

    /// What to show with a failure.
    pub fn last_view(&mut self) -> Option<View> {
        let player = self.present().pop()?;
        let wrong_view = self.wrong_view.take();
        let mut view = wrong_view.or_else(|| self.driver.as_mut()?.view(&player).ok())?;
        if view.transcript.trim().is_empty() {
            view.transcript.clone_from(&self.earlier_transcript);
        }
        Some(view)
    }

    /// A player's view, once it holds or there is no more hope of that.
    fn watch(
        &mut self,
        player: &str,
        holds: impl Fn(&View) -> bool,
        is_hopeless: fn(&mut Self, &mut Wait) -> Result<bool>,
    ) -> Result<View> {
        self.knows(player)?;
        let mut wait = Wait::up_to(self.driver()?.patience());
        loop {
            let view = self.view(player)?;
            if holds(&view) || !wait.goes_on() || is_hopeless(self, &mut wait)? {
                return Ok(view);
            }
        }
    }

    fn judge(
        &mut self,
        view: View,
        expected: &str,
        holds: impl Fn(&View) -> bool,
        seen: impl Fn(&View) -> String,
    ) -> Result<View> {
        if holds(&view) {
            return Ok(view);
        }
        let seen = seen(self.wrong_view.insert(view));
        bail!("Expected: {expected}\nSeen:     {seen}")
    }

    /// Whether nothing more will happen until a person does something.
    fn has_settled(&mut self, wait: &mut Wait) -> Result<bool> {
        let views = self.views(&self.present())?;
        let is_at_rest = |view: &View| {
            let a_timer_runs = match view.outcome {
                Some(_) => self.table.play_now,
                None => self.table.grace.is_some() && view.opponent_is_away,
            };
            // After a restart, an opponent who has not left is still on the way back.
            let someone_is_coming = view.opponent_is_away && self.away.is_empty();
            let more_will_happen = a_timer_runs || someone_is_coming || view.is_searching;
            (view.awaits_a_person() || view.is_waiting) && !more_will_happen
        };
        let all_at_rest = views.iter().all(is_at_rest);
        let time = self.driver()?.time_to_settle();
        Ok(wait.stands_still(views, time) && all_at_rest)
    }
}
