use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::Value;
use tictactoe::adapters::harness::game;

use crate::run::run;

const CLEAN: &str = "Red\nBlue\nX\n1\n4\n2\n5\n3\n";

#[rstest]
#[case::crlf(CLEAN.replace('\n', "\r\n").into())]
#[case::byte_order_mark(format!("\u{feff}{CLEAN}").into())]
#[case::blank_lines(format!("\n{}\n", CLEAN.replace("4\n", "4\n\n \n")).into())]
#[case::no_final_newline(CLEAN.trim_end().into())]
#[case::utf16(format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn a_script_plays_the_same_game_however_it_was_saved(#[case] saved: Vec<u8>) {
    let unprompted = |input: &[u8]| {
        let events = run("--output json", input).json();
        Vec::from_iter(events.into_iter().filter(|event| event["event"] != "asked"))
    };
    assert_eq!(unprompted(&saved), unprompted(CLEAN.as_bytes()));
}

#[test]
fn play_goes_on_after_bytes_that_are_not_text_and_a_line_that_is_too_long() {
    let input = [
        b"\xc3\x28\n".as_slice(),
        &[b'5'; 1_000_000],
        b"\n1\n4\n2\n5\n3\n",
    ]
    .concat();
    let run = run("--x Red --o Blue --output json", input);
    assert_eq!(run.field("rejected", "reason"), ["unreadable", "too_long"]);
    assert_eq!(run.field("ended", "winner"), ["X"]);
}

#[rstest]
fn input_that_ends_early_exits_with_1_and_one_line(
    #[values("", "Red\n", "Red\nBlue\nX\n5\n")] input: &str,
) {
    let run = run("", input);
    assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1));
}

#[rstest]
fn quit_exits_with_0_at_any_prompt(
    #[values("", "Red\n", "Red\nBlue\n", "Red\nBlue\nX\n", CLEAN)] before: &str,
) {
    assert_eq!(run("", format!("{before}Quit\n")).status, Some(0));
}

#[test]
fn piped_output_has_no_colour() {
    assert!(!run("", CLEAN).stdout.contains('\u{1b}'));
}

#[rstest]
fn a_closed_pipe_ends_the_program_without_a_word(#[values("text", "json")] format: &str) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(game::binary());
    let output = command
        .args(["--output", format])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn a_program_can_play_by_answering_each_question_as_it_comes() {
    let mut game = Command::new(game::binary())
        .args([
            "--x", "Red", "--o", "Blue", "--games", "1", "--output", "json",
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut answers, mut next_cell) = (game.stdin.take().unwrap(), 0);
    for line in BufReader::new(game.stdout.take().unwrap()).lines() {
        if serde_json::from_str::<Value>(&line.unwrap()).unwrap()["event"] == "asked" {
            next_cell += 1;
            writeln!(answers, "{next_cell}").unwrap();
        }
    }
    assert!(game.wait().unwrap().success());
    assert_eq!(next_cell, 7);
}

#[test]
fn board_draws_the_board_and_the_score_again() {
    let played = run("--x Red --o Blue", "5\nboard\nquit\n").stdout;
    let (_, after_the_move) = played.split_once("Blue (O), your move:").unwrap();
    assert!(after_the_move.contains("4 │ X │ 6"), "{played}");
    assert!(
        after_the_move.contains("Score: Red 0, Blue 0, draws 0."),
        "{played}"
    );
}
