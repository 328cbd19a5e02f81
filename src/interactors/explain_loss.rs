use anyhow::Result;

use crate::boundaries::{Event, Mistake, Presenter};
use crate::entities::Match;

/// Tells the loser of the game the mistake that the adviser has found.
pub(super) struct ExplainLoss(pub Mistake);

impl ExplainLoss {
    /// Presents the mistake and who made it, or nothing if nobody has lost.
    pub fn run(self, contest: &Match, presenter: &mut dyn Presenter) -> Result<()> {
        let Some(loser) = contest.game().status().loser() else {
            return Ok(());
        };
        presenter.present(Event::Reviewed {
            player: contest.players()[loser].clone(),
            mistake: self.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::{a_mistake, expecting};
    use crate::entities::examples::*;

    #[test]
    fn the_mistake_is_the_losers() {
        let (player, mistake) = (person("Blue"), a_mistake());
        let mut presenter = expecting([Event::Reviewed { player, mistake }]);
        ExplainLoss(mistake)
            .run(&match_after(FIRST_WINS), &mut presenter)
            .unwrap();
    }

    #[test]
    fn a_draw_has_no_loser_to_tell() {
        ExplainLoss(a_mistake())
            .run(&match_after(DRAWN), &mut expecting([]))
            .unwrap();
    }
}
