use anyhow::Result;

use super::story::Story;
use crate::boundaries::{Event, Presenter};

/// Turns events into the text of a feature file, with a scenario for each match.
#[derive(Debug)]
pub struct Feature {
    seed: Option<u64>,
    stories: Vec<Story>,
    last_line: Vec<u8>,
}

impl Feature {
    /// Give the seed only if `--seed` with the same lines would repeat the computer's luck.
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            seed,
            stories: Vec::new(),
            last_line: Vec::new(),
        }
    }

    /// Notes what a player has just typed, since a refusal does not say what was refused.
    pub fn overhear(&mut self, line: Vec<u8>) {
        self.last_line = line;
    }

    /// A file that passes. There is none before the first game, or while a reply is still to come.
    pub fn text(&self) -> Option<String> {
        if self.stories.last()?.awaits_the_computer() {
            return None;
        }
        let scenarios = String::from_iter(self.stories.iter().map(Story::scenario));
        Some(format!("Feature: A match as it was played\n{scenarios}"))
    }
}

impl Presenter for Feature {
    fn present(&mut self, event: Event) -> Result<()> {
        if let Some(story) = self.stories.last_mut()
            && story.goes_on_with(&event)
        {
            story.follow(&event, &self.last_line);
        } else if let Event::Started { players, game } = event {
            // A scenario starts with fresh dice, so the seed is good for the first one only.
            self.stories
                .push(Story::begin(players, &game, self.seed.take()));
        }
        Ok(())
    }
}
