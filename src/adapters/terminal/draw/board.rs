//! The board: its lines, labels and marks, the cursor, the last move and the winning line.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};

use super::glyph::glyph;
use super::grid::Grid;
use super::style::{self, ACCENT, QUIET};
use crate::adapters::notation::column_letter;
use crate::adapters::terminal::scene::Scene;
use crate::entities::{Mark, Position, Size};

/// Paints the board.
pub fn board(frame: &mut Frame, grid: Grid, scene: &Scene) {
    for position in Position::all(grid.size) {
        if grid.scale.is_ruled {
            let lines = Block::bordered().merge_borders(MergeStrategy::Exact);
            frame.render_widget(lines.border_style(QUIET), around(grid.cell(position)));
        }
        if grid.is_labelled() {
            labels(frame, grid, position);
        }
        match scene.game().board().mark_at(position) {
            Some(mark) => taken(frame, grid, scene, (mark, position)),
            None => free(frame, grid, position),
        }
    }
    if !scene.game().is_over() {
        cursor(frame, grid, scene.cursor);
    }
}

fn labels(frame: &mut Frame, grid: Grid, position: Position) {
    let (spot, origin) = (middle(grid.cell(position)), grid.origin);
    let buffer = frame.buffer_mut();
    if position.row() == 1 {
        let letter = column_letter(position.column()).to_string();
        buffer.set_string(spot.x, origin.y, letter, QUIET);
    }
    if position.column() == 1 {
        buffer.set_string(origin.x, spot.y, format!("{:>2}", position.row()), QUIET);
    }
}

/// A free cell shows the digit that plays it, or a dot if nothing else would show where it is.
fn free(frame: &mut Frame, grid: Grid, position: Position) {
    let spot = middle(grid.cell(position));
    if grid.size == Size::default() {
        frame.render_widget(Span::styled(position.number().to_string(), QUIET), spot);
    } else if !grid.scale.is_ruled {
        frame.render_widget(Span::styled("·", QUIET), spot);
    }
}

fn taken(frame: &mut Frame, grid: Grid, scene: &Scene, (mark, position): (Mark, Position)) {
    let cell = grid.cell(position);
    let is_last = scene.game().moves().last() == Some(&position);
    if cell.height > 1 {
        let rows = Text::from_iter(glyph(mark, cell.as_size()));
        frame.render_widget(rows.style(style::of(mark)), cell);
        if is_last {
            frame.render_widget(Line::from("•").right_aligned(), cell);
        }
    } else {
        let letter = style::letter(mark);
        let letter = if is_last { letter.underlined() } else { letter };
        frame.render_widget(letter, middle(cell));
    }
    if scene.game().status().cells().contains(&position) {
        frame
            .buffer_mut()
            .set_style(cell, style::of(mark).reversed());
    }
}

fn cursor(frame: &mut Frame, grid: Grid, position: Position) {
    let (cell, lit) = (grid.cell(position), ACCENT.not_dim());
    if grid.scale.is_ruled {
        let ring = Block::bordered().border_type(BorderType::Thick);
        frame.render_widget(ring.border_style(lit), around(cell));
    } else {
        let reversed = lit.reversed();
        frame.buffer_mut().set_style(middle(cell), reversed);
    }
}

fn around(cell: Rect) -> Rect {
    cell.outer(Margin::new(1, 1))
}

/// The one character at the middle of a cell, or just left of it.
fn middle(cell: Rect) -> Rect {
    Rect::new(
        cell.x + (cell.width - 1) / 2,
        cell.y + cell.height / 2,
        1,
        1,
    )
}
