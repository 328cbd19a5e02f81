//! Who plays in a scenario. A person stands in for any player whose moves cannot be repeated.

use crate::adapters::notation::{player_label, read_typed_player};
use crate::entities::{Level, Name, PerMark, Player, Rules, Size};

/// To the steps, these are whoever is to move and the computer in its costume.
const TAKEN_NAMES: [&str; 2] = ["someone", "Dino"];
/// The most that the full screen shows whole.
const LONGEST_NAME: usize = 22;
/// After the Latin letters come characters that take two columns, or none.
const LAST_NARROW: char = '\u{2ff}';

/// Whether the `terminal` driver can read these names back from its screen.
pub fn fits_the_full_screen(cast: &PerMark<Player>) -> bool {
    let fits = |player| {
        let name = player_label(player);
        name.chars().count() <= LONGEST_NAME && name.chars().all(|it| it <= LAST_NARROW)
    };
    fits(&cast.x) && fits(&cast.o)
}

/// Whether a search always gives the same answer. On a larger board, the clock may cut it short.
pub fn is_searched_to_the_end(rules: Rules) -> bool {
    rules.size() == Size::default()
}

/// Whether a person faces a computer that a seed makes play the same moves again.
pub fn is_repeatable(players: &PerMark<Player>, rules: Rules) -> bool {
    match (&players.x, &players.o) {
        (Player::Person(_), Player::Computer(level))
        | (Player::Computer(level), Player::Person(_)) => {
            *level != Level::Hard || is_searched_to_the_end(rules)
        }
        _ => false,
    }
}

/// The players under names that a step can tell apart. Only a seeded computer plays as itself.
pub fn cast(players: &PerMark<Player>, is_seeded: bool) -> PerMark<Player> {
    let mut cast = players.clone().map(|player| match &player {
        Player::Computer(_) if is_seeded => player,
        Player::Computer(_) => person("Computer").unwrap_or(player),
        Player::Person(name) | Player::Bot(name) => person(&writable(name)).unwrap_or(player),
    });
    if cast.x == cast.o
        && let (Some(x), Some(o)) = (person("First"), person("Second"))
    {
        cast = PerMark { x, o };
    }
    cast
}

fn writable(name: &Name) -> String {
    let text = name.as_str();
    let reads_as_itself = read_typed_player(text) == Ok(Player::Person(name.clone()));
    if TAKEN_NAMES.contains(&text) || !reads_as_itself {
        "Player".to_owned()
    } else if text.contains('"') {
        // It will be put between single quotes.
        text.replace('\'', "’")
    } else {
        text.to_owned()
    }
}

fn person(name: &str) -> Option<Player> {
    Name::new(name).ok().map(Player::Person)
}
