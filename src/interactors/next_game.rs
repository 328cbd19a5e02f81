use anyhow::Result;

use super::start_game::present_start;
use crate::boundaries::Presenter;
use crate::entities::Match;

/// Goes on from a finished game to the next one of the match.
pub(super) struct NextGame;

impl NextGame {
    /// Presents who now holds each mark, and the empty board.
    pub fn run(self, contest: &mut Match, presenter: &mut dyn Presenter) -> Result<()> {
        contest.next_game();
        present_start(contest, presenter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::Event;
    use crate::boundaries::mocks::expecting;
    use crate::entities::examples::*;

    #[test]
    fn the_next_game_starts_with_the_marks_swapped() {
        let mut players = red_and_blue();
        players.swap();
        let game = game_after(&[]);
        let mut presenter = expecting([Event::Started { players, game }]);
        NextGame
            .run(&mut match_after(FIRST_WINS), &mut presenter)
            .unwrap();
    }
}
