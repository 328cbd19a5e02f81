//! Why a scenario failed, as a tester reads it.

use std::fmt;

use crate::view::View;
use crate::world::refusals::Refused;

const TRANSCRIPT_LINES: usize = 8;
const LONGEST_LINE: usize = 200;

pub struct Failure {
    /// For a check, what was expected and what was seen.
    pub message: String,
    /// The file, the line and the words of the step.
    pub step: String,
    pub view: Option<Box<View>>,
    /// All that came before it, as one of them is often the cause.
    pub refusals: Vec<Refused>,
}

impl Failure {
    /// All but the transcript, which no two drivers share.
    pub fn gist(&self) -> String {
        let mut gist = format!("{}\nAt {}", self.message, self.step);
        for refused in &self.refusals {
            gist += &format!("\nRefused: {refused}");
        }
        if let Some(view) = self.view.as_ref().filter(|view| !view.board.is_empty()) {
            gist += "\nBoard:";
            for row in view.board.split('/') {
                gist += "\n ";
                gist.extend(row.chars().flat_map(|cell| [' ', cell]));
            }
        }
        gist
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.gist()))?;
        match self.view.as_ref().map(|view| end_of(&view.transcript)) {
            Some(end) if !end.is_empty() => write!(f, "\nEnd of the transcript:{end}"),
            _ => Ok(()),
        }
    }
}

/// The last lines of a text, each indented on a new line.
pub fn end_of(text: &str) -> String {
    last_lines(text, TRANSCRIPT_LINES)
}

/// The same for a crash, whose cause may stand above a long trace.
pub fn end_of_a_crash(text: &str) -> String {
    last_lines(text, 2 * TRANSCRIPT_LINES)
}

fn last_lines(text: &str, count: usize) -> String {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let last = &lines[lines.len().saturating_sub(count)..];
    String::from_iter(last.iter().map(|line| {
        let line = line.trim_end();
        match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("\n  {}...", printable(&line[..end])),
            None => format!("\n  {}", printable(line)),
        }
    }))
}

/// What a game or a file says must not steer the terminal, nor break a report in XML.
pub fn printable(text: &str) -> String {
    String::from_iter(text.chars().map(|character| match character {
        '\n' | '\t' => character.to_string(),
        '\u{fffe}' | '\u{ffff}' => character.escape_default().to_string(),
        _ if character.is_control() => character.escape_default().to_string(),
        _ => character.to_string(),
    }))
}
