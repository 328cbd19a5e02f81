//! A front end that must not wait, written against `Dispatch`, `Work` and `Agenda` from outside.

use rstest::rstest;
use tictactoe::adapters::computer::Seats;
use tictactoe::adapters::json::JsonPresenter;
use tictactoe::adapters::notation::{player_label, read_request, rows};
use tictactoe::adapters::scripted::{FixedChance, Script};
use tictactoe::anyhow::Result;
use tictactoe::boundaries::{
    Advice, Event, Mistake, Presenter, Question, Request, Task, Why, Work,
};
use tictactoe::entities::{
    Concession, Level, Mark, Match, Name, PerMark, Player, Refusal, Rules, Score, Status,
};
use tictactoe::interactors::{Agenda, Asker, Dispatch, PlayGame, PlayMatch, Setup, TakeTurn};

use crate::library::{FirstFree, cell, kinds, person};

const SCREEN: Asker = Asker::Screen;
const SEAT_X: Asker = Asker::Seat(Mark::X);
const SEAT_O: Asker = Asker::Seat(Mark::O);
const EASY: Player = Player::Computer(Level::Easy);
const X_WINS: &str = "1 4 2 5 3";
const O_WINS: &str = "1 4 2 5 9 6";
const DRAW: &str = "1 5 9 2 8 7 3 6 4";

fn after(x: Player, o: Player, moves: &str) -> Match {
    let mut contest = Match::new(Rules::default(), PerMark { x, o });
    for text in moves.split_whitespace() {
        let mark = contest.game().to_move().unwrap();
        let position = cell(text);
        let turn = TakeTurn { mark, position };
        turn.run(&mut contest, &mut Vec::new()).unwrap();
    }
    contest
}

fn two_people(moves: &str) -> Match {
    after(person("Red"), person("Blue"), moves)
}

/// A person holds X, and the computer O.
fn solo(moves: &str) -> Match {
    after(person("Red"), EASY, moves)
}

fn bot() -> Player {
    Player::Bot(Name::new("Ada").unwrap())
}

fn move_to(text: &str) -> Request {
    Request::Move(cell(text))
}

fn send(contest: &mut Match, asker: Asker, request: Request) -> (Vec<Event>, Option<Work>) {
    let mut events = Vec::new();
    let work = Dispatch { asker, request }.run(contest, &mut events);
    (events, work.unwrap())
}

fn task(work: Option<Work>) -> Option<Task> {
    work.map(|work| work.task)
}

#[rstest]
#[case(two_people(""), SCREEN, move_to("5"), "Moved", ".../.X./...")]
#[case(two_people("5"), SEAT_O, move_to("1"), "Moved", "O../.X./...")]
#[case(two_people("5 1"), SCREEN, Request::Undo, "Undone", ".../.X./...")]
#[case(
    two_people(X_WINS),
    SCREEN,
    Request::Undo,
    "Undone Scored",
    "XX./OO./..."
)]
#[case(two_people("5"), SCREEN, Request::Restart, "Started", ".../.../...")]
#[case(two_people(DRAW), SCREEN, Request::Again, "Started", ".../.../...")]
#[case(
    two_people("5"),
    SEAT_X,
    Request::Resign,
    "Ended Scored",
    ".../.X./..."
)]
#[case(solo("5"), SEAT_O, move_to("1"), "Moved", "O../.X./...")]
#[case(solo("5"), SCREEN, Request::Undo, "Undone", ".../.../...")]
#[case(solo("5 1"), SEAT_X, Request::Undo, "Undone", ".../.../...")]
#[case(solo("5 1"), SEAT_X, Request::Restart, "Started", ".../.../...")]
#[case(solo(O_WINS), SCREEN, Request::Undo, "Undone Scored", "XX./OO./...")]
fn an_allowed_request_is_carried_out(
    #[case] mut contest: Match,
    #[case] asker: Asker,
    #[case] request: Request,
    #[case] told: &str,
    #[case] board: &str,
) {
    let (events, _) = send(&mut contest, asker, request);
    assert_eq!(kinds(&events), told);
    assert_eq!(rows(contest.game().board()), board);
}

