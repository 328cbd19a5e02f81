//! Hints and lessons, in words that a child can follow.

use super::Voice;
use super::reports::cell;
use crate::analysis::Oversight;
use crate::boundaries::{Advice, LosingMove, Mistake, Why};
use crate::entities::{Game, PerMark, Player, Position};

/// Where to move, and why.
pub fn hint(Advice { position, why }: Advice) -> String {
    format!("Try {}. {}", cell(position), reason(why))
}

/// Why a move is good, as a sentence.
pub fn reason(why: Why) -> &'static str {
    match why {
        Why::Win => "It wins the game!",
        Why::Block => "It blocks a line that the other player could finish next.",
        Why::BlockInVain => "It blocks a line, but against best play the game is lost.",
        Why::Fork => "It makes a fork: two ways to win, and only one can be blocked.",
        Why::StopFork => "It stops a fork, where the other player gets two ways to win.",
        Why::LeadsToWin => "It leads to a win, with good play.",
        Why::HoldsDraw => "It keeps the draw: with good play, the game cannot be lost.",
        Why::DelaysLoss => "It holds out longest, but against best play the game is lost.",
        Why::BestGuess => "It is my best guess: this board is too big to be sure.",
    }
}

/// Which move lost the game. With the game, it can say more of what the better move would have done.
pub fn review(player: &Player, mistake: Mistake, game: Option<&Game>, voice: Voice) -> String {
    let (better, effect) = instead(mistake, game);
    format!(
        "{}, your move on {} lost the game. Playing {} instead would have {effect}.",
        voice.name(player),
        cell(mistake.played),
        cell(better)
    )
}

/// Where a retry has gone back to, and how sure it is.
pub fn retried(player: &Player, losing_move: LosingMove, voice: Voice) -> String {
    format!(
        "{}, your move on {} {}. Try another.",
        voice.name(player),
        cell(losing_move.played),
        lost_the_game(losing_move)
    )
}

/// What a losing move did, with the doubt if there is one.
pub(super) fn lost_the_game(losing_move: LosingMove) -> &'static str {
    if losing_move.is_proved {
        "lost the game"
    } else {
        "lost the game, unless it was lost already"
    }
}

/// The move to show in place of a mistake, and the words that follow "would have".
pub fn instead(mistake: Mistake, game: Option<&Game>) -> (Position, &'static str) {
    match game.and_then(|game| Oversight::of_move(game, mistake.played)) {
        Some(Oversight::MissedWin(winning)) => (winning, "won"),
        Some(Oversight::NotBlocked(block)) => (block, "blocked the line"),
        // All that a review proves is that the better move does not lose.
        Some(Oversight::TwoThreats(..)) | None => (mistake.better, "got at least a draw"),
    }
}

/// What the loser could see at their last move, for when no review has proved which move lost.
pub fn oversight(players: &PerMark<Player>, game: &Game, voice: Voice) -> Option<String> {
    let loser = &players[game.status().loser()?];
    if !loser.is_person() {
        return None;
    }
    let seen = match Oversight::at_the_end(game)? {
        Oversight::MissedWin(winning) => format!("you could have won on {}", cell(winning)),
        Oversight::NotBlocked(open) => format!("a line needed blocking on {}", cell(open)),
        Oversight::TwoThreats(first, second) => {
            format!(
                "you could not block both {} and {}",
                cell(first),
                cell(second)
            )
        }
    };
    let name = voice.name(loser);
    Some(format!("{name}, {seen}. tictactoe review shows more."))
}

/// `review` is a command of its own, and not a word that a game knows.
pub fn how_to_review() -> &'static str {
    "To review every move, quit and run tictactoe review. For a saved file, add its name."
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{self, FIRST_WINS, SECOND_WINS, game_after, person};

    #[rstest]
    #[case(SECOND_WINS, 9, 3, "Playing 3 instead would have won.")]
    #[case(&[1, 5, 2, 4, 3], 4, 3, "Playing 3 instead would have blocked the line.")]
    #[case(FIRST_WINS, 4, 5, "Playing 5 instead would have got at least a draw.")]
    fn an_explanation_says_what_the_better_move_would_have_done(
        #[case] moves: &[usize],
        #[case] played: usize,
        #[case] better: usize,
        #[case] end: &str,
    ) {
        let mistake = Mistake {
            played: examples::cell(played),
            better: examples::cell(better),
        };
        let words = review(
            &person("Red"),
            mistake,
            Some(&game_after(moves)),
            Voice::Plain,
        );
        assert!(words.ends_with(end), "{words}");
    }
}
