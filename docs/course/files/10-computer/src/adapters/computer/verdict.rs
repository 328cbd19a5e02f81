/// What a move leads to, if both sides play perfectly from then on.
///
/// The number counts both sides' moves to the end of the game, this one included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Win(i32),
    Draw,
    Loss(i32),
}

/// No game has as many moves as this.
const TOO_MANY: i32 = 10;

impl Verdict {
    /// The better a verdict is for the mover, the higher its score.
    pub fn score(self) -> i32 {
        match self {
            Self::Win(moves) => TOO_MANY - moves,
            Self::Draw => 0,
            Self::Loss(moves) => moves - TOO_MANY,
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Verdict::{Draw, Loss, Win};
    use super::*;

    #[rstest]
    #[case::a_quicker_win(Win(1), Win(3))]
    #[case::the_slowest_win(Win(9), Draw)]
    #[case::a_draw(Draw, Loss(8))]
    #[case::a_slower_loss(Loss(4), Loss(2))]
    fn the_better_verdict_scores_more(#[case] better: Verdict, #[case] worse: Verdict) {
        assert!(better.score() > worse.score());
    }
}
