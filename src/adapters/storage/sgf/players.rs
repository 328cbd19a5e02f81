//! Who played a game.

use anyhow::Result;
use sgf_parse::unknown_game::Prop;

use super::BOTS;
use super::properties::Properties;
use super::write::colour;
use crate::adapters::notation::read_label;
use crate::entities::{Mark, Name, PerMark, Player};

pub fn players(game: &Properties) -> Result<PerMark<Player>> {
    let mut players = PerMark {
        x: player(game.get("PB"), "Black")?,
        o: player(game.get("PW"), "White")?,
    };
    for mark in Mark::BOTH {
        if let Player::Person(name) = &players[mark]
            && is_a_bot(game, mark)
        {
            players[mark] = Player::Bot(name.clone());
        }
    }
    Ok(players)
}

fn is_a_bot(game: &Properties, mark: Mark) -> bool {
    match game.get(BOTS) {
        Some(Prop::Unknown(_, sides)) => sides.concat().contains(colour(mark)),
        _ => false,
    }
}

/// A legal name comes back as it is. Another program's is made legal, so that its game can be read.
fn player(property: Option<&Prop>, unnamed: &str) -> Result<Player> {
    let text = match property {
        Some(Prop::PB(name) | Prop::PW(name)) => name.text.as_str(),
        _ => unnamed,
    };
    if let Ok(player) = read_label(text) {
        return Ok(player);
    }
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let shortened = String::from_iter(words.chars().take(Name::LONGEST));
    let name = Name::new(text)
        .or(Name::new(&shortened))
        .or(Name::new(unnamed))?;
    Ok(Player::Person(name))
}
