//! `--save`, `--resume` and `save`.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::json;
use tempfile::{TempDir, tempdir};
use tictactoe::adapters::storage::sgf;
use tictactoe::entities::Record;

use crate::run::{Run, run};

fn file() -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ours.sgf");
    (folder, path)
}

fn resume(path: &std::path::Path, input: &str) -> Run {
    run(&format!("--resume {} --output json", path.display()), input)
}

#[test]
fn the_players_rules_score_and_moves_come_back() {
    let (_folder, path) = file();
    let flags = format!(
        r"--x A]\ --o Blue --size 5x4 --win 3 --first o --save {}",
        path.display()
    );
    run(&flags, "1\n6\n2\n7\n3\ny\n20\n");
    let events = resume(&path, "quit\n").json();
    let fields = ["x", "o", "win", "first", "moves"].map(|field| events[0][field].clone());
    assert_eq!(json!(fields), json!(["Blue", r"A]\", 3, "O", [20]]));
    assert_eq!(
        events[1],
        json!({"event": "score", "x": 1, "o": 0, "draws": 0})
    );
}

#[test]
fn a_resumed_match_goes_into_another_file_even_if_nobody_moves() {
    let ((_a, from), (_b, to)) = (file(), file());
    let saving = format!("--x Red --o Blue --save {}", from.display());
    run(&saving, "5\nquit\n");

    let moving = format!("--resume {} --save {}", from.display(), to.display());
    run(&moving, "quit\n");

    assert_eq!(resume(&to, "").field("started", "moves"), [json!([5])]);
}

#[test]
fn save_starts_a_file_that_is_then_kept_up_to_date() {
    let (_folder, path) = file();
    let saved = run(
        "--x A --o B --output json",
        format!("5\nsave {}\n1\n", path.display()),
    );
    assert_eq!(saved.field("saved", "file"), [json!(path)]);
    resume(&path, "9\n");
    assert_eq!(
        resume(&path, "").field("started", "moves"),
        [json!([5, 1, 9])]
    );
}

#[test]
fn a_file_that_was_not_resumed_is_never_replaced() {
    let (_folder, path) = file();
    fs::write(&path, "notes").unwrap();
    assert_eq!(
        run(&format!("--x A --o B --save {}", path.display()), "5\n").status,
        Some(1)
    );
    let typed = run("--x A --o B", format!("save {}\nquit\n", path.display()));
    assert!(typed.stdout.contains("is there already"));
    assert_eq!(fs::read(&path).unwrap(), b"notes");
}

#[test]
fn a_write_that_fails_is_reported_once_and_play_goes_on() {
    let (_folder, path) = file();
    let played = run(
        &format!("--x A --o B --save {}/x.sgf", path.display()),
        "1\n4\n2\n5\n3\n",
    );
    assert_eq!(played.stdout.matches("Not saved").count(), 1);
    assert!(played.stdout.contains("X wins"));
}

/// The games in the file that the last line of a complaint names.
fn rescued(run: &Run) -> Record {
    sgf::read(&fs::read(run.stderr.lines().last().unwrap()).unwrap()).unwrap()
}

#[rstest]
#[case::by_flag("--save FILE", "1\n4\n2\n5\n3\n")]
#[case::by_typing("", "1\nsave FILE\n4\n2\n5\n3\n")]
fn a_run_whose_last_save_failed_exits_with_1_and_loses_nothing(
    #[case] flag: &str,
    #[case] input: &str,
) {
    let (_folder, path) = file();
    let name = format!("{}/x.sgf", path.display());
    let played = run(
        &format!("--x A --o B {}", flag.replace("FILE", &name)),
        input.replace("FILE", &name),
    );
    assert_eq!(played.status, Some(1));
    assert!(
        played.stderr.contains("The match is not saved there"),
        "{}",
        played.stderr
    );
    assert_eq!(rescued(&played).current().game().moves().len(), 5);
}

#[test]
fn input_that_ends_early_does_not_hide_a_failed_save() {
    let (_folder, path) = file();
    let played = run(
        &format!("--x A --o B --save {}/x.sgf", path.display()),
        "1\n",
    );
    assert!(
        played.stderr.contains("the input ended"),
        "{}",
        played.stderr
    );
    assert!(
        played.stderr.contains("is not saved there"),
        "{}",
        played.stderr
    );
}

#[test]
fn moves_that_would_take_a_file_past_its_limit_are_kept_elsewhere() {
    let (_folder, path) = file();
    let game = "(;GM[4]SZ[3];B[aa])";
    let full = " ".repeat(sgf::LARGEST - game.len()) + game;
    fs::write(&path, &full).unwrap();

    let played = resume(&path, "5\nquit\n");

    assert_eq!(played.status, Some(1));
    assert!(
        played
            .stderr
            .contains("What came after game 1, move 1 is not saved"),
        "{}",
        played.stderr
    );
    assert_eq!(rescued(&played).current().game().moves().len(), 2);
    assert!(fs::read_to_string(&path).unwrap() == full);
}

#[test]
fn another_programs_file_keeps_all_that_it_held() {
    let (_folder, path) = file();
    let theirs =
        b"From a club\r\n(;GM[4]SZ[9]PB[Jos\xe9]C[a note];B[ee](;W[dd])(;W[ff]C[or this]))";
    fs::write(&path, theirs).unwrap();
    resume(&path, "quit\n");
    assert_eq!(fs::read(&path).unwrap(), theirs);
    resume(&path, "1\nresign\ny\n2\n");
    assert!(fs::read(&path).unwrap().starts_with(theirs));
    let resumed = resume(&path, "");
    assert_eq!(resumed.field("started", "o"), [json!("José")]);
    assert_eq!(resumed.field("score", "o"), [json!(1)]);
}

#[test]
fn a_file_that_could_be_go_is_resumed_and_reviewed_with_win() {
    let (_folder, path) = file();
    let theirs = encoding_rs::GBK
        .encode("(;GM[1]CA[GBK]SZ[9]PB[黑棋];B[ee])")
        .0;
    fs::write(&path, theirs).unwrap();
    assert!(resume(&path, "").stderr.contains("give --win K"));

    let flags = format!("{} --win 4 --output json", path.display());
    run(&format!("--resume {flags}"), "1\nquit\n");

    let started = &run(&format!("--resume {flags}"), "").json()[0];
    let fields = ["x", "win", "moves"].map(|field| started[field].clone());
    assert_eq!(json!(fields), json!(["黑棋", 4, [41, 1]]));
    assert_eq!(run(&format!("review {flags} --time 0"), "").json().len(), 3);
}

#[test]
fn a_long_match_is_kept_whole() {
    let (_folder, path) = file();
    let players = "--x computer:easy --o computer:easy";
    let flags = format!(
        "{players} --games 300 --output json --save {}",
        path.display()
    );
    let last_score = run(&flags, "").json().pop().unwrap();

    let record = sgf::read(&fs::read(&path).unwrap()).unwrap();

    assert_eq!(record.games().count(), 300);
    assert_eq!(last_score["draws"], record.current().score().draws);
    assert_eq!(fs::read_to_string(&path).unwrap(), sgf::write(&record));
}

#[test]
fn a_near_miss_gets_one_line_with_the_nearest_command() {
    let output = run("--x A --o B", "hnit\n").stdout;
    assert!(
        output.ends_with(
            "your move:\nI could not read that. Did you mean hint?\nA (X), your move:\n"
        )
    );
}
