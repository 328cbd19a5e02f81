use alloc::{vec, vec::Vec};

use crate::analysis::{Analyst, Effort, Value, stages};
use crate::boundaries::{Advice, LosingMove, Mistake};
use crate::entities::{Game, Mark, Position};

/// Goes through a game, and says what each move did to the chances of whoever made it.
#[derive(Clone, Copy, Debug)]
pub struct ReviewGame<'a>(pub &'a Game);

/// One move of a game. Its values are the mover's, and `None` where nothing was proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The game in which it was made.
    pub game: Game,
    /// Who made it.
    pub mark: Mark,
    /// Where.
    pub position: Position,
    /// The value with the best move.
    pub before: Option<Value>,
    /// The value with this one.
    pub after: Option<Value>,
    /// If the value fell, a move that would have kept it. If only the loss is proved, a guess at one.
    pub better: Option<Advice>,
    /// Whether this is the losing move: the loser was lost from here on, and not proved lost before.
    pub lost_the_game: bool,
}

impl ReviewedMove {
    /// Whether the move is proved to have thrown away a win or a draw.
    pub fn is_mistake(&self) -> bool {
        self.after.is_some() && self.after < self.before
    }

    /// The move as a retry goes back to it.
    pub fn as_losing_move(&self) -> LosingMove {
        LosingMove {
            played: self.position,
            is_proved: self.is_mistake(),
        }
    }

    /// The move and a better one, if it is a proved mistake.
    pub fn as_mistake(&self) -> Option<Mistake> {
        if !self.is_mistake() {
            return None;
        }
        Some(Mistake {
            played: self.position,
            better: self.better?.position,
        })
    }
}

impl ReviewGame<'_> {
    /// The move that lost the game. The explanation of a loss and a retry both come from this.
    pub fn losing_move(self, analyst: &mut dyn Analyst) -> Option<ReviewedMove> {
        let moves = self.run(analyst);
        moves.into_iter().find(|reviewed| reviewed.lost_the_game)
    }

    /// Every move, oldest first.
    pub fn run(self, analyst: &mut dyn Analyst) -> Vec<ReviewedMove> {
        if self.0.moves().is_empty() {
            return Vec::new();
        }
        let stages = stages(self.0);
        let proofs = prove(&stages, analyst);
        let last_chance = last_chance(self.0, &stages, &proofs);
        let mut moves = Vec::new();
        for (index, &position) in self.0.moves().iter().enumerate() {
            let game = stages[index].clone();
            let Some(mark) = game.to_move() else { break };
            let after = value_of_reaching(&stages[index + 1], proofs[index + 1]);
            let mut reviewed = ReviewedMove {
                game,
                mark,
                position,
                before: proofs[index].map(|proof| proof.value),
                after,
                better: None,
                lost_the_game: last_chance == Some(index) && after == Some(Value::Loss),
            };
            reviewed.better = better_move(&reviewed, proofs[index], analyst);
            moves.push(reviewed);
        }
        moves
    }
}

/// The value of a game for the side to move, and a move that keeps it.
#[derive(Clone, Copy)]
struct Proof {
    value: Value,
    keeper: Position,
}

/// A proof for each stage that the analyst has time for.
fn prove(stages: &[Game], analyst: &mut dyn Analyst) -> Vec<Option<Proof>> {
    let mut proofs = vec![None; stages.len()];
    // Every stage gets a glance first, so that one hard stage cannot take the time of the easy ones.
    for effort in [Effort::Glance, Effort::Full] {
        // Proofs are short near the end, so work back from there.
        let mut from_the_next_stage = None;
        for (index, stage) in stages.iter().enumerate().rev() {
            if proofs[index].is_none() {
                proofs[index] = from_the_next_stage;
            }
            if proofs[index].is_none()
                && let Some((value, keeper)) = analyst.solve(stage, effort)
            {
                proofs[index] = Some(Proof { value, keeper });
            }
            from_the_next_stage = proof_of_the_stage_before(stage, proofs[index]);
        }
    }
    proofs
}

/// If the move that reached this stage wins, that proves the stage before it, with no search.
fn proof_of_the_stage_before(stage: &Game, proof: Option<Proof>) -> Option<Proof> {
    if value_of_reaching(stage, proof) != Some(Value::Win) {
        return None;
    }
    Some(Proof {
        value: Value::Win,
        keeper: *stage.moves().last()?,
    })
}

/// The value of a game for whoever made its last move.
fn value_of_reaching(stage: &Game, proof: Option<Proof>) -> Option<Value> {
    if !stage.is_over() {
        Some(proof?.value.opposite())
    } else if stage.status().winner().is_some() {
        Some(Value::Win)
    } else {
        Some(Value::Draw)
    }
}

