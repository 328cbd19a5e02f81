//! `FollowMatch`, one report at a time.

use std::iter::from_fn;
use std::time::Duration;

use rstest::rstest;
use tictactoe::boundaries::{Event, Intent, NoStore};
use tictactoe::entities::{Concession, Mark, Refusal};
use tictactoe::interactors::Next;
use tictactoe::online::follow::{Failure, FollowMatch, Leaving, Outgoing, Reading, Report, Time};
use tictactoe::online::{AnyRefusal, Code, OnlineEvent, OnlineRefusal};

use crate::examples::{X_WINS, cell, game_after, red_and_blue, second};

pub fn game(moves: &[usize]) -> Report {
    Report::Game {
        mark: Mark::X,
        players: red_and_blue(&[]).players().clone(),
        game: game_after(moves),
    }
}

fn hear(follow: &mut FollowMatch, reports: &[Report]) -> Result<Vec<OnlineEvent>, Failure> {
    let mut events = Vec::new();
    for report in reports {
        follow.handle_report(report.clone(), second(0), &mut NoStore, &mut events)?;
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

fn reconnect(follow: &mut FollowMatch, account: &[Report]) -> Result<Vec<OnlineEvent>, Failure> {
    follow.handle_disconnection();
    follow.handle_reconnection();
    assert_eq!(sent(follow), [Outgoing::CatchUp]);
    hear(follow, &[account, &[Report::CaughtUp]].concat())
}

fn with_move_5_sent() -> FollowMatch {
    let mut follow = after(&[game(&[])]);
    let intent = Intent::Move(cell(5));
    follow
        .handle_intent(intent, &mut NoStore, &mut Vec::new())
        .unwrap();
    follow
}

#[test]
fn a_move_that_arrived_is_presented_once_and_not_sent_again() {
    let mut follow = with_move_5_sent();
    let events = reconnect(&mut follow, &[game(&[5])]).unwrap();
    assert!(matches!(
        events[..],
        [OnlineEvent::Match(Event::Moved { mark: Mark::X, .. })]
    ));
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
    assert!(matches!(
        events[..],
        [OnlineEvent::Match(Event::Moved { mark: Mark::O, .. })]
    ));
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
        .handle_intent(Intent::Resign, &mut NoStore, &mut Vec::new())
        .unwrap();
    follow.handle_claim(&mut Vec::new()).unwrap();
    hear(&mut follow, &[Report::Conceded { loser, by }]).unwrap();
    assert!(!follow.is_up_to_date());
    // The other request crossed the end of the game, so its refusal is no news.
    let refusal = Report::Refused(Refusal::GameOver.into());
    assert_eq!(hear(&mut follow, &[refusal]).unwrap(), []);
    assert!(follow.is_up_to_date());
}

#[test]
fn the_opponents_absence_is_told_once_and_ends_when_the_server_no_longer_mentions_it() {
    let mut follow = after(&[game(&[]), Report::OpponentLeft]);
    let events = reconnect(&mut follow, &[game(&[]), Report::OpponentLeft]);
    assert_eq!(events.unwrap(), []);
    let events = reconnect(&mut follow, &[game(&[])]);
    assert_eq!(events.unwrap(), [OnlineEvent::Back(Mark::O)]);
}

#[test]
fn a_game_that_the_server_no_longer_has_is_the_end() {
    let failure = reconnect(&mut after(&[game(&[])]), &[]).unwrap_err();
    assert!(matches!(
        failure,
        Failure::NoSeat(AnyRefusal::Online(OnlineRefusal::UnknownToken))
    ));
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
fn what_is_refused_here_is_not_sent(#[case] intent: Intent, #[case] refusal: Refusal) {
    let mut follow = with_move_5_sent();
    sent(&mut follow);
    let mut events = Vec::new();
    follow
        .handle_intent(intent, &mut NoStore, &mut events)
        .unwrap();
    assert_eq!(events, [OnlineEvent::Match(Event::Rejected(refusal))]);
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

#[rstest]
#[case::an_inviter(Some(Code(7)), vec![Outgoing::Here])]
#[case::a_searcher(None, vec![])]
fn only_an_inviter_says_that_they_have_seen_the_start(
    #[case] code: Option<Code>,
    #[case] expected: Vec<Outgoing>,
) {
    let mut follow = after(&[Report::Waiting(code), game(&[])]);
    assert_eq!(sent(&mut follow), expected);
    assert!(follow.is_up_to_date());
}

const RESIGN: Option<Outgoing> = Some(Outgoing::Intent(Intent::Resign));
const NOT_STARTED: Report = Report::Clock(Reading::NotStarted);
const INVITED: Report = Report::Waiting(Some(Code(7)));

#[rstest]
#[case::an_invitation(vec![INVITED], Leaving::ForNow, Some(Outgoing::Cancel))]
#[case::quitting(vec![game(&[])], Leaving::ForGood, RESIGN)]
#[case::interrupted(vec![game(&[])], Leaving::ForNow, None)]
#[case::nobody_came(vec![game(&[]), NOT_STARTED], Leaving::ForGood, None)]
#[case::the_inviter_came(vec![INVITED, game(&[]), NOT_STARTED], Leaving::ForGood, RESIGN)]
fn only_quitting_on_an_opponent_who_came_is_a_loss(
    #[case] reports: Vec<Report>,
    #[case] leaving: Leaving,
    #[case] expected: Option<Outgoing>,
) {
    assert_eq!(after(&reports).farewell(leaving), expected);
}

#[test]
fn quitting_leaves_the_resignation_in_the_players_own_copy() {
    let mut follow = after(&[game(&[5])]);
    follow.record_resignation(&mut NoStore).unwrap();
    let status = follow.contest().unwrap().game().status();
    assert_eq!(status.winner(), Some(Mark::O));
}

fn reminders_over_a_minute(moves: &[usize]) -> Vec<Time> {
    let clock = Report::Clock(Reading::Left(Duration::from_secs(60)));
    let mut follow = after(&[game(moves), clock]);
    (0..70)
        .filter_map(|now| follow.poll_reminder(second(now)))
        .collect()
}

#[test]
fn the_opponents_time_is_told_at_first_as_it_gets_short_and_when_it_is_up() {
    let theirs = |seconds| Time::Theirs(Duration::from_secs(seconds));
    let expected = [theirs(60), theirs(30), theirs(10), Time::TheirsIsUp];
    assert_eq!(reminders_over_a_minute(&[5]), expected);
}

#[test]
fn the_players_own_time_is_told_only_once_it_is_short() {
    let yours = |seconds| Time::Yours(Duration::from_secs(seconds));
    let expected = [yours(30), yours(10), Time::YoursIsUp];
    assert_eq!(reminders_over_a_minute(&[]), expected);
}

#[test]
fn a_finished_game_has_no_time() {
    assert_eq!(reminders_over_a_minute(X_WINS), []);
}

#[test]
fn a_game_that_was_left_goes_on_from_the_servers_account_with_no_search() {
    let left = after(&[game(&[5])]);
    let (mark, record) = left.unfinished().unwrap();
    let resumed = FollowMatch::resume(mark, record.clone(), None, &mut NoStore, &mut Vec::new());
    let mut follow = resumed.unwrap();
    let events = hear(&mut follow, &[game(&[5, 1]), Report::CaughtUp]).unwrap();
    assert!(matches!(
        events[..],
        [OnlineEvent::Match(Event::Moved { mark: Mark::O, .. })]
    ));
    assert_eq!(sent(&mut follow), [Outgoing::CatchUp]);
}

#[test]
fn saving_asks_nothing_of_the_server() {
    let mut follow = after(&[game(&[5])]);
    let mut events = Vec::new();
    follow
        .handle_intent(Intent::Save(None), &mut NoStore, &mut events)
        .unwrap();
    assert_eq!(events, [OnlineEvent::Match(Event::NowhereToSave)]);
    assert_eq!(sent(&mut follow), []);
}

#[rstest]
fn the_board_is_shown_again_without_the_server(#[values(&[], &[5], X_WINS)] moves: &[usize]) {
    let mut follow = after(&[game(moves)]);
    let mut events = Vec::new();
    follow
        .handle_intent(Intent::ShowBoard, &mut NoStore, &mut events)
        .unwrap();
    assert!(
        matches!(&events[..], [OnlineEvent::Match(Event::Shown { game, .. })] if *game == game_after(moves))
    );
    assert_eq!(sent(&mut follow), []);
    assert!(follow.is_up_to_date());
}
