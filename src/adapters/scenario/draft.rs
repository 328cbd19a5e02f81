//! The text of the file, kept up to date without going over what is in it already.

use std::ops::Range;

use super::story::Story;

/// Up to this many bytes, a file is cheap to write again whole. That is about ten games.
const SHORT: usize = 4096;

/// Only the heading and the ending of its last scenario can still change.
#[derive(Debug)]
pub struct Draft {
    text: String,
    /// Where the last scenario's tags, title and `Given` steps are.
    heading: Range<usize>,
    /// Where the steps begin that the next move will replace.
    ending: usize,
    /// How often the text has changed in any way but by growing at its end.
    rewrites: usize,
}

impl Draft {
    pub fn new() -> Self {
        Self {
            text: "Feature: A match as it was played\n".to_owned(),
            heading: 0..0,
            ending: 0,
            rewrites: 0,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn rewrites(&self) -> usize {
        self.rewrites
    }

    /// A long text has a fixed title and no ending to replace, so that new steps can be appended.
    pub fn is_long(&self) -> bool {
        self.ending > SHORT
    }

    /// Leaves the last scenario as it stands.
    pub fn begin_a_scenario(&mut self) {
        self.ending = self.text.len();
        self.heading = self.ending..self.ending;
    }

    /// Moves the story's new steps into the text.
    pub fn update(&mut self, story: &mut Story) {
        let title = if self.is_long() {
            story.settle();
            story.fixed_title()
        } else {
            story.title()
        };
        let old_ending = self.text.split_off(self.ending);
        self.set_heading(&story.heading(&title));

        let new_part = self.text.len();
        self.text += &story.take_steps();
        self.ending = self.text.len();
        self.text += &story.ending();
        if !self.text[new_part..].starts_with(&old_ending) {
            self.rewrites += 1;
        }
    }

    fn set_heading(&mut self, heading: &str) {
        if self.text[self.heading.clone()] == *heading {
            return;
        }
        if !self.heading.is_empty() {
            self.rewrites += 1;
        }
        self.text.replace_range(self.heading.clone(), heading);
        self.heading.end = self.heading.start + heading.len();
    }
}
