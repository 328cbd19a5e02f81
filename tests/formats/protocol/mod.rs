//! Tests of the protocol. Each replays a recorded conversation: an event may gain fields, and nothing
//! else may change.

use rstest::rstest;
use serde_json::Value;
use tempfile::tempdir;
use tictactoe::adapters::harness::served::Served;

use crate::replay::{replay_console, replay_network, run};

#[rstest]
#[case::playing(include_str!("json.txt"))]
#[case::giving_up(include_str!("json-giving-up.txt"))]
#[case::saving_and_reviewing(include_str!("json-saving.txt"))]
fn json_output_has_only_gained_fields(#[case] transcript: &str) {
    replay_console(transcript, tempdir().unwrap().path());
}

/// The bot is the program `true`, which exits without a move.
#[cfg(all(unix, feature = "bots"))]
#[test]
fn a_forfeit_has_only_gained_fields() {
    let transcript = include_str!("json-forfeit.txt");
    replay_console(transcript, tempdir().unwrap().path());
}

#[cfg(feature = "bots")]
#[test]
fn a_tournament_has_only_gained_fields() {
    let transcript = include_str!("json-tournament.txt");
    replay_console(transcript, tempdir().unwrap().path());
}

/// A line is the flags, and after ` => ` the moves of all the games.
#[test]
fn a_seeded_game_is_the_same_move_for_move() {
    let folder = tempdir().unwrap();
    for line in include_str!("seeded.txt").lines() {
        let (flags, recorded) = line.split_once(" => ").unwrap();
        let events = run(flags, String::new(), folder.path());
        let moves = events.iter().filter_map(|event| event.get("position"));
        let played = String::from_iter(moves.map(Value::to_string));
        assert_eq!(played, recorded, "{flags}");
    }
}

#[rstest]
#[case::two_people(include_str!("socket-people.txt"), "--seed=1")]
#[case::the_computer(include_str!("socket-computer.txt"), "--seed=1")]
#[case::notices(include_str!("socket-notices.txt"), "--seed=1")]
#[case::keys(include_str!("socket-keys.txt"), "--seed=1")]
#[case::help(include_str!("socket-help.txt"), "--seed=1")]
#[case::a_claim(include_str!("socket-claim.txt"), "--move-time=0")]
#[case::one_screen(include_str!("socket-together.txt"), "--max-games=1")]
fn the_socket_has_only_gained_fields(#[case] transcript: &str, #[case] flag: &str) {
    replay_network(transcript, Served::start(&[flag]).unwrap());
}

#[cfg(feature = "remote")]
#[rstest]
#[case::a_search(include_str!("join-search.txt"))]
#[case::an_invitation(include_str!("join-invite.txt"))]
fn join_has_only_gained_fields(#[case] transcript: &str) {
    replay_network(transcript, Served::start(&[]).unwrap());
}
