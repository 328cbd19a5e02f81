//! Lays steps out as a person would.

use std::mem;

use crate::adapters::notation::rows;
use crate::adapters::wording::cell;
use crate::entities::{Board, Position};

const MOST_MOVES_IN_A_STEP: usize = 12;

/// Says `And` for a repeated keyword, and joins moves that follow one another.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    text: String,
    keyword: &'static str,
    /// Who moved where, since the last step that was written.
    run: Vec<(String, Position)>,
}

impl Steps {
    pub fn given(&mut self, step: &str) {
        self.step("Given", step);
    }

    pub fn when(&mut self, step: &str) {
        self.step("When", step);
    }

    pub fn then(&mut self, step: &str) {
        self.step("Then", step);
    }

    pub fn comment(&mut self, words: &str) {
        self.end_the_run();
        self.text += &format!("    # {words}\n");
    }

    pub fn blank_line(&mut self) {
        self.end_the_run();
        self.text.push('\n');
    }

    pub fn play(&mut self, name: String, position: Position) {
        if self.run.len() == MOST_MOVES_IN_A_STEP {
            self.end_the_run();
        }
        self.run.push((name, position));
    }

    pub fn then_the_board_is(&mut self, board: &Board) {
        if board.free_positions().count() == board.size().cells() {
            return self.then("the board is empty");
        }
        self.then("the board is:");
        for row in rows(board).split('/') {
            let cells = String::from_iter(row.chars().map(|symbol| format!(" {symbol} |")));
            self.text += &format!("      |{cells}\n");
        }
    }

    pub fn end_the_run(&mut self) {
        match mem::take(&mut self.run).as_slice() {
            [] => {}
            [(name, position)] => self.when(&format!("{name} plays {}", cell(*position))),
            run => {
                let cells = Vec::from_iter(run.iter().map(|(_, position)| cell(*position)));
                self.when(&format!("they play {}", cells.join(", ")));
            }
        }
    }

    /// Hands over the steps that are complete. Moves that may yet be joined to others stay.
    pub fn take_text(&mut self) -> String {
        mem::take(&mut self.text)
    }

    pub fn into_text(mut self) -> String {
        self.end_the_run();
        self.text
    }

    fn step(&mut self, keyword: &'static str, step: &str) {
        self.end_the_run();
        let before = mem::replace(&mut self.keyword, keyword);
        let word = if keyword == before { "And" } else { keyword };
        self.text += &format!("    {word} {step}\n");
    }
}
