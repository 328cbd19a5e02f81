//! `--trace` shows each call across a boundary, and changes nothing else.

use rstest::rstest;

use crate::run::run;

const TWO_PEOPLE: &str = "--x Red --o Blue --trace";

#[rstest]
fn a_move_is_asked_for_then_stored_then_told(#[values("text", "json")] output: &str) {
    let traced = run(&format!("{TWO_PEOPLE} --output {output}"), "5\n5\nquit\n");
    let expected = "\
RecordStore.keep(game 1, 0 moves) -> Ok
Presenter.present(Started: Red as X, Blue as O)
Presenter.present(Asked: Move: Red as X)
InputSource.answer(Move: Red as X) -> Move(5)
RecordStore.keep(game 1, 1 move) -> Ok
Presenter.present(Moved: X on 5)
Presenter.present(Asked: Move: Blue as O)
InputSource.answer(Move: Blue as O) -> Move(5)
Presenter.present(Rejected: Taken)
Presenter.present(Asked: Move: Blue as O)
InputSource.answer(Move: Blue as O) -> Quit
";
    assert_eq!(traced.stderr, expected);
}

#[rstest]
fn the_game_is_the_same_with_it_and_without(#[values("text", "json")] output: &str) {
    let flags = format!("--seed 7 --output {output}");
    let typed = "Red\n\neasy\n\nhint\n5\nundo\nhelp\n1\n2\nresign\nquit\n";
    let plain = run(&flags, typed);
    let traced = run(&format!("{flags} --trace"), typed);
    assert_eq!(traced.stdout, plain.stdout);
    assert_eq!(traced.status, Some(0));
    assert_eq!(plain.stderr, "");

    let lines = traced.stderr.lines();
    let mut traits: Vec<_> = lines.filter_map(|line| line.split('.').next()).collect();
    traits.sort_unstable();
    traits.dedup();
    assert_eq!(
        traits,
        [
            "Adviser",
            "Chance",
            "InputSource",
            "Presenter",
            "RecordStore"
        ]
    );
}

#[test]
fn the_end_of_a_game_is_shown_with_its_review() {
    let traced = run(&format!("{TWO_PEOPLE} --games 1"), "1\n4\n2\n5\n3\n");
    let end = "\
Presenter.present(Ended: X wins)
Presenter.present(Scored: X 1, O 0, draws 0)
Adviser.review(5 moves) -> 4 lost, 5 was better
Presenter.present(Reviewed: 4 lost, 5 was better)
";
    assert!(traced.stderr.ends_with(end), "{}", traced.stderr);
}

#[test]
fn lines_stay_short_on_the_largest_board() {
    let flags = format!("{TWO_PEOPLE} --size 19 --think 1");
    let traced = run(&flags, "j10\nhint\nhelp\nundo\nrestart\nresign\nn\n");
    let longest = traced.stderr.lines().map(str::len).max().unwrap();
    assert!(longest <= 60, "{}", traced.stderr);
}

#[test]
fn what_a_player_types_cannot_steer_the_terminal() {
    let typed = "save no-such-folder/\u{1b}[2J\u{9b}\u{202e}\nquit\n";
    let traced = run(TWO_PEOPLE, typed);
    let call = r#"RecordStore.keep_as("no-such-folder/\u{1b}[2J\u{9b}\u{202e}") -> Err("#;
    assert!(traced.stderr.contains(call), "{}", traced.stderr);
    assert!(!traced.stderr.contains(['\u{1b}', '\u{9b}', '\u{202e}']));
}

#[cfg(feature = "terminal")]
#[test]
fn the_full_screen_has_no_room_for_it() {
    let refused = run("--trace --tui", "");
    assert_eq!(refused.status, Some(2));
    assert!(refused.stderr.contains("--trace would write over"));
}
