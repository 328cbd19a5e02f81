//! Telling the players what has happened.

use super::dino;
use crate::adapters::notation::{column_letter, level_word, mark_symbol, player_label, read_level};
use crate::entities::{Concession, Game, Mark, PerMark, Player, Position, Score, Size, Status};

/// What is said after an undo.
pub const UNDONE: &str = "Taken back.";

/// The manner in which the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Voice {
    /// No theme.
    #[default]
    Plain,
    /// The computer is a dinosaur.
    Dino,
}

impl Voice {
    /// A drawing that opens the program, if the theme has one.
    pub fn greeting(self) -> Option<&'static str> {
        (self == Self::Dino).then_some(dino::HELLO)
    }

    /// A drawing of how the computer takes the result of a finished game, if the theme has one.
    pub fn reaction(self, players: &PerMark<Player>, game: &Game) -> Option<&'static str> {
        let is_dino = |mark| matches!(players[mark], Player::Computer(_));
        let is_playing = Mark::BOTH.into_iter().any(is_dino);
        (self == Self::Dino && is_playing).then(|| match game.status().winner() {
            Some(winner) if !is_dino(winner) => dino::LOST,
            Some(_) => dino::WON,
            None => dino::DREW,
        })
    }

    /// What a player is called.
    pub fn name(self, player: &Player) -> String {
        match player {
            Player::Person(name) | Player::Bot(name) => name.as_str().to_owned(),
            Player::Computer(_) if self == Self::Dino => "Dino".to_owned(),
            Player::Computer(level) => format!("Computer ({})", level_word(*level)),
        }
    }

    /// Who plays which mark, and what it takes to win.
    pub fn start(self, players: &PerMark<Player>, game: &Game) -> String {
        let (x, o) = (self.name(&players.x), self.name(&players.o));
        format!(
            "{x} is X and {o} is O. Get {} in a row to win.",
            game.rules().line_length()
        )
    }

    /// A move that was made.
    pub fn moved(self, player: &Player, mark: Mark, position: Position) -> String {
        format!(
            "{} puts {} on {}.",
            self.name(player),
            mark_symbol(mark),
            cell(position)
        )
    }

    /// How a finished game ended.
    pub fn result(self, players: &PerMark<Player>, game: &Game) -> String {
        let Some(winner) = game.status().winner() else {
            return "It's a draw.".to_owned();
        };
        let (name, mark) = (self.name(&players[winner]), mark_symbol(winner));
        let loser = self.name(&players[winner.other()]);
        if let Status::Conceded { by, .. } = game.status() {
            let gave_up = match by {
                Concession::Forfeit => "forfeits",
                Concession::Resignation => "resigns",
                Concession::Absence => "did not come back",
                Concession::Time => "ran out of time",
            };
            format!("{loser} {gave_up}. {mark} wins.")
        } else if players[winner].is_person() {
            format!("Congratulations, {name}! {mark} wins.")
        } else {
            format!("{name} has a line. {mark} wins.")
        }
    }

    /// The running score.
    pub fn score(self, players: &PerMark<Player>, Score { wins, draws }: Score) -> String {
        let (x, o) = (self.name(&players.x), self.name(&players.o));
        format!("Score: {x} {}, {o} {}, draws {draws}.", wins.x, wins.o)
    }
}

/// A word of warning if someone who wanted the computer may have named a person instead.
pub fn mistaken_for_the_computer(players: &PerMark<Player>) -> Option<String> {
    let name = Mark::BOTH.into_iter().find_map(|mark| {
        let label = player_label(&players[mark]);
        (label.eq_ignore_ascii_case("computer") || read_level(&label).is_some()).then_some(label)
    })?;
    Some(format!(
        "\"{name}\" is a person here. To play the computer, type quit and start again:\n\
         press Enter when asked for your opponent, or use --o computer:medium."
    ))
}

/// A cell as its board shows it: a number on 3x3, and otherwise a letter and a row.
pub fn cell(position: Position) -> String {
    if position.size() == Size::default() {
        position.number().to_string()
    } else {
        format!("{}{}", column_letter(position.column()), position.row())
    }
}
