//! Holds a copy to the dependency rule, with the project's own test of it and with the compiler.

use std::path::Path;

use anyhow::Result;

use super::{Checker, Problem};
use crate::cut::text::indent;
use crate::rules::{self, Rule};

const RINGS: [&str; 3] = ["entities", "boundaries", "interactors"];

/// The project's test has house rules too. A copy that was cut before one of those was made would
/// break it through no fault of the learner's.
const DEPENDENCY_RULES: [Rule; 5] = [
    Rule::RingOrder,
    Rule::NoStd,
    Rule::NoFeatureGate,
    Rule::FewCrates,
    Rule::SeparateFrontEnds,
];

impl Checker<'_> {
    pub fn rings(&mut self) -> Result<Option<Problem>> {
        let has = |ring: &&str| self.theirs.contains_key(&format!("src/{ring}/mod.rs"));
        let rings = Vec::from_iter(RINGS.into_iter().filter(has));
        if rings.is_empty() {
            return Ok(None);
        }
        let violations = self.violations()?;
        if !violations.is_empty() {
            let list = indent(&violations.join("\n"), "    ");
            return Ok(Some(Problem::Unmet(format!(
                "The dependency rule is broken:\n{list}"
            ))));
        }
        let mut root = "#![no_std]\nextern crate alloc;\n".to_owned();
        root.extend(rings.iter().map(|ring| format!("pub mod {ring};\n")));
        let mut core = self.theirs.clone();
        core.insert("src/lib.rs".into(), root);
        Ok(self.bench.errors(&core, &["build", "--lib"])?.map(|errors| {
            Problem::Unmet(format!(
                "The core must build alone and without `std`, so that it cannot print, read or tell\n\
                 the time. Leave those to an adapter, and take `Vec` and `String` from `alloc`.\n{}",
                indent(&errors, "    ")
            ))
        }))
    }

    fn violations(&self) -> Result<Vec<String>> {
        let manifest: toml::Table = self.theirs["Cargo.toml"].parse()?;
        let crates = manifest.get("dependencies").and_then(toml::Value::as_table);
        let crates = crates.into_iter().flat_map(toml::Table::keys);
        let crates = Vec::from_iter(crates.map(|name| name.replace('-', "_")));
        let sources = self.theirs.iter().filter(|(file, text)| {
            // What is not Rust is not part of a crate that has just compiled.
            let is_rust = || text.parse::<proc_macro2::TokenStream>().is_ok();
            file.starts_with("src/") && file.ends_with(".rs") && is_rust()
        });
        let found = sources.flat_map(|(file, text)| rules::check(Path::new(file), text, &crates));
        let broken = found.filter(|violation| DEPENDENCY_RULES.contains(&violation.rule));
        Ok(broken.map(|violation| violation.to_string()).collect())
    }
}
