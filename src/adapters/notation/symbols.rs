use super::tidy::tidy;
use crate::entities::{Board, Level, Mark, Position, Size};

/// Every level that can be asked for, weakest first.
pub(crate) const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// `X` or `O`.
pub fn mark_symbol(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}

/// Reads `X` or `O`, in either case.
pub fn read_mark(text: &str) -> Option<Mark> {
    match tidy(text).as_str() {
        "x" => Some(Mark::X),
        "o" => Some(Mark::O),
        _ => None,
    }
}

/// Reads a width and a height, such as `7x4`.
pub fn read_size(text: &str) -> Option<Size> {
    let text = tidy(text);
    let (width, height) = text.split_once(['x', '×'])?;
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
}

/// `easy`, `medium` or `hard`.
pub fn level_word(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}

/// Reads a level's word, in any case.
pub fn read_level(text: &str) -> Option<Level> {
    let text = tidy(text);
    LEVELS.into_iter().find(|&level| level_word(level) == text)
}

/// A board on one line, such as `XO./.X./...`.
pub fn rows(board: &Board) -> String {
    let mut text = String::new();
    for position in Position::all(board.size()) {
        if position.column() == 1 && position.row() > 1 {
            text.push('/');
        }
        text.push(board.mark_at(position).map_or('.', mark_symbol));
    }
    text
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::{game_after, play};
    use crate::entities::{Game, Rules};

    #[test]
    fn a_board_is_its_rows_joined_by_slashes() {
        assert_eq!(rows(game_after(&[5, 3]).board()), "..O/.X./...");
        let mut wide = Game::new(Rules::new(Size::new(4, 3).unwrap()));
        play(&mut wide, &[5]);
        assert_eq!(rows(wide.board()), "..../X.../....");
    }

    #[rstest]
    #[case("X", Some(Mark::X))]
    #[case(" o ", Some(Mark::O))]
    #[case("xo", None)]
    fn a_mark_is_read_in_either_case(#[case] typed: &str, #[case] mark: Option<Mark>) {
        assert_eq!(read_mark(typed), mark);
    }

    #[rstest]
    #[case("7x4", Size::new(7, 4))]
    #[case("7 X 4", Size::new(7, 4))]
    #[case("7×4", Size::new(7, 4))]
    #[case("7", None)]
    #[case("2x4", None)]
    fn a_size_is_width_by_height(#[case] typed: &str, #[case] size: Option<Size>) {
        assert_eq!(read_size(typed), size);
    }
}
