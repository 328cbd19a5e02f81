//! Asking, and explaining why an answer would not do.

use super::Voice;
use crate::adapters::notation::{LONGEST_LINE, column_letter, mark_symbol};
use crate::boundaries::Question;
use crate::entities::{Name, Refusal, Rules, Size};

/// The question in words.
pub fn prompt(question: &Question, voice: Voice) -> String {
    match question {
        Question::Name => "What is your name?".to_owned(),
        Question::Opponent(player) => format!(
            "Who plays against {}? (Enter for the computer)",
            voice.name(player)
        ),
        Question::Level => "How strong? easy, medium or hard (Enter for medium)".to_owned(),
        Question::Mark(player) => format!("{}, X or O? (Enter tosses a coin)", voice.name(player)),
        Question::Move { player, mark, .. } => {
            format!(
                "{} ({}), your move:",
                voice.name(player),
                mark_symbol(*mark)
            )
        }
        Question::Again => "Play again? (y/n)".to_owned(),
    }
}

/// What can be typed in answer to the question.
pub fn help(question: &Question) -> String {
    let commands = match question {
        Question::Move { .. } => {
            "Type hint for a good move, undo to take one back, restart to clear the board,\n\
             resign to give up the game, save to keep it in a file, board to see it again,\n\
             or quit to leave."
        }
        Question::Again => {
            "Type retry to go back to the move that lost, undo to take back the last turn,\n\
             save to keep the match in a file, or quit to leave."
        }
        _ => "Type quit to leave.",
    };
    format!("{}\n{commands}", way_out(question))
}

/// What was wrong with an answer to this question, and what would be right, in one line.
pub fn refusal(refusal: Refusal, question: Option<&Question>) -> String {
    let way_out = match question {
        Some(Question::Move { game, .. }) => {
            format!(" Type {}, or help.", any_cell(game.board().size()))
        }
        Some(Question::Name | Question::Opponent(_)) => " Type a name, or help.".to_owned(),
        Some(question) => format!(" {}", way_out(question)),
        None => String::new(),
    };
    match refusal {
        Refusal::Taken => "That cell is taken. Pick a free one.".to_owned(),
        Refusal::OffBoard => format!("That is off the board.{way_out}"),
        Refusal::NotYourTurn => "It is not your turn yet.".to_owned(),
        Refusal::GameOver => "The game is over.".to_owned(),
        Refusal::NothingToUndo => "There is no move to undo yet.".to_owned(),
        Refusal::Unreadable => format!("I could not read that.{way_out}"),
        Refusal::TooLate => "The time for that move has run out.".to_owned(),
        Refusal::TooLong => format!("That line is too long: the limit is {LONGEST_LINE} bytes."),
        Refusal::BadName => format!(
            "That name will not do. Use 1 to {} plain characters, without \"{}\".",
            Name::LONGEST,
            Name::RESERVED_PREFIX
        ),
        Refusal::NotAllowed => "That is not allowed just now, or in this kind of game.".to_owned(),
        Refusal::Busy => "That cannot be done now.".to_owned(),
    }
}

/// The answer to a line whose bytes are not text.
pub const NOT_UTF_8: &str = "I could not read that, as it is not UTF-8. Save a script as UTF-8.";

/// The answer to a line that was nearly this word.
pub fn near_miss(word: &str) -> String {
    format!("I could not read that. Did you mean {word}?")
}

/// Why `--win` cannot be this long under these rules.
pub fn line_does_not_fit(length: usize, rules: Rules) -> String {
    let (size, (least, most)) = (rules.size(), rules.line_lengths().into_inner());
    let (width, height) = (size.width(), size.height());
    let lengths = if least == most {
        format!("of {least}")
    } else {
        format!("from {least} to {most}")
    };
    format!("--win {length} does not suit a {width}x{height} board: give a length {lengths}")
}

fn way_out(question: &Question) -> String {
    match question {
        Question::Name | Question::Opponent(_) => {
            format!("Type a name, as UTF-8 text.\n{}", name_rules())
        }
        Question::Level => "Type easy, medium or hard.".to_owned(),
        Question::Mark(_) => "Type X or O, or press Enter to toss a coin.".to_owned(),
        Question::Move { game, .. } if game.board().size() == Size::default() => {
            "Type a number from 1 to 9, a row and column with a comma (2,3),\nor a letter and row (c2).".to_owned()
        }
        Question::Move { game, .. } => format!(
            "Type {}, or a row and column with a comma (2,3).",
            any_cell(game.board().size())
        ),
        Question::Again => "Type y for another game, or n to stop.".to_owned(),
    }
}

/// The cells of a board, as it shows them.
fn any_cell(size: Size) -> String {
    if size == Size::default() {
        return "a number from 1 to 9".to_owned();
    }
    let last = format!("{}{}", column_letter(size.width()), size.height());
    format!("a cell from a1 to {last}")
}

fn name_rules() -> String {
    format!(
        "A name has 1 to {} characters, no control codes, and no \"{}\" in front.",
        Name::LONGEST,
        Name::RESERVED_PREFIX
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adapters::notation::intent_word;
    use crate::boundaries::Intent;
    use crate::entities::examples::{match_after, red_and_blue};
    use crate::entities::{Mark, Match};

    #[test]
    fn on_a_board_without_numbers_no_message_asks_for_one() {
        let rules = Rules::new(Size::new(15, 15).unwrap());
        let question = Question::for_move(&Match::new(rules, red_and_blue()), Mark::X);
        let refused = refusal(Refusal::OffBoard, Some(&question));
        for words in [refused, help(&question)] {
            assert!(words.contains("a cell from a1 to o15"), "{words}");
        }
    }

    #[test]
    fn help_names_every_command() {
        let during = help(&Question::for_move(&match_after(&[]), Mark::X));
        let after = help(&Question::Again);
        for intent in Intent::COMMANDS {
            let word = format!(" {} ", intent_word(intent));
            let is_named = during.replace('\n', " ").contains(&word) || after.contains(&word);
            // The next game is asked for with a plain y.
            assert!(is_named || *intent == Intent::NextGame, "help lacks{word}");
        }
    }
}
