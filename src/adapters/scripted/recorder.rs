use anyhow::Result;

use crate::adapters::notation::{mark_symbol, player_label, rows};
use crate::boundaries::{Event, Presenter, Question};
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

    /// One line for each event, to print when a test fails.
    pub fn transcript(&self) -> String {
        self.events
            .iter()
            .map(|event| describe(event) + "\n")
            .collect()
    }
}

impl Presenter for Recorder {
    fn present(&mut self, event: Event) -> Result<()> {
        self.events.push(event);
        Ok(())
    }
}

/// The events that carry a whole game are too long to read in their `Debug` form.
fn describe(event: &Event) -> String {
    match event {
        Event::Started { players, .. } => {
            format!(
                "Started: {} is X, {} is O",
                player_label(&players.x),
                player_label(&players.o)
            )
        }
        Event::Asked(Question::Move { mark, .. }) => {
            format!("Asked: {} to move", mark_symbol(*mark))
        }
        Event::Undone(game) => format!("Undone: {}", rows(game.board())),
        Event::Helped(_) => "Helped".to_owned(),
        Event::Moved {
            mark,
            position,
            game,
            ..
        } => {
            format!(
                "Moved: {} on {}, {}",
                mark_symbol(*mark),
                position.number(),
                rows(game.board())
            )
        }
        Event::Ended { game, .. } => format!("Ended: winner {:?}", game.status().winner()),
        Event::Scored { score, .. } => format!("{score:?}"),
        other => format!("{other:?}"),
    }
}
