use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells, one bit for each, in `W` words of 64 bits.
///
/// The solver is compiled once for each width, so a small board pays for only one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    /// How many cells there is room for.
    pub const CAPACITY: usize = 64 * W;
    /// No cell.
    pub const NONE: Self = Self([0; W]);
    /// Every cell.
    pub const ALL: Self = Self([u64::MAX; W]);

    /// The set of one cell.
    pub fn only(index: usize) -> Self {
        Self(array::from_fn(|word| {
            u64::from(word == index / 64) << (index % 64)
        }))
    }

    /// How many cells are in the set.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether the two sets have a cell in common.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every cell of the other set is in this one.
    pub fn includes(self, other: Self) -> bool {
        self & other == other
    }

    /// The cells' indices, in ascending order.
    pub fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }

    /// The raw bits, for hashing.
    pub fn words(self) -> [u64; W] {
        self.0
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices
            .into_iter()
            .map(Self::only)
            .fold(Self::NONE, BitOr::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_gives_back_its_cells_in_order_across_words() {
        let cells = Cells::<6>::from_iter([360, 0, 64, 63]);
        assert_eq!(Vec::from_iter(cells.indices()), [0, 63, 64, 360]);
        assert_eq!(cells.len(), 4);
    }

    #[test]
    fn sets_are_joined_intersected_and_subtracted() {
        let (a, b) = (Cells::<2>::from_iter([1, 70]), Cells::from_iter([70, 99]));
        assert_eq!(a | b, Cells::from_iter([1, 70, 99]));
        assert_eq!(a & b, Cells::only(70));
        assert_eq!(a - b, Cells::only(1));
        assert!((a | b).includes(a) && !a.includes(b));
        assert!(a.meets(b) && !(a - b).meets(b));
    }
}
