use std::collections::VecDeque;

use anyhow::Result;

use crate::adapters::notation::read_request;
use crate::boundaries::{InputSource, Question, Request};

/// An input source that answers from a list of lines, read exactly as if they were typed.
#[derive(Clone, Debug, Default)]
pub struct Script {
    lines: VecDeque<Vec<u8>>,
}

impl Script {
    /// A script of these lines. They may be text or raw bytes, good or bad.
    pub fn new(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        Self {
            lines: lines
                .into_iter()
                .map(|line| line.as_ref().to_vec())
                .collect(),
        }
    }

    /// The lines that nothing has asked for. Any left at the end of a test point to a mistake.
    pub fn unused(&self) -> Vec<String> {
        self.lines
            .iter()
            .map(|line| String::from_utf8_lossy(line).into_owned())
            .collect()
    }
}

impl InputSource for Script {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        Ok(self
            .lines
            .pop_front()
            .map(|line| read_request(&line, question)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::Refusal;

    #[test]
    fn a_script_can_hold_lines_that_are_not_even_text() {
        let answer = Script::new([b"\xff"]).answer(&Question::Again).unwrap();
        assert_eq!(answer, Some(Request::Invalid(Refusal::Unreadable)));
    }

    #[test]
    fn lines_that_were_never_asked_for_are_unused() {
        let mut script = Script::new(["yes", "no"]);
        script.answer(&Question::Again).unwrap();
        assert_eq!(script.unused(), ["no"]);
    }
}
