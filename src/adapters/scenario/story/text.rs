//! The whole scenario. Its tags, title and `Given` steps depend on all that has happened.

use super::{Needs, Story};
use crate::adapters::notation::level_word;
use crate::adapters::scenario::phrases;
use crate::adapters::scenario::steps::Steps;
use crate::adapters::wording::Voice;
use crate::entities::{Mark, PerMark, Player, Rules};

impl Story {
    /// The scenario so far, ending with a check of where the game stands.
    pub fn scenario(&self) -> String {
        let mut story = self.clone();
        if !story.is_checked {
            story.check_the_board();
        }
        let tags = match self.needs {
            Needs::Nothing | Needs::OneScreen => "",
            Needs::OneMachine => "  @local\n",
            Needs::Typing => "  @typed\n",
        };
        let (title, setting) = (self.title(), self.setting().into_text());
        let steps = story.steps.into_text();
        format!("\n{tags}  Scenario: {title}\n{setting}{steps}")
    }

    fn title(&self) -> String {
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
