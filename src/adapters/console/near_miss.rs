//! The last line, and the command that it was nearest to. A refusal does not carry the line, so
//! the input source leaves both here for the presenters.

use std::sync::{Arc, Mutex};

use crate::adapters::notation::intent_word;
use crate::boundaries::{Intent, Question};

/// No game knows this word, but a player who has heard of `tictactoe review` will try it.
pub(super) const REVIEW: &str = "review";

/// A slot that an input source and a presenter share.
#[derive(Clone, Debug, Default)]
pub struct NearMiss(Arc<Mutex<Noted>>);

#[derive(Debug, Default)]
struct Noted {
    line: Vec<u8>,
    nearest: Option<&'static str>,
}

impl NearMiss {
    /// Notes what a line came near to, if anything.
    pub fn note(&self, line: &[u8], question: &Question) {
        if let Ok(mut slot) = self.0.lock() {
            slot.line = line.to_vec();
            slot.nearest = nearest(
                &String::from_utf8_lossy(line).trim().to_lowercase(),
                question,
            );
        }
    }

    /// The line that was noted last.
    pub fn line(&self) -> Vec<u8> {
        let slot = self.0.lock();
        slot.map(|slot| slot.line.clone()).unwrap_or_default()
    }

    /// Whether the last line had bytes that are not text.
    pub(super) fn is_garbled(&self) -> bool {
        String::from_utf8_lossy(&self.line()).contains(char::REPLACEMENT_CHARACTER)
    }

    pub(super) fn take(&self) -> Option<&'static str> {
        self.0.lock().ok()?.nearest.take()
    }
}

fn nearest(typed: &str, question: &Question) -> Option<&'static str> {
    let typed = typed.trim_start_matches("tictactoe ");
    if !(3..=12).contains(&typed.len()) {
        return None;
    }
    let mut words = vec!["help", "quit", "exit"];
    let commands = Intent::COMMANDS.iter().map(intent_word);
    match question {
        Question::Move { .. } => words.extend(commands.chain([REVIEW])),
        Question::Again => words.extend(commands.chain(["yes", REVIEW])),
        Question::Level => words.extend(["easy", "medium", "hard"]),
        Question::Name | Question::Opponent(_) | Question::Mark(_) => {}
    }
    let slips = |word: &&str| strsim::osa_distance(typed, word);
    let nearest = words.iter().copied().min_by_key(slips)?;
    (slips(&nearest) <= nearest.len() / 3).then_some(nearest)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("udno", Question::Again, Some("undo"))]
    #[case("rerty", Question::Again, Some("retry"))]
    #[case("meduim", Question::Level, Some("medium"))]
    #[case("tictactoe review", Question::Again, Some(REVIEW))]
    #[case("five", Question::Again, None)]
    fn only_a_near_word_is_offered(
        #[case] typed: &str,
        #[case] question: Question,
        #[case] word: Option<&str>,
    ) {
        assert_eq!(nearest(typed, &question), word);
    }
}
