//! The properties along a game's main line.

use std::collections::HashMap;

use anyhow::{Context, Result};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfProp};

use super::GOMOKU;
use crate::adapters::wording::printable;

/// In the order of the file.
pub struct Properties<'a> {
    main_line: &'a str,
    all: Vec<Prop>,
}

impl<'a> Properties<'a> {
    pub fn parse(main_line: &'a str) -> Result<Self> {
        // A root of our own keeps the parser from reading any game by the rules of Go.
        let trees = sgf_parse::parse(&format!("(;GM[{GOMOKU}];{main_line})"));
        let node = match trees.ok().and_then(|mut trees| trees.pop()) {
            Some(GameTree::Unknown(mut root)) => root.children.pop(),
            _ => None,
        };
        let all = node.context("it has text that is not SGF")?.properties;
        Ok(Self { main_line, all })
    }

    /// The first of this name.
    pub fn get(&self, name: &str) -> Option<&Prop> {
        self.iter().find(|it| it.identifier() == name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Prop> {
        self.all.iter()
    }

    /// Puts values in the order of the file, which the parser forgets for a list of points.
    pub fn sort(&self, values: &mut [&str]) {
        if values.len() < 2 {
            return;
        }
        let mut places = HashMap::new();
        for (place, text) in self.main_line.split(['[', ']']).enumerate() {
            places.entry(text).or_insert(place);
        }
        values.sort_by_key(|&value| (places.get(value), value));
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