#[rstest]
#[case(two_people("5"), SCREEN, move_to("5"), Refusal::Taken)]
#[case(two_people("5"), SEAT_X, move_to("1"), Refusal::NotYourTurn)]
#[case(two_people("5"), SEAT_O, Request::Hint, Refusal::NotAllowed)]
#[case(two_people("5"), SEAT_X, Request::Undo, Refusal::NotAllowed)]
#[case(two_people("5"), SEAT_X, Request::Restart, Refusal::NotAllowed)]
#[case(two_people(X_WINS), SEAT_O, Request::Undo, Refusal::NotAllowed)]
#[case(two_people(""), SCREEN, Request::Undo, Refusal::NothingToUndo)]
#[case(two_people("5"), SCREEN, Request::Again, Refusal::Busy)]
#[case(two_people(X_WINS), SCREEN, move_to("9"), Refusal::GameOver)]
#[case(two_people(X_WINS), SCREEN, Request::Hint, Refusal::GameOver)]
#[case(two_people(X_WINS), SCREEN, Request::Resign, Refusal::GameOver)]
#[case(two_people(X_WINS), SCREEN, Request::Restart, Refusal::GameOver)]
#[case(two_people(""), SCREEN, Request::Mark(Mark::X), Refusal::Unreadable)]
#[case(two_people(""), SCREEN, Request::Quit, Refusal::Unreadable)]
#[case(two_people(X_WINS), SCREEN, Request::Enough, Refusal::Unreadable)]
#[case(solo("5"), SCREEN, Request::Hint, Refusal::NotYourTurn)]
#[case(after(EASY, EASY, ""), SCREEN, Request::Resign, Refusal::NotAllowed)]
fn a_refused_request_changes_nothing(
    #[case] mut contest: Match,
    #[case] asker: Asker,
    #[case] request: Request,
    #[case] refusal: Refusal,
) {
    let before = contest.clone();
    let (events, work) = send(&mut contest, asker, request);
    assert_eq!(events, [Event::Rejected(refusal)]);
    assert_eq!(work, None);
    assert_eq!(contest, before);
}

#[test]
fn a_screen_cannot_move_for_the_computer() {
    let mut contest = solo("5");
    let (events, _) = send(&mut contest, SCREEN, move_to("1"));
    assert_eq!(events, [Event::Rejected(Refusal::NotYourTurn)]);
    assert_eq!(contest, solo("5"));
}

#[rstest]
#[case::whoever_is_to_move(two_people("5"), SCREEN, Mark::X)]
#[case::a_seat_out_of_turn(two_people("5"), SEAT_X, Mark::O)]
#[case::the_person_while_the_computer_thinks(solo("5"), SCREEN, Mark::O)]
fn a_resignation_is_final(#[case] mut contest: Match, #[case] asker: Asker, #[case] winner: Mark) {
    send(&mut contest, asker, Request::Resign);
    let by = Concession::Resignation;
    assert_eq!(contest.game().status(), &Status::Conceded { winner, by });

    let (events, _) = send(&mut contest, SCREEN, Request::Undo);
    assert_eq!(events, [Event::Rejected(Refusal::GameOver)]);
}

#[test]
fn the_next_game_swaps_the_marks_and_a_restart_keeps_them() {
    let mut contest = solo(X_WINS);
    let (_, work) = send(&mut contest, SCREEN, Request::Again);
    assert_eq!(task(work), Some(Task::Move(Level::Easy)));

    send(&mut contest, SEAT_X, move_to("5"));
    let (_, work) = send(&mut contest, SCREEN, Request::Restart);
    assert_eq!(task(work), Some(Task::Move(Level::Easy)));
    assert_eq!(contest.players().o, person("Red"));
    let wins = PerMark { x: 0, o: 1 };
    assert_eq!(contest.score(), Score { wins, draws: 0 });
}

#[rstest]
#[case(solo(""), None)]
#[case(solo("5"), Some(Task::Move(Level::Easy)))]
#[case(solo(O_WINS), Some(Task::Review))]
#[case(solo(X_WINS), None)]
#[case(solo(DRAW), None)]
#[case(two_people(X_WINS), Some(Task::Review))]
#[case(after(person("Red"), bot(), "5"), None)]
#[case(after(person("Red"), bot(), X_WINS), None)]
fn a_computers_move_and_a_persons_loss_are_due_unasked(
    #[case] contest: Match,
    #[case] due: Option<Task>,
) {
    assert_eq!(task(Work::due(&contest)), due);
}

#[test]
fn the_computers_move_is_handed_out_as_work() {
    let mut contest = solo("");
    let (_, work) = send(&mut contest, SCREEN, move_to("5"));
    let work = work.unwrap();
    assert_eq!(work.task, Task::Move(Level::Easy));
    assert_eq!(work.contest, contest);
    assert_eq!(work.put_to(&mut FirstFree), None);
    assert_eq!(Asker::doing(&work), SEAT_O);
}

#[test]
fn a_hint_is_work_whose_answer_is_presented() {
    let mut contest = solo("");
    let (events, work) = send(&mut contest, SCREEN, Request::Hint);
    let work = work.unwrap();
    assert_eq!(events, []);
    assert_eq!(work.task, Task::Hint);

    let advice = Advice {
        position: cell("1"),
        why: Why::BestGuess,
    };
    assert_eq!(work.put_to(&mut FirstFree), Some(Request::Advice(advice)));
    let (events, work) = send(&mut contest, Asker::doing(&work), Request::Advice(advice));
    assert_eq!(events, [Event::Hinted(advice)]);
    assert_eq!(work, None);
}

