//! The words under the board: whose turn it is, the latest news, and the keys that matter now.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::plan::Plan;
use super::style::{self, ACCENT, QUIET};
use crate::adapters::notation::mark_symbol;
use crate::adapters::remote::time_in_words;
use crate::adapters::terminal::keys::Key;
use crate::adapters::terminal::scene::Scene;
use crate::interactors::Next;

/// In a narrower column, a sentence is only scraps.
const LEAST_WIDTH_FOR_SENTENCES: u16 = 12;

/// Paints as much of the footer as there are lines for.
pub fn footer(frame: &mut Frame, plan: Plan, scene: &Scene) {
    let area = plan.footer;
    let mut lines = vec![status(scene, area)];
    if area.width >= LEAST_WIDTH_FOR_SENTENCES {
        let score = Line::styled(
            scene.voice.score(scene.players(), scene.contest.score()),
            QUIET,
        );
        lines.extend(scene.time.map(|time| time_in_words(time, "Press c").into()));
        lines.push(scene.notice.as_str().into());
        lines.extend(plan.panel.is_none().then_some(score));
    }
    let keys = first_that_fits(keys(scene), area);
    let has_keys = area.height > 2 && keys.width() <= area.width.into();
    let rows = [Constraint::Fill(1), Constraint::Length(has_keys.into())];
    let [words, last_line] = area.layout(&Layout::vertical(rows));
    let paragraph = Paragraph::new(lines).wrap(Wrap { trim: true });
    frame.render_widget(paragraph.centered(), words);
    frame.render_widget(keys.style(QUIET).centered(), last_line);
}

fn status(scene: &Scene, area: Rect) -> Line<'static> {
    let voice = scene.voice;
    let game = scene.game();
    if let Some(question) = scene.question() {
        return first_that_fits([question, "y/n"], area).style(ACCENT);
    }
    let Some(mark) = game.to_move() else {
        let winner = game.status().winner();
        let brief = winner.map_or("Draw".to_owned(), |mark| {
            format!("{} wins", mark_symbol(mark))
        });
        let result = first_that_fits([voice.result(scene.players(), game), brief], area);
        return result.style(winner.map_or(ACCENT, style::of));
    };
    let name = voice.name(&scene.players()[mark]);
    let symbol = mark_symbol(mark);
    if scene.waits_for_the_opponent() {
        let versions = [format!("{name} is thinking…"), format!("{symbol}…")];
        return first_that_fits(versions, area).style(Style::new().italic());
    }
    let versions = [
        format!("{name} ({symbol}), your move"),
        format!("{symbol} to move"),
    ];
    first_that_fits(versions, area).style(style::of(mark))
}

/// The keys that matter now, in full and in brief.
fn keys(scene: &Scene) -> [String; 2] {
    let (before, after, brief) = match (scene.situation().next(), scene.is_remote()) {
        (Next::YourMove(_), _) => ("Enter play", "? keys · q quit", "? keys · q quit"),
        (Next::TheirMove(_), false) => ("", "? keys · q quit", "? keys · q quit"),
        (Next::TheirMove(_), true) => ("c claim a win on time", "? keys · q quit", "q quit"),
        (Next::GameOffered | Next::GameDue, false) => (
            "Enter next game",
            "s start screen · q quit",
            "Enter next · q quit",
        ),
        (Next::GameOffered | Next::GameDue, true) => ("Enter next game", "q quit", "q quit"),
        (Next::Nothing, _) => (
            "That was the last game",
            "any key to leave",
            "Any key leaves",
        ),
    };
    let mut parts = vec![before.to_owned()];
    for intent in scene.situation().allowed() {
        let key = Key::of(&intent);
        if let (Some(letter), Some(word)) = (key.letter, key.footer) {
            parts.push(format!("{letter} {word}"));
        }
    }
    parts.push(after.to_owned());
    parts.retain(|part| !part.is_empty());
    [parts.join(" · "), brief.to_owned()]
}

fn first_that_fits<T: Into<Line<'static>>>([full, brief]: [T; 2], area: Rect) -> Line<'static> {
    let full = full.into();
    if full.width() <= area.width.into() {
        full
    } else {
        brief.into()
    }
}
