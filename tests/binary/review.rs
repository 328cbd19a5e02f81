use rstest::rstest;
use serde_json::json;

use crate::run::{Run, run};

const SAMPLE: &str = "src/adapters/storage/sgf/format-1.sgf";

#[test]
fn in_json_there_is_a_line_for_each_move_and_then_one_for_the_game() {
    let lines = run("review --moves a1b1b2c3a2c2a3 --output json", "").json();
    let expected = json!({
        "game": 1, "move": 2, "mark": "O", "position": 2, "before": "draw", "after": "loss", "better": 5,
    });
    assert_eq!(lines[1], expected);
    assert_eq!(
        lines
            .iter()
            .filter(|line| !line["better"].is_null())
            .count(),
        1
    );
    assert_eq!(
        lines[7..],
        [json!({"game": 1, "status": "victory", "winner": "X"})]
    );
}

#[test]
fn each_game_of_a_file_is_reviewed() {
    let stdout = run(&format!("review {SAMPLE} --time 0.1"), "").stdout;
    assert!(
        stdout.contains("Game 2: Computer (hard) (X) against Zoë"),
        "{stdout}"
    );
    assert!(stdout.contains("X wins, as O resigned."), "{stdout}");
    assert!(stdout.contains("The game is not finished."), "{stdout}");
}

#[test]
fn one_game_of_a_file_is_reviewed_under_its_own_number() {
    let stdout = run(&format!("review {SAMPLE} --game 2 --time 0.1"), "").stdout;
    assert!(stdout.starts_with("Game 2: "), "{stdout}");
    assert_eq!(stdout.matches("Game ").count(), 1, "{stdout}");
}

#[test]
fn with_no_time_a_review_says_what_it_has_not_proved_and_gives_programs_no_guess() {
    let flags = "review --size 15 --moves h8a1i8a3j8a5k8a7l8 --time 0";
    let stdout = run(flags, "").stdout;
    assert!(
        stdout.contains("Move 8, O on a7, lost the game, unless"),
        "{stdout}"
    );
    assert!(
        stdout.contains("Moves proved: 9. Not proved in the time: 1 to 8."),
        "{stdout}"
    );
    let line = &run(&format!("{flags} --output json"), "").json()[7];
    let values = json!([line["before"], line["after"], line["better"]]);
    assert_eq!(values, json!(["unknown", "loss", null]));
}

#[rstest]
#[case("no-such-file.sgf", "cannot read no-such-file.sgf")]
#[case("LICENSE", "holds no game")]
#[case(&format!("{SAMPLE} --game 4"), "there is no game 4; the last is --game 3")]
#[case("--moves b2b2", "move 2, b2")]
fn what_cannot_be_read_gets_one_line_and_exits_with_1(#[case] flags: &str, #[case] message: &str) {
    let run = run(&format!("review {flags}"), "");
    assert!(run.stderr.contains(message), "{}", run.stderr);
    assert_eq!(
        (run.status, run.stderr.lines().count(), run.stdout.as_str()),
        (Some(1), 1, "")
    );
}

fn review_of(text: &str, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    std::fs::write(&path, text).unwrap();
    run(&format!("review {} {flags}", path.display()), "")
}

#[test]
fn the_games_that_can_be_read_keep_their_numbers_and_the_others_are_named() {
    let other_rules = "(;GM[4]SZ[3]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])";
    let text = format!("{other_rules}(;GM[4]SZ[3]RE[W+R])(;GM[4]SZ[3];B[");

    let all = review_of(&text, "--output json");
    assert_eq!(
        all.json(),
        [json!({"game": 2, "status": "victory", "winner": "O"})]
    );
    assert!(all.stderr.contains("game 1: it was played by other rules"));
    assert!(all.stderr.contains("game 3: it has no closing bracket"));
    assert_eq!(all.status, Some(1));
    assert_eq!(review_of(&text, "--game 2").status, Some(0));
    assert_eq!(review_of(&text, "--game 3").status, Some(1));
}

#[test]
fn a_result_in_words_is_shown_as_it_is_written() {
    let text = "(;GM[4]SZ[3]RE[Rouge gagne];B[aa])";
    let note = "\"Rouge gagne\", which is not understood";
    let stdout = review_of(text, "").stdout;
    assert!(
        stdout.contains(note) && !stdout.contains("not finished"),
        "{stdout}"
    );
    assert!(review_of(text, "--output json").stderr.contains(note));
}

#[test]
fn a_file_with_a_game_that_was_not_read_is_resumed_only_into_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old.sgf", "new.sgf"].map(|name| folder.path().join(name));
    let text = "(;GM[4]SZ[3];B[bb])(;GM[4]SZ[3];B[";
    std::fs::write(&old, text).unwrap();
    let resume = format!("--resume {}", old.display());

    for flags in [resume.clone(), format!("{resume} --save {}", old.display())] {
        let refused = run(&flags, "1\nquit\n");
        assert_eq!(refused.status, Some(1));
        assert!(refused.stderr.contains("game 2") && refused.stderr.contains("--save"));
    }
    let resumed = run(&format!("{resume} --save {}", new.display()), "1\nquit\n");

    assert!(
        resumed.stderr.contains("Left out game 2"),
        "{}",
        resumed.stderr
    );
    assert!(
        std::fs::read_to_string(new)
            .unwrap()
            .contains(";B[bb];W[aa])")
    );
    assert_eq!(std::fs::read_to_string(old).unwrap(), text);
}
