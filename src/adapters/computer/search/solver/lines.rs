use super::cells::Cells;

/// The lines that one side can still complete, each as the cells that it lacks.
///
/// This is all that the solver knows of a board. A blocked line is gone, and a cell on no line is
/// never looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines<const W: usize>(Vec<Cells<W>>);

impl<const W: usize> Lines<W> {
    /// Each line's missing cells.
    pub fn iter(&self) -> impl Iterator<Item = Cells<W>> + Clone {
        self.0.iter().copied()
    }

    /// Whether the side has no line left to complete.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The lines after their owner takes these cells.
    pub fn filled(&self, cells: Cells<W>) -> Self {
        let mut lines = self.blocked(cells);
        for line in self.iter().filter(|line| line.meets(cells)) {
            let shorter = line - cells;
            // A line that lacks all of these cells and more can never be the first one completed.
            lines.keep(|other| !other.includes(shorter));
            lines.0.push(shorter);
        }
        lines
    }

    /// The lines after the other side takes these cells.
    pub fn blocked(&self, cells: Cells<W>) -> Self {
        let mut lines = self.clone();
        lines.keep(|line| !line.meets(cells));
        lines
    }

    /// Forgets the lines that hold both cells of a pair, and takes the pair out of the rest.
    pub fn pair_off(&mut self, pair: Cells<W>) {
        self.keep(|line| !line.includes(pair));
        self.0.iter_mut().for_each(|line| *line = *line - pair);
    }

    /// Forgets the lines that fail a test.
    pub fn keep(&mut self, test: impl Fn(Cells<W>) -> bool) {
        self.0.retain(|&line| test(line));
    }

    /// The cells of the lines that lack just so many.
    pub fn lacking(&self, count: usize) -> Cells<W> {
        let lines = self.iter().filter(|line| line.len() == count);
        lines.fold(Cells::NONE, |cells, line| cells | line)
    }
}

impl<const W: usize> FromIterator<Cells<W>> for Lines<W> {
    fn from_iter<I: IntoIterator<Item = Cells<W>>>(lines: I) -> Self {
        Self(Vec::from_iter(lines))
    }
}

/// Lines written as their missing cells' indices.
#[cfg(test)]
pub fn lines(lines: &[&[usize]]) -> Lines<1> {
    Lines::from_iter(lines.iter().map(|line| line.iter().copied().collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_shortens_its_owners_lines_and_ends_the_others() {
        let before = lines(&[&[0, 1, 2], &[2, 3]]);
        assert_eq!(before.filled(Cells::only(0)), lines(&[&[2, 3], &[1, 2]]));
        assert_eq!(before.blocked(Cells::only(0)), lines(&[&[2, 3]]));
    }

    #[test]
    fn a_line_that_needs_all_of_a_shorter_one_is_dropped() {
        let before = lines(&[&[0, 1, 2], &[1, 2, 3]]);
        assert_eq!(before.filled(Cells::only(0)), lines(&[&[1, 2]]));
    }

    #[test]
    fn lines_are_found_by_how_many_cells_they_lack() {
        let lines = lines(&[&[0], &[1, 2], &[5]]);
        assert_eq!(lines.lacking(1), Cells::from_iter([0, 5]));
    }
}
