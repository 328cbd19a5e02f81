use alloc::{vec, vec::Vec};
use core::iter::successors;

use super::{Mark, Position, Refusal, Rules, Size};

/// The ways a line can run, as steps down and right: a row, a column and the two diagonals.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The grid and the marks on it. It knows what a line is, but not whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Mark>>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            cells: vec![None; rules.size().cells()],
        }
    }

    /// The rules that the board was laid out for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The mark in a cell, if it has one.
    pub fn mark_at(&self, position: Position) -> Option<Mark> {
        self.cells[self.index_of(position)?]
    }

    /// Puts a mark in a free cell.
    pub fn place(&mut self, mark: Mark, position: Position) -> Result<(), Refusal> {
        let index = self.index_of(position).ok_or(Refusal::OffBoard)?;
        if self.cells[index].is_some() {
            return Err(Refusal::Taken);
        }
        self.cells[index] = Some(mark);
        Ok(())
    }

    /// Empties a cell.
    pub(super) fn clear(&mut self, position: Position) {
        if let Some(index) = self.index_of(position) {
            self.cells[index] = None;
        }
    }

    /// The cells without a mark, in ascending order.
    pub fn free_positions(&self) -> impl Iterator<Item = Position> + '_ {
        Position::all(self.size()).filter(|&position| self.mark_at(position).is_none())
    }

    /// Whether every cell has a mark.
    pub fn is_full(&self) -> bool {
        self.free_positions().next().is_none()
    }

    /// Every cell of every winning line through this one, in ascending order.
    pub fn lines_through(&self, position: Position) -> Vec<Position> {
        let mut cells = Vec::new();
        for (down, right) in DIRECTIONS {
            let mut line = vec![position];
            line.extend(self.run_from(position, down, right));
            line.extend(self.run_from(position, -down, -right));
            if line.len() >= self.rules.line_length() {
                cells.extend(line);
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }

    /// Whether this mark would complete a line if it were put in this cell.
    pub fn would_win(&self, mark: Mark, position: Position) -> bool {
        let mut after = self.clone();
        after.place(mark, position).is_ok() && !after.lines_through(position).is_empty()
    }

    /// The cells where this mark would complete a line, in ascending order.
    pub fn winning_cells(&self, mark: Mark) -> Vec<Position> {
        self.free_positions()
            .filter(|&cell| self.would_win(mark, cell))
            .collect()
    }

    /// The unbroken run of cells beyond `start` that hold the same mark as it does.
    fn run_from(
        &self,
        start: Position,
        down: isize,
        right: isize,
    ) -> impl Iterator<Item = Position> + '_ {
        let mark = self.mark_at(start);
        successors(start.step(down, right), move |cell| cell.step(down, right))
            .take_while(move |&cell| mark.is_some() && self.mark_at(cell) == mark)
    }

    /// Where a cell is kept, unless the position belongs to a board of another size.
    fn index_of(&self, position: Position) -> Option<usize> {
        (position.size() == self.size()).then(|| position.number() - 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{any_rules_and_cells, cell, seeded};

    /// A board from its rows, such as `"XO./.X./..."`, on which three in a row win.
    fn board(rows: &str) -> Board {
        let (cells, height) = (rows.replace('/', ""), rows.split('/').count());
        let size = Size::new(cells.len() / height, height).unwrap();
        let mut board = Board::new(Rules::new(size).with_line_length(3).unwrap());
        for (position, symbol) in Position::all(size).zip(cells.chars()) {
            match symbol {
                'X' => board.place(Mark::X, position).unwrap(),
                'O' => board.place(Mark::O, position).unwrap(),
                _ => {}
            }
        }
        board
    }

    #[test]
    fn a_placed_mark_is_in_its_cell_and_no_other() {
        let mut board = Board::new(Rules::default());
        assert_eq!(board.place(Mark::O, cell(5)), Ok(()));
        assert_eq!(board.mark_at(cell(5)), Some(Mark::O));
        assert_eq!(board.mark_at(cell(4)), None);
    }

    #[test]
    fn a_taken_cell_is_refused_and_keeps_its_mark() {
        let mut board = board("X../.../...");
        assert_eq!(board.place(Mark::O, cell(1)), Err(Refusal::Taken));
        assert_eq!(board.mark_at(cell(1)), Some(Mark::X));
    }

    #[test]
    fn a_cell_of_another_board_is_off_this_one() {
        let stranger = Position::numbered(1, Size::new(4, 4).unwrap()).unwrap();
        let mut board = board("X../.../...");
        assert_eq!(board.place(Mark::O, stranger), Err(Refusal::OffBoard));
        assert_eq!(board.mark_at(stranger), None);
    }

    #[test]
    fn the_free_positions_are_the_cells_without_a_mark() {
        let free: Vec<_> = board("XO./XOO/.XX").free_positions().collect();
        assert_eq!(free, [cell(3), cell(7)]);
    }

    #[rstest]
    #[case::empty(".../.../...", false)]
    #[case::one_cell_left("XOX/XOO/OX.", false)]
    #[case::no_cell_left("XOX/XOO/OXX", true)]
    fn a_board_is_full_when_no_cell_is_left(#[case] rows: &str, #[case] full: bool) {
        assert_eq!(board(rows).is_full(), full);
    }

    #[rstest]
    #[case::row("XXX/OO./...", 2, &[1, 2, 3])]
    #[case::column("XO./XO./.OX", 8, &[2, 5, 8])]
    #[case::falling_diagonal("XO./OX./..X", 1, &[1, 5, 9])]
    #[case::rising_diagonal(".OX/OX./X..", 7, &[3, 5, 7])]
    #[case::two_lines_at_once("XXX/XOO/XOO", 1, &[1, 2, 3, 4, 7])]
    #[case::longer_than_needed("XXXX./...../.....", 3, &[1, 2, 3, 4])]
    #[case::too_short("XX./.../...", 2, &[])]
    #[case::broken_by_the_other_mark("XOX/.../...", 1, &[])]
    #[case::with_a_gap("XX.X/..../....", 2, &[])]
    #[case::round_the_edge("..XX/X.../....", 4, &[])]
    #[case::empty_cells(".../.../...", 5, &[])]
    fn a_line_is_enough_equal_marks_in_a_row(
        #[case] rows: &str,
        #[case] through: usize,
        #[case] expected: &[usize],
    ) {
        let board = board(rows);
        let through = Position::numbered(through, board.size()).unwrap();
        let cells = board.lines_through(through);
        assert_eq!(
            Vec::from_iter(cells.into_iter().map(Position::number)),
            expected
        );
    }

    #[test]
    fn a_winning_cell_is_a_free_one_that_completes_a_line() {
        let board = board("XX./OO./X..");
        assert_eq!(board.winning_cells(Mark::X), [cell(3)]);
        assert_eq!(board.winning_cells(Mark::O), [cell(6)]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_mirror_does_not_change_the_lines((rules, cells) in any_rules_and_cells()) {
            let size = rules.size();
            let mirror = |p: Position| Position::at(p.row(), size.width() + 1 - p.column(), size);
            let (mut board, mut mirrored) = (Board::new(rules), Board::new(rules));
            for (position, mark) in cells.into_iter().zip(Mark::BOTH.into_iter().cycle()) {
                let image = mirror(position).unwrap();
                board.place(mark, position)?;
                mirrored.place(mark, image)?;
                let in_lines = board.lines_through(position).len();
                prop_assert_eq!(in_lines, mirrored.lines_through(image).len());
            }
        }
    }
}
