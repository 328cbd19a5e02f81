//! The chat as its players see it, with the real computer on its real thread.

use std::sync::mpsc;

use tictactoe::adapters::random::Dice;

use crate::chat::Chat;
use crate::threads::{self, Mail};

/// Not a line that is typed: here the test waits for the computer's next answer, and delivers it.
const COMPUTER_ANSWERS: &str = "";

/// All that the chat replies. No answer is delivered unasked, so the order is always the same.
fn replies_to(script: &[&str]) -> String {
    let (post, inbox) = mpsc::channel();
    let computer = threads::start_computer(Dice::seeded(1), post);
    let mut out = Vec::new();
    let mut chat = Chat::new(computer, Dice::seeded(2), &mut out);
    for &line in script {
        if line != COMPUTER_ANSWERS {
            chat.hear(line).unwrap();
        } else if let Mail::Answer(search, found) = inbox.recv().unwrap() {
            chat.take_answer(&search, found).unwrap();
        }
    }
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn assert_ends_with(replies: &str, end: &str) {
    assert!(replies.ends_with(end), "the replies were:\n{replies}");
}

#[test]
fn one_room_plays_on_while_the_computer_thinks_in_another() {
    let replies = replies_to(&[
        "kitchen: play Ann computer:hard",
        "garden: play Bob Cy",
        "kitchen: 1",
        "kitchen: 2",
        "garden: 9",
        COMPUTER_ANSWERS,
    ]);
    assert_ends_with(
        &replies,
        "\
[kitchen] It is not your turn yet.
[garden] Bob puts X on 9.
[garden] ...
[garden] ...
[garden] ..X
[garden] Cy (O), your move:
[kitchen] Computer (hard) puts O on 5.
[kitchen] X..
[kitchen] .O.
[kitchen] ...
[kitchen] Ann (X), your move:
",
    );
}

#[test]
fn a_hint_comes_from_the_other_thread() {
    let replies = replies_to(&["a: play Bob Cy", "a: 1", "a: hint", COMPUTER_ANSWERS]);
    let hint = replies.lines().nth_back(1).unwrap();
    assert!(hint.starts_with("[a] Try 5."), "{hint}");
}

#[test]
fn a_move_that_is_found_after_an_undo_is_not_played() {
    let replies = replies_to(&[
        "a: play Ann computer:hard",
        "a: 1",
        "a: undo",
        COMPUTER_ANSWERS,
    ]);
    assert!(replies.contains("[a] Taken back.\n[a] ...\n"), "{replies}");
    assert!(!replies.contains("puts O"), "{replies}");
}

#[test]
fn a_loss_is_explained_and_another_game_is_offered() {
    let game = ["a: play Bob Cy", "a: 1", "a: 4", "a: 2", "a: 5", "a: 3"];
    let replies = replies_to(&[&game[..], &[COMPUTER_ANSWERS, "a: again"]].concat());
    let (_, after_the_score) = replies.split_once("Bob 1, Cy 0, draws 0.\n").unwrap();
    let lines: Vec<&str> = after_the_score.lines().collect();
    assert!(lines[0].starts_with("[a] Cy, your move on 4 lost the game."));
    assert_eq!(lines[1], "[a] For another game, say again.");
    assert_eq!(lines[2], "[a] Cy is X and Bob is O. Get 3 in a row to win.");
}

#[test]
fn a_saved_match_is_kept_up_to_date_and_outlives_the_next() {
    let replies = replies_to(&[
        "a: play Ann computer:hard",
        "a: save our match",
        "a: 1",
        "a: play Bob Cy",
        "a: 9",
        "a: save our match",
        "a: resume our match",
        COMPUTER_ANSWERS,
    ]);
    assert!(replies.contains("[a] Saved as our match."), "{replies}");
    assert!(replies.contains("\"our match\" is taken"), "{replies}");
    assert_ends_with(&replies, "X..\n[a] .O.\n[a] ...\n[a] Ann (X), your move:\n");
}

#[test]
fn what_makes_no_sense_is_answered() {
    let replies = replies_to(&[
        "hello",
        "\u{1b}a: 5",
        "a: resume ours",
        "a: play Ann computer:",
    ]);
    let starts = [
        "Start with a room's name",
        r"[\u{1b}a] To begin",
        "[a] Not resumed: this room has saved nothing as \"ours\".",
        "[a] That name will not do.",
    ];
    assert_eq!(replies.lines().count(), starts.len());
    for (line, start) in replies.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn when_the_input_ends_the_computer_finishes_in_every_room() {
    let input = "a: play computer:hard computer:hard\nb: play computer:hard computer:hard\n";
    let (post, inbox) = mpsc::channel();
    threads::start_reader(input.as_bytes(), post.clone());
    let computer = threads::start_computer(Dice::seeded(1), post);
    let mut out = Vec::new();

    let mut chat = Chat::new(computer, Dice::seeded(2), &mut out);
    chat.run(&inbox).unwrap();

    let replies = String::from_utf8(out).unwrap();
    assert!(replies.contains("[a] It's a draw."), "{replies}");
    assert!(replies.contains("[b] It's a draw."), "{replies}");
}
