use crate::boundaries::Chance;
use crate::entities::{Game, Mark, Player};

/// Decides who moves first, and begins a game.
pub struct StartGame {
    pub x: Player,
    pub o: Player,
    /// The players' choice, or `None` to toss a coin.
    pub first: Option<Mark>,
}

impl StartGame {
    pub fn run(self, chance: &mut dyn Chance) -> Game {
        let first = match self.first {
            Some(mark) => mark,
            None => toss(chance),
        };
        Game::new(self.x, self.o, first)
    }
}

fn toss(chance: &mut dyn Chance) -> Mark {
    if chance.pick(2) == 0 {
        Mark::X
    } else {
        Mark::O
    }
}

#[cfg(test)]
mod tests {
    use mockall::predicate::eq;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::MockChance;
    use crate::entities::examples::{blue, red};

    fn start(first: Option<Mark>) -> StartGame {
        StartGame {
            x: red(),
            o: blue(),
            first,
        }
    }

    #[rstest]
    #[case::heads(0, Mark::X)]
    #[case::tails(1, Mark::O)]
    fn without_a_choice_one_toss_decides(#[case] side: usize, #[case] first: Mark) {
        let mut coin = MockChance::new();
        coin.expect_pick().with(eq(2)).once().return_const(side);

        let game = start(None).run(&mut coin);

        assert_eq!(game, Game::new(red(), blue(), first));
    }

    #[rstest]
    fn a_choice_needs_no_toss(#[values(Mark::X, Mark::O)] first: Mark) {
        let mut coin = MockChance::new();
        coin.expect_pick().never();

        let game = start(Some(first)).run(&mut coin);

        assert_eq!(game, Game::new(red(), blue(), first));
    }
}
