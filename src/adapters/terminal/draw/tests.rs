//! What the screens look like, at every size.

use insta::assert_snapshot;
use ratatui::backend::TestBackend;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::{Frame, Terminal};
use rstest::rstest;

use super::*;
use crate::adapters::terminal::Palette;
use crate::adapters::terminal::form::Form;
use crate::adapters::terminal::scene::Scene;
use crate::adapters::wording::Voice;
use crate::entities::examples::*;
use crate::entities::{Concession, Mark, Match, PerMark, Player, Rules, Size};
use crate::interactors::{Asker, Setup};

fn drawn(width: u16, height: u16, paint: impl FnOnce(&mut Frame)) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(paint).unwrap();
    terminal.backend().clone()
}

fn scene(side: usize, moves: &[usize]) -> Scene {
    scene_of(red_and_blue(), side, moves)
}

fn scene_of(players: PerMark<Player>, side: usize, moves: &[usize]) -> Scene {
    let mut contest = Match::new(Rules::new(Size::new(side, side).unwrap()), players);
    play(contest.game_mut(), moves);
    Scene::new(Voice::Plain, contest).unwrap()
}

/// The letters on the screen that have this modifier.
fn letters_with(modifier: Modifier, screen: &TestBackend) -> String {
    let cells = screen.buffer().content().iter();
    let marked = cells.filter(|cell| cell.modifier.contains(modifier));
    marked.map(|cell| cell.symbol().trim()).collect()
}

#[rstest]
fn a_game_fills_the_screen_that_it_has(
    #[values((10, 3), (40, 12), (80, 24), (120, 40))] extent: (u16, u16),
) {
    let (width, height) = extent;
    let screen = drawn(width, height, |frame| table(frame, &scene(3, &[1, 5, 9])));
    assert_snapshot!(format!("a_game_at_{width}x{height}"), screen);
}

#[test]
fn undo_is_offered_after_a_loss_but_not_after_a_resignation() {
    let offers_undo = |scene: &Scene| {
        let screen = drawn(80, 24, |frame| table(frame, scene));
        screen.to_string().contains("u undo")
    };
    assert!(offers_undo(&scene(3, FIRST_WINS)));
    let mut resigned = scene(3, &[5]);
    let game = resigned.contest.game_mut();
    game.concede(Mark::O, Concession::Resignation).unwrap();
    assert!(!offers_undo(&resigned));
}

#[rstest]
#[case(Asker::Screen, &[], "Enter play · t hint · n restart · r resign · ? keys · q quit")]
#[case(Asker::Seat(Mark::O), &[5], "Enter play · r resign · ? keys · q quit")]
#[case(Asker::Seat(Mark::X), &[5], "c claim a win on time · r resign · ? keys · q quit")]
#[case(Asker::Seat(Mark::O), FIRST_WINS, "Enter next game · q quit")]
fn the_footer_offers_what_is_allowed(
    #[case] asker: Asker,
    #[case] moves: &[usize],
    #[case] keys: &str,
) {
    let mut scene = scene(3, moves);
    scene.asker = asker;
    let screen = drawn(80, 24, |frame| table(frame, &scene)).to_string();
    assert_eq!(
        screen.lines().last().unwrap().trim_matches(['"', ' ']),
        keys
    );
}

#[test]
fn the_largest_board_fits_the_usual_terminal() {
    let scene = scene(19, &[181, 1, 361, 19]);
    assert_snapshot!(drawn(80, 24, |frame| table(frame, &scene)));
}

#[test]
fn wide_names_leave_the_score_in_its_column() {
    let (x, o) = (person(&"三目並べ".repeat(8)), person("🦖 Rex"));
    let scene = scene_of(PerMark { x, o }, 4, &[1, 2]);
    assert_snapshot!(drawn(80, 24, |frame| table(frame, &scene)));
}

#[rstest]
#[case(&[], "RAWR! I am Dino.")]
#[case(FIRST_WINS, "Oof! You beat me!")]
#[case(SECOND_WINS, "STOMP STOMP! I won!")]
#[case(DRAWN, "A tie! We are both clever.")]
fn the_dinosaur_has_its_say_unbroken(#[case] moves: &[usize], #[case] words: &str) {
    let scene = Scene::new(Voice::Dino, against_the_computer(moves)).unwrap();
    let screen = drawn(80, 24, |frame| table(frame, &scene));
    assert!(screen.to_string().contains(words), "{screen}");
}

#[rstest]
fn the_start_screen_has_a_banner(#[values(Voice::Plain, Voice::Dino)] voice: Voice) {
    let form = Form::new(&Setup::default());
    let screen = drawn(80, 24, |frame| start(frame, &form, voice, None));
    assert_snapshot!(format!("the_start_screen_{voice:?}").to_lowercase(), screen);
}

#[test]
fn without_colour_the_cursor_the_last_move_and_the_line_still_show() {
    let plain = |moves| {
        drawn(10, 3, |frame| {
            table(frame, &scene(3, moves));
            limit_to(frame, Palette::Monochrome);
        })
    };
    let (playing, won) = (plain(&[1, 2]), plain(FIRST_WINS));
    assert_eq!(letters_with(Modifier::REVERSED, &playing), "5");
    assert_eq!(letters_with(Modifier::UNDERLINED, &playing), "O");
    assert_eq!(letters_with(Modifier::REVERSED, &won), "XXX");
    assert!(
        won.buffer()
            .content()
            .iter()
            .all(|cell| cell.fg == Color::Reset)
    );
}

#[test]
fn a_board_that_does_not_fit_asks_for_room() {
    let screen = drawn(40, 18, |frame| table(frame, &scene(19, &[])));
    assert!(
        screen
            .to_string()
            .contains("More room, please: 19 columns, 19 rows")
    );
}

#[rstest]
fn a_board_is_drawn_whole_wherever_it_has_a_character_for_each_cell(#[values(3, 4, 19)] side: u16) {
    let (scene, form) = (scene(side.into(), &[1, 2]), Form::new(&Setup::default()));
    let widths = (0..=12).chain([18, 19, 20, 38, 41, 48, 59, 60, 74, 80]);
    let heights = || (0..=8).chain([11, 12, 18, 19, 20, 23, 24]);
    let extents = widths.flat_map(|width| heights().map(move |height| (width, height)));
    for (width, height) in extents.chain([(500, 3), (10, 150), (500, 150)]) {
        drawn(width, height, |frame| {
            table(frame, &scene);
            start(frame, &form, Voice::Dino, None);
            help(frame, &scene);
        });
        let area = Rect::new(0, 0, width, height);
        let board = Plan::of(area, scene.game().board().size()).map(|plan| plan.grid.area());
        let is_whole = board.is_some_and(|board| area.union(board) == area);
        assert_eq!(is_whole, width.min(height) >= side, "at {width}x{height}");
    }
}
