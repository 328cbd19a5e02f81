//! `join` on a terminal: one player on the full screen, and one who types.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;

use pty_process::blocking::Command;
use rstest::rstest;
use rustix::process::Signal;
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::Served;

use crate::session::{ENTER, LEFT, Session};

const CTRL_C: &str = "\x03";

pub fn command(address: &str, flags: &str) -> Command {
    let command = Command::new(game::binary()).args(["join", address]);
    command.args(flags.split_whitespace())
}

fn join(server: &Served, flags: &str) -> Session {
    Session::of(command(&server.address, flags))
}

/// Red, with these flags, is to move against Blue, who types.
pub fn pair(server: &Served, flags: &str) -> (Session, Session) {
    let mut red = join(server, &format!("--name Red {flags}"));
    red.sees("Waiting for an opponent");
    let blue = join(server, "--name Blue");
    red.sees("Red (X), your move");
    (red, blue)
}

fn link_of(inviter: &mut Session) -> String {
    let text = inviter
        .sees("#join=")
        .until("a whole link", |text| {
            text.split("#join=")
                .nth(1)
                .is_some_and(|rest| rest.contains("q quits") || rest.contains('>'))
        })
        .text();
    let link = text.split_whitespace().find(|word| word.contains("#join="));
    link.unwrap().to_owned()
}

pub fn tickets(session: &Session) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(session.home.path()).into_iter();
    let paths = files.map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "seat"))
        .collect()
}

#[test]
fn a_loser_at_a_server_is_offered_no_retry_and_is_told_how_to_review() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, "");
    for (reds, blues) in [("5", "1"), ("9", "3"), ("7", "2")] {
        red.press(&format!("{reds}\r"));
        blue.sees(&format!("Red puts X on {reds}."));
        blue.press(&format!("{blues}\r"));
        red.sees(&format!("Blue puts O on {blues}."));
    }
    assert!(!red.sees("Play again?").text().contains("retry"));
    red.press("review\r").sees("quit and run tictactoe review");
}

#[test]
fn a_match_at_a_server_outlasts_a_restart_and_ends_after_its_games() {
    let mut server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, "--tui --games 2");
    red.press("u").sees("not allowed");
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
    blue.sees("Quit and resign this game?").press("y\r");
    let status = red.sees("any key to leave").press("x").ends_restored();
    assert!(status.success());
}

#[rstest]
fn ctrl_c_withdraws_the_link(#[values("", "--tui")] flags: &str) {
    let server = Served::start(&[]).unwrap();
    let mut red = join(&server, &format!("--name Red --invite {flags}"));
    let link = link_of(&mut red);
    let status = red
        .press(CTRL_C)
        .sees("The link is withdrawn.")
        .ends_restored();
    assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
    Session::of(command(&link, "--name Blue")).sees("withdrawn");
}

#[rstest]
#[case("", "quit\r")]
#[case("--tui", "q")]
fn a_friend_whose_inviter_never_comes_leaves_without_a_loss(
    #[case] flags: &str,
    #[case] quit: &str,
) {
    let server = Served::start(&[]).unwrap();
    let mut red = join(&server, "--name Red --invite");
    let link = link_of(&mut red);
    red.signal(Signal::STOP);
    red.stops();
    let mut blue = Session::of(command(&link, &format!("--name Blue {flags}")));
    blue.sees("Your friend is not here yet").press(quit);
    assert!(blue.ends_restored().success());

    red.signal(Signal::CONT);
    red.sees("Your friend is not here yet")
        .press("5\r")
        .sees("Red puts X on 5");
}

#[test]
fn the_clock_of_an_invitation_starts_without_a_key_being_pressed() {
    let server = Served::start(&[]).unwrap();
    let mut red = join(&server, "--name Red --invite");
    let link = link_of(&mut red);
    Session::of(command(&link, "--name Blue"))
        .sees("Your opponent has ")
        .sees(" to move.");
}

