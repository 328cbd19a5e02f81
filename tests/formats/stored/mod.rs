//! Tests of the stored formats. Each file that a release wrote must open whole, and play must go on from it.

#[cfg(all(feature = "remote", target_os = "linux"))]
mod tickets;

use std::fs;

use assert_cmd::Command;
use rusqlite::Connection;
use tempfile::tempdir;
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::Served;

use crate::replay::{replay_console, replay_network};

/// Four games between two people: a win, a resignation, a draw, and one that is under way.
const OWN: &str = include_str!("own.sgf");
/// A game against the computer on a board that is not square, in which O started.
const OBLONG: &str = include_str!("oblong.sgf");
/// Another program's record, which was resumed and so has had a game added, with `REPLACES`.
const FOREIGN: &str = include_str!("foreign.sgf");
/// A tournament in which a bot exited twice, and another was late.
const FORFEITS: &str = include_str!("forfeits.sgf");
/// A match that was kept in the data folder, and the link to the file that it was also saved in.
const RECENT: &str = include_str!("recent.sgf");
const LINK: &str = include_str!("recent.link");

#[test]
fn game_records_are_reviewed_and_resumed() {
    let folder = tempdir().unwrap();
    let foreign = folder.path().join("foreign.sgf");
    fs::write(folder.path().join("own.sgf"), OWN).unwrap();
    fs::write(folder.path().join("oblong.sgf"), OBLONG).unwrap();
    fs::write(&foreign, FOREIGN).unwrap();

    replay_console(include_str!("json-samples.txt"), folder.path());

    let (their_text, _) = FOREIGN.split_once("\n\n").unwrap();
    assert!(fs::read_to_string(foreign).unwrap().starts_with(their_text));
}

#[test]
fn forfeits_are_reviewed_as_forfeits() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("forfeits.sgf");
    fs::write(&file, FORFEITS).unwrap();

    let review = Command::new(game::binary()).arg("review").arg(file).ok();

    let review = String::from_utf8(review.unwrap().stdout).unwrap();
    assert_eq!(review.matches("O wins, as X forfeited.").count(), 2);
    assert_eq!(review.matches("O wins, as X ran out of time.").count(), 1);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux heeds XDG_DATA_HOME")]
fn a_link_leads_a_resumed_match_to_its_named_file() {
    let data = tempdir().unwrap();
    let matches = data.path().join("tictactoe/matches");
    let recent = matches.join("match-1798681925006-16091.sgf");
    let named = data.path().join("ours.sgf");
    let link = LINK.replace("/tmp/games", data.path().to_str().unwrap());
    fs::create_dir_all(matches).unwrap();
    fs::write(&recent, RECENT).unwrap();
    fs::write(recent.with_extension("link"), link).unwrap();
    fs::write(&named, RECENT).unwrap();

    let mut game = Command::new(game::binary());
    game.arg("--resume").env("XDG_DATA_HOME", data.path());
    game.write_stdin("9\nquit\n").assert().success();

    let saved = fs::read_to_string(named).unwrap();
    assert!(saved.contains(";B[bb];W[aa];B[cc])"), "{saved}");
}

#[test]
fn a_server_file_of_format_2_keeps_its_games_seats_and_invitations() {
    let server = server_with(include_str!("format-2.sql"));
    replay_network(include_str!("socket-format-2.txt"), server);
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
