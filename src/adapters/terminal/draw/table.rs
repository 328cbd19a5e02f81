//! The playing screen, put together.

use ratatui::Frame;
use ratatui::widgets::{Paragraph, Wrap};

use super::board::board;
use super::footer::footer;
use super::panel::panel;
use super::plan::Plan;
use crate::adapters::terminal::scene::Scene;

/// Paints a match, or asks for the room to.
pub fn table(frame: &mut Frame, scene: &Scene) {
    let size = scene.game().board().size();
    let Some(plan) = Plan::of(frame.area(), size) else {
        let (columns, rows) = (size.width(), size.height());
        let question = scene.question();
        let plea = format!("More room, please: {columns} columns, {rows} rows");
        return words(frame, question.unwrap_or(&plea));
    };
    board(frame, plan.grid, scene);
    footer(frame, plan, scene);
    if let Some(area) = plan.panel {
        panel(frame, area, scene);
    }
}

/// Paints a screen of nothing but words.
pub fn words(frame: &mut Frame, text: &str) {
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
}