#[rstest]
#[case("", "\r")]
#[case("--tui", "")]
fn after_ctrl_c_the_game_is_offered_and_goes_on(#[case] flags: &str, #[case] enter: &str) {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, flags);
    red.press("5").press(enter).sees("Red puts X on 5");
    red.press(CTRL_C)
        .sees("To go on with this game")
        .ends_restored();
    let mode = fs::metadata(&tickets(&red)[0])
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
    blue.sees("Blue (O), your move")
        .press("1\r")
        .sees("Blue puts O on 1");

    let mut red = Session::at_home(red.home.clone(), command(&server.address, flags));
    red.sees("Go on with your game against Blue?").press(ENTER);
    red.sees("Red (X), your move").press("9").press(enter);
    blue.sees("Red puts X on 9").press("resign\r");
    red.sees("Blue resign");
    assert_eq!(tickets(&red), [] as [PathBuf; 0]);
}

#[test]
fn a_game_that_is_declined_is_forgotten() {
    let server = Served::start(&[]).unwrap();
    let (mut red, _blue) = pair(&server, "");
    red.press(CTRL_C).ends_restored();
    let mut red = Session::at_home(red.home.clone(), command(&server.address, "--name Red"));
    red.sees("Go on with")
        .press("n\r")
        .sees("Waiting for an opponent");
    assert_eq!(tickets(&red), [] as [PathBuf; 0]);
}

#[test]
fn a_piped_run_stores_nothing() {
    let server = Served::start(&[]).unwrap();
    let mut blue = join(&server, "--name Blue");
    blue.sees("Waiting for an opponent");
    let script = format!(
        "cat | '{}' join {}",
        game::binary().display(),
        server.address
    );
    let mut piped = Session::of(Command::new("sh").args(["-c", &script]));
    blue.sees("your move").press("5\r");
    piped
        .sees("Player (O), your move")
        .press("save\r")
        .sees("cannot be saved");
    assert_eq!(fs::read_dir(piped.home.path()).unwrap().count(), 0);
}

#[rstest]
#[case("", "5\r", "Type claim to take the win", "claim\r")]
#[case("--tui", "5", "Press c to take the win", "c")]
fn the_time_left_is_shown_and_then_how_to_claim(
    #[case] flags: &str,
    #[case] play: &str,
    #[case] advice: &str,
    #[case] claim: &str,
) {
    let server = Served::start(&["--move-time", "3"]).unwrap();
    let (mut red, _blue) = pair(&server, flags);
    red.press(play).sees("Your opponent has 0:0").sees(advice);
    red.press(claim).sees("Blue ran out of time");
}

#[test]
fn nothing_is_said_of_time_after_the_end() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, "--tui");
    red.press("5")
        .sees("Your opponent has")
        .press("c")
        .sees("still has time");
    blue.sees("Blue (O), your move").press("resign\r");
    red.sees("Enter next game")
        .until("no word of time", |text| !text.contains("to move"));
}

#[test]
fn a_name_is_asked_for_and_a_line_is_edited_while_the_opponent_moves() {
    let server = Served::start(&[]).unwrap();
    let mut red = join(&server, "--name Red");
    red.sees("Waiting for an opponent");
    let mut blue = join(&server, "");
    blue.sees("What is your name?")
        .press("computer:me\r")
        .sees("will not do");
    blue.until("the question again", |text| {
        text.matches("your name?").count() == 2
    });
    blue.press("Blue\r")
        .sees("Blue is O")
        .press(&format!("2{LEFT}"))
        .sees("> 2");
    red.sees("Red (X), your move").press("1\r");
    blue.sees("Blue (O), your move:\n> 2")
        .press("b\r")
        .sees("Blue puts O on 5");
}

#[test]
fn the_match_is_kept_for_save_and_review() {
    let server = Served::start(&[]).unwrap();
    let (mut red, mut blue) = pair(&server, "--games 1");
    red.press("save ours.sgf\r")
        .sees("Saved as ours.sgf")
        .press("5\r");
    blue.sees("Blue (O), your move").press("resign\r");
    assert!(red.ends_restored().success());
    let saved = fs::read_to_string(red.home.path().join("ours.sgf")).unwrap();
    assert!(
        saved.contains("B[bb]") && saved.contains("RE[B+R"),
        "{saved}"
    );
    let review = Command::new(game::binary()).arg("review");
    Session::at_home(red.home.clone(), review).sees("Red (X) against Blue (O)");
}
