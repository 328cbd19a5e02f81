//! Drives the real binary, and reads its text as a player would.

use anyhow::Result;
use tictactoe::entities::{PerMark, Size};

use super::binary::Binary;
use super::reading::{self, read_line};
use super::typist::Sitting;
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

struct Console {
    binary: Binary,
    size: Size,
    /// The last prompt left its line open, so the next output starts with the rest of that line.
    is_in_a_prompt: bool,
}

pub fn open(table: &Table) -> Result<Box<dyn Sitting>> {
    Ok(Box::new(Console {
        binary: Binary::start(table, "text")?,
        size: table.rules.size(),
        is_in_a_prompt: false,
    }))
}

impl Sitting for Console {
    fn type_line(&mut self, line: &[u8]) -> Result<()> {
        self.binary.type_line(line)
    }

    fn listen(&mut self, view: &mut View) -> Result<()> {
        let output = self.binary.read(view, ends_in_a_question)?;
        match output.split_once('\n') {
            Some((_, rest)) if self.is_in_a_prompt => read_output(view, rest, self.size),
            _ => read_output(view, &output, self.size),
        }
        self.is_in_a_prompt = !output.ends_with('\n');
        view.transcript += &output;
        Ok(())
    }
}

fn ends_in_a_question(output: &str) -> bool {
    let last = output.lines().last().unwrap_or_default();
    PROMPTS.iter().any(|(prompt, _)| last.contains(prompt))
}

fn read_output(view: &mut View, output: &str, size: Size) {
    for paragraph in output.split("\n\n") {
        let rows = Vec::from_iter(paragraph.lines().filter_map(cells_of));
        if !rows.is_empty() {
            read_board(view, &rows);
        }
        for line in paragraph.lines().filter(|line| !line.is_empty()) {
            view.go_past_the_question();
            if let Some((_, topic)) = PROMPTS.iter().find(|(prompt, _)| line.contains(prompt)) {
                (view.question, view.turn) = (
                    Some(topic.to_string()),
                    reading::mark_before(line, "), your move"),
                );
            } else if let Some((x, rest)) = line.split_once(" is X and ") {
                let o = rest.split(" is O.").next().unwrap_or_default();
                view.keep_the_finished_game();
                view.begin(PerMark {
                    x: reading::player(x),
                    o: reading::player(o),
                });
            } else if line == "Taken back." {
                view.forget_the_result();
            } else if line.ends_with("quit to leave.") {
                view.shows_help = true;
            } else {
                read_line(view, line, size);
            }
        }
    }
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
