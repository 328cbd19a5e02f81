use anyhow::Result;

use crate::adapters::sentences;
use crate::adapters::wording::{Voice, prompt};
use crate::boundaries::{Event, Presenter};
use crate::entities::Game;

/// A presenter that keeps every event, for a test to look at afterwards.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    events: Vec<Event>,
}

impl Recorder {
    /// Everything that was presented, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The game as it was last presented.
    pub fn game(&self) -> Option<&Game> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Undone(game)
            | Event::Started { game, .. }
            | Event::Moved { game, .. }
            | Event::Ended { game, .. } => Some(game),
            _ => None,
        })
    }

    /// What was asked and told, a line at a time, to print when a test fails.
    pub fn transcript(&self) -> String {
        let lines = self.events.iter().filter_map(describe);
        lines.map(|line| line + "\n").collect()
    }
}

impl Presenter for Recorder {
    fn present(&mut self, event: Event) -> Result<()> {
        self.events.push(event);
        Ok(())
    }
}

fn describe(event: &Event) -> Option<String> {
    match event {
        Event::Asked(question) => Some(prompt(question, Voice::Plain)),
        _ => sentences::event(event),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::Question;
    use crate::entities::Refusal;

    #[test]
    fn a_transcript_is_in_the_games_own_words() {
        let mut recorder = Recorder::default();
        recorder.present(Event::Asked(Question::Name)).unwrap();
        recorder
            .present(Event::Rejected(Refusal::GameOver))
            .unwrap();

        assert_eq!(
            recorder.transcript(),
            "What is your name?\nThe game is over.\n"
        );
    }
}
