//! What a client can send, and the one place where it is read.

use serde::Deserialize;

use crate::adapters::notation::{
    read_action, read_code, read_level, read_mark, read_name, read_size, read_text, read_token,
};
use crate::adapters::wording::UNNAMED;
use crate::entities::{Mark, Player, Refusal, Rotation, Rules};
use crate::interactors::StartGame;
use crate::online::host::Message;

/// A message as it is sent, before its fields have been checked.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
enum Sent {
    Search(Wish),
    Invite(Wish),
    Join {
        name: String,
        code: String,
    },
    Computer(Computer),
    Together(Together),
    Move {
        position: f64,
    },
    Resume {
        token: String,
    },
    Claim,
    Cancel,
    Here,
    /// Any other action, which may be the word for an intent.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Action {
    action: String,
}

#[derive(Deserialize)]
struct Wish {
    name: String,
    size: Option<String>,
    win: Option<usize>,
}

#[derive(Deserialize)]
struct Computer {
    name: Option<String>,
    level: String,
    mark: String,
    swap: Option<bool>,
    first: Option<String>,
    size: Option<String>,
    win: Option<usize>,
}

#[derive(Deserialize)]
struct Together {
    x: String,
    o: String,
    first: Option<String>,
    size: Option<String>,
    win: Option<usize>,
}

pub fn read(bytes: &[u8]) -> Result<Message, Refusal> {
    let text = read_text(bytes)?;
    // serde would take an array for an object too.
    let sent = serde_json::from_str(text).ok();
    Ok(match readable(sent.filter(|_| text.starts_with('{')))? {
        Sent::Search(it) => Message::Search(person(&it.name)?, rules(it.size, it.win, None)?),
        Sent::Invite(it) => Message::Invite(person(&it.name)?, rules(it.size, it.win, None)?),
        Sent::Join { name, code } => Message::Join(person(&name)?, read_code(&code)),
        Sent::Computer(it) => Message::Start(
            StartGame {
                player: person(it.name.as_deref().unwrap_or(UNNAMED))?,
                opponent: Player::Computer(readable(read_level(&it.level))?),
                mark: Some(readable(read_mark(&it.mark))?),
                rules: rules(it.size, it.win, it.first)?,
            },
            match it.swap {
                Some(false) => Rotation::KeepMarks,
                _ => Rotation::SwapMarks,
            },
        ),
        Sent::Together(it) => Message::Start(
            StartGame {
                player: person(&it.x)?,
                opponent: person(&it.o)?,
                mark: Some(Mark::X),
                rules: rules(it.size, it.win, it.first)?,
            },
            Rotation::SwapMarks,
        ),
        // The cast stops at 0 and at the largest number, and neither is on any board.
        Sent::Move { position } if position.fract() == 0.0 => Message::Move(position as usize),
        Sent::Move { .. } => return Err(Refusal::Unreadable),
        Sent::Resume { token } => Message::Resume(read_token(&token)),
        Sent::Claim => Message::Claim,
        Sent::Cancel => Message::Cancel,
        Sent::Here => Message::Here,
        Sent::Other => {
            let Action { action } = readable(serde_json::from_str(text).ok())?;
            Message::Intent(readable(read_action(&action))?)
        }
    })
}

fn readable<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or(Refusal::Unreadable)
}

fn person(name: &str) -> Result<Player, Refusal> {
    read_name(name).map(Player::Person)
}

