//! The manual keeps up with the steps.

use anyhow::ensure;
use libtest_mimic::Trial;

use super::guard;
use crate::glossary::DEFINITIONS;

const MANUAL: &str = concat!(
    include_str!("../../../../docs/features.md"),
    include_str!("../../../../docs/page-steps.md")
);

pub fn trials() -> Vec<Trial> {
    vec![guard("the manual lists every step", || {
        let mut steps = Vec::from_iter(DEFINITIONS.iter().map(|it| it.expression.to_string()));
        ensure!(!steps.is_empty(), "no steps were found");
        steps.retain(|step| !MANUAL.contains(&format!("`{step}`")));
        ensure!(
            steps.is_empty(),
            "neither docs/features.md nor docs/page-steps.md has {steps:#?}"
        );
        Ok(())
    })]
}
