use anyhow::Result;

use crate::boundaries::{Chance, Event, Presenter};
use crate::entities::{Mark, Match, PerMark, Player, Rules};

/// Hands out the marks and begins a match with its first game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartGame {
    /// The rules of every game in the match.
    pub rules: Rules,
    /// The player who may choose a mark.
    pub player: Player,
    /// The player who gets the other one.
    pub opponent: Player,
    /// The choice, or `None` to toss a coin.
    pub mark: Option<Mark>,
}

impl StartGame {
    /// Presents the start and returns the match. This fails only if the presenter does.
    pub fn run(self, chance: &mut dyn Chance, presenter: &mut dyn Presenter) -> Result<Match> {
        let mut players = PerMark {
            x: self.player,
            o: self.opponent,
        };
        if self.mark.unwrap_or_else(|| toss(chance)) == Mark::O {
            players.swap();
        }
        let contest = Match::new(self.rules, players);
        present_start(&contest, presenter)?;
        Ok(contest)
    }
}

fn toss(chance: &mut dyn Chance) -> Mark {
    if chance.pick(2) == 0 {
        Mark::X
    } else {
        Mark::O
    }
}

/// Presents who plays, and the game as it stands.
pub fn present_start(contest: &Match, presenter: &mut dyn Presenter) -> Result<()> {
    presenter.present(Event::Started {
        players: contest.players().clone(),
        game: contest.game().clone(),
    })
}

#[cfg(test)]
mod tests {
    use mockall::predicate::eq;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::{MockChance, expecting};
    use crate::entities::Game;
    use crate::entities::examples::*;

    fn red_against_blue(mark: Option<Mark>) -> StartGame {
        StartGame {
            rules: Rules::default(),
            player: person("Red"),
            opponent: person("Blue"),
            mark,
        }
    }

    fn started(x: &str, o: &str) -> Event {
        Event::Started {
            players: PerMark {
                x: person(x),
                o: person(o),
            },
            game: Game::new(Rules::default()),
        }
    }

    #[rstest]
    #[case::x(Mark::X, started("Red", "Blue"))]
    #[case::o(Mark::O, started("Blue", "Red"))]
    fn a_player_who_chose_a_mark_gets_it_without_a_toss(#[case] mark: Mark, #[case] event: Event) {
        // A mock with no expectations fails the test if it is called at all.
        let mut chance = MockChance::new();
        let contest = red_against_blue(Some(mark)).run(&mut chance, &mut expecting([event]));
        assert_eq!(contest.unwrap().players()[mark], person("Red"));
    }

    #[rstest]
    #[case::heads(0, started("Red", "Blue"))]
    #[case::tails(1, started("Blue", "Red"))]
    fn otherwise_one_toss_of_a_coin_decides(#[case] side: usize, #[case] event: Event) {
        let mut chance = MockChance::new();
        chance.expect_pick().with(eq(2)).once().return_const(side);
        red_against_blue(None)
            .run(&mut chance, &mut expecting([event]))
            .unwrap();
    }
}
