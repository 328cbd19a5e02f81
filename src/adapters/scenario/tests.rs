use std::fs;

use rstest::rstest;

use super::*;
use crate::adapters::notation::read_intent;
use crate::boundaries::{Found, NoStore, Presenter};
use crate::entities::examples::*;
use crate::entities::{Concession, Match, PerMark, Record, Rules, Size};
use crate::interactors::{Asker, Session};

/// Takes a match up and types these words. The computer's replies are among them.
fn play(contest: Match, seed: Option<u64>, words: &str) -> Feature {
    let mut feature = Feature::new(seed);
    let mut session = Session::resume(Record::new(contest), &mut NoStore, &mut feature).unwrap();
    for word in words.split_whitespace() {
        if let Some(reply) = word.strip_prefix("computer:") {
            let work = session.poll_work().unwrap();
            let found = Found::Move(cell(reply.parse().unwrap()));
            session
                .handle_found(&work, found, &mut NoStore, &mut feature)
                .unwrap();
        } else {
            feature.overhear(word.into());
            let intent = read_intent(word, Default::default()).unwrap();
            session
                .handle_intent(Asker::Screen, intent, &mut NoStore, &mut feature)
                .unwrap();
        }
    }
    feature
}

fn text(contest: Match, seed: Option<u64>, words: &str) -> String {
    play(contest, seed, words).text().unwrap()
}

#[track_caller]
fn assert_has(text: &str, lines: &[&str]) {
    let written = Vec::from_iter(text.lines().map(str::trim));
    let has_them = written.windows(lines.len()).any(|it| it == lines);
    assert!(has_them, "no {lines:#?} in:\n{text}");
}

#[test]
fn a_game_reads_as_a_person_would_write_it() {
    let expected = "\
Feature: A match as it was played

  Scenario: Red beats Blue
    Given Red is X and Blue is O
    When Red plays 1
    And Blue plays 1
    Then Blue is told that the cell is taken
    When they play 4, 2, 5
    And Red plays 3
    Then Red wins
    And the winning line is 1, 2, 3
    And the board is:
      | X | X | X |
      | O | O | . |
      | . | . | . |
    And Red has won 1 game
";
    assert_eq!(text(match_after(&[]), Some(7), "1 1 4 2 5 3"), expected);
}

#[rstest]
#[case::unfinished("5", &["| . | . | . |", "And it is Blue's turn"])]
#[case::undo("5 undo", &["And Red asks to undo", "Then the board is empty"])]
#[case::undo_needs_one_screen("5 undo", &["Given Red and Blue share a screen"])]
#[case::undo_of_a_result("1 4 2 5 3 undo", &["And the score counts 0 games"])]
#[case::a_refused_retry("retry", &["@local"])]
#[case::restart("5 restart", &["And Blue restarts the game", "Then the board is empty"])]
#[case::resignation("5 resign", &["And Blue resigns", "Then Red wins"])]
#[case::the_next_game("resign again", &["When they play again", "Then Blue holds X"])]
#[case::the_score("resign again 5 resign", &["And Blue has won 2 games"])]
fn each_request_has_its_step_and_its_check(#[case] words: &str, #[case] lines: &[&str]) {
    assert_has(&text(match_after(&[]), None, words), lines);
}

#[test]
fn a_seeded_computer_plays_as_itself_and_its_replies_are_checked() {
    let text = text(against_the_computer(&[]), Some(7), "5 computer:1");
    let lines = [
        "Given Red is X against the easy computer",
        "And the seed is 7",
        "When Red plays 5",
        "Then the computer plays 1",
    ];
    assert_has(&text, &lines);
}

#[test]
fn there_is_no_text_between_a_move_and_a_seeded_reply() {
    assert_eq!(play(against_the_computer(&[]), Some(7), "5").text(), None);
}

#[test]
fn without_a_seed_a_person_stands_in_for_the_computer() {
    let text = text(against_the_computer(&[5, 1]), None, "undo");
    let lines = [
        "Given Red and Computer share a screen",
        "When they play 5, 1",
        "And Computer asks to undo",
        "And Red asks to undo",
    ];
    assert_has(&text, &lines);
}

