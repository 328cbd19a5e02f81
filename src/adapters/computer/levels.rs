//! How each level chooses its move.

use super::casual::casual_moves;
use super::search::{Budget, Search};
use super::{Coach, Thinking};
use crate::boundaries::{Chance, Found, Task, Work};
use crate::entities::{Game, Level, Mark, Position, Size};

/// Chooses moves. All it keeps from one to the next is what its searches have proved.
#[derive(Default)]
pub struct MoveChooser {
    search: Search,
}

impl MoveChooser {
    /// Answers any work: a move by itself, and the rest by asking a coach.
    pub fn search(&mut self, work: &Work, thinking: &Thinking, chance: &mut dyn Chance) -> Found {
        let Task::Move(level) = work.task else {
            return work.consult(&mut Coach::new(thinking.clone()));
        };
        match self.choose(level, work.contest.game(), &thinking.budget(), chance) {
            Some(position) => Found::Move(position),
            None => Found::Nothing,
        }
    }

    /// A move at this level, or `None` if the game is over.
    pub fn choose(
        &mut self,
        level: Level,
        game: &Game,
        budget: &Budget,
        chance: &mut dyn Chance,
    ) -> Option<Position> {
        let candidates = self.candidates(level, game, game.to_move()?, budget);
        candidates.get(chance.pick(candidates.len())).copied()
    }

    /// The moves that a level likes equally.
    fn candidates(
        &mut self,
        level: Level,
        game: &Game,
        mark: Mark,
        budget: &Budget,
    ) -> Vec<Position> {
        let any_free_cell = || game.board().free_positions().collect();
        match level {
            Level::Easy => any_free_cell(),
            Level::Medium if game.board().size() != Size::default() => {
                win_or_block(game).unwrap_or_else(|| casual_moves(game.board(), mark))
            }
            Level::Medium => win_or_block(game)
                .or_else(|| secret_move(game))
                .unwrap_or_else(any_free_cell),
            // Facing two threats every move loses as soon, but to block neither would look careless.
            Level::Hard => {
                win_or_block(game).unwrap_or_else(|| self.search.best_moves(game, budget).positions)
            }
        }
    }
}

fn win_or_block(game: &Game) -> Option<Vec<Position>> {
    let mark = game.to_move()?;
    let urgent = [mark, mark.other()].map(|mark| game.board().winning_cells(mark));
    urgent.into_iter().find(|cells| !cells.is_empty())
}

/// The reply to an opening move: the cell opposite it, through the centre.
fn secret_move(game: &Game) -> Option<Vec<Position>> {
    let &[opening] = game.moves() else {
        return None;
    };
    let size = opening.size();
    let opposite = Position::numbered(size.cells() + 1 - opening.number(), size)?;
    (opposite != opening).then(|| vec![opposite])
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};
    use std::time::Duration;

    use rstest::rstest;

    use super::*;
    use crate::boundaries::mocks::MockChance;
    use crate::entities::Rules;
    use crate::entities::examples::{game_after, play};

    /// Every move that a level can make, found by letting chance fall each way in turn.
    fn choices(level: Level, game: &Game) -> Vec<usize> {
        let mut chooser = MoveChooser::default();
        let numbers = (0..game.board().free_positions().count()).map(|roll| {
            let mut chance = MockChance::new();
            chance
                .expect_pick()
                .once()
                .returning(move |options| roll % options);
            chooser
                .choose(level, game, &Budget::of(Duration::MAX), &mut chance)
                .unwrap()
                .number()
        });
        Vec::from_iter(BTreeSet::from_iter(numbers))
    }

    #[test]
    fn easy_picks_any_free_cell_even_when_it_could_win() {
        assert_eq!(
            choices(Level::Easy, &game_after(&[1, 4, 2, 5])),
            [3, 6, 7, 8, 9]
        );
    }

    #[rstest]
    #[case::wins_rather_than_blocks(&[1, 4, 2, 5], &[3])]
    #[case::blocks(&[1, 5, 2], &[3])]
    #[case::answers_a_corner_opposite(&[3], &[7])]
    #[case::answers_an_edge_opposite(&[4], &[6])]
    #[case::has_no_secret_against_the_centre(&[5], &[1, 2, 3, 4, 6, 7, 8, 9])]
    #[case::has_no_secret_when_it_opened(&[1, 2], &[3, 4, 5, 6, 7, 8, 9])]
    #[case::uses_its_secret_only_once(&[2, 8, 4], &[1, 3, 5, 6, 7, 9])]
    fn medium(#[case] moves: &[usize], #[case] expected: &[usize]) {
        assert_eq!(choices(Level::Medium, &game_after(moves)), expected);
    }

    #[test]
    fn on_a_larger_board_medium_answers_nearby() {
        let mut game = Game::new(Rules::new(Size::new(5, 4).unwrap()));
        play(&mut game, &[1]);
        assert_eq!(choices(Level::Medium, &game), [7]);
    }

    #[rstest]
    #[case::varies_among_equal_moves(&[5], &[1, 3, 7, 9])]
    #[case::takes_the_quickest_win(&[1, 2, 5, 3], &[9])]
    #[case::still_blocks_when_all_is_lost(&[1, 2, 5, 9, 4], &[6, 7])]
    fn hard(#[case] moves: &[usize], #[case] expected: &[usize]) {
        assert_eq!(choices(Level::Hard, &game_after(moves)), expected);
    }

    #[rstest]
    fn hard_loses_no_line_of_play(#[values(Mark::X, Mark::O)] hard: Mark) {
        let (mut open, mut seen) = (vec![game_after(&[])], HashSet::new());
        let (mut chooser, budget) = (MoveChooser::default(), Budget::of(Duration::MAX));
        while let Some(game) = open.pop() {
            assert_ne!(
                game.status().winner(),
                Some(hard.other()),
                "{:?}",
                game.moves()
            );
            let moves = match game.to_move() {
                Some(mark) if mark == hard => chooser.candidates(Level::Hard, &game, mark, &budget),
                Some(_) => game.board().free_positions().collect(),
                None => Vec::new(),
            };
            for position in moves {
                let mut next = game.clone();
                play(&mut next, &[position.number()]);
                open.extend(seen.insert(next.board().clone()).then_some(next));
            }
        }
        assert!(
            seen.len() > 1_000,
            "only {} boards were reached",
            seen.len()
        );
    }
}
