//! From a list of moves to a game.

use anyhow::{Result, anyhow, ensure};

use crate::adapters::notation::read_position;
use crate::adapters::wording;
use crate::entities::{Game, Refusal, Rules};

/// Plays moves with spaces between them, as in `5 2,3 a1`, or run together, as in `h8h7i7`.
/// They may be numbered, as in `1. h8 i9 2. j10`.
pub fn read_moves(text: &str, rules: Rules) -> Result<Game> {
    let mut game = Game::new(rules);
    let words = text.split_whitespace().map(without_move_number);
    for (number, word) in (1..).zip(words.flat_map(moves_in)) {
        let played = read_position(word, rules.size())
            .and_then(|position| game.play(game.to_move().ok_or(Refusal::GameOver)?, position));
        played.map_err(|refusal| {
            anyhow!("move {number}, {word}: {}", wording::illegal_move(refusal))
        })?;
    }
    ensure!(
        !game.moves().is_empty(),
        "there is no move; give some, as in \"5 1 9\""
    );
    Ok(game)
}

/// Leaves nothing of `2.` or `2...`, and `h8` of `2.h8`.
fn without_move_number(word: &str) -> &str {
    let Some((number, rest)) = word.split_once('.') else {
        return word;
    };
    let rest = rest.trim_start_matches('.');
    let is_numbered = number.parse::<usize>().is_ok() && !rest.starts_with(char::is_numeric);
    if is_numbered { rest } else { word }
}

/// In a word that starts with a letter, each letter after a number starts another move.
fn moves_in(mut word: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    while word.starts_with(char::is_alphabetic)
        && let Some(row) = word.find(char::is_numeric)
    {
        let end = word[row..]
            .find(char::is_alphabetic)
            .map_or(word.len(), |next| row + next);
        moves.push(word[..end].trim_end_matches([',', ';']));
        word = &word[end..];
    }
    moves.extend((!word.is_empty()).then_some(word));
    moves
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::game_after;

    #[rstest]
    fn moves_can_be_listed_in_several_ways(
        #[values("5 6 1", " 5\t2,3\na1 ", "b2c2A1", "b2, c2, a1", "centre 2c top-left")] text: &str,
    ) {
        assert_eq!(
            read_moves(text, Rules::default()).unwrap(),
            game_after(&[5, 6, 1])
        );
    }

    #[rstest]
    fn move_numbers_are_skipped(
        #[values("1. b2 c2 2. a1", "1.b2 2.c2 3.a1", "1. 5 1... 6 2. 1")] text: &str,
    ) {
        assert_eq!(
            read_moves(text, Rules::default()).unwrap(),
            game_after(&[5, 6, 1])
        );
    }

    #[rstest]
    #[case("5 b2", "move 2, b2: that cell is taken")]
    #[case("b2h8", "move 2, h8: it is off the board")]
    #[case("5,1,9", "move 1, 5,1,9: it is no move")]
    #[case("2, 3", "move 1, 2,: it is no move")]
    #[case("1 4 2 5 3 6", "move 6, 6: the game was already over")]
    #[case(" ", "there is no move")]
    fn a_fault_names_its_move(#[case] text: &str, #[case] message: &str) {
        let fault = read_moves(text, Rules::default()).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}
