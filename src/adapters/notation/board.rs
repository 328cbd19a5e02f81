use super::tidy::tidy;
use crate::entities::{Board, Mark, Position, Rules, Size};

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadBoard {
    /// This character is neither a mark nor an empty cell.
    Symbol(char),
    /// The rows differ in length, or there are too few or too many cells.
    Shape,
    /// A line of this length does not fit under these rules.
    LineLength(usize, Rules),
}

/// Reads rows joined by `/`, or the nine cells of a 3x3 board. Any marks will do, reachable or not.
pub fn read_board(text: &str, line_length: Option<usize>, first: Mark) -> Result<Board, BadBoard> {
    let text = tidy(text);
    let cells = text
        .chars()
        .filter(|&symbol| symbol != '/')
        .map(read_cell)
        .collect::<Result<Vec<_>, _>>()?;
    let mut rules = Rules::new(size_of(&text).ok_or(BadBoard::Shape)?).with_first(first);
    if let Some(length) = line_length {
        rules = rules
            .with_line_length(length)
            .ok_or(BadBoard::LineLength(length, rules))?;
    }
    let mut board = Board::new(rules);
    for (position, cell) in Position::all(rules.size()).zip(cells) {
        cell.map_or(Ok(()), |mark| board.place(mark, position))
            .or(Err(BadBoard::Shape))?;
    }
    Ok(board)
}

fn read_cell(symbol: char) -> Result<Option<Mark>, BadBoard> {
    match symbol {
        'x' => Ok(Some(Mark::X)),
        'o' => Ok(Some(Mark::O)),
        '.' | '-' | '_' => Ok(None),
        _ => Err(BadBoard::Symbol(symbol)),
    }
}

fn size_of(text: &str) -> Option<Size> {
    let widths = Vec::from_iter(text.split('/').map(str::len));
    match widths[..] {
        [cells] if cells == Size::default().cells() => Some(Size::default()),
        [width, ..] if widths.iter().all(|&other| other == width) => Size::new(width, widths.len()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::adapters::notation::rows;

    #[rstest]
    #[case("xO-/_.X/o..")]
    #[case("XO...XO..")]
    #[case("\"XO./..X/O..\"")]
    fn a_board_can_be_written_in_several_ways(#[case] text: &str) {
        assert_eq!(
            rows(&read_board(text, None, Mark::X).unwrap()),
            "XO./..X/O.."
        );
    }

    #[test]
    fn the_rules_come_from_the_rows_and_the_options() {
        let rules = read_board("...../...../.....", Some(4), Mark::O)
            .unwrap()
            .rules();
        assert_eq!(
            (Some(rules.size()), rules.line_length(), rules.first()),
            (Size::new(5, 3), 4, Mark::O)
        );
    }

    #[rstest]
    #[case("X0./.../...", None, BadBoard::Symbol('0'))]
    #[case("XO /   /   X", None, BadBoard::Symbol(' '))]
    #[case(".../../...", None, BadBoard::Shape)]
    #[case("........", None, BadBoard::Shape)]
    #[case("../..", None, BadBoard::Shape)]
    #[case(".../.../...", Some(4), BadBoard::LineLength(4, Rules::default()))]
    fn a_bad_board_says_what_is_wrong(
        #[case] text: &str,
        #[case] win: Option<usize>,
        #[case] fault: BadBoard,
    ) {
        assert_eq!(read_board(text, win, Mark::X), Err(fault));
    }
}
