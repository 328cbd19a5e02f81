//! `Prompter`: what a player who types is asked, and when.

use std::num::NonZeroU32;

use rstest::rstest;
use tictactoe::boundaries::{Event, Intent, NoStore, Question, Request};
use tictactoe::entities::{Concession, Mark};
use tictactoe::online::follow::{Flow, FollowMatch, Outgoing, Prompter, Reading, Report};
use tictactoe::online::{OnlineEvent, OnlineRefusal};

use super::follow_match::game;
use crate::examples::{X_WINS, cell, second};

fn hear(follow: &mut FollowMatch, report: Report) {
    follow
        .handle_report(report, second(0), &mut NoStore, &mut Vec::new())
        .unwrap();
}

fn seated_after(moves: &[usize], games: u32) -> FollowMatch {
    let mut follow = FollowMatch::new(NonZeroU32::new(games));
    follow.poll_outgoing();
    hear(&mut follow, game(moves));
    follow
}

fn asked(prompter: &mut Prompter, follow: &mut FollowMatch) -> Vec<OnlineEvent> {
    let mut events = Vec::new();
    assert_eq!(prompter.ask(follow, &mut events).unwrap(), Flow::GoOn);
    events
}

#[test]
fn a_question_is_asked_once_and_again_only_after_a_refusal() {
    let mut follow = seated_after(&[5, 1], 0);
    let mut prompter = Prompter::default();
    let question = asked(&mut prompter, &mut follow);
    assert!(matches!(
        question[..],
        [OnlineEvent::Match(Event::Asked(Question::Move { .. }))]
    ));
    assert_eq!(asked(&mut prompter, &mut follow), []);

    let flow = prompter.answer(
        Request::Move(cell(9)),
        &mut follow,
        &mut NoStore,
        &mut Vec::new(),
    );
    assert_eq!(flow.unwrap(), Flow::GoOn);
    assert_eq!(asked(&mut prompter, &mut follow), []);

    hear(&mut follow, Report::Refused(OnlineRefusal::NotSaved.into()));
    assert_eq!(asked(&mut prompter, &mut follow), question);
}

#[test]
fn the_end_of_the_game_overtakes_an_open_question() {
    let mut follow = seated_after(&[], 0);
    let mut prompter = Prompter::default();
    asked(&mut prompter, &mut follow);
    let question = prompter.open_question().cloned();
    let report = Report::Conceded {
        loser: Mark::O,
        by: Concession::Resignation,
    };
    hear(&mut follow, report);
    let events = asked(&mut prompter, &mut follow);
    assert_eq!(events, [OnlineEvent::Match(Event::Asked(Question::Again))]);
    assert_eq!(prompter.take_overtaken(), question);
}

#[test]
fn a_set_number_of_games_is_played_unasked() {
    let mut follow = seated_after(X_WINS, 2);
    assert_eq!(asked(&mut Prompter::default(), &mut follow), []);
    let offer = Outgoing::Intent(Intent::NextGame);
    assert_eq!(follow.poll_outgoing(), Some(offer));

    let flow = Prompter::default().ask(&mut seated_after(X_WINS, 1), &mut Vec::new());
    assert_eq!(flow.unwrap(), Flow::Stop);
}

#[test]
fn an_offer_that_was_made_while_the_line_was_down_follows_the_question() {
    let mut follow = seated_after(&[1, 4, 2, 5], 0);
    let mut prompter = Prompter::default();
    follow.handle_disconnection();
    follow.handle_reconnection();
    let clock = Report::Clock(Reading::NoLimit);
    for report in [game(X_WINS), Report::RematchOffered, clock] {
        hear(&mut follow, report);
        assert_eq!(asked(&mut prompter, &mut follow), []);
    }
    hear(&mut follow, Report::CaughtUp);
    let offer = OnlineEvent::RematchOffered(Mark::O);
    let events = asked(&mut prompter, &mut follow);
    assert_eq!(
        events,
        [OnlineEvent::Match(Event::Asked(Question::Again)), offer]
    );
}

#[test]
fn an_offer_is_not_put_to_a_player_who_has_made_their_own() {
    let mut follow = seated_after(X_WINS, 2);
    let mut prompter = Prompter::default();
    assert_eq!(asked(&mut prompter, &mut follow), []);
    follow.handle_disconnection();
    follow.handle_reconnection();
    for report in [game(X_WINS), Report::RematchOffered, Report::CaughtUp] {
        hear(&mut follow, report);
    }
    assert_eq!(asked(&mut prompter, &mut follow), []);
}

fn says(request: Request, prompter: &mut Prompter, follow: &mut FollowMatch) -> Flow {
    let flow = prompter.answer(request, follow, &mut NoStore, &mut Vec::new());
    flow.unwrap()
}

#[rstest]
#[case::a_person_in_a_game(Prompter::for_a_person(), &[5], Flow::Confirm)]
#[case::a_person_after_it(Prompter::for_a_person(), X_WINS, Flow::Stop)]
#[case::a_script(Prompter::default(), &[5], Flow::Stop)]
fn a_person_is_asked_before_quitting_loses_a_game(
    #[case] mut prompter: Prompter,
    #[case] moves: &[usize],
    #[case] flow: Flow,
) {
    let mut follow = seated_after(moves, 0);
    assert_eq!(says(Request::Quit, &mut prompter, &mut follow), flow);
}

#[rstest]
#[case::yes(Request::Again, Flow::Stop)]
#[case::no(Request::Enough, Flow::GoOn)]
#[case::enter(Request::Blank, Flow::GoOn)]
#[case::quit_again(Request::Quit, Flow::StepAway)]
fn only_a_yes_confirms_it(#[case] answer: Request, #[case] flow: Flow) {
    let (mut prompter, mut follow) = (Prompter::for_a_person(), seated_after(&[], 0));
    assert_eq!(
        says(Request::Quit, &mut prompter, &mut follow),
        Flow::Confirm
    );
    assert_eq!(asked(&mut prompter, &mut follow), []);
    assert_eq!(says(answer, &mut prompter, &mut follow), flow);
}

#[test]
fn the_end_of_the_game_withdraws_the_question_of_quitting() {
    let (mut prompter, mut follow) = (Prompter::for_a_person(), seated_after(&[], 0));
    assert_eq!(
        says(Request::Quit, &mut prompter, &mut follow),
        Flow::Confirm
    );
    let (loser, by) = (Mark::O, Concession::Resignation);
    hear(&mut follow, Report::Conceded { loser, by });
    let events = asked(&mut prompter, &mut follow);
    assert_eq!(events, [OnlineEvent::Match(Event::Asked(Question::Again))]);
}
