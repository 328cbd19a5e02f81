//! Which of a scenario's `Given` steps count, and in what order.

use gherkin::StepType;

use crate::glossary::Call;
use crate::steps::THEME;

/// A `Given` that a later one of the same scenario, or of the same background, would undo.
pub struct SaidTwice {
    pub call: Call,
    pub message: String,
}

/// Leaves out what the scenario overrides in its background.
pub fn arrange(
    mut calls: Vec<Call>,
    section_of: impl Fn(&Call) -> usize,
) -> Result<Vec<Call>, Box<SaidTwice>> {
    let is_given = |call: &&Call| call.definition.kind == StepType::Given;
    let rest = calls.split_off(calls.iter().take_while(is_given).count());
    let mut givens: Vec<Call> = Vec::new();
    for call in calls {
        if let Some(index) = givens.iter().position(|it| subject(it) == subject(&call)) {
            let earlier = givens.remove(index);
            if section_of(&earlier) == section_of(&call) {
                let message = format!(
                    "This step undoes `{}`. Keep one of the two.",
                    earlier.step.value
                );
                return Err(Box::new(SaidTwice { call, message }));
            }
        }
        givens.push(call);
    }
    // The theme must know who plays.
    givens.sort_by_key(|call| call.definition.example == THEME);
    // A given board is reached by playing, so it waits for the rest of the set-up.
    givens.sort_by_key(|call| call.definition.expression.takes_a_drawing());
    givens.extend(rest);
    Ok(givens)
}

/// What a `Given` settles. Every one that speaks of names seats the players.
fn subject(call: &Call) -> String {
    let words = call.definition.expression.to_string();
    if words.contains("name") || words == "a new game" {
        return "the players".to_owned();
    }
    words
}
