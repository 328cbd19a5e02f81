//! A board that keeps count of its lines as marks come and go, so that judging it is cheap.

use std::cmp::Reverse;

use super::super::geometry::{self, index};
use crate::entities::{Board, Mark, PerMark, Position};

/// How promising something is. Only comparisons between scores mean anything.
pub type Score = i64;

/// A place where a winning line fits.
struct Line {
    cells: Vec<usize>,
    marks: PerMark<usize>,
}

impl Line {
    /// How many more marks `mark` needs here, unless the other side has blocked the line.
    fn lacks(&self, mark: Mark) -> Option<usize> {
        (self.marks[mark.other()] == 0).then(|| self.cells.len() - self.marks[mark])
    }

    /// Each mark makes an open line four times as promising.
    fn promise(&self, mark: Mark) -> Score {
        self.lacks(mark).map_or(0, |_| 1 << (2 * self.marks[mark]))
    }
}

/// The board as the lookahead sees it. Cells are known by their indices.
pub struct Field {
    lines: Vec<Line>,
    lines_through: Vec<Vec<usize>>,
    is_free: Vec<bool>,
    /// For each cell, the promise of both sides' lines through it.
    heat: Vec<Score>,
    /// For each cell, how far it is from the centre, where there is most room to grow.
    remoteness: Vec<usize>,
    /// The promise of all of a side's lines.
    promise: PerMark<Score>,
    /// How many of a side's open lines lack each number of marks.
    lacking: PerMark<Vec<i64>>,
}

impl Field {
    /// The field for a board as it stands.
    pub fn new(board: &Board) -> Self {
        let cells = board.size().cells();
        let no_lines = vec![0; board.rules().line_length() + 1];
        let mut field = Self {
            lines: Vec::new(),
            lines_through: vec![Vec::new(); cells],
            is_free: vec![true; cells],
            heat: vec![0; cells],
            remoteness: Position::all(board.size()).map(remoteness).collect(),
            promise: PerMark::default(),
            lacking: PerMark {
                x: no_lines.clone(),
                o: no_lines,
            },
        };
        for (line, cells) in geometry::lines(board.rules()).enumerate() {
            cells
                .clone()
                .for_each(|cell| field.lines_through[cell].push(line));
            field.lines.push(Line {
                cells: cells.collect(),
                marks: PerMark::default(),
            });
            field.count(line, 1);
        }
        for position in Position::all(board.size()) {
            if let Some(mark) = board.mark_at(position) {
                field.toggle(mark, index(position));
            }
        }
        field
    }

    /// Looks at the field with one more mark on it, then takes the mark away again.
    pub fn trying<T>(&mut self, mark: Mark, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(mark, cell);
        let seen = look(self);
        self.toggle(mark, cell);
        seen
    }

    /// How the field looks to the side to move, whose lines count for more as it extends them first.
    pub fn score(&self, mover: Mark) -> Score {
        3 * self.promise[mover] - 2 * self.promise[mover.other()]
    }

    /// The free cells, in ascending order, of the lines where `mark` lacks just so many.
    pub fn gaps(&self, mark: Mark, lacks: usize) -> Vec<usize> {
        let count = self.lacking[mark][lacks] as usize;
        let lines = self
            .lines
            .iter()
            .filter(|line| line.lacks(mark) == Some(lacks));
        let cells = lines.take(count).flat_map(|line| &line.cells).copied();
        let mut gaps = Vec::from_iter(cells.filter(|&cell| self.is_free[cell]));
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// So many of the free cells on the most promising lines, best first.
    pub fn hottest(&self, count: usize) -> Vec<usize> {
        let mut cells = Vec::from_iter((0..self.heat.len()).filter(|&cell| self.is_free[cell]));
        let coolness = |&cell: &usize| (Reverse(self.heat[cell]), self.remoteness[cell], cell);
        if cells.len() > count {
            cells.select_nth_unstable_by_key(count, coolness);
            cells.truncate(count);
        }
        cells.sort_unstable_by_key(coolness);
        cells
    }

    /// Puts a mark in a free cell, or takes it out again.
    fn toggle(&mut self, mark: Mark, cell: usize) {
        let change = if self.is_free[cell] { 1 } else { -1 };
        self.is_free[cell] = !self.is_free[cell];
        for nth in 0..self.lines_through[cell].len() {
            let line = self.lines_through[cell][nth];
            self.count(line, -1);
            let marks = &mut self.lines[line].marks[mark];
            *marks = marks.wrapping_add_signed(change);
            self.count(line, 1);
        }
    }

    /// Adds a line to the totals, or with a `sign` of -1 takes it off them.
    fn count(&mut self, line: usize, sign: i64) {
        let line = &self.lines[line];
        for mark in Mark::BOTH {
            let Some(lacks) = line.lacks(mark) else {
                continue;
            };
            let promise = sign * line.promise(mark);
            self.lacking[mark][lacks] += sign;
            self.promise[mark] += promise;
            line.cells
                .iter()
                .for_each(|&cell| self.heat[cell] += promise);
        }
    }
}

fn remoteness(position: Position) -> usize {
    let down = (2 * position.row()).abs_diff(position.size().height() + 1);
    let across = (2 * position.column()).abs_diff(position.size().width() + 1);
    down * down + across * across
}

#[cfg(test)]
mod tests {
    use super::super::super::examples::*;
    use super::*;

    fn field(board: &str) -> Field {
        Field::new(drawn_as(board, 3).board())
    }

    #[test]
    fn the_centre_is_hottest_and_then_the_corners() {
        assert_eq!(field(".../.../...").hottest(5), [4, 0, 2, 6, 8]);
    }

    #[test]
    fn of_equally_hot_cells_the_most_central_comes_first() {
        assert_eq!(Field::new(empty(19, 19, 5).board()).hottest(1), [180]);
    }

    #[test]
    fn gaps_are_the_free_cells_of_open_lines() {
        let field = field("XX./.O./...");
        assert_eq!(field.gaps(Mark::X, 1), [2]);
        assert_eq!(field.gaps(Mark::X, 2), [3, 6]);
        assert!(field.gaps(Mark::O, 1).is_empty());
    }

    #[test]
    fn a_mark_that_is_tried_leaves_no_trace() {
        let mut field = field("X../.O./...");
        let look = |field: &mut Field| (field.score(Mark::X), field.hottest(9));
        let before = look(&mut field);
        assert!(field.trying(Mark::X, 2, look).0 > before.0);
        assert_eq!(look(&mut field), before);
    }
}
