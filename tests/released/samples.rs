//! Files that a release wrote. Each must open whole, and play must go on from it.

use std::fs;

use rusqlite::Connection;
use tempfile::tempdir;

use crate::replay::{replay_console, replay_network};
use crate::served::Served;

/// Four games between two people: a win, a resignation, a draw, and one that is under way.
const OWN: &str = include_str!("samples/own.sgf");
/// A game against the computer on a board that is not square, in which O started.
const OBLONG: &str = include_str!("samples/oblong.sgf");
/// Another program's record, which was resumed and so has had a game added.
const FOREIGN: &str = include_str!("samples/foreign.sgf");

#[test]
fn game_records_are_reviewed_and_resumed() {
    let folder = tempdir().unwrap();
    let foreign = folder.path().join("foreign.sgf");
    fs::write(folder.path().join("own.sgf"), OWN).unwrap();
    fs::write(folder.path().join("oblong.sgf"), OBLONG).unwrap();
    fs::write(&foreign, FOREIGN).unwrap();

    replay_console(include_str!("transcripts/json-samples.txt"), folder.path());

    let (their_text, _) = FOREIGN.split_once("\n\n").unwrap();
    assert!(fs::read_to_string(foreign).unwrap().starts_with(their_text));
}

#[test]
fn a_server_file_of_format_2_keeps_its_games_seats_and_invitations() {
    let server = server_with(include_str!("samples/format-2.sql"));
    replay_network(include_str!("transcripts/socket-format-2.txt"), server);
}

/// A server that has started on the file that this dump describes.
fn server_with(dump: &str) -> Served {
    let mut server = Served::start(&[]).unwrap();
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    for file in fs::read_dir(&server.data).unwrap() {
        fs::remove_file(file.unwrap().path()).unwrap();
    }

    let file = Connection::open(server.data.path().join("games.sqlite")).unwrap();
    file.execute_batch(dump).unwrap();
    // The server clears whatever is a day old.
    let refresh =
        "UPDATE games SET saved = unixepoch(); UPDATE invitations SET saved = unixepoch()";
    file.execute_batch(refresh).unwrap();
    file.close().unwrap();

    server.kill_and_restart().unwrap();
    server
}
