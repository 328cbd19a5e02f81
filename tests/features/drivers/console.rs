//! Drives the real binary, and reads its text as a player would.

use anyhow::Result;
use tictactoe::entities::PerMark;

use super::reading::{self, read_line};
use super::typist::run_binary;
use crate::driver::Table;
use crate::view::View;

/// How to tell each prompt, and what it asks for.
const PROMPTS: [(&str, &str); 6] = [
    ("How strong?", "level"),
    ("What is your name?", "name"),
    ("Who plays against", "name"),
    ("X or O?", "mark"),
    ("your move:", "move"),
    ("Play again?", "again"),
];

pub fn replay(table: &Table, lines: &[Vec<u8>]) -> Result<(View, usize)> {
    let (transcript, exit) = run_binary(table, lines, "text")?;
    let (mut view, mut asked) = (View::default(), 0);
    for paragraph in transcript.split("\n\n") {
        let rows = Vec::from_iter(paragraph.lines().filter_map(cells_of));
        if !rows.is_empty() {
            read_board(&mut view, &rows);
        }
        for line in paragraph.lines().filter(|line| !line.is_empty()) {
            view.go_past_the_question();
            if let Some((_, topic)) = PROMPTS.iter().find(|(prompt, _)| line.contains(prompt)) {
                (view.question, view.turn) = (
                    Some(topic.to_string()),
                    reading::mark_before(line, "), your move"),
                );
                asked += 1;
            } else if let Some((x, rest)) = line.split_once(" is X and ") {
                let o = rest.split(" is O.").next().unwrap_or_default();
                view.begin(PerMark {
                    x: reading::player(x),
                    o: reading::player(o),
                });
            } else if line == "Taken back." {
                view.forget_the_result();
            } else if line.ends_with("quit to leave.") {
                view.shows_help = true;
            } else {
                read_line(&mut view, line, table.rules.size());
            }
        }
    }
    (view.transcript, view.exit) = (transcript, Some(exit));
    Ok((view, asked))
}

/// The cells in a row of a board: between its lines, or on a large one between its labels.
fn cells_of(line: &str) -> Option<Vec<&str>> {
    if line.contains('│') {
        return Some(line.split('│').collect());
    }
    let (label, rest) = line.trim_start().split_once(' ')?;
    let cells = rest.strip_suffix(label)?.split_whitespace();
    let cells = cells.flat_map(|cells| cells.split_inclusive(']'));
    label.parse::<usize>().ok().map(|_| cells.collect())
}

fn read_board(view: &mut View, rows: &[Vec<&str>]) {
    let symbol = |cell: &&str| cell.chars().find(|c| "XO".contains(*c)).unwrap_or('.');
    view.board = Vec::from_iter(
        rows.iter()
            .map(|row| String::from_iter(row.iter().map(symbol))),
    )
    .join("/");
    let bracketed = (1..)
        .zip(rows.concat())
        .filter(|(_, cell)| cell.contains('['));
    view.winning_line = bracketed.map(|(number, _)| number).collect();
}
