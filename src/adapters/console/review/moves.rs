//! From a list of moves to a game.

use anyhow::{Result, anyhow, ensure};

use super::list::moves_in;
use crate::adapters::notation::read_position;
use crate::adapters::wording::{self, printable};
use crate::entities::{Game, Refusal, Rules};

/// Plays moves with spaces or commas between them, as in `5 2,3 a1`, or run together, as in `h8h7i7`.
/// They may be numbered, as in `1. h8 i9 2. j10`. A list that could be read in two ways is refused.
pub fn read_moves(text: &str, rules: Rules) -> Result<Game> {
    let mut game = Game::new(rules);
    for (number, word) in (1..).zip(moves_in(text, rules.size())?) {
        let played = read_position(&word, rules.size())
            .and_then(|position| game.play(game.to_move().ok_or(Refusal::GameOver)?, position));
        played.map_err(|refusal| {
            anyhow!(
                "move {number}, {}: {}",
                printable(&word),
                wording::illegal_move(refusal)
            )
        })?;
    }
    ensure!(
        !game.moves().is_empty(),
        "there is no move; give some, as in \"5 1 9\""
    );
    Ok(game)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::game_after;

    #[rstest]
    fn moves_can_be_listed_in_several_ways(
        #[values(
            "5 6 1",
            " 5\t2,3\na1 ",
            "b2c2A1",
            "b2, c2, a1",
            "centre 2c top-left",
            "5, 6, 1",
            "5,6,1",
            "5 ; 6 ; 1",
            "5\u{ff0c}6\u{ff0c}\u{ff11}",
            "5 6 1.",
            "2,2, 2,3, 1,1",
            "(2,2) (2,3) (1,1)",
            "centre, right, top-left",
            "[5, 6, 1]"
        )]
        text: &str,
    ) {
        assert_eq!(
            read_moves(text, Rules::default()).unwrap(),
            game_after(&[5, 6, 1])
        );
    }

    #[rstest]
    fn move_numbers_are_skipped(
        #[values(
            "1. b2 c2 2. a1",
            "1.b2 2.c2 3.a1",
            "1. 5 1... 6 2. 1",
            "1) b2 2) c2 3) a1",
            "1. 5, 2. 6, 3. 1."
        )]
        text: &str,
    ) {
        assert_eq!(
            read_moves(text, Rules::default()).unwrap(),
            game_after(&[5, 6, 1])
        );
    }

    #[rstest]
    #[case("5 b2", "move 2, b2: that cell is taken")]
    #[case("b2h8", "move 2, h8: it is off the board")]
    #[case("2,2,1 3,3,1", "move 1, 2,2,1: it is no move")]
    #[case("2, 3", "\"2, 3\" could be one move or two")]
    #[case("2,2,1,3", "\"2, 2\" could be one move or two")]
    #[case("1,2, 3", "\"1,2\" could be one move or two")]
    #[case("5 top left", "\"top left\" could be one move or two")]
    #[case("1 b2 2 c2", "1 could be a move or a move's number")]
    #[case("1. b2 2 c2", "2 could be a move or a move's number")]
    #[case("1. b2 c1 2 c2 a1", "2 could be a move or a move's number")]
    #[case("2 b2 3 c2", "2 could be a move or a move's number")]
    #[case("b2 2 c2 3 a1", "2 could be a move or a move's number")]
    #[case("5 1. 9", "1. could be a move or a move's number")]
    #[case("5. 1. 9.", "5. could be a move or a move's number")]
    #[case("1. 5 9. 3", "9. could be a move or a move's number")]
    #[case("1. b2 c2 2.", "2. could be a move or a move's number")]
    #[case("1 4 2 5 3 6", "move 6, 6: the game was already over")]
    #[case(" ", "there is no move")]
    fn a_fault_names_its_move(#[case] text: &str, #[case] message: &str) {
        let fault = read_moves(text, Rules::default()).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}
