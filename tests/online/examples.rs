//! Short ways to say a match, and the events that tell of it.

use std::time::Duration;

use tictactoe::boundaries::Event;
use tictactoe::entities::{
    Concession, Game, Level, Mark, Match, Name, PerMark, Player, Position, Rules, Score, Size,
};
use tictactoe::online::{AnyRefusal, Moment, OnlineEvent};

pub const NOTHING: [OnlineEvent; 0] = [];
pub const WAITING: OnlineEvent = OnlineEvent::Waiting(None);
pub const COMPUTER: Player = Player::Computer(Level::Easy);
/// The moves of a game that X wins along the top row.
pub const X_WINS: &[usize] = &[1, 4, 2, 5, 3];
pub const DRAWN: &[usize] = &[1, 2, 3, 5, 4, 6, 8, 7, 9];

pub fn person(name: &str) -> Player {
    Player::Person(Name::new(name).unwrap())
}

pub fn cell(number: usize) -> Position {
    Position::numbered(number, Size::default()).unwrap()
}

pub fn second(seconds: u64) -> Moment {
    Moment(Duration::from_secs(seconds))
}

/// A match between these two, after these moves of its first game.
pub fn between(x: Player, o: Player, numbers: &[usize]) -> Match {
    let mut game = Game::new(Rules::default());
    for &number in numbers {
        game.play(game.to_move().unwrap(), cell(number)).unwrap();
    }
    Match::resumed(PerMark { x, o }, game, Score::default())
}

/// Red as X and Blue as O, after these moves.
pub fn red_and_blue(numbers: &[usize]) -> Match {
    between(person("Red"), person("Blue"), numbers)
}

#[cfg(feature = "harness")]
pub fn game_after(numbers: &[usize]) -> Game {
    red_and_blue(numbers).game().clone()
}

/// The same match, once this mark has given up its game.
pub fn conceded(contest: Match, loser: Mark, by: Concession) -> Match {
    let mut game = contest.game().clone();
    game.concede(loser, by).unwrap();
    Match::resumed(contest.players().clone(), game, contest.earlier_score())
}

pub fn started(contest: &Match) -> OnlineEvent {
    OnlineEvent::Match(Event::Started {
        players: contest.players().clone(),
        game: contest.game().clone(),
    })
}

/// The event for the last move that was made.
pub fn moved(contest: &Match) -> OnlineEvent {
    let game = contest.game().clone();
    let mark = Mark::BOTH[(game.moves().len() - 1) % 2];
    OnlineEvent::Match(Event::Moved {
        player: contest.players()[mark].clone(),
        mark,
        position: *game.moves().last().unwrap(),
        game,
    })
}

pub fn ended(contest: &Match) -> OnlineEvent {
    OnlineEvent::Match(Event::Ended {
        players: contest.players().clone(),
        game: contest.game().clone(),
    })
}

pub fn scored(contest: &Match) -> OnlineEvent {
    OnlineEvent::Match(Event::Scored {
        players: contest.players().clone(),
        score: contest.score(),
    })
}

pub fn rejected(refusal: impl Into<AnyRefusal>) -> OnlineEvent {
    OnlineEvent::rejected(refusal)
}

pub fn left(mark: Mark) -> OnlineEvent {
    OnlineEvent::Left(mark)
}

pub fn back(mark: Mark) -> OnlineEvent {
    OnlineEvent::Back(mark)
}

pub fn offered(mark: Mark) -> OnlineEvent {
    OnlineEvent::RematchOffered(mark)
}
