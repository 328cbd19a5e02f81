//! `FollowMatch`, one report at a time.

use std::iter::from_fn;

use rstest::rstest;
use tictactoe::boundaries::{Event, Intent, OnlineEvent};
use tictactoe::entities::{Concession, Mark, Refusal};
use tictactoe::interactors::Next;
use tictactoe::internal::{Failure, FollowMatch, Outgoing, Report};

use crate::examples::{X_WINS, cell, game_after, red_and_blue, second};

fn game(moves: &[usize]) -> Report {
    Report::Game {
        mark: Mark::X,
        players: red_and_blue(&[]).players().clone(),
        game: game_after(moves),
    }
}

fn hear(follow: &mut FollowMatch, reports: &[Report]) -> Result<Vec<Event>, Failure> {
    let mut events = Vec::new();
    for report in reports {
        follow.handle_report(report.clone(), second(0), &mut events)?;
    }
    Ok(events)
}

fn sent(follow: &mut FollowMatch) -> Vec<Outgoing> {
    from_fn(|| follow.poll_outgoing()).collect()
}

fn after(reports: &[Report]) -> FollowMatch {
    let mut follow = FollowMatch::new(None);
    assert_eq!(sent(&mut follow), [Outgoing::Pair]);
    hear(&mut follow, reports).unwrap();
    follow
}

fn reconnect(follow: &mut FollowMatch, account: &[Report]) -> Result<Vec<Event>, Failure> {
    follow.handle_disconnection();
    follow.handle_reconnection();
    assert_eq!(sent(follow), [Outgoing::CatchUp]);
    hear(follow, &[account, &[Report::CaughtUp]].concat())
}

fn with_move_5_sent() -> FollowMatch {
    let mut follow = after(&[game(&[])]);
    let intent = Intent::Move(cell(5));
    follow.handle_intent(intent, &mut Vec::new()).unwrap();
    follow
}

#[test]
fn a_move_that_arrived_is_presented_once_and_not_sent_again() {
    let mut follow = with_move_5_sent();
    let events = reconnect(&mut follow, &[game(&[5])]).unwrap();
    assert!(matches!(events[..], [Event::Moved { mark: Mark::X, .. }]));
    assert_eq!(sent(&mut follow), []);
    assert!(follow.is_up_to_date());
}

#[test]
fn a_move_that_was_lost_is_sent_again() {
    let mut follow = with_move_5_sent();
    assert_eq!(reconnect(&mut follow, &[game(&[])]).unwrap(), []);
    assert_eq!(sent(&mut follow), [Outgoing::Intent(Intent::Move(cell(5)))]);
}

#[test]
fn a_game_that_is_seen_again_gives_only_what_was_missed() {
    let mut follow = after(&[game(&[5])]);
    let events = reconnect(&mut follow, &[game(&[5, 1])]).unwrap();
    assert!(matches!(events[..], [Event::Moved { mark: Mark::O, .. }]));
}

#[rstest]
#[case::forgotten(vec![], vec![Outgoing::Pair])]
#[case::still_waiting(vec![Report::Waiting(None)], vec![])]
#[case::paired_meanwhile(vec![game(&[])], vec![])]
fn a_search_is_sent_again_only_if_the_server_has_forgotten_it(
    #[case] account: Vec<Report>,
    #[case] expected: Vec<Outgoing>,
) {
    let mut follow = after(&[Report::Waiting(None)]);
    reconnect(&mut follow, &account).unwrap();
    assert_eq!(sent(&mut follow), expected);
}

#[rstest]
#[case(Mark::X, Concession::Resignation)]
#[case(Mark::O, Concession::Time)]
fn a_concession_answers_only_the_request_that_brought_it_about(
    #[case] loser: Mark,
    #[case] by: Concession,
) {
    let mut follow = after(&[game(&[5])]);
    follow
        .handle_intent(Intent::Resign, &mut Vec::new())
        .unwrap();
    follow.handle_claim(&mut Vec::new()).unwrap();
    hear(&mut follow, &[Report::Conceded { loser, by }]).unwrap();
    assert!(!follow.is_up_to_date());
    // The other request crossed the end of the game, so its refusal is no news.
    let refusal = Report::Refused(Refusal::GameOver);
    assert_eq!(hear(&mut follow, &[refusal]).unwrap(), []);
    assert!(follow.is_up_to_date());
}

#[test]
fn the_opponents_absence_is_told_once_and_ends_when_the_server_no_longer_mentions_it() {
    let mut follow = after(&[game(&[]), Report::OpponentLeft]);
    let events = reconnect(&mut follow, &[game(&[]), Report::OpponentLeft]);
    assert_eq!(events.unwrap(), []);
    let events = reconnect(&mut follow, &[game(&[])]);
    assert_eq!(events.unwrap(), [Event::Online(OnlineEvent::Back(Mark::O))]);
}

#[test]
fn a_game_that_the_server_no_longer_has_is_the_end() {
    let failure = reconnect(&mut after(&[game(&[])]), &[]).unwrap_err();
    assert!(matches!(failure, Failure::NoSeat(Refusal::UnknownToken)));
}

#[rstest]
#[case::a_taken_cell(Report::Moved(cell(5)))]
#[case::vanished_moves(game(&[]))]
#[case::other_moves(game(&[1, 2]))]
#[case::an_answer_to_nothing(Report::CaughtUp)]
fn what_cannot_be_true_is_not_presented(#[case] report: Report) {
    let heard = hear(&mut after(&[game(&[5])]), &[report]);
    assert!(matches!(heard, Err(Failure::Impossible)));
}

#[rstest]
#[case(Intent::Move(cell(1)), Refusal::NotYourTurn)]
#[case(Intent::Undo, Refusal::NotAllowed)]
#[case(Intent::Save(None), Refusal::NotAllowed)]
fn what_is_refused_here_is_not_sent(#[case] intent: Intent, #[case] refusal: Refusal) {
    let mut follow = with_move_5_sent();
    sent(&mut follow);
    let mut events = Vec::new();
    follow.handle_intent(intent, &mut events).unwrap();
    assert_eq!(events, [Event::Rejected(refusal)]);
    assert_eq!(sent(&mut follow), []);
}

#[rstest]
#[case(X_WINS, 15, false)]
#[case(X_WINS, 16, true)]
#[case(&[5], 16, false)]
fn only_a_finished_game_is_deserted_and_not_at_once(
    #[case] moves: &[usize],
    #[case] seconds: u64,
    #[case] expected: bool,
) {
    let mut follow = after(&[game(moves), Report::OpponentLeft]);
    assert_eq!(follow.end_if_deserted(second(seconds)), expected);
    assert_eq!(
        follow.situation().unwrap().next() == Next::Nothing,
        expected
    );
}
