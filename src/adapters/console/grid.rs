//! Draws a board as text.

use clap::builder::styling::{AnsiColor, Style};

use crate::adapters::notation::{column_letter, mark_symbol};
use crate::entities::{Game, Mark, Position, Size};

/// With more rows than this, lines between them would push the top of the board off the screen.
const MOST_RULED_ROWS: usize = 9;

/// The board, with each free cell's number, and brackets round the winning line.
pub fn board(game: &Game) -> String {
    grid(game.board().size(), |position| {
        match game.board().mark_at(position) {
            None => (position.number().to_string(), Style::new().dimmed()),
            Some(mark) if game.status().cells().contains(&position) => {
                (format!("[{}]", mark_symbol(mark)), style_of(mark).invert())
            }
            Some(mark) => (mark_symbol(mark).to_string(), style_of(mark)),
        }
    })
}

/// Each mark has its colour.
pub fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::X => AnsiColor::Red.on_default().bold(),
        Mark::O => AnsiColor::Cyan.on_default().bold(),
    }
}

/// A grid with up to three characters in each cell. Beyond 3x3, rows and columns are labelled.
pub fn grid(size: Size, content: impl Fn(Position) -> (String, Style)) -> String {
    let labelled = size != Size::default();
    let margin = |label: String| {
        if labelled {
            format!("{label:>2}  ")
        } else {
            "  ".to_owned()
        }
    };
    let mut lines = Vec::new();
    if labelled {
        let letters = (1..=size.width()).map(|column| format!(" {} ", column_letter(column)));
        lines.push(margin(String::new()) + Vec::from_iter(letters).join(" ").trim_end());
    }
    for row in 1..=size.height() {
        if row > 1 && size.height() <= MOST_RULED_ROWS {
            lines.push(margin(String::new()) + &vec!["───"; size.width()].join("┼"));
        }
        let cells = Position::all(size)
            .filter(|position| position.row() == row)
            .map(|position| {
                let (text, style) = content(position);
                format!("{style}{text:^3}{style:#}")
            });
        lines.push(margin(row.to_string()) + &Vec::from_iter(cells).join("│"));
    }
    lines.join("\n")
}
