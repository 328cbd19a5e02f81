use super::Size;

/// A cell of a board. It cannot be built off the board, so code that holds one need not check.
///
/// Numbers, rows and columns all count from 1, as players do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    number: usize,
    size: Size,
}

impl Position {
    /// The cell with this number, counting left to right, top row first.
    pub fn numbered(number: usize, size: Size) -> Option<Self> {
        (1..=size.cells())
            .contains(&number)
            .then_some(Self { number, size })
    }

    /// The cell in this row and column.
    pub fn at(row: usize, column: usize, size: Size) -> Option<Self> {
        if !(1..=size.height()).contains(&row) || !(1..=size.width()).contains(&column) {
            return None;
        }
        Self::numbered((row - 1) * size.width() + column, size)
    }

    /// Every cell of a board, in the order of their numbers.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (1..=size.cells()).map(move |number| Self { number, size })
    }

    /// The cell's number.
    pub fn number(self) -> usize {
        self.number
    }

    /// The cell's row, from the top.
    pub fn row(self) -> usize {
        (self.number - 1) / self.size.width() + 1
    }

    /// The cell's column, from the left.
    pub fn column(self) -> usize {
        (self.number - 1) % self.size.width() + 1
    }

    /// The size of the board that this cell is on.
    pub fn size(self) -> Size {
        self.size
    }

    /// The cell so many rows down and columns right, unless that is over the edge.
    pub fn step(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        Self::at(row, column, self.size)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Wider than it is high, so that a mix-up of rows and columns shows.
    fn four_by_three() -> Size {
        Size::new(4, 3).unwrap()
    }

    #[rstest]
    #[case::first(1)]
    #[case::middle(6)]
    #[case::last(12)]
    fn a_position_keeps_its_number(#[case] number: usize) {
        let position = Position::numbered(number, four_by_three());
        assert_eq!(position.map(Position::number), Some(number));
    }

    #[rstest]
    #[case::zero(0)]
    #[case::one_past_the_end(13)]
    #[case::huge(usize::MAX)]
    fn a_number_off_the_board_is_no_position(#[case] number: usize) {
        assert_eq!(Position::numbered(number, four_by_three()), None);
    }

    #[rstest]
    #[case::top_left(1, 1, 1)]
    #[case::top_right(1, 4, 4)]
    #[case::start_of_the_second_row(2, 1, 5)]
    #[case::bottom_right(3, 4, 12)]
    fn cells_are_numbered_row_by_row(
        #[case] row: usize,
        #[case] column: usize,
        #[case] number: usize,
    ) {
        let position = Position::at(row, column, four_by_three()).unwrap();
        assert_eq!(position.number(), number);
        assert_eq!((position.row(), position.column()), (row, column));
    }

    #[rstest]
    #[case::row_zero(0, 1)]
    #[case::column_zero(2, 0)]
    #[case::below_the_last_row(4, 1)]
    #[case::never_spills_into_the_next_row(1, 5)]
    #[case::huge(usize::MAX, usize::MAX)]
    fn a_row_or_column_off_the_board_is_no_position(#[case] row: usize, #[case] column: usize) {
        assert_eq!(Position::at(row, column, four_by_three()), None);
    }

    #[test]
    fn all_positions_come_in_the_order_of_their_numbers() {
        let numbers: Vec<_> = Position::all(four_by_three())
            .map(Position::number)
            .collect();
        assert_eq!(numbers, Vec::from_iter(1..=12));
    }

    #[rstest]
    #[case::right(5, (0, 1), Some(6))]
    #[case::down_and_left(2, (1, -1), Some(5))]
    #[case::over_the_right_edge(4, (0, 1), None)]
    #[case::over_the_top(2, (-1, 0), None)]
    fn a_step_stays_on_the_board(
        #[case] from: usize,
        #[case] by: (isize, isize),
        #[case] to: Option<usize>,
    ) {
        let from = Position::numbered(from, four_by_three()).unwrap();
        assert_eq!(from.step(by.0, by.1).map(Position::number), to);
    }
}