/// The index of the loser's last move that was made before they were proved lost.
///
/// Only that move can have lost the game, since the winner did not punish any earlier mistake.
fn last_chance(game: &Game, stages: &[Game], proofs: &[Option<Proof>]) -> Option<usize> {
    let loser = game.status().loser()?;
    (0..game.moves().len()).rfind(|&index| {
        let was_lost = proofs[index].is_some_and(|proof| proof.value == Value::Loss);
        stages[index].to_move() == Some(loser) && !was_lost
    })
}

/// What to play in place of a mistake: the proved move, or a guess if only the loss is proved.
fn better_move(
    reviewed: &ReviewedMove,
    proof: Option<Proof>,
    analyst: &mut dyn Analyst,
) -> Option<Advice> {
    let position = match proof {
        Some(proof) if reviewed.is_mistake() => proof.keeper,
        None if reviewed.lost_the_game => analyst.guess(&reviewed.game)?,
        Some(_) | None => return None,
    };
    if position == reviewed.position {
        return None;
    }
    let why = analyst.reason(&reviewed.game, position, reviewed.before);
    Some(Advice { position, why })
}

#[cfg(test)]
mod tests {
    use super::Value::{Draw, Loss, Win};
    use super::*;
    use crate::analysis::MockAnalyst;
    use crate::boundaries::Why;
    use crate::entities::Concession;
    use crate::entities::examples::*;

    /// An analyst who proves these values, by how many moves have been made, and always likes cell 9.
    fn analyst(effort_needed: Effort, values: &'static [(usize, Value)]) -> MockAnalyst {
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().returning(move |game, effort| {
            let found = values
                .iter()
                .find(|(moves, _)| *moves == game.moves().len());
            found
                .filter(|_| effort == effort_needed)
                .map(|&(_, value)| (value, cell(9)))
        });
        analyst.expect_reason().return_const(Why::Block);
        analyst
    }

    fn numbers(moves: &[ReviewedMove], holds: impl Fn(&ReviewedMove) -> bool) -> Vec<usize> {
        (1..)
            .zip(moves)
            .filter(|(_, it)| holds(it))
            .map(|(number, _)| number)
            .collect()
    }

    #[test]
    fn each_fall_in_value_is_a_mistake_and_the_losers_last_one_lost_the_game() {
        let mut analyst = analyst(Effort::Glance, &[(0, Draw), (1, Draw), (2, Win), (3, Draw)]);
        let moves = ReviewGame(&game_after(FIRST_WINS)).run(&mut analyst);
        let values = Vec::from_iter(moves.iter().filter_map(|it| it.before.zip(it.after)));
        assert_eq!(
            values,
            [
                (Draw, Draw),
                (Draw, Loss),
                (Win, Draw),
                (Draw, Loss),
                (Win, Win)
            ]
        );
        assert_eq!(numbers(&moves, ReviewedMove::is_mistake), [2, 3, 4]);
        assert_eq!(numbers(&moves, |it| it.better.is_some()), [2, 3, 4]);
        assert_eq!(numbers(&moves, |it| it.lost_the_game), [4]);
    }

    #[test]
    fn where_the_proofs_end_the_losing_move_gets_a_guess_but_is_no_proved_mistake() {
        let mut analyst = analyst(Effort::Full, &[(3, Loss)]);
        analyst.expect_guess().once().return_const(cell(7));
        let moves = ReviewGame(&game_after(FIRST_WINS)).run(&mut analyst);
        assert_eq!(numbers(&moves, |it| it.before.is_none()), [1, 2]);
        assert_eq!(numbers(&moves, |it| it.lost_the_game), [2]);
        assert!(!moves.iter().any(ReviewedMove::is_mistake));
        assert_eq!(moves[1].better.unwrap().position, cell(7));
    }

    #[test]
    fn no_move_lost_a_game_that_was_resigned_while_level() {
        let mut game = game_after(&[5, 1]);
        game.concede(Mark::X, Concession::Resignation).unwrap();
        let mut analyst = analyst(Effort::Glance, &[(0, Draw), (1, Draw), (2, Draw)]);
        let moves = ReviewGame(&game).run(&mut analyst);
        assert_eq!(numbers(&moves, |it| it.after == Some(Draw)), [1, 2]);
        assert!(!moves.iter().any(|it| it.lost_the_game));
    }

    #[test]
    fn a_game_without_moves_needs_no_search() {
        let mut analyst = MockAnalyst::new();
        analyst.expect_solve().never();

        assert_eq!(ReviewGame(&game_after(&[])).run(&mut analyst), []);
    }
}
