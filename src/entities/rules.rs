use core::ops::RangeInclusive;

use super::{Mark, Size};

/// What the players agree before a game: the board, the line that wins, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    size: Size,
    line_length: usize,
    first: Mark,
}

impl Rules {
    const SHORTEST_LINE: usize = 3;
    /// Between careful players, longer lines end in a draw on any board.
    const LONGEST_USUAL_LINE: usize = 5;

    /// The usual rules for a size: X starts, and a line is the shorter side, five at most.
    pub fn new(size: Size) -> Self {
        let shorter_side = size.width().min(size.height());
        Self {
            size,
            line_length: shorter_side.min(Self::LONGEST_USUAL_LINE),
            first: Mark::X,
        }
    }

    /// The same rules with another line length, if it is one of [`Rules::line_lengths`].
    pub fn with_line_length(self, line_length: usize) -> Option<Self> {
        self.line_lengths().contains(&line_length).then_some(Self {
            line_length,
            ..self
        })
    }

    /// The same rules with this mark moving first.
    pub fn with_first(self, first: Mark) -> Self {
        Self { first, ..self }
    }

    /// The line lengths that fit on this board.
    pub fn line_lengths(self) -> RangeInclusive<usize> {
        Self::SHORTEST_LINE..=self.size.width().max(self.size.height())
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win.
    pub fn line_length(self) -> usize {
        self.line_length
    }

    /// The mark that moves first.
    pub fn first(self) -> Mark {
        self.first
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Size::default())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn rules(width: usize, height: usize) -> Rules {
        Rules::new(Size::new(width, height).unwrap())
    }

    #[rstest]
    #[case::classic(3, 3, 3)]
    #[case::wide(7, 4, 4)]
    #[case::high(4, 7, 4)]
    #[case::large(19, 19, 5)]
    fn a_line_is_the_shorter_side_and_five_at_most(
        #[case] width: usize,
        #[case] height: usize,
        #[case] length: usize,
    ) {
        assert_eq!(rules(width, height).line_length(), length);
    }

    #[rstest]
    #[case::too_short(2, None)]
    #[case::shortest(3, Some(3))]
    #[case::the_longer_side(7, Some(7))]
    #[case::too_long(8, None)]
    fn a_chosen_line_is_from_three_to_the_longer_side(
        #[case] asked: usize,
        #[case] given: Option<usize>,
    ) {
        for rules in [rules(7, 4), rules(4, 7)] {
            assert_eq!(rules.with_line_length(asked).map(Rules::line_length), given);
        }
    }

    #[test]
    fn x_moves_first_unless_the_rules_say_otherwise() {
        assert_eq!(Rules::default().first(), Mark::X);
        assert_eq!(Rules::default().with_first(Mark::O).first(), Mark::O);
    }
}
