//! The properties along a game's main line.

use anyhow::{Context, Result};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfProp};

use super::GOMOKU;
use crate::adapters::wording::printable;

/// In the order of the file.
pub struct Properties(Vec<Prop>);

impl Properties {
    pub fn parse(main_line: &str) -> Result<Self> {
        // A root of our own keeps the parser from reading any game by the rules of Go.
        let trees = sgf_parse::parse(&format!("(;GM[{GOMOKU}];{main_line})"));
        let node = match trees.ok().and_then(|mut trees| trees.pop()) {
            Some(GameTree::Unknown(mut root)) => root.children.pop(),
            _ => None,
        };
        Ok(Self(
            node.context("it has text that is not SGF")?.properties,
        ))
    }

    /// The first of this name.
    pub fn get(&self, name: &str) -> Option<&Prop> {
        self.iter().find(|it| it.identifier() == name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Prop> {
        self.0.iter()
    }
}

/// The start of a property, for a message.
pub fn shown(property: &Prop) -> String {
    const LONGEST: usize = 20;
    let text = match property {
        Prop::SZ((width, height)) if width == height => format!("SZ[{width}]"),
        _ => property.to_string(),
    };
    let start = String::from_iter(text.chars().take(LONGEST));
    printable(&start.replace('\n', " "))
}
