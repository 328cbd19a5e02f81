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
