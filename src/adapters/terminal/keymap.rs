//! What each key means during a match.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use super::command::Command;
use super::keys::intent_for;
use super::scene::Scene;
use crate::entities::{Position, Size};

/// What a key means in this scene, if anything.
pub fn command_for(key: KeyEvent, scene: &Scene) -> Option<Command> {
    let size = scene.game().board().size();
    let step = |down, right| Command::Step { down, right };
    // Caps Lock should not turn the keys off.
    let code = key.code.as_char().map_or(key.code, |letter| {
        KeyCode::Char(letter.to_ascii_lowercase())
    });
    let command = match code {
        KeyCode::Up | KeyCode::Char('k') => step(-1, 0),
        KeyCode::Down | KeyCode::Char('j') => step(1, 0),
        KeyCode::Left | KeyCode::Char('h') => step(0, -1),
        KeyCode::Right | KeyCode::Char('l') => step(0, 1),
        KeyCode::Enter | KeyCode::Char(' ') => Command::Confirm,
        KeyCode::Char('s') if !scene.is_remote() => Command::StartScreen,
        // On the player's own turn there is nothing to claim, and `c` may begin a cell's name.
        KeyCode::Char('c') if scene.is_remote() && scene.waits_for_the_opponent() => Command::Claim,
        KeyCode::Char('?') => Command::Help,
        KeyCode::Char('q') => Command::Quit,
        KeyCode::Char(digit @ '1'..='9') if size == Size::default() => {
            Command::Play(Position::numbered(digit.to_digit(10)? as usize, size)?)
        }
        KeyCode::Char(letter) => Command::Intent(intent_for(letter, scene.situation())?),
        _ => return None,
    };
    let counts = match key.kind {
        KeyEventKind::Press => true,
        KeyEventKind::Repeat => matches!(command, Command::Step { .. }),
        KeyEventKind::Release => false,
    };
    counts.then_some(command)
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyModifiers;
    use rstest::rstest;

    use super::*;
    use crate::adapters::terminal::keys::Key;
    use crate::adapters::wording::Voice;
    use crate::entities::examples::*;
    use crate::entities::{Mark, Match, Rules};
    use crate::interactors::Asker;

    fn scene(contest: Match) -> Scene {
        Scene::new(Voice::Plain, contest).unwrap()
    }

    fn meaning(code: KeyCode, kind: KeyEventKind) -> Option<Command> {
        let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
        command_for(key, &scene(match_after(&[])))
    }

    #[rstest]
    #[case::own_turn(&[], None)]
    #[case::their_turn(&[5], Some(Command::Claim))]
    fn c_claims_only_on_a_distant_opponents_turn(
        #[case] moves: &[usize],
        #[case] expected: Option<Command>,
    ) {
        let mut scene = scene(match_after(moves));
        scene.asker = Asker::Seat(Mark::X);
        assert_eq!(command_for(KeyCode::Char('c').into(), &scene), expected);
    }

    #[rstest]
    #[case('h', Some(Command::Step { down: 0, right: -1 }))]
    #[case('J', Some(Command::Step { down: 1, right: 0 }))]
    #[case('k', Some(Command::Step { down: -1, right: 0 }))]
    #[case('l', Some(Command::Step { down: 0, right: 1 }))]
    #[case(' ', Some(Command::Confirm))]
    #[case('7', Some(Command::Play(cell(7))))]
    #[case('0', None)]
    fn a_key_has_one_meaning(#[case] key: char, #[case] command: Option<Command>) {
        assert_eq!(meaning(KeyCode::Char(key), KeyEventKind::Press), command);
    }

    #[test]
    fn a_digit_is_no_move_where_cells_may_need_two() {
        let rules = Rules::new(Size::new(4, 4).unwrap());
        let larger = scene(Match::new(rules, red_and_blue()));
        assert_eq!(command_for(KeyCode::Char('1').into(), &larger), None);
    }

    #[test]
    fn whatever_is_allowed_is_what_its_letter_means() {
        for moves in [&[][..], &[5], FIRST_WINS] {
            let scene = scene(match_after(moves));
            for intent in scene.situation().allowed() {
                let Some(key) = Key::of(&intent).letter.map(KeyCode::Char) else {
                    continue;
                };
                assert_eq!(
                    command_for(key.into(), &scene),
                    Some(Command::Intent(intent))
                );
            }
        }
    }

    #[test]
    fn a_held_key_moves_the_cursor_but_plays_once() {
        assert!(meaning(KeyCode::Up, KeyEventKind::Repeat).is_some());
        assert_eq!(meaning(KeyCode::Enter, KeyEventKind::Repeat), None);
        assert_eq!(meaning(KeyCode::Enter, KeyEventKind::Release), None);
    }
}
