use super::read_position;
use super::tidy::{tidy, trim};
use crate::boundaries::Intent;
use crate::entities::{Refusal, Size};

/// The word that is typed for an intent. A move is typed as its cell alone.
pub fn intent_word(intent: &Intent) -> &'static str {
    match intent {
        Intent::Move(_) => "move",
        Intent::Hint => "hint",
        Intent::Undo => "undo",
        Intent::Retry => "retry",
        Intent::Restart => "restart",
        Intent::Resign => "resign",
        Intent::NextGame => "again",
        Intent::Save(_) => "save",
        Intent::ShowBoard => "board",
    }
}

/// Reads a command such as `undo` or `save ours`, or else a move on a board of this size.
///
/// It needs no question, so it suits a front end at which a player can speak at any time.
pub fn read_intent(text: &str, size: Size) -> Result<Intent, Refusal> {
    match read_command(text) {
        Some(intent) => Ok(intent),
        None => read_position(text, size).map(Intent::Move),
    }
}

/// Reads any intent but a move.
pub(super) fn read_command(text: &str) -> Option<Intent> {
    let words = tidy(text);
    if words == "u" {
        return Some(Intent::Undo);
    }
    if words.starts_with("save ") {
        let (_, name) = trim(text).split_once(char::is_whitespace)?;
        let name = name.trim().trim_matches(['"', '\'']);
        return Some(Intent::Save(
            Some(name.to_owned()).filter(|it| !it.is_empty()),
        ));
    }
    let mut commands = Intent::COMMANDS.iter();
    commands
        .find(|intent| intent_word(intent) == words)
        .cloned()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::cell;

    #[test]
    fn every_command_is_read_from_its_word() {
        for intent in Intent::COMMANDS {
            let read = read_intent(intent_word(intent), Size::default());
            assert_eq!(read.as_ref(), Ok(intent));
        }
    }

    #[rstest]
    #[case::a_move("b2", Ok(Intent::Move(cell(5))))]
    #[case::in_capitals(" UNDO ", Ok(Intent::Undo))]
    #[case::a_name_keeps_its_case(" save Ours", Ok(Intent::Save(Some("Ours".into()))))]
    #[case::off_the_board("10", Err(Refusal::OffBoard))]
    #[case::neither("move", Err(Refusal::Unreadable))]
    fn a_line_is_a_command_or_a_move(#[case] text: &str, #[case] read: Result<Intent, Refusal>) {
        assert_eq!(read_intent(text, Size::default()), read);
    }
}
