/// One of the nine cells. Its number is checked when it is made, so no other code has to check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    number: usize,
}

impl Position {
    /// The cell with this number. Cells count from 1, left to right, top row first.
    pub fn numbered(number: usize) -> Option<Self> {
        if (1..=9).contains(&number) {
            Some(Self { number })
        } else {
            None
        }
    }

    pub fn number(self) -> usize {
        self.number
    }

    /// Every cell, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).filter_map(Self::numbered)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn a_position_keeps_its_number() {
        let centre = Position::numbered(5).unwrap();
        assert_eq!(centre.number(), 5);
    }

    #[test]
    fn a_number_off_the_board_is_no_position() {
        assert_eq!(Position::numbered(42), None);
    }

    #[rstest]
    #[case::before_the_first(0, false)]
    #[case::the_first(1, true)]
    #[case::the_last(9, true)]
    #[case::after_the_last(10, false)]
    fn the_board_runs_from_1_to_9(#[case] number: usize, #[case] is_a_cell: bool) {
        assert_eq!(Position::numbered(number).is_some(), is_a_cell);
    }

    #[test]
    fn all_nine_cells_come_in_order() {
        let numbers: Vec<usize> = Position::all().map(Position::number).collect();
        assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }
}
