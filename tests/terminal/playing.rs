//! What only the full screen does. The rules of play are in `features/`.

use pty_process::blocking::Command;
use tictactoe::adapters::harness::game;
use vt100::Color;

use crate::session::{DOWN, ENTER, LEFT, RIGHT, Session, UP};

const MY_TURN: &str = "(X), your move";

fn red_and_blue(flags: &str) -> Session {
    let mut game = Session::start(&format!("--x Red --o Blue {flags}"));
    game.sees(MY_TURN);
    game
}

/// Waits for the computer to answer a move, and for the turn to come back.
fn reply<'a>(game: &'a mut Session, cell: &str) -> &'a mut Session {
    game.until("a reply", |text| {
        text.contains(&format!("puts O on {cell}")) && text.contains(MY_TURN)
    })
}

#[test]
fn arrows_and_enter_play_a_whole_game_and_a_loss_is_reviewed() {
    let mut game = Session::start("");
    let hard = [DOWN, DOWN, RIGHT, ENTER].concat();
    game.sees("Esc quit").press(&hard).sees(MY_TURN);
    reply(game.press(&[UP, LEFT, ENTER].concat()), "5");
    reply(game.press(&[RIGHT, ENTER].concat()), "3");
    game.press(&[DOWN, LEFT, ENTER].concat()).sees("O wins.");
    game.sees("Player 1, your move on 4 lost the game");
    game.sees("Enter next game")
        .press(ENTER)
        .sees("(O), your move");
}

#[test]
fn the_manual_shows_a_real_screen() {
    let manual = include_str!("../../docs/terminal.md");
    let picture = manual.split("```text\n").nth(1).unwrap();
    let picture = picture.split("```").next().unwrap().trim_matches('\n');
    let mut game = Session::start("--x Red --o computer:hard");
    reply(game.sees(MY_TURN).press("1"), "5");
    reply(game.press("2"), "3").press("t");
    game.until(picture, |text| text.trim_matches('\n') == picture);
}

#[test]
fn keys_typed_while_the_computer_thinks_are_no_moves() {
    let mut game = Session::start("--x Red --o computer:hard");
    reply(game.sees(MY_TURN).press("1234"), "5");
    game.press("9").sees("2. X 9");
}

#[test]
fn two_people_lose_no_key_however_fast_they_type() {
    red_and_blue("")
        .press("14253")
        .sees("Congratulations, Red!");
}

#[test]
fn a_click_is_one_move() {
    let press_and_release = "\x1b[<0;10;4M\x1b[<0;10;4m";
    let mut game = red_and_blue("");
    game.press(press_and_release)
        .press("9")
        .sees("1. X 1     O 9");
}

#[test]
fn each_result_of_a_set_number_of_games_stays_until_a_key() {
    let mut game = red_and_blue("--games 2");
    game.press("14253").sees("Congratulations, Red!");
    game.sees("Enter next game")
        .press(ENTER)
        .sees("Blue (X), your move");
    game.press("14253").sees("Congratulations, Blue!");
    let status = game.sees("any key to leave").press("x").ends_restored();
    assert!(status.success());
}

#[test]
fn a_restart_asks_first_and_then_clears_the_board() {
    let mut game = red_and_blue("");
    game.press("12nn3").sees("2. X 3");
    game.press("ny9").sees("1. X 9");
}

#[test]
fn the_start_screen_comes_back_and_can_toss_a_coin() {
    let mut game = red_and_blue("");
    game.press("1sy").sees("Their name    Blue");
    game.press(&[UP, UP, UP, UP, UP, LEFT].concat())
        .sees("toss a coin");
    game.press(ENTER).sees(MY_TURN).press("9").sees("1. X 9");
}

#[test]
fn the_key_that_closes_the_help_is_no_move() {
    let mut game = red_and_blue("");
    game.press("?")
        .sees("a hint, and why")
        .press("12")
        .sees("1. X 2");
}

#[test]
fn a_game_outlives_a_window_too_small_for_it() {
    let mut game = red_and_blue("--size 9x9");
    game.press(ENTER).sees("1. X e5");
    game.resize(30, 5).sees("More room");
    game.resize(100, 30).sees("1. X e5");
}

#[test]
fn no_color_leaves_the_colours_out() {
    let has_colour = |no_color: &str| {
        let command = Command::new(game::binary())
            .arg("--tui")
            .env("NO_COLOR", no_color);
        let mut game = Session::of(command);
        let screen = game.sees("Esc quit").screen();
        let mut cells = (0..24 * 80).filter_map(|index| screen.cell(index / 80, index % 80));
        cells.any(|cell| cell.fgcolor() != Color::Default)
    };
    assert!(has_colour(""));
    assert!(!has_colour("1"));
}

#[test]
fn typing_a_name_reaches_its_cell_whatever_else_its_letter_means() {
    let mut game = Session::start("--x Red --o Blue --size 19");
    game.sees("your move");
    game.press("q4\r").sees("Red puts X on q4.");
    for name in ["h8", "j10", "k19", "l1", "a2", "n3", "r5", "s6", "C7"] {
        let played = format!(" on {}.", name.to_lowercase());
        game.press(name).press("\r").sees(&played);
    }
}

#[test]
fn a_letter_alone_still_moves_the_cursor_and_a_name_off_the_board_plays_nothing() {
    let mut game = Session::start("--x Red --o Blue --size 15");
    game.sees("your move");
    game.press("h16\r").sees("off the board");
    game.press("h8hk\r").sees("Red puts X on g7.");
}

#[test]
fn a_scenario_is_written_as_the_keys_are_pressed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.feature");
    let mut game = red_and_blue(&format!("--scenario {}", path.display()));
    game.press("5").sees("(O), your move");
    game.press("5").sees("That cell is taken");

    let written = std::fs::read_to_string(path).unwrap();
    let steps = "And Blue plays 5\n    Then Blue is told that the cell is taken";
    assert!(written.contains(steps), "{written}");
}

#[test]
fn a_resumed_file_says_which_game_was_not_read() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old.sgf", "new.sgf"].map(|name| folder.path().join(name));
    std::fs::write(&old, "(;GM[4]SZ[3];B[bb])(;GM[4]SZ[3];B[").unwrap();
    let flags = format!("--resume {} --save {}", old.display(), new.display());
    let mut game = Session::start(&flags);
    game.until("the notice beside the game", |text| {
        text.contains("Left out game 2") && text.contains("(O), your move")
    });
}
