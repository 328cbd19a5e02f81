//! The colours, and doing without them.

use ratatui::Frame;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::adapters::notation::mark_symbol;
use crate::adapters::terminal::Palette;
use crate::entities::Mark;

/// For what should stay in the background.
pub const QUIET: Style = Style::new().dim();
/// For what should catch the eye.
pub const ACCENT: Style = Style::new().yellow().bold();
/// For the dinosaur.
pub const DINO: Style = Style::new().green();

/// Each mark has its colour.
pub fn of(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::new().red().bold(),
        Mark::O => Style::new().cyan().bold(),
    }
}

/// A mark's letter in its colour.
pub fn letter(mark: Mark) -> Span<'static> {
    Span::styled(mark_symbol(mark).to_string(), of(mark))
}

/// Takes out of a finished picture whatever colours the palette lacks.
pub fn limit_to(frame: &mut Frame, palette: Palette) {
    if palette == Palette::Monochrome {
        let area = frame.area();
        let plain = Style::new().fg(Color::Reset).bg(Color::Reset);
        frame.buffer_mut().set_style(area, plain);
    }
}
