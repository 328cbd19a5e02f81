//! The parts of a scenario. Its tags, title and `Given` steps depend on all that has happened.

use super::{Needs, Story};
use crate::adapters::notation::level_word;
use crate::adapters::scenario::phrases;
use crate::adapters::scenario::steps::Steps;
use crate::adapters::wording::Voice;
use crate::entities::{Mark, PerMark, Player, Rules};

impl Story {
    /// The steps that have been completed since the last call.
    pub fn take_steps(&mut self) -> String {
        self.steps.take_text()
    }

    /// The steps that remain if the match stops now, with a check of where the game stands.
    pub fn ending(&self) -> String {
        let mut story = self.clone();
        if !story.is_checked {
            story.check_the_board();
        }
        story.steps.into_text()
    }

    /// Completes every step, with a short check, so that the scenario needs no ending.
    pub fn settle(&mut self) {
        if !self.is_checked {
            self.check_the_turn();
        }
    }

    /// The tags, the title and the `Given` steps.
    pub fn heading(&self, title: &str) -> String {
        let tags = match self.needs {
            Needs::Nothing | Needs::OneScreen => "",
            Needs::OneMachine => "  @local\n",
            Needs::Typing => "  @typed\n",
        };
        let setting = self.setting().into_text();
        format!("\n{tags}  Scenario: {title}\n{setting}")
    }

    /// A title that stays true however the match goes on.
    pub fn fixed_title(&self) -> String {
        let PerMark { x, o } = self.cast.clone().map(|player| Voice::Plain.name(&player));
        format!("{x} against {o}")
    }

    /// A title that says how the match stands.
    pub fn title(&self) -> String {
        let name = |mark| Voice::Plain.name(&self.contest.players()[mark]);
        let PerMark { x, o } = self.cast.clone().map(|player| Voice::Plain.name(&player));
        let games = self.contest.earlier_score().games() + 1;
        match self.game().status().winner() {
            _ if games > 1 => format!("{x} and {o} play {games} games"),
            Some(winner) => format!("{} beats {}", name(winner), name(winner.other())),
            None if self.game().is_over() => format!("{x} and {o} draw"),
            None => format!("{x} and {o} leave a game unfinished"),
        }
    }

    fn setting(&self) -> Steps {
        let mut steps = Steps::default();
        if self.seed.is_none() && !(self.players.x.is_person() && self.players.o.is_person()) {
            steps.comment("A program's moves are written out here, as if a person had made them.");
        }
        let PerMark { x, o } = self.cast.clone().map(|player| phrases::name(&player));
        let against = |level| format!("against the {} computer", level_word(level));
        steps.given(&match (&self.cast.x, &self.cast.o) {
            (_, Player::Computer(level)) => format!("{x} is X {}", against(*level)),
            (Player::Computer(level), _) => format!("{o} is O {}", against(*level)),
            _ if self.needs == Needs::OneScreen => format!("{x} and {o} share a screen"),
            _ => format!("{x} is X and {o} is O"),
        });
        let rules = self.game().rules();
        if rules.with_first(Mark::X) != Rules::default() {
            let (width, height) = (rules.size().width(), rules.size().height());
            let length = rules.line_length();
            steps.given(&format!(
                "a board {width} wide and {height} high, with {length} in a row to win"
            ));
        }
        if rules.first() == Mark::O {
            steps.given("O moves first");
        }
        if let Some(seed) = self.seed {
            steps.given(&format!("the seed is {seed}"));
        }
        steps
    }
}
