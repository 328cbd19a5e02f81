//! Alpha-beta over the few most promising moves, one move deeper each time until the time is up.

use std::cmp::Reverse;

use super::super::budget::{Budget, Spent};
use super::super::geometry;
use super::field::{Field, Score};
use crate::entities::{Board, Mark, Position};

/// The score of completing a line now. Each move of delay takes one off.
const WIN: Score = 1 << 60;
/// A score beyond this comes from a line that was seen completed, not from promise.
const DECIDED: Score = WIN / 2;
/// How many moves are tried now, and how many at each later turn.
const FIRST_WIDTH: usize = 20;
const WIDTH: usize = 5;
/// So few moves are tried that looking further than this would add little.
const DEEPEST: usize = 16;
/// How many threats in a row are followed where the lookahead ends.
const LONGEST_CHASE: usize = 6;

/// The moves that look best for `mark`, in ascending order. There is one even with no time at all.
pub fn likely_best(board: &Board, mark: Mark, budget: &Budget) -> Vec<Position> {
    let mut best = deepen(&mut Field::new(board), mark, budget, DEEPEST);
    best.sort_unstable();
    geometry::positions(best, board.size()).collect()
}

fn deepen(field: &mut Field, mark: Mark, budget: &Budget, deepest: usize) -> Vec<usize> {
    for side in [mark, mark.other()] {
        let urgent = field.gaps(side, 1);
        if !urgent.is_empty() {
            return urgent;
        }
    }
    let mut moves = Vec::from_iter(field.hottest(FIRST_WIDTH).into_iter().map(|cell| (cell, 0)));
    let mut best = Vec::from_iter(moves.first().map(|&(cell, _)| cell));
    for depth in 0..deepest {
        let mut top = -WIN;
        for (cell, score) in &mut moves {
            // One below the top, so that an equal move gets its true score.
            let window = Window {
                floor: top - 1,
                ceiling: WIN,
            };
            let turn = Turn {
                mark,
                depth,
                played: 0,
                budget,
            };
            let Ok(found) = turn.score_move(field, *cell, window) else {
                return best;
            };
            // The last round's best goes first, so even an unfinished round can only improve on it.
            if found > top {
                top = found;
                best.clear();
            }
            if found == top {
                best.push(*cell);
            }
            *score = found;
        }
        moves.sort_by_key(|&(_, score)| Reverse(score));
        if top.abs() > DECIDED {
            break;
        }
    }
    best
}

/// The scores that still matter: each side already has a way to reach its end of the window.
#[derive(Clone, Copy)]
struct Window {
    floor: Score,
    ceiling: Score,
}

/// One turn of an imagined game.
#[derive(Clone, Copy)]
struct Turn<'a> {
    mark: Mark,
    /// How many more free choices to look at.
    depth: usize,
    /// How many moves have been imagined so far.
    played: Score,
    budget: &'a Budget,
}

impl Turn<'_> {
    /// What is good for one side is as bad for the other, so the reply's score is negated.
    fn score_move(self, field: &mut Field, cell: usize, window: Window) -> Result<Score, Spent> {
        let reply = Self {
            mark: self.mark.other(),
            played: self.played + 1,
            ..self
        };
        let window = Window {
            floor: -window.ceiling,
            ceiling: -window.floor,
        };
        Ok(-field.trying(self.mark, cell, |field| reply.score(field, window))?)
    }

    fn score(self, field: &mut Field, mut window: Window) -> Result<Score, Spent> {
        self.budget.check()?;
        if !field.gaps(self.mark, 1).is_empty() {
            return Ok(WIN - self.played);
        }
        match field.gaps(self.mark.other(), 1)[..] {
            [] => {}
            // A forced block is no choice, so it uses no depth.
            [block] => return self.score_move(field, block, window),
            _ => return Ok(self.played + 1 - WIN),
        }
        let Some(depth) = self.depth.checked_sub(1) else {
            return Ok(match self.chase(field, LONGEST_CHASE)? {
                Some(moves) => WIN - self.played - moves,
                None => field.score(self.mark),
            });
        };
        let mut best = None;
        for cell in field.hottest(WIDTH) {
            let score = Self { depth, ..self }.score_move(field, cell, window)?;
            best = best.max(Some(score));
            window.floor = window.floor.max(score);
            if window.floor >= window.ceiling {
                break;
            }
        }
        Ok(best.unwrap_or(0))
    }

    /// How many moves it takes to win by threats alone, each of which has to be blocked.
    fn chase(self, field: &mut Field, threats: usize) -> Result<Option<Score>, Spent> {
        if threats == 0 || !field.gaps(self.mark.other(), 1).is_empty() {
            return Ok(None);
        }
        for cell in field.gaps(self.mark, 2) {
            self.budget.check()?;
            let moves =
                field.trying(
                    self.mark,
                    cell,
                    |field| match field.gaps(self.mark, 1)[..] {
                        [block] => field.trying(self.mark.other(), block, |field| {
                            self.chase(field, threats - 1)
                        }),
                        _ => Ok(Some(0)),
                    },
                )?;
            if let Some(moves) = moves {
                return Ok(Some(moves + 2));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::super::examples::*;
    use super::*;

    type Cells = &'static [(usize, usize)];

    const CORNERS: Cells = &[(1, 1), (1, 19), (19, 1), (19, 19)];
    const OPEN_THREE: Cells = &[(10, 9), (10, 10), (10, 11)];
    const TWO_TWOS: Cells = &[(10, 8), (10, 9), (8, 10), (9, 10)];

    #[rstest]
    #[case::an_open_three_is_extended(OPEN_THREE, &CORNERS[..3], 1, &[(10, 8), (10, 12)])]
    #[case::an_open_three_is_blocked(&CORNERS[..3], OPEN_THREE, 1, &[(10, 8), (10, 12)])]
    #[case::two_threes_are_made_at_once(TWO_TWOS, CORNERS, 2, &[(10, 10)])]
    #[case::two_threes_at_once_are_prevented(CORNERS, TWO_TWOS, 2, &[(10, 10)])]
    #[case::two_fours_beat_an_open_three(
        &[(1, 2), (1, 3), (1, 4), (2, 5), (3, 5), (4, 5)],
        &[(1, 1), (10, 10), (10, 11), (10, 12), (19, 1), (6, 5)],
        1,
        &[(1, 5)]
    )]
    fn threats_are_seen_coming(
        #[case] x: Cells,
        #[case] o: Cells,
        #[case] rounds: usize,
        #[case] good: Cells,
    ) {
        let mut field = Field::new(on_19x19(x, o).board());
        let best = deepen(&mut field, Mark::X, &endless(), rounds);
        let is_good = |cell| good.iter().any(|&at| number_on_19x19(at) == cell + 1);
        assert!(
            !best.is_empty() && best.iter().copied().all(is_good),
            "{best:?}"
        );
    }
}
