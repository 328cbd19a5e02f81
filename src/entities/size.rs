use core::ops::RangeInclusive;

/// How many columns and rows a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<usize> = 3..=19;

    /// A size, if both sides are within [`Size::SIDES`].
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        fits.then_some(Self { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width * self.height
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 3,
            height: 3,
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::smallest(3, 3, 9)]
    #[case::oblong(7, 4, 28)]
    #[case::largest(19, 19, 361)]
    fn a_size_has_its_sides_and_cells(
        #[case] width: usize,
        #[case] height: usize,
        #[case] cells: usize,
    ) {
        let size = Size::new(width, height).unwrap();
        assert_eq!(
            (size.width(), size.height(), size.cells()),
            (width, height, cells)
        );
    }

    #[rstest]
    #[case::too_narrow(2, 3)]
    #[case::too_low(3, 2)]
    #[case::too_wide(20, 3)]
    #[case::too_high(3, 20)]
    fn a_side_is_from_3_to_19(#[case] width: usize, #[case] height: usize) {
        assert_eq!(Size::new(width, height), None);
    }

    #[test]
    fn the_usual_size_is_3_by_3() {
        assert_eq!(Some(Size::default()), Size::new(3, 3));
    }
}