#[test]
fn a_loss_is_reviewed_once() {
    let mut contest = two_people("1 4 2 5");
    let (_, work) = send(&mut contest, SCREEN, move_to("3"));
    let work = work.unwrap();
    assert_eq!(work.task, Task::Review);
    assert_eq!(Asker::doing(&work), SCREEN);

    let mistake = Mistake {
        played: cell("4"),
        better: cell("6"),
    };
    assert_eq!(work.put_to(&mut FirstFree), Some(Request::Mistake(mistake)));
    let (events, work) = send(&mut contest, SCREEN, Request::Mistake(mistake));
    let player = person("Blue");
    assert_eq!(events, [Event::Reviewed { player, mistake }]);
    assert_eq!(work, None);
}

/// What a save presents is not documented, so only that it is no refusal is held here.
#[rstest]
#[case(two_people("5"))]
#[case(two_people(X_WINS))]
fn a_save_is_allowed_and_leaves_the_match_as_it_is(#[case] mut contest: Match) {
    let before = contest.clone();
    let (events, work) = send(&mut contest, SCREEN, Request::Save("ours.sgf".into()));
    assert!(!kinds(&events).contains("Rejected"), "{events:?}");
    assert_eq!(work, None);
    assert_eq!(contest, before);
}

#[test]
fn an_agenda_keeps_one_search_until_it_is_answered() {
    let mut agenda = Agenda::default();
    assert!(!agenda.update(&solo(""), None));

    let contest = solo("5");
    let work = Work::due(&contest).unwrap();
    assert!(agenda.update(&contest, Some(work.clone())));
    assert!(!agenda.update(&contest, Some(work.clone())));
    assert!(!agenda.update(&contest, None));
    assert_eq!(agenda.work(), Some(&work));

    assert!(agenda.close(&work));
    assert_eq!(agenda.work(), None);
    assert!(!agenda.close(&work));
}

#[test]
fn an_agenda_turns_away_an_answer_once_the_match_has_moved_on() {
    let mut agenda = Agenda::default();
    let mut contest = solo("5");
    let stale = Work::due(&contest).unwrap();
    agenda.update(&contest, Some(stale.clone()));

    let (_, due) = send(&mut contest, SCREEN, Request::Undo);
    assert!(agenda.update(&contest, due));
    assert_eq!(agenda.work(), None);

    let (_, due) = send(&mut contest, SCREEN, move_to("1"));
    assert!(agenda.update(&contest, due.clone()));
    assert!(!agenda.close(&stale));
    assert_eq!(agenda.work(), due.as_ref());
}

#[rstest]
#[case("resign", Request::Resign)]
#[case("restart", Request::Restart)]
#[case("undo", Request::Undo)]
#[case("save", Request::Save(String::new()))]
#[case("save Ours.sgf", Request::Save("Ours.sgf".into()))]
fn typed_words_are_read_as_requests(#[case] line: &str, #[case] request: Request) {
    let question = Question::Move {
        player: person("Red"),
        mark: Mark::X,
        game: solo("").game().clone(),
    };
    assert_eq!(read_request(line.as_bytes(), &question), request);
}

#[test]
fn a_match_that_waits_for_answers_passes_them_to_the_dispatcher() -> Result<()> {
    let mut setup = Setup::default();
    setup.player = Some(person("Red"));
    setup.opponent = Some(person("Blue"));
    setup.mark = Some(Mark::X);
    let mut script = Script::new("5 restart 1 4 2 5 3 undo resign n".split(' '));
    let mut events = Vec::new();

    PlayMatch::new(&mut script, &mut events, &mut FixedChance(0)).run(setup)?;

    events.retain(|event| !matches!(event, Event::Asked(_)));
    assert_eq!(
        kinds(&events),
        "Started Moved Started Moved Moved Moved Moved Moved Ended Scored \
         Undone Scored Ended Scored"
    );
    Ok(())
}

#[test]
fn a_bot_plays_under_its_name_and_is_not_prompted() -> Result<()> {
    assert!(!bot().is_person());
    assert_eq!(player_label(&bot()), "Ada");

    let mut contest = after(person("Red"), bot(), "");
    let mut seats = Seats {
        people: Script::new(["7", "8", "9"]),
        computer: FirstFree,
    };
    let mut events = Vec::new();
    PlayGame::new(&mut seats, &mut events).run(&mut contest)?;
    assert_eq!(
        kinds(&events),
        "Asked Moved Moved Asked Moved Moved Asked Moved Ended Scored"
    );
    Ok(())
}

#[rstest]
#[case(Refusal::NotAllowed, "not_allowed")]
#[case(Refusal::TooSoon, "too_soon")]
#[case(Refusal::Full, "full")]
fn a_refusal_has_its_word_in_json(#[case] refusal: Refusal, #[case] word: &str) -> Result<()> {
    let mut line = Vec::new();
    JsonPresenter(&mut line).present(Event::Rejected(refusal))?;
    let event: serde_json::Value = serde_json::from_slice(&line)?;
    assert_eq!(event["reason"], word);
    Ok(())
}
