//! Beside the board: the players and their score, the dinosaur, and the moves.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::style::{self, ACCENT, DINO, QUIET};
use crate::adapters::terminal::scene::Scene;
use crate::adapters::wording;
use crate::entities::{Mark, Position};

/// In each drawing of the dinosaur, what it says begins at this column.
const SPEECH_COLUMN: usize = 23;

/// Paints the panel.
pub fn panel(frame: &mut Frame, area: Rect, scene: &Scene) {
    let dinosaur = dinosaur(scene);
    let heights = [3, 4, dinosaur.height() as u16];
    let mut rest = area;
    let [title_area, score_area, dinosaur_area] = heights.map(|height| {
        let part = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]);
        let [part, below] = rest.layout(&part);
        rest = below;
        part
    });
    frame.render_widget(title(scene), title_area);
    score(frame, score_area, scene);
    frame.render_widget(dinosaur, dinosaur_area);
    frame.render_widget(moves(scene, rest.height.into()), rest);
}

fn title(scene: &Scene) -> Text<'static> {
    let (size, length) = (
        scene.game().board().size(),
        scene.game().rules().line_length(),
    );
    let rules = format!("{}x{}, {length} in a row", size.width(), size.height());
    Text::from(vec![
        "Tic-tac-toe".bold().into(),
        Line::styled(rules, QUIET),
    ])
}

/// Names and numbers have areas of their own, so no name, however wide, can push a number aside.
fn score(frame: &mut Frame, area: Rect, scene: &Scene) {
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(3)]);
    let [names, numbers] = area.layout(&columns.spacing(1));
    let player = |mark| {
        let is_to_move = scene.game().to_move() == Some(mark);
        Line::from(vec![
            Span::styled(if is_to_move { "▸ " } else { "  " }, ACCENT),
            style::letter(mark),
            format!(" {}", scene.voice.name(&scene.players()[mark])).into(),
        ])
    };
    let draws = Line::styled("    Draws", QUIET);
    let lines = [player(Mark::X), player(Mark::O), draws];
    frame.render_widget(Text::from_iter(lines), names);
    let score = scene.contest.score();
    let counts = [score.wins.x, score.wins.o, score.draws];
    let counts = Text::from_iter(counts.map(|count| count.to_string()));
    frame.render_widget(counts.bold().right_aligned(), numbers);
}

/// The theme's drawing, with the speech moved under the figure to fit the panel.
fn dinosaur(scene: &Scene) -> Text<'static> {
    let is_playing = !scene.players().x.is_person() || !scene.players().o.is_person();
    let drawing = match scene.game().to_move() {
        Some(_) => scene.voice.greeting().filter(|_| is_playing),
        None => scene.voice.reaction(scene.players(), scene.game()),
    };
    let Some(drawing) = drawing else {
        return Text::default();
    };
    let split = |line: &'static str| line.split_at_checked(SPEECH_COLUMN).unwrap_or((line, ""));
    let (figure, mut speech): (Vec<_>, Vec<_>) = drawing.lines().map(split).unzip();
    speech.retain(|words| !words.is_empty());
    Text::from_iter([figure, speech, vec![""]].concat()).style(DINO)
}

/// A heading and the latest moves that fit under it, a round to a line.
fn moves(scene: &Scene, height: usize) -> Text<'static> {
    let moves = Vec::from_iter(scene.moves());
    let hidden = moves
        .chunks(2)
        .len()
        .saturating_sub(height.saturating_sub(1));
    let line = |(number, round): (usize, &[(Mark, Position)])| {
        let mut line = Line::from(Span::styled(format!("{number:>3}. "), QUIET));
        for &(mark, position) in round {
            line.push_span(style::letter(mark));
            line.push_span(format!(" {:<6}", wording::cell(position)));
        }
        line
    };
    let mut text = Text::from(Line::styled("Moves", QUIET));
    text.extend((1..).zip(moves.chunks(2)).skip(hidden).map(line));
    text
}
