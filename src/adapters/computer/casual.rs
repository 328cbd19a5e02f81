//! How `medium` plays beyond 3x3: as a person does who looks along one line at a time.
//!
//! It never adds up two lines that cross, so it neither makes nor sees a double threat on purpose.

use super::tactics::distance_from_centre;
use crate::entities::{Board, DIRECTIONS, Mark, Position};

/// How much a line through a cell catches the eye. Greater is more pressing, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Urgency {
    /// How many marks the line has already.
    marks: usize,
    /// Whether it has room to be finished in more ways than one, as an open three has.
    is_open: bool,
    /// Whether it is the mover's, who would rather build than block.
    is_own: bool,
}

/// The cells beside a mark that lie on the most pressing line. On an empty board, the centre.
pub fn casual_moves(board: &Board, mover: Mark) -> Vec<Position> {
    let nearby = Vec::from_iter(
        board
            .free_positions()
            .filter(|&cell| touches_a_mark(board, cell)),
    );
    if nearby.is_empty() {
        let centre = board
            .free_positions()
            .min_by_key(|&cell| distance_from_centre(cell));
        return Vec::from_iter(centre);
    }
    let rated = Vec::from_iter(
        nearby
            .into_iter()
            .map(|cell| (cell, urgency(board, mover, cell))),
    );
    let most = rated.iter().filter_map(|&(_, urgency)| urgency).max();
    let best = rated.into_iter().filter(|&(_, urgency)| urgency == most);
    best.map(|(cell, _)| cell).collect()
}

fn touches_a_mark(board: &Board, cell: Position) -> bool {
    DIRECTIONS
        .into_iter()
        .flat_map(|(down, right)| [cell.step(down, right), cell.step(-down, -right)])
        .any(|beside| beside.is_some_and(|beside| board.mark_at(beside).is_some()))
}

/// The most pressing line through a cell, if the mover notices any.
fn urgency(board: &Board, mover: Mark, cell: Position) -> Option<Urgency> {
    let along = |mark, direction| {
        let ways = ways_to_finish(board, mark, cell, direction);
        let marks = *ways.iter().max()?;
        Some(Urgency {
            marks,
            is_open: ways.iter().filter(|&&other| other == marks).count() > 1,
            is_own: mark == mover,
        })
    };
    let lines = DIRECTIONS.map(|direction| Mark::BOTH.map(|mark| along(mark, direction)));
    // Of the other side's lines, only one that is about to be unstoppable is noticed.
    let is_noticed = |line: &Urgency| {
        line.is_own || (line.is_open && line.marks + 2 >= board.rules().line_length())
    };
    lines
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_noticed)
        .max()
}

/// For each place where `mark` could finish a line through this cell, how many marks it has there.
fn ways_to_finish(
    board: &Board,
    mark: Mark,
    cell: Position,
    (down, right): (isize, isize),
) -> Vec<usize> {
    let length = board.rules().line_length() as isize;
    let marks_from = |start: isize| {
        (start..start + length).try_fold(0, |marks, steps| {
            match board.mark_at(cell.step(down * steps, right * steps)?) {
                None => Some(marks),
                Some(found) => (found == mark).then_some(marks + 1),
            }
        })
    };
    (1 - length..=0).filter_map(marks_from).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::{Rules, Size};

    type Cells = &'static [(usize, usize)];

    /// Where O might move on 15x15, as rows and columns.
    fn moves(x: Cells, o: Cells) -> Vec<(usize, usize)> {
        let size = Size::new(15, 15).unwrap();
        let mut board = Board::new(Rules::new(size));
        for (mark, cells) in [(Mark::X, x), (Mark::O, o)] {
            for &(row, column) in cells {
                board
                    .place(mark, Position::at(row, column, size).unwrap())
                    .unwrap();
            }
        }
        let moves = casual_moves(&board, Mark::O).into_iter();
        moves.map(|cell| (cell.row(), cell.column())).collect()
    }

    #[rstest]
    #[case::opens_in_the_centre(&[], &[], &[(8, 8)])]
    #[case::answers_beside_the_opening_where_there_is_room(&[(1, 1)], &[], &[(2, 2)])]
    #[case::builds_its_line(&[(1, 1), (1, 15)], &[(8, 8), (8, 9)], &[(8, 7), (8, 10)])]
    #[case::stops_an_open_three(&[(8, 8), (8, 9), (8, 10)], &[(3, 3), (3, 4)], &[(8, 7), (8, 11)])]
    #[case::stops_a_three_with_a_gap(&[(8, 7), (8, 9), (8, 10)], &[(3, 3), (3, 4)], &[(8, 8)])]
    #[case::extends_its_own_open_three_first(
        &[(8, 8), (8, 9), (8, 10)], &[(3, 5), (3, 6), (3, 7)], &[(3, 4), (3, 8)]
    )]
    #[case::misses_two_threes_at_once(
        &[(8, 6), (8, 7), (6, 8), (7, 8)], &[(13, 5), (13, 6)], &[(13, 4), (13, 7)]
    )]
    fn a_casual_player(#[case] x: Cells, #[case] o: Cells, #[case] expected: Cells) {
        assert_eq!(moves(x, o), expected);
    }
}
