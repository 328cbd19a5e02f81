use anyhow::Result;

use super::draft::Draft;
use super::story::Story;
use crate::boundaries::{Event, Presenter};

/// Turns events into the text of a feature file, with a scenario for each match.
#[derive(Debug)]
pub struct Feature {
    seed: Option<u64>,
    /// The match that is being played.
    story: Option<Story>,
    draft: Draft,
    last_line: Vec<u8>,
}

impl Feature {
    /// Give the seed only if `--seed` with the same lines would repeat the computer's luck.
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            seed,
            story: None,
            draft: Draft::new(),
            last_line: Vec::new(),
        }
    }

    /// Notes what a player has just typed, since a refusal does not say what was refused.
    pub fn overhear(&mut self, line: Vec<u8>) {
        self.last_line = line;
    }

    /// A file that passes. There is none before the first game, or while a reply is still to come.
    pub fn text(&self) -> Option<String> {
        self.draft().map(|draft| draft.text().to_owned())
    }

    /// The same as `text`, without a copy.
    pub(super) fn draft(&self) -> Option<&Draft> {
        if self.story.as_ref()?.awaits_the_computer() {
            return None;
        }
        Some(&self.draft)
    }
}

impl Presenter for Feature {
    fn present(&mut self, event: Event) -> Result<()> {
        let has_ended = matches!(event, Event::Ended { .. });
        if let Some(story) = &mut self.story
            && story.goes_on_with(&event)
        {
            story.follow(&event, &self.last_line);
        } else if let Event::Started { players, game } = event {
            // A scenario starts with fresh dice, so the seed is good for the first one only.
            self.story = Some(Story::begin(players, &game, self.seed.take()));
            self.draft.begin_a_scenario();
        }
        if let Some(story) = &mut self.story {
            // A long run with no person in it is written a game at a time.
            let can_wait = self.draft.is_long() && !story.has_a_person() && !has_ended;
            if !can_wait && !story.awaits_the_computer() {
                self.draft.update(story);
            }
        }
        Ok(())
    }
}
