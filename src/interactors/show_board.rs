use anyhow::Result;

use crate::boundaries::{Event, Presenter};
use crate::entities::Match;

/// Shows the match again, for a player whose board has scrolled out of sight.
pub(super) struct ShowBoard;

impl ShowBoard {
    /// Presents the game and the score.
    pub fn run(self, contest: &Match, presenter: &mut dyn Presenter) -> Result<()> {
        presenter.present(Event::Shown {
            players: contest.players().clone(),
            game: contest.game().clone(),
            score: contest.score(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::expecting;
    use crate::entities::Score;
    use crate::entities::examples::*;

    #[test]
    fn the_score_that_is_shown_counts_a_finished_game() {
        let mut presenter = expecting([Event::Shown {
            players: red_and_blue(),
            game: game_after(DRAWN),
            score: Score {
                draws: 1,
                ..Score::default()
            },
        }]);
        ShowBoard.run(&match_after(DRAWN), &mut presenter).unwrap();
    }
}