fn rules(
    size: Option<String>,
    win: Option<usize>,
    first: Option<String>,
) -> Result<Rules, Refusal> {
    let size = readable(size.map_or(Some(Default::default()), |size| read_size(&size)))?;
    let first = readable(first.map_or(Some(Mark::X), |first| read_mark(&first)))?;
    let usual = Rules::new(size).with_first(first);
    readable(usual.with_line_length(win.unwrap_or(usual.line_length())))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::*;
    use crate::boundaries::Intent;
    use crate::entities::examples::{person, seeded};
    use crate::entities::{Level, Size};

    fn read(text: &str) -> Result<Message, Refusal> {
        super::read(text.as_bytes())
    }

    #[rstest]
    #[case("hint", Intent::Hint)]
    #[case("undo", Intent::Undo)]
    #[case("restart", Intent::Restart)]
    #[case("resign", Intent::Resign)]
    #[case("rematch", Intent::NextGame)]
    fn an_intent_is_one_word(#[case] word: &str, #[case] intent: Intent) {
        let text = format!(r#"{{"action":"{word}"}}"#);
        assert_eq!(read(&text), Ok(Message::Intent(intent)));
    }

    #[test]
    fn a_search_has_the_usual_rules_unless_it_names_others() {
        assert_eq!(
            read(r#"{"action":"search","name":" Red"}"#),
            Ok(Message::Search(person("Red"), Rules::default()))
        );
        let rules = Rules::new(Size::new(7, 6).unwrap())
            .with_line_length(4)
            .unwrap();
        assert_eq!(
            read(r#"{"action":"search","name":"Red","size":"7x6","win":4}"#),
            Ok(Message::Search(person("Red"), rules))
        );
    }

    #[test]
    fn a_game_against_the_computer_needs_no_name() {
        let text = r#"{"action":"computer","level":"easy","mark":"O","first":"o","swap":false}"#;
        let start = StartGame {
            rules: Rules::default().with_first(Mark::O),
            player: person("Player"),
            opponent: Player::Computer(Level::Easy),
            mark: Some(Mark::O),
        };
        assert_eq!(read(text), Ok(Message::Start(start, Rotation::KeepMarks)));
    }

    #[rstest]
    #[case("5", 5)]
    #[case("-1", 0)]
    #[case("1e30", usize::MAX)]
    fn any_whole_number_is_a_move_even_if_no_board_has_it(
        #[case] position: &str,
        #[case] number: usize,
    ) {
        assert_eq!(
            read(&format!(r#"{{"action":"move","position":{position}}}"#)),
            Ok(Message::Move(number))
        );
    }

    #[rstest]
    #[case::not_json("move 5", Refusal::Unreadable)]
    #[case::not_an_object(r#"["move",5]"#, Refusal::Unreadable)]
    #[case::unknown_action(r#"{"action":"dance"}"#, Refusal::Unreadable)]
    #[case::no_saving(r#"{"action":"save"}"#, Refusal::Unreadable)]
    #[case::missing_field(r#"{"action":"search"}"#, Refusal::Unreadable)]
    #[case::mistyped_field(r#"{"action":"move","position":"5"}"#, Refusal::Unreadable)]
    #[case::half_a_cell(r#"{"action":"move","position":1.5}"#, Refusal::Unreadable)]
    #[case::no_such_size(
        r#"{"action":"invite","name":"A","size":"99x99"}"#,
        Refusal::Unreadable
    )]
    #[case::no_such_line(r#"{"action":"invite","name":"A","win":4}"#, Refusal::Unreadable)]
    #[case::bad_name(r#"{"action":"search","name":"computer:hard"}"#, Refusal::BadName)]
    #[case::too_long(&" ".repeat(5_000), Refusal::TooLong)]
    fn a_bad_message_is_refused(#[case] text: &str, #[case] refusal: Refusal) {
        assert_eq!(read(text), Err(refusal));
    }

    /// Objects that are nearly messages, which get much further into the reader than noise does.
    const NEARLY: &str = concat!(
        r#"\{"action":"(search|invite|join|computer|together|move|resume|resign)""#,
        r#"(,"(name|x|o|swap|size|win|code|level|mark|first|position|token)":"#,
        r#"(-?[0-9]{1,25}|null|\[\]|"[0-9]{1,3}x[0-9]{1,3}"|"(X|hard)"|"[0-9a-fé🦖]{0,40}")){0,5}\}"#
    );

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1_000, ..seeded() })]

        #[test]
        fn random_bytes_are_refused(bytes: Vec<u8>) {
            prop_assert_eq!(super::read(&bytes).err(), Some(Refusal::Unreadable));
        }

        #[test]
        fn a_near_miss_is_read_or_refused_and_never_panics(text in NEARLY) {
            prop_assert!(matches!(read(&text), Ok(_) | Err(Refusal::Unreadable | Refusal::BadName)));
        }
    }
}
