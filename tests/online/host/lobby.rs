//! Who is paired with whom.

use rstest::rstest;
use tictactoe::entities::{Mark, Refusal, Rules, Size};
use tictactoe::interactors::StartGame;
use tictactoe::online::{Code, Lobby, OnlineEvent, OnlineRefusal, Pairing, Visitor, Wish};

use crate::examples::*;

const RED: Visitor = Visitor(1);
const BLUE: Visitor = Visitor(2);

fn search() -> Wish {
    Wish::Search(Rules::default())
}

fn larger() -> Rules {
    Rules::new(Size::new(4, 4).unwrap())
}

fn enter(lobby: &mut Lobby, visitor: Visitor, wish: Wish) -> (Option<Pairing>, Vec<OnlineEvent>) {
    let player = person(if visitor == RED { "Red" } else { "Blue" });
    let mut events = Vec::new();
    let pairing = lobby.enter(visitor, player, wish, &mut events).unwrap();
    (pairing, events)
}

fn red_waiting(wish: Wish) -> Lobby {
    let mut lobby = Lobby::default();
    enter(&mut lobby, RED, wish);
    lobby
}

#[rstest]
#[case::a_search(search(), None)]
#[case::an_invitation(Wish::Invite(larger(), Code(7)), Some(Code(7)))]
fn the_first_to_come_waits(#[case] wish: Wish, #[case] code: Option<Code>) {
    let (pairing, events) = enter(&mut Lobby::default(), RED, wish);
    assert!(pairing.is_none());
    assert_eq!(events, [OnlineEvent::Waiting(code)]);
}

#[rstest]
#[case::two_searches(Wish::Search(larger()), Wish::Search(larger()))]
#[case::an_invitation(Wish::Invite(larger(), Code(7)), Wish::Join(Code(7)))]
fn whoever_waited_is_x(#[case] first: Wish, #[case] second: Wish) {
    let (pairing, events) = enter(&mut red_waiting(first), BLUE, second);
    let pairing = pairing.unwrap();
    let expected = StartGame {
        rules: larger(),
        player: person("Red"),
        opponent: person("Blue"),
        mark: Some(Mark::X),
    };
    assert_eq!(pairing.waited, RED);
    assert_eq!(pairing.start, expected);
    assert_eq!(events, NOTHING);
}

#[rstest]
#[case::other_rules(Wish::Search(larger()), BLUE, search(), WAITING)]
#[case::an_invitation_is_private(Wish::Invite(Rules::default(), Code(7)), BLUE, search(), WAITING)]
#[case::a_wrong_code(
    Wish::Invite(larger(), Code(7)),
    BLUE,
    Wish::Join(Code(8)),
    rejected(OnlineRefusal::UnknownCode)
)]
#[case::searching_twice(search(), RED, search(), rejected(Refusal::Busy))]
fn nobody_else_is_paired(
    #[case] first: Wish,
    #[case] visitor: Visitor,
    #[case] second: Wish,
    #[case] told: OnlineEvent,
) {
    let (pairing, events) = enter(&mut red_waiting(first), visitor, second);
    assert!(pairing.is_none());
    assert_eq!(events, [told]);
}

#[test]
fn someone_who_has_left_is_never_paired() {
    let mut lobby = red_waiting(search());
    let mut events = Vec::new();
    lobby.cancel(RED, &mut events).unwrap();
    assert_eq!(events, [OnlineEvent::Cancelled]);

    let (pairing, events) = enter(&mut lobby, BLUE, search());
    assert!(pairing.is_none());
    assert_eq!(events, [WAITING]);
}

#[test]
fn only_someone_who_waits_can_cancel() {
    let mut lobby = red_waiting(search());
    let mut events = Vec::new();
    lobby.cancel(BLUE, &mut events).unwrap();
    assert_eq!(events, [rejected(OnlineRefusal::NoGame)]);
    assert!(lobby.holds(RED));
}
