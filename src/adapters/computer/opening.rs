//! Random first moves, so that a tournament's games differ.

use crate::boundaries::Chance;
use crate::entities::{Game, Position, Rules};
use crate::interactors::TakeTurn;

/// So many random moves near the centre. There are fewer if every next move would end the game.
pub fn random_opening(rules: Rules, moves: usize, chance: &mut dyn Chance) -> Vec<TakeTurn> {
    let mut game = Game::new(rules);
    let turns = (0..moves).map_while(|_| {
        let (mark, position) = (game.to_move()?, opening_move(&game, chance)?);
        game.play(mark, position).ok()?;
        Some(TakeTurn { mark, position })
    });
    turns.collect()
}

fn opening_move(game: &Game, chance: &mut dyn Chance) -> Option<Position> {
    let (mark, size) = (game.to_move()?, game.board().size());
    let mut cells = Vec::from_iter(game.board().free_positions());
    cells.retain(|&cell| {
        let mut next = game.clone();
        next.play(mark, cell).is_ok() && !next.is_over()
    });
    cells.sort_by_key(|cell| {
        let down = (2 * cell.row()).abs_diff(size.height() + 1);
        down.max((2 * cell.column()).abs_diff(size.width() + 1))
    });
    // The middle quarter of the board, but no less than 3x3 and no more than 5x5.
    cells.truncate((size.cells() / 4).clamp(9, 25));
    cells.get(chance.pick(cells.len().max(1))).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::MockChance;
    use crate::entities::Size;
    use crate::entities::examples::{DRAWN, game_after};

    /// The move for each way that chance can fall.
    fn choices(game: &Game) -> Vec<Position> {
        let rolls = (0..game.board().size().cells()).filter_map(|roll| {
            let mut chance = MockChance::new();
            chance.expect_pick().returning(move |ways| roll % ways);
            opening_move(game, &mut chance)
        });
        Vec::from_iter(std::collections::BTreeSet::from_iter(rolls))
    }

    #[test]
    fn on_a_large_board_it_is_in_the_middle_five_rows_and_columns() {
        let cells = choices(&Game::new(Rules::new(Size::new(15, 15).unwrap())));
        let is_central =
            |cell: &Position| cell.row().abs_diff(8).max(cell.column().abs_diff(8)) <= 2;
        assert_eq!(cells.len(), 25);
        assert!(cells.iter().all(is_central));
    }

    #[test]
    fn it_neither_completes_a_line_nor_fills_the_board() {
        let numbers = choices(&game_after(&[1, 4, 2, 5]))
            .into_iter()
            .map(Position::number);
        assert_eq!(Vec::from_iter(numbers), [6, 7, 8, 9]);
        assert_eq!(choices(&game_after(&DRAWN[..8])), []);
    }
}
