//! Reads what a player has sent. This server plays on the 3x3 board.

use crate::boundaries::Intent;
use crate::entities::{Position, Size};

/// The cell with this number, if the text is one.
pub fn read_position(text: &str) -> Option<Position> {
    let number = text.parse().ok()?;
    Position::numbered(number, Size::default())
}

/// What the sender wants, if the text says so.
pub fn read_intent(text: &str) -> Option<Intent> {
    match text {
        "resign" => Some(Intent::Resign),
        "undo" => Some(Intent::Undo),
        "again" => Some(Intent::NextGame),
        _ => read_position(text).map(Intent::Move),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::cell;

    #[rstest]
    #[case::a_move("5", Some(Intent::Move(cell(5))))]
    #[case::resign("resign", Some(Intent::Resign))]
    #[case::undo("undo", Some(Intent::Undo))]
    #[case::again("again", Some(Intent::NextGame))]
    #[case::anything_else("hello", None)]
    fn a_message_is_read_as_an_intent(#[case] text: &str, #[case] intent: Option<Intent>) {
        assert_eq!(read_intent(text), intent);
    }
}
