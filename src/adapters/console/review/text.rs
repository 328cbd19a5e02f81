//! A review in words.

use clap::builder::styling::AnsiColor;

use super::Subject;
use crate::adapters::console::grid;
use crate::adapters::notation::mark_symbol;
use crate::adapters::wording::{self, Voice, notes};
use crate::analysis::ReviewedMove;
use crate::entities::{Game, Mark, PerMark, Player};

pub(super) fn report(subject: &Subject, moves: &[ReviewedMove]) -> String {
    let Subject {
        number,
        game,
        players,
        doubt,
    } = *subject;
    let mut text = format!("Game {number}: {}\n\n", heading(game, players));
    for (number, reviewed) in (1..).zip(moves) {
        text += &line(number, reviewed);
        if let Some(better) = notes::better(reviewed) {
            text += &format!("\n{}\n\n{better}\n\n", board(reviewed));
        }
    }
    let mut summary = notes::summary(game, moves, wording::cell);
    if let Some(doubt) = doubt {
        // The summary starts with the result. A game may well have finished if that was not understood.
        if !game.is_over() {
            summary.remove(0);
        }
        summary.insert(0, format!("Note: {}.", doubt.text));
    }
    format!("{}\n\n{}\n", text.trim_end(), summary.join("\n"))
}

fn heading(game: &Game, players: Option<&PerMark<Player>>) -> String {
    let names = players.map(|players| {
        let [x, o] = Mark::BOTH.map(|mark| Voice::Plain.name(&players[mark]));
        format!("{x} (X) against {o} (O), ")
    });
    let (size, length) = (game.board().size(), game.rules().line_length());
    let (names, width, height) = (names.unwrap_or_default(), size.width(), size.height());
    format!("{names}{width}x{height}, {length} in a row")
}

fn line(number: usize, reviewed: &ReviewedMove) -> String {
    let (mark, cell) = (mark_symbol(reviewed.mark), wording::cell(reviewed.position));
    let flag = if reviewed.is_mistake() || reviewed.lost_the_game {
        '?'
    } else {
        ' '
    };
    format!(
        "{number:>3}. {mark} {cell:<3} {flag} {}\n",
        notes::effect(reviewed)
    )
}

/// The board with the move that was made in round brackets, and a star on the better one.
fn board(reviewed: &ReviewedMove) -> String {
    let (board, better) = (reviewed.game.board(), reviewed.better.map(|it| it.position));
    grid::draw(board.size(), |position| match board.mark_at(position) {
        Some(mark) => (mark_symbol(mark).to_string(), grid::style_of(mark)),
        None if position == reviewed.position => grid::played_cell(reviewed.mark),
        None if Some(position) == better => ("*".to_owned(), AnsiColor::Green.on_default().bold()),
        None => grid::free_cell(position),
    })
}
