//! `join` on a terminal: one player on the full screen, and one who types.

use pty_process::blocking::Command;

use crate::served::Served;
use crate::session::{ENTER, GAME, Session};

fn join(server: &Served, flags: &str) -> Session {
    let command = Command::new(GAME).args(["join", &server.address]);
    Session::of(command.args(flags.split_whitespace()))
}

#[test]
fn a_match_at_a_server_outlasts_a_restart_and_ends_after_its_games() {
    let mut server = Served::start(&[]).unwrap();
    let mut red = join(&server, "--name Red --tui --games 2");
    red.sees("Waiting for an opponent");
    let mut blue = join(&server, "--name Blue");
    red.sees("Red (X), your move")
        .press("u")
        .sees("not allowed");
    red.press("5").sees("c claim a win on time");
    red.press("c").sees("still has time");

    blue.sees("Blue (O), your move");
    server.kill_and_restart().unwrap();
    blue.press("1\r");
    red.sees("1. X 5     O 1").sees("Red (X), your move");
    red.press("ry").sees("Enter next game · q quit");
    red.press(ENTER).sees("Waiting for your opponent to accept");

    blue.sees("would like another game").press("y\r");
    blue.sees("Blue (X), your move").press("quit\r");
    let status = red.sees("any key to leave").press("x").ends_restored();
    assert!(status.success());
}
