//! The start screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size as Extent};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::glyph::glyph;
use super::style::{self, ACCENT, DINO, QUIET};
use crate::adapters::notation::{level_word, mark_symbol};
use crate::adapters::terminal::form::{Draft, Field, Form};
use crate::adapters::wording::{self, Voice};
use crate::entities::{Mark, Match};

const WIDTH: u16 = 48;
const LABEL_WIDTH: u16 = 14;
const KEYS: &str = "↑↓ choose · ←→ change · Enter play · Esc quit";
const KEYS_AT_THE_LAST_MATCH: &str = "↑↓ choose · Enter go on with it · Esc quit";
/// Enough for the rules of names.
const NOTE_HEIGHT: u16 = 3;

/// Paints the form, with a banner and the keys if there is room.
pub fn start(frame: &mut Frame, form: &Form, voice: Voice, notice: Option<&str>) {
    let area = frame.area().centered_horizontally(Max(WIDTH));
    let (banner, lines) = (banner(voice), form.fields().len() as u16);
    let heights = [banner.height() as u16, lines, NOTE_HEIGHT];
    let (list, note) = if area.width == WIDTH && area.height >= heights.iter().sum::<u16>() + 2 {
        let rows = Layout::vertical(heights).spacing(1).flex(Flex::Center);
        let [top, list, note] = area.layout(&rows);
        let top = top.centered_horizontally(Length(banner.width() as u16));
        frame.render_widget(banner, top);
        (list.centered_horizontally(Length(WIDTH - 8)), note)
    } else {
        area.layout(&Layout::vertical([Length(lines), Fill(1)]))
            .into()
    };
    fields(frame, list, form, voice);
    let words = match form.refusal {
        Some(refusal) => Line::styled(wording::refusal(refusal, None), ACCENT),
        None if form.focus == Field::LastMatch => Line::styled(KEYS_AT_THE_LAST_MATCH, QUIET),
        None => Line::styled(KEYS, QUIET),
    };
    let about = match (&form.last, form.focus) {
        (Some(last), Field::LastMatch) => voice.score(last.players(), last.score()),
        _ => notice.unwrap_or_default().to_owned(),
    };
    let mut lines = vec![words];
    lines.extend(about.lines().map(|line| Line::styled(line, QUIET)));
    let words = Paragraph::new(lines).wrap(Wrap { trim: true });
    // A long notice runs on to the foot of the screen.
    let note = Rect {
        height: area.bottom().saturating_sub(note.y),
        ..note
    };
    frame.render_widget(words.centered(), note);
}

fn banner(voice: Voice) -> Text<'static> {
    let mut banner = match voice.greeting() {
        Some(drawing) => Text::from_iter(drawing.lines().map(|line| Line::styled(line, DINO))),
        None => {
            let mut rows = vec![Line::default(); 5];
            for mark in [Mark::X, Mark::O, Mark::X] {
                for (row, piece) in rows.iter_mut().zip(glyph(mark, Extent::new(12, 5))) {
                    row.push_span(Span::styled(piece, style::of(mark)));
                }
            }
            Text::from(rows)
        }
    };
    banner.push_line("");
    banner.push_line(Line::from("T I C - T A C - T O E").bold().centered());
    banner
}

fn fields(frame: &mut Frame, area: Rect, form: &Form, voice: Voice) {
    let fields = form.fields();
    // A short screen scrolls, to keep the chosen line in sight.
    let focus = fields.iter().position(|&field| field == form.focus);
    let hidden = (focus.unwrap_or(0) + 1).saturating_sub(area.height.into());
    let label_width = LABEL_WIDTH.min(area.width / 2);
    for (row, &field) in area.rows().zip(&fields[hidden..]) {
        let [left, mut right] = row.layout(&Layout::horizontal([Length(label_width), Fill(1)]));
        let (label, mut value) = describe(form, field, voice);
        if field == form.focus {
            frame.render_widget(Span::styled(format!("▸ {label}"), ACCENT), left);
        } else {
            frame.render_widget(format!("  {label}"), left);
        }
        if field == Field::LastMatch {
            // Two names need more room than the other lines have.
            right.width = frame.area().right().saturating_sub(right.x);
        } else if value.width() > right.width.into() {
            // The end of a long name is where the typing is.
            value = value.right_aligned();
        }
        frame.render_widget(value, right);
    }
}

fn describe(form: &Form, field: Field, voice: Voice) -> (&'static str, Line<'static>) {
    let (is_chosen, size) = (field == form.focus, form.rules.size());
    let choice = |text: &str| match is_chosen {
        true => Line::styled(format!("◂ {text} ▸"), ACCENT),
        false => Line::from(format!("  {text}")),
    };
    let opponent = match (form.against_computer, voice) {
        (false, _) => "a friend",
        (true, Voice::Plain) => "the computer",
        (true, Voice::Dino) => "Dino",
    };
    let mark = form.mark.map(|mark| mark_symbol(mark).to_string());
    match field {
        Field::LastMatch => ("Last match", last_match(form.last.as_ref(), voice)),
        Field::Name => ("Your name", name(&form.name, is_chosen)),
        Field::Opponent => ("Against", choice(opponent)),
        Field::Level => ("Level", choice(level_word(form.level))),
        Field::Friend => ("Their name", name(&form.friend, is_chosen)),
        Field::Mark => (
            "Your mark",
            choice(mark.as_deref().unwrap_or("toss a coin")),
        ),
        Field::First => (
            "Starts",
            choice(&mark_symbol(form.rules.first()).to_string()),
        ),
        Field::Size => (
            "Board",
            choice(&format!("{}x{}", size.width(), size.height())),
        ),
        Field::Line => ("In a row", choice(&form.rules.line_length().to_string())),
    }
}

fn last_match(last: Option<&Match>, voice: Voice) -> Line<'static> {
    let Some(last) = last else {
        return Line::default();
    };
    let size = last.game().board().size();
    let (x, o) = (voice.name(&last.players().x), voice.name(&last.players().o));
    format!("  {}x{}, {x} against {o}", size.width(), size.height()).into()
}

fn name(draft: &Draft, is_chosen: bool) -> Line<'static> {
    let mut line = Line::from(format!("  {}", draft.typed));
    if draft.typed.is_empty() {
        line.push_span(Span::styled(draft.fallback, QUIET));
    }
    if is_chosen {
        line.push_span(Span::styled(" ", Style::new().reversed()));
    }
    line
}
