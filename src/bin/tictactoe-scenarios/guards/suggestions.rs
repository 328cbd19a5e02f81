//! A step in other words leads to the real one, and every example is a real step.

use anyhow::ensure;
use gherkin::StepType::{self, Given, Then, When};
use libtest_mimic::Trial;

use super::guard;
use crate::glossary::{DEFINITIONS, suggest};

/// What a tester wrote, and the step that must be offered first.
const MEANT: [(StepType, &str, &str); 14] = [
    (Given, "the game has started", "a new game"),
    (
        Given,
        "two players Alice and Bob",
        "{name} is X and {name} is O",
    ),
    (When, "they begin a rematch", "they play again"),
    (Then, "Blue goes first", "it is {name}'s turn"),
    (
        Then,
        "Blue is told the square is already taken",
        "{name} is told that {reason}",
    ),
    (When, "Red moves to 5", "{name} plays {cell}"),
    (When, "Red puts a mark in square 5", "{name} plays {cell}"),
    (When, "Blue gives up", "{name} resigns"),
    (When, "Red wants a suggestion", "{name} asks for a hint"),
    (Then, "Red should be the winner", "{name} wins"),
    (Then, "the game ends in a tie", "the game is a draw"),
    (
        Then,
        "the wining line is 1, 2, 3",
        "the winning line is {cells}",
    ),
    (Then, "the move should be rejected", "the move is rejected"),
    (Given, "O starts", "{mark} moves first"),
];

pub fn trials() -> Vec<Trial> {
    let offers = MEANT.map(|(kind, written, meant)| {
        guard(&format!("{written:?} leads to {meant:?}"), move || {
            let offered = suggest::nearest(written, kind);
            let rest = offered.strip_prefix(&format!("\n  {kind:?} {meant}"));
            let is_first =
                rest.is_some_and(|it| it.starts_with('\n') || it.starts_with("    (as in: "));
            ensure!(is_first, "the offer was {offered}");
            Ok(())
        })
    });
    let examples = guard("every example fits its step", || {
        for step in DEFINITIONS.iter() {
            let fits = step.expression.blanks_in(&step.example).is_some();
            ensure!(fits, "{:?} is no {}", step.example, step.expression);
        }
        Ok(())
    });
    offers.into_iter().chain([examples]).collect()
}
