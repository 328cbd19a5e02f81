use rstest::rstest;

use crate::run::run;

#[test]
fn with_no_flags_two_people_play() {
    let run = run("", "Red\nBlue\nX\n1\n4\n2\n5\n3\n");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    assert!(
        run.stdout.contains("Congratulations, Red!"),
        "{}",
        run.stdout
    );
    assert_eq!(run.stderr, "");
}

#[rstest]
#[case("--size 2x3", "from 3 to 19")]
#[case("--size big", "such as 4x4")]
#[case("--size 7x4 --win 8", "from 3 to 7")]
#[case("--win 4", "larger --size")]
#[case("--games 0", "1 or more")]
#[case("--first z", "x or o")]
#[case("--x computer:genius", "--x")]
#[case("--colour", "--colour")]
fn a_wrong_flag_is_explained_and_exits_with_2(#[case] flags: &str, #[case] explanation: &str) {
    let run = run(flags, "");
    assert!(run.stderr.contains(explanation), "{}", run.stderr);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
}

#[test]
fn a_wrong_flag_is_not_echoed_raw() {
    let stderr = run("--x \u{1b}]0;title\u{7}\u{9b}2J", "").stderr;
    assert!(
        !stderr.contains(['\u{1b}', '\u{7}', '\u{9b}']),
        "{stderr:?}"
    );
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(run("--help", "").stdout.contains("Examples:"));
    assert!(
        run("--version", "")
            .stdout
            .contains(env!("CARGO_PKG_VERSION"))
    );
}

#[rstest]
#[case("--x Red", "Blue\n")]
#[case("--o Blue", "Red\n")]
fn with_one_player_named_only_the_other_is_asked_for(#[case] flags: &str, #[case] input: &str) {
    let run = run(&format!("{flags} --output json"), input);
    assert_eq!(run.field("asked", "for"), ["name", "move"]);
    assert_eq!(run.field("started", "x"), ["Red"]);
}

#[test]
fn the_rules_come_from_the_flags() {
    let run = run("--x A --o A --size 5x3 --win 4 --first O --output json", "");
    let started = &run.json()[0];
    assert_eq!(started["board"], "...../...../.....");
    assert_eq!(
        (&started["win"], &started["to_move"]),
        (&4.into(), &"O".into())
    );
}

#[test]
fn a_seed_fixes_the_coin_and_the_coin_falls_both_ways() {
    let x_for =
        |seed| run(&format!("--seed {seed} --output json"), "Red\nBlue\n\n").field("started", "x");
    let tosses: Vec<_> = (0..8).flat_map(x_for).collect();
    assert_eq!(tosses, Vec::from_iter((0..8).flat_map(x_for)));
    assert!(tosses.contains(&"Red".into()) && tosses.contains(&"Blue".into()));
}

#[test]
fn one_number_is_the_size_of_a_square() {
    let run = run("--x A --o B --size 4 --output json", "");
    assert_eq!(run.field("started", "board"), ["..../..../..../...."]);
}

#[test]
fn a_computer_in_quotes_that_the_shell_left_on_is_still_the_computer() {
    let run = run("--x Red --o \"computer:hard\" --output json", "quit\n");
    assert_eq!(run.field("started", "o"), ["computer:hard"]);
}
