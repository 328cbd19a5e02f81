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
    let transcript = run_binary(table, lines, "text")?;
    let (mut view, mut asked) = (View::default(), 0);
    for paragraph in transcript.split("\n\n") {
        if paragraph.contains('│') {
            read_board(&mut view, paragraph);
        }
        for line in paragraph.lines() {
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
            } else {
                read_line(&mut view, line);
            }
        }
    }
    Ok((View { transcript, ..view }, asked))
}

fn read_board(view: &mut View, drawing: &str) {
    let rows = drawing.lines().filter(|line| line.contains('│'));
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('│'))));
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
    view.refusal = None;
}
