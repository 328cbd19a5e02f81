//! One text has one meaning: a random scenario, true or false, gets one verdict from all drivers.

use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use tictactoe::adapters::random::Dice;
use tictactoe::boundaries::Chance;

use super::{guard, scenarios_in};
use crate::drivers::WAYS;

const SEEDS: u64 = 8;
const SCENARIOS_PER_SEED: usize = 5;

/// Each with the tag that it needs.
const SETUPS: [(&str, &str); 7] = [
    ("", "a new game"),
    ("", "O moves first"),
    ("", "X and O share a screen"),
    ("", "X and O share a screen\nAnd O moves first"),
    ("", "X is X against the hard computer"),
    ("@local", "they agree to play 2 games"),
    ("@local", "they agree to play 1 game"),
];
const OPENINGS: [&str; 3] = ["5", "1, 4, 2, 5, 3", "1, 2, 3, 5, 4, 6, 8, 7, 9"];
const ACTIONS: [&str; 4] = [
    "they play 9",
    "they play 5",
    "they play again",
    "someone asks to undo",
];
const CHECKS: [&str; 10] = [
    "X wins",
    "the game is over",
    "the game is not over",
    "the board is empty",
    "it is O's turn",
    "cell centre holds X",
    "X has won 0 games",
    "the score counts 1 game",
    "the computer plays 9",
    "the move is rejected",
];

pub fn trials() -> Vec<Trial> {
    let trial = |seed| {
        let name = format!("every driver gives the same verdict (seed {seed})");
        guard(&name, move || drivers_agree(seed))
    };
    (0..SEEDS).map(trial).collect()
}

fn drivers_agree(seed: u64) -> Result<()> {
    let mut dice = Dice::seeded(seed);
    for _ in 0..SCENARIOS_PER_SEED {
        let text = random_feature(&mut dice);
        for scenario in scenarios_in("random.feature", text.as_bytes())? {
            let mut verdicts = Vec::new();
            // A browser would take minutes over these.
            for way in WAYS.iter().filter(|way| !way.tags.contains(&"page")) {
                if scenario.fits(way) && !scenario.needs_other_luck_than(way) {
                    verdicts.push((way.name, scenario.run(way).is_ok()));
                }
            }
            let agree = verdicts.iter().all(|it| it.1 == verdicts[0].1);
            ensure!(verdicts.len() > 1 && agree, "{text}passes on: {verdicts:?}");
        }
    }
    Ok(())
}

fn random_feature(dice: &mut Dice) -> String {
    let (tag, setup) = SETUPS[dice.pick(SETUPS.len())];
    let opening = OPENINGS[dice.pick(OPENINGS.len())];
    let mut text = format!("Feature: F\n{tag}\nScenario: S\nGiven {setup}\n");
    text += &format!("When they play {opening}\n");
    for _ in 0..dice.pick(2) {
        text += &format!("And {}\n", ACTIONS[dice.pick(ACTIONS.len())]);
    }
    text + &format!("Then {}\n", CHECKS[dice.pick(CHECKS.len())])
}
