use core::ops::{Index, IndexMut};

use super::Mark;

/// One value for each side: the players, their wins, their seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerMark<T> {
    /// The value for X.
    pub x: T,
    /// The value for O.
    pub o: T,
}

impl<T> PerMark<T> {
    /// Hands each value to the other mark.
    pub fn swap(&mut self) {
        core::mem::swap(&mut self.x, &mut self.o);
    }

    /// Makes a new value for each side from the one that it has.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> PerMark<U> {
        PerMark {
            x: convert(self.x),
            o: convert(self.o),
        }
    }
}

impl<T> Index<Mark> for PerMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for PerMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mark_has_its_own_value() {
        let mut wins = PerMark { x: 1, o: 5 };
        wins[Mark::O] += 1;
        assert_eq!((wins[Mark::X], wins[Mark::O]), (1, 6));
    }

    #[test]
    fn mapping_keeps_each_value_with_its_mark() {
        let doubled = PerMark { x: 1, o: 5 }.map(|wins| wins * 2);
        assert_eq!(doubled, PerMark { x: 2, o: 10 });
    }

    #[test]
    fn swapping_hands_each_value_to_the_other_mark() {
        let mut names = PerMark {
            x: "Red",
            o: "Blue",
        };
        names.swap();
        assert_eq!(
            names,
            PerMark {
                x: "Blue",
                o: "Red"
            }
        );
    }
}
