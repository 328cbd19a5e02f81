//! What the game has refused in a scenario, and whether a step has checked it.

use std::fmt;

use anyhow::Result;
use tictactoe::entities::Refusal;
use tictactoe::online::AnyRefusal;

use super::{SOMEONE, World};
use crate::driver::Action;
use crate::drivers::reading::read_line;
use crate::steps::Reason;
use crate::view::View;

pub const SHARE_A_SCREEN: &str = "Two people who are apart get no hint, undo, retry or restart. \
    Begin with `Given Red and Blue share a screen`.";

/// The last thing that a player asked of the game.
#[derive(Clone, Default)]
pub(super) struct Request {
    /// With none, it may have been either of two people at one screen.
    asker: Option<String>,
    screen_before: String,
    awaits_its_answer: bool,
}

impl Request {
    /// What an action asks, given what these players saw before it.
    pub fn of(action: &Action, players: &[String], views: &[View]) -> Option<Self> {
        let asker = match action {
            Action::Play(player, _)
            | Action::Hint(player)
            | Action::Undo(player)
            | Action::Retry(player)
            | Action::Restart(player)
            | Action::Resign(player)
            | Action::OnThePage(player, _) => Some(player.as_str()),
            Action::Type(_) => views.first()?.to_move(),
            Action::PlayAgain => None,
            _ => return None,
        };
        let screen = players.iter().position(|it| Some(it.as_str()) == asker);
        Some(Self {
            asker: asker.map(str::to_owned),
            screen_before: views.get(screen.unwrap_or(0))?.transcript.clone(),
            // No step waits for what comes of a press, so its refusal would be noted only by luck.
            awaits_its_answer: !matches!(action, Action::OnThePage(..)),
        })
    }
}

#[derive(Clone)]
pub struct Refused {
    /// The file, the line and the words of the step that was refused.
    pub step: String,
    pub is_checked: bool,
    request: Request,
    reason: AnyRefusal,
    is_for_being_apart: bool,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let asker = self.request.asker.as_deref().unwrap_or(SOMEONE);
        let (reason, step) = (Reason(self.reason), &self.step);
        write!(f, "{asker} was told that {reason}, at {step}")?;
        if self.is_for_being_apart {
            write!(f, "\n{SHARE_A_SCREEN}")?;
        }
        Ok(())
    }
}

impl World {
    /// Runs a step, and puts down to it whatever is refused meanwhile.
    pub fn take_step(
        &mut self,
        step: String,
        run: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.step = step;
        let result = run(self);
        let noted = self.note_the_answer();
        result.and(noted)
    }

    /// Oldest first.
    pub fn refusals(&self) -> &[Refused] {
        &self.refusals
    }

    /// Who made the last request, if that is known.
    pub fn asker(&self) -> Option<String> {
        self.request.asker.clone()
    }

    /// The last request was not said to be anybody's in particular.
    pub fn forget_the_asker(&mut self) {
        self.request.asker = None;
    }

    /// Whose screen has the answer to the last request.
    pub fn answered_player(&self) -> Option<String> {
        self.asker().or_else(|| self.present().pop())
    }

    /// A step has found a refusal on this player's screen, which shows only their latest.
    pub fn check_off_the_refusal(&mut self, player: &str) {
        if let Some(refused) = self.latest_refusal_of(player) {
            refused.is_checked = true;
        }
    }

    /// A step has found these words. They check a refusal only if they came with it.
    pub fn check_off_the_words(&mut self, player: &str, words: &str) -> Result<()> {
        let shown = self.view(player)?.refusal;
        // The console follows every answer with its prompt, which says nothing of a refusal.
        let mut told = View::default();
        for line in self.view(player)?.transcript.lines() {
            if line.contains(words) {
                read_line(&mut told, line, self.table.rules.size());
            }
        }
        let is_about_it = told.refusal.is_some() || !self.has_tag("words");
        if let Some(refused) = self.latest_refusal_of(player)
            && is_about_it
            && shown == Some(refused.reason)
            && !refused.request.screen_before.contains(words)
        {
            refused.is_checked = true;
        }
        Ok(())
    }

    /// Looks once, when the step has waited for the answer, so that no refusal is noted twice.
    pub(super) fn note_the_answer(&mut self) -> Result<()> {
        if std::mem::take(&mut self.request.awaits_its_answer)
            && let Some(player) = self.answered_player()
            && let Some(reason) = self.view(&player)?.refusal
        {
            self.refusals.push(Refused {
                step: self.step.clone(),
                is_checked: false,
                request: self.request.clone(),
                reason,
                is_for_being_apart: reason == AnyRefusal::Match(Refusal::NotAllowed)
                    && self.are_apart(),
            });
        }
        Ok(())
    }

    fn latest_refusal_of(&mut self, player: &str) -> Option<&mut Refused> {
        let are_apart = self.are_apart();
        let is_theirs = |it: &&mut Refused| it.request.asker.as_deref() == Some(player);
        let mut latest_first = self.refusals.iter_mut().rev();
        latest_first.find(|it| !are_apart || is_theirs(it))
    }
}
