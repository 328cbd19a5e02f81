//! The list of keys.

use ratatui::Frame;
use ratatui::layout::Constraint::Max;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::style::ACCENT;
use crate::adapters::terminal::keys::Key;
use crate::adapters::terminal::scene::Scene;
use crate::boundaries::Intent;
use crate::entities::Size;

fn lines(scene: &Scene) -> Vec<Line<'static>> {
    let mut lines = vec![
        line("arrows, hjkl", "move the cursor"),
        line("Enter, Space", "play there"),
        cell_keys(scene),
        line("click", "play that cell"),
    ];
    for key in Intent::COMMANDS.iter().map(Key::of) {
        if let Some(letter) = key.letter {
            lines.push(line(&letter.to_string(), key.help));
        }
    }
    if scene.is_remote() {
        lines.push(line("c", "claim a win on time"));
    } else {
        lines.push(line("s", "start screen"));
    }
    lines.push(line("Ctrl-Z", "suspend"));
    lines.push(line("q, Ctrl-C", "quit"));
    lines
}

fn cell_keys(scene: &Scene) -> Line<'static> {
    if scene.game().board().size() == Size::default() {
        line("1 to 9", "play that cell")
    } else {
        line("c2", "go to that cell")
    }
}

fn line(key: &str, meaning: &'static str) -> Line<'static> {
    let key = Span::styled(format!("{key:<14}"), ACCENT);
    Line::from(vec![key, meaning.into()])
}

/// Paints the keys over whatever is on the screen.
pub fn help(frame: &mut Frame, scene: &Scene) {
    let text = Text::from(lines(scene));
    let width = text.width() as u16 + 6;
    let height = text.height() as u16 + 4;
    let area = frame.area().centered(Max(width), Max(height));
    let mut list = Paragraph::new(text);
    // On a small screen the keys need the room more than a frame does.
    if (area.width, area.height) == (width, height) {
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::symmetric(2, 1))
            .title(" Keys ")
            .title_bottom(Line::from(" any key closes this ").right_aligned());
        list = list.block(border);
    }
    frame.render_widget(Clear, area);
    frame.render_widget(list, area);
}
