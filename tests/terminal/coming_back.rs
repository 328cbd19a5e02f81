//! Only a player can give up a game at a server. However else `join` ends, the game can go on.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use pty_process::blocking::Command;
use rstest::rstest;
use tempfile::TempDir;
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::Served;

use crate::joining::{command, pair, tickets};
use crate::session::{CTRL_D, ENTER, Session};

/// Red, with these flags, has played 5, and Blue is to move.
fn after_one_move(server: &Served, flags: &str) -> (Session, Session) {
    let (mut red, mut blue) = pair(server, flags);
    let keys = if flags.contains("--tui") { "5" } else { "5\r" };
    red.press(keys).sees("Red puts X on 5");
    blue.sees("Blue (O), your move");
    (red, blue)
}

/// Blue moves, and Red joins again and answers.
fn goes_on(server: &Served, reds_home: Rc<TempDir>, blue: &mut Session) -> Session {
    blue.press("1\r").sees("Blue puts O on 1");
    let mut red = Session::at_home(reds_home, command(&server.address, ""));
    red.sees("Go on with your game against Blue?").press(ENTER);
    red.sees("Red (X), your move")
        .press("9\r")
        .sees("Red puts X on 9");
    blue.sees("Red puts X on 9");
    red
}

#[rstest]
fn a_game_goes_on_after_its_window_was_closed(#[values("", "--tui")] flags: &str) {
    let server = Served::start(&[]).unwrap();
    let (red, mut blue) = after_one_move(&server, flags);
    let home = red.home.clone();
    red.hang_up().0.wait().unwrap();
    goes_on(&server, home, &mut blue);
}

#[test]
fn a_game_goes_on_after_ctrl_d() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = after_one_move(&server, "");
    red.press(CTRL_D)
        .sees("To go on with this game")
        .ends_restored();
    goes_on(&server, red.home.clone(), &mut blue);
}

#[rstest]
fn leaving_is_no_yes_to_resigning(#[values("quit\r", CTRL_D)] keys: &str) {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = after_one_move(&server, "");
    red.press("quit\r").sees("Quit and resign this game?");
    red.press(keys)
        .sees("To go on with this game")
        .ends_restored();
    goes_on(&server, red.home.clone(), &mut blue);
}

#[rstest]
fn leaving_is_no_answer_to_the_offer_of_the_game(#[values("quit\r", CTRL_D)] keys: &str) {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = after_one_move(&server, "");
    red.press(CTRL_D).ends_restored();
    let mut red = Session::at_home(red.home.clone(), command(&server.address, ""));
    assert!(red.sees("Go on with").press(keys).ends_restored().success());
    goes_on(&server, red.home.clone(), &mut blue);
}

#[rstest]
#[case("", "quit\r", "y\r")]
#[case("--tui", "q", "y")]
fn quitting_resigns_once_it_is_confirmed(
    #[case] flags: &str,
    #[case] quit: &str,
    #[case] yes: &str,
) {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, flags);
    red.press(quit).sees("Quit and resign this game?");
    assert!(red.press(yes).ends_restored().success());
    blue.sees("Red resign");
    assert_eq!(tickets(&red), [] as [PathBuf; 0]);
}

fn beside(player: &Session, flags: &str) -> Session {
    let command = Command::new(game::binary()).args(flags.split_whitespace());
    Session::at_home(player.home.clone(), command)
}

#[rstest]
fn a_copy_of_a_live_game_leads_back_to_the_server(
    #[values("--resume", "--resume ours.sgf", "--resume --tui")] flags: &str,
    #[values(true, false)] is_join_running: bool,
) {
    let server = Served::start(&[]).unwrap();
    let (mut red, _blue) = after_one_move(&server, "");
    red.press("save ours.sgf\r").sees("Saved as");
    if !is_join_running {
        red.press(CTRL_D).ends_restored();
    }
    let mut resumed = beside(&red, flags);
    resumed.sees(&format!("tictactoe join http://{}/", server.address));
    assert_eq!(resumed.ends_restored().code(), Some(1));
}

#[test]
fn a_live_game_with_no_move_yet_leads_back_to_the_server_too() {
    let server = Served::start(&[]).unwrap();
    let (mut red, _blue) = pair(&server, "");
    red.press(CTRL_D).ends_restored();
    beside(&red, "--resume").sees(&format!("tictactoe join http://{}/", server.address));
}

#[rstest]
fn a_live_game_is_not_offered_as_the_last_match(#[values("", "--tui")] flags: &str) {
    let server = Served::start(&[]).unwrap();
    let (red, _blue) = after_one_move(&server, "");
    let way_back = format!("tictactoe join http://{}/", server.address);
    let text = beside(&red, flags).sees(&way_back).text();
    assert!(!text.to_lowercase().contains("last match"), "{text}");
}

#[test]
fn a_game_that_goes_on_stays_in_its_files() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = after_one_move(&server, "");
    red.press("save ours.sgf\r").sees("Saved as");
    red.press(CTRL_D).ends_restored();
    let red = goes_on(&server, red.home.clone(), &mut blue);

    let files = walkdir::WalkDir::new(red.home.path()).into_iter();
    let paths = files.map(|entry| entry.unwrap().into_path());
    let records = Vec::from_iter(paths.filter(|it| it.extension() == Some("sgf".as_ref())));
    assert_eq!(records.len(), 2, "{records:?}");
    for record in records {
        assert!(
            fs::read_to_string(record)
                .unwrap()
                .contains(";B[bb];W[aa];B[cc]")
        );
    }
}

#[test]
fn join_fails_if_its_last_save_does() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, "--games 1");
    let folder = red.home.path().join("gone");
    fs::create_dir(&folder).unwrap();
    red.press("save gone/ours.sgf\r").sees("Saved as");
    fs::remove_dir_all(folder).unwrap();
    red.press("5\r").sees("Not saved");
    blue.sees("Blue (O), your move").press("resign\r");
    assert_eq!(red.ends_restored().code(), Some(1));
}