#[test]
fn a_refusal_that_a_stand_in_would_not_get_is_only_a_comment() {
    let text = text(against_the_computer(&[5]), None, "1");
    assert!(text.contains("# A request was refused"), "{text}");
    assert!(!text.contains("is told"), "{text}");
}

#[test]
fn after_an_ending_that_no_step_can_make_the_next_game_is_a_new_scenario() {
    let text = text(against_the_computer(&[5]), None, "resign again");
    assert_eq!(text.matches("Scenario:").count(), 2, "{text}");
    assert!(!text.contains("resigns"), "{text}");
}

#[test]
fn a_forfeit_is_written_as_a_resignation_and_says_so() {
    let mut contest = match_after(&[]);
    let loser = contest.game().to_move().unwrap();
    contest.game_mut().concede(loser, Concession::Time).unwrap();
    let lines = ["# This game was lost by forfeit.", "When Red resigns"];
    assert_has(&text(contest, None, ""), &lines);
}

#[rstest]
#[case("Mary Ann", "Zoë", r#"Given "Mary Ann" is X and Zoë is O"#)]
#[case(
    "O'Neil",
    r#"A "B" C's"#,
    r#"Given "O'Neil" is X and 'A "B" C’s' is O"#
)]
#[case("someone", "Blue", "Given Player is X and Blue is O")]
#[case("Red", "Red", "Given First is X and Second is O")]
fn names_are_written_so_that_a_step_can_read_them(
    #[case] x: &str,
    #[case] o: &str,
    #[case] given: &str,
) {
    let contest = Match::new(Default::default(), PerMark { x, o }.map(person));
    assert_has(&text(contest, None, ""), &[given]);
}

#[rstest]
#[case::the_most_that_fits("Abcdefghijklmnopqrstuv", 9, false)]
#[case::a_long_name("Abcdefghijklmnopqrstuvw", 3, true)]
#[case::a_wide_name("龍", 3, true)]
#[case::a_large_board("Red", 19, false)]
fn what_the_full_screen_cannot_show_is_left_to_the_typed_drivers(
    #[case] x: &str,
    #[case] side: usize,
    #[case] is_tagged: bool,
) {
    let rules = Rules::new(Size::new(side, side).unwrap());
    let contest = Match::new(rules, PerMark { x, o: "Blue" }.map(person));
    assert_eq!(text(contest, None, "").contains("@typed"), is_tagged);
}

#[test]
fn a_typed_line_is_escaped() {
    let step = phrases::typing(b"a \"b\"\\\x1b\xff");
    assert_eq!(step, r#"someone types "a \"b\"\\\x1b\xff""#);
}

#[test]
fn the_file_appears_with_the_first_game_and_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ours.feature");
    let mut file = FeatureFile::new(&path, Feature::new(None)).unwrap();
    assert!(!path.exists());

    let presenter: &mut dyn Presenter = &mut file;
    Session::resume(Record::new(match_after(&[5])), &mut NoStore, presenter).unwrap();
    let error = FeatureFile::new(&path, Feature::new(None)).unwrap_err();

    assert!(error.to_string().contains("is there already"));
    assert_eq!(fs::read_to_string(&path).ok(), file.feature.text());
}

const A_GAME: &str = "1 4 2 5 3 again ";

#[rstest]
#[case::many_games(A_GAME)]
#[case::one_game_without_end("5 5 undo ")]
fn a_long_text_only_grows_at_its_end(#[case] words: &str) {
    let shorter = play(match_after(&[]), None, &words.repeat(40));
    let longer = play(match_after(&[]), None, &words.repeat(80));
    let (shorter, longer) = (shorter.draft().unwrap(), longer.draft().unwrap());
    assert!(longer.text().starts_with(shorter.text()));
    assert_eq!(longer.rewrites(), shorter.rewrites());
}

#[test]
fn a_long_text_has_the_last_move_of_a_person() {
    let text = text(match_after(&[]), None, &(A_GAME.repeat(20) + "9"));
    assert!(text.ends_with("When Red plays 9\n    Then it is Blue's turn\n"));
}
