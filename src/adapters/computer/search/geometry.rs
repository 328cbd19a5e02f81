//! The shape of a board: where its lines lie, and which of its cells mirror each other.

use crate::entities::{Board, DIRECTIONS, Position, Rules, Size};

/// Every place where a winning line fits, as its cells' indices: their numbers less one.
pub fn lines(rules: Rules) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
    let steps = rules.line_length() - 1;
    Position::all(rules.size()).flat_map(move |start| {
        DIRECTIONS.into_iter().filter_map(move |(down, right)| {
            let end = start.step(down * steps as isize, right * steps as isize)?;
            let stride = (index(end) - index(start)) / steps;
            Some((index(start)..index(end) + 1).step_by(stride))
        })
    })
}

/// Where a cell is kept in an array or a bit set.
pub fn index(position: Position) -> usize {
    position.number() - 1
}

/// The cells with these indices.
pub fn positions(
    indices: impl IntoIterator<Item = usize>,
    size: Size,
) -> impl Iterator<Item = Position> {
    indices
        .into_iter()
        .filter_map(move |index| Position::numbered(index + 1, size))
}

/// One way to turn or flip a board.
#[derive(Clone, Copy)]
struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|choices| Self {
            flips_rows: choices & 1 != 0,
            flips_columns: choices & 2 != 0,
            transposes: choices & 4 != 0,
        })
    }

    /// Where a cell lands. Transposing an oblong board throws some of its cells off it.
    fn image(self, position: Position) -> Option<Position> {
        let (mut row, mut column, size) = (position.row(), position.column(), position.size());
        if self.flips_rows {
            row = size.height() + 1 - row;
        }
        if self.flips_columns {
            column = size.width() + 1 - column;
        }
        if self.transposes {
            (row, column) = (column, row);
        }
        Position::at(row, column, size)
    }

    fn preserves(self, board: &Board) -> bool {
        Position::all(board.size()).all(|cell| {
            let image = self.image(cell);
            image.is_some_and(|image| board.mark_at(image) == board.mark_at(cell))
        })
    }
}

/// The turns and flips that leave a board as it is. Moves that they exchange are equally good.
pub struct Symmetries(Vec<Symmetry>);

impl Symmetries {
    /// The symmetries of a board with its marks.
    pub fn of(board: &Board) -> Self {
        Self(Vec::from_iter(
            Symmetry::all().filter(|symmetry| symmetry.preserves(board)),
        ))
    }

    /// The first of a cell's images, which can be searched on behalf of them all.
    pub fn representative(&self, position: Position) -> Position {
        let images = self
            .0
            .iter()
            .filter_map(|symmetry| symmetry.image(position));
        images.fold(position, Position::min)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rstest::rstest;

    use super::super::examples::*;
    use super::*;

    #[rstest]
    #[case(3, 3, 3, 8)]
    #[case(7, 6, 4, 69)]
    #[case(3, 5, 5, 3)]
    #[case(19, 19, 5, 1020)]
    fn a_line_is_counted_wherever_it_fits(
        #[case] width: usize,
        #[case] height: usize,
        #[case] length: usize,
        #[case] count: usize,
    ) {
        let rules = empty(width, height, length).rules();
        assert_eq!(lines(rules).count(), count);
        assert!(lines(rules).all(|line| line.count() == length));
    }

    #[rstest]
    #[case::corner_edge_and_centre(".../.../...", &[1, 2, 5])]
    #[case::one_diagonal_is_left("X../.../...", &[2, 3, 5, 6, 9])]
    #[case::none_is_left("XO./.../...", &[3, 4, 5, 6, 7, 8, 9])]
    #[case::an_oblong_cannot_be_transposed("..../..../....", &[1, 2, 5, 6])]
    fn one_move_stands_for_its_mirror_images(#[case] board: &str, #[case] expected: &[usize]) {
        let game = drawn_as(board, 3);
        let symmetries = Symmetries::of(game.board());
        let free = game.board().free_positions();
        let kept = BTreeSet::from_iter(free.map(|cell| symmetries.representative(cell).number()));
        assert_eq!(Vec::from_iter(kept), expected);
    }
}
