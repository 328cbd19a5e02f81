//! Short ways to say a value in a unit test.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// A cell of the 3x3 board.
pub fn cell(number: usize) -> Position {
    Position::numbered(number, Size::default()).unwrap()
}

/// Property tests try the same few cases on every run, so they are quick and never flaky.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any rules on a board of up to 7x7, and all of that board's cells in any order.
pub fn any_rules_and_cells() -> impl Strategy<Value = (Rules, Vec<Position>)> {
    (3..=7_usize, 3..=7_usize, 3..=5_usize).prop_flat_map(|(width, height, length)| {
        let usual = Rules::new(Size::new(width, height).unwrap());
        let rules = usual.with_line_length(length).unwrap_or(usual);
        let cells = Vec::from_iter(Position::all(rules.size()));
        (Just(rules), Just(cells).prop_shuffle())
    })
}

/// The moves of a 3x3 game that the first mark wins along the top row.
pub const FIRST_WINS: &[usize] = &[1, 4, 2, 5, 3];
/// The moves of a 3x3 game that the second mark wins along the middle row.
pub const SECOND_WINS: &[usize] = &[1, 4, 2, 5, 9, 6];
/// The moves of a drawn 3x3 game.
pub const DRAWN: &[usize] = &[1, 2, 3, 5, 4, 6, 8, 7, 9];

/// Makes these moves, each for the mark whose turn it is.
pub fn play(game: &mut Game, numbers: &[usize]) {
    for &number in numbers {
        let position = Position::numbered(number, game.board().size()).unwrap();
        game.play(game.to_move().unwrap(), position).unwrap();
    }
}

/// A 3x3 game after these moves.
pub fn game_after(numbers: &[usize]) -> Game {
    let mut game = Game::new(Rules::default());
    play(&mut game, numbers);
    game
}

/// A person of this name.
pub fn person(name: &str) -> Player {
    Player::Person(Name::new(name).unwrap())
}

/// Red as X and Blue as O.
pub fn red_and_blue() -> PerMark<Player> {
    PerMark {
        x: person("Red"),
        o: person("Blue"),
    }
}

/// A match between Red and Blue, after these moves of its first game.
pub fn match_after(numbers: &[usize]) -> Match {
    let mut contest = Match::new(Rules::default(), red_and_blue());
    play(contest.game_mut(), numbers);
    contest
}

/// A match between Red as X and the computer as O, after these moves of its first game.
pub fn against_the_computer(numbers: &[usize]) -> Match {
    let players = PerMark {
        x: person("Red"),
        o: Player::Computer(Level::Easy),
    };
    let mut contest = Match::new(Rules::default(), players);
    play(contest.game_mut(), numbers);
    contest
}

/// A match between two computers, before its first move.
pub fn between_computers() -> Match {
    let players = PerMark {
        x: Player::Computer(Level::Easy),
        o: Player::Computer(Level::Easy),
    };
    Match::new(Rules::default(), players)
}

/// The same match, agreed to last this many games.
pub fn lasting(games: u32, contest: Match) -> Match {
    contest.lasting(games.try_into().ok())
}

/// A match between Red and Blue, in which Red moved to the centre and then gave up.
pub fn conceded(by: Concession) -> Match {
    let mut contest = match_after(&[5]);
    contest.game_mut().concede(Mark::X, by).unwrap();
    contest
}
