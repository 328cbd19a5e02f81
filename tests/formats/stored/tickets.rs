//! A ticket that a release wrote must still lead back to its game.

use std::fs;
use std::process::Command;

use tempfile::tempdir;
use tictactoe::adapters::harness::game;

/// Red's, after Red has played 5 and Blue has played 1.
const TICKET: &str = include_str!("ticket.seat");

#[test]
fn a_ticket_leads_from_a_copy_of_its_game_to_the_server() {
    let data = tempdir().unwrap();
    let seats = data.path().join("tictactoe/seats");
    fs::create_dir_all(&seats).unwrap();
    fs::write(seats.join("1-1.seat"), TICKET).unwrap();
    let copy = data.path().join("copy.sgf");
    fs::write(&copy, "(;FF[4]GM[4]SZ[3]PB[Red]PW[Blue];B[bb];W[aa])").unwrap();

    let mut resume = Command::new(game::binary());
    resume
        .arg("--resume")
        .arg(copy)
        .env("XDG_DATA_HOME", data.path());
    let words = String::from_utf8(resume.output().unwrap().stderr).unwrap();

    assert!(
        words.contains("tictactoe join http://127.0.0.1:18437/"),
        "{words}"
    );
}
