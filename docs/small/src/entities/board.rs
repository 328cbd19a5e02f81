use super::{Mark, Position, Refusal};

/// The numbers of the cells in each row, column and diagonal.
const LINES: [[usize; 3]; 8] = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [1, 4, 7],
    [2, 5, 8],
    [3, 6, 9],
    [1, 5, 9],
    [3, 5, 7],
];

/// The grid and the marks on it. It knows what a line is, but not whose turn it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    cells: [Option<Mark>; 9],
}

impl Board {
    pub fn mark_at(&self, position: Position) -> Option<Mark> {
        self.cells[position.number() - 1]
    }

    /// Puts a mark in a free cell.
    pub fn place(&mut self, mark: Mark, position: Position) -> Result<(), Refusal> {
        if self.mark_at(position).is_some() {
            return Err(Refusal::Taken);
        }
        self.cells[position.number() - 1] = Some(mark);
        Ok(())
    }

    /// Whether this mark holds a whole row, column or diagonal.
    pub fn has_line(&self, mark: Mark) -> bool {
        let holds = |number: &usize| self.cells[number - 1] == Some(mark);
        LINES.iter().any(|line| line.iter().all(holds))
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }
}

#[cfg(test)]
mod tests {
    use proptest::sample::subsequence;
    use proptest::test_runner::{Config, RngSeed};
    use proptest::{prop_assert_eq, proptest};
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::cell;

    fn board_with(mark: Mark, numbers: &[usize]) -> Board {
        let mut board = Board::default();
        for &number in numbers {
            board.place(mark, cell(number)).unwrap();
        }
        board
    }

    #[test]
    fn a_mark_goes_in_its_cell_and_no_other() {
        let board = board_with(Mark::X, &[5]);
        assert_eq!(board.mark_at(cell(5)), Some(Mark::X));
        assert_eq!(board.mark_at(cell(4)), None);
    }

    #[test]
    fn a_taken_cell_is_refused_and_keeps_its_mark() {
        let mut board = board_with(Mark::X, &[5]);
        assert_eq!(board.place(Mark::O, cell(5)), Err(Refusal::Taken));
        assert_eq!(board.mark_at(cell(5)), Some(Mark::X));
    }

    #[rstest]
    #[case::top([1, 2, 3])]
    #[case::middle([4, 5, 6])]
    #[case::bottom([7, 8, 9])]
    fn a_row_is_a_line(#[case] numbers: [usize; 3]) {
        assert!(board_with(Mark::X, &numbers).has_line(Mark::X));
    }

    #[rstest]
    #[case::left([1, 4, 7])]
    #[case::middle([2, 5, 8])]
    #[case::right([3, 6, 9])]
    #[case::falling([1, 5, 9])]
    #[case::rising([3, 5, 7])]
    fn a_column_or_a_diagonal_is_a_line(#[case] numbers: [usize; 3]) {
        assert!(board_with(Mark::O, &numbers).has_line(Mark::O));
    }

    #[rstest]
    #[case::two_of_a_row(Mark::X, &[1, 2])]
    #[case::round_the_edge(Mark::X, &[2, 3, 4])]
    #[case::a_bent_diagonal(Mark::X, &[3, 5, 8])]
    #[case::the_other_marks_row(Mark::O, &[1, 2, 3])]
    fn anything_else_is_no_line(#[case] mark: Mark, #[case] numbers: &[usize]) {
        assert!(!board_with(mark, numbers).has_line(Mark::X));
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn only_nine_marks_fill_the_board(numbers in subsequence(Vec::from_iter(1..=9), 0..=9)) {
            let board = board_with(Mark::X, &numbers);
            prop_assert_eq!(board.is_full(), numbers.len() == 9);
        }
    }
}
