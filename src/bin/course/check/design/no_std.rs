//! Asks the compiler whether `std` is anywhere beneath the core, and if so, what brings it in.

use anyhow::Result;
use toml::{Table, Value};

use super::{Examiner, LIBRARY};
use crate::check::{Problem, cargo};
use crate::cut::text::indent;
use crate::files::Files;

/// A crate may have one of these only if `std`, which has its own, is nowhere beneath it.
const PROBE: &str =
    "\n#[panic_handler]\nfn std_is_absent(_: &::core::panic::PanicInfo) -> ! { loop {} }\n";

/// The compiler's code for a second panic handler.
const STD_IS_PRESENT: &str = "E0152";

const BUILD: [&str; 2] = ["build", "--lib"];

impl Examiner<'_> {
    pub fn no_std(&mut self) -> Result<Option<Problem>> {
        let unmet = |advice| Ok(Some(Problem::Unmet(advice)));
        let Some(library) = self.theirs.get(LIBRARY) else {
            return unmet(format!(
                "There is no library, so there is no core. Create {LIBRARY}, and move one rule into\n\
                 it: a function that neither reads nor prints."
            ));
        };
        let crates = self.crates_of_the_core(library)?;
        let Some(errors) = self.probe(library, &crates)? else {
            return Ok(None);
        };
        if !errors.contains(STD_IS_PRESENT) {
            let errors = indent(&errors, "    ");
            return unmet(format!(
                "The library does not build alone, with only the crates that it uses. If one of those\n\
                 has lost `String` or `Vec`, add \"alloc\" to its `features` in Cargo.toml.\n{errors}"
            ));
        }
        for (name, wanted) in crates {
            let user = format!("#![no_std]\nextern crate {};", name.replace('-', "_"));
            let errors = self.probe(&user, &Table::from_iter([(name.clone(), wanted.clone())]))?;
            if errors.is_some_and(|errors| errors.contains(STD_IS_PRESENT)) {
                return unmet(advice_on(&name, &wanted));
            }
        }
        unmet(format!(
            "The library still uses `std`, so its rules could read, print or tell the time.\n\
             Begin {LIBRARY} with `#![cfg_attr(not(test), no_std)]`, take out any `extern crate std`,\n\
             and move what then fails into the program."
        ))
    }

    /// Cargo builds a crate once, with every feature that anything asks for. So a crate that only
    /// the program uses, such as `serde_json`, would switch on `std` in one that the core uses.
    fn crates_of_the_core(&mut self, library: &str) -> Result<Table> {
        let crates = manifest(self.theirs).remove("dependencies");
        let mut crates: Table = crates.and_then(|it| it.try_into().ok()).unwrap_or_default();
        if crates.is_empty() {
            return Ok(crates);
        }
        let library = format!("#![warn(unused_crate_dependencies)] {library}");
        let code = self.package_of(library, &crates);
        let log = cargo::compile(self.bench.cargo(&code)?, &BUILD)?.unwrap_or_default();
        let warnings = log.iter().filter(|it| it.starts_with("warning: extern"));
        let unused = Vec::from_iter(warnings.filter_map(|line| line.split('`').nth(1)));
        // `[features]` may name an optional crate, so that has to stay.
        crates.retain(|name, wanted| {
            wanted.get("optional").is_some() || !unused.contains(&&*name.replace('-', "_"))
        });
        Ok(crates)
    }

    fn probe(&mut self, library: &str, crates: &Table) -> Result<Option<String>> {
        let code = self.package_of(format!("{library}{PROBE}"), crates);
        self.bench.errors(&code, &BUILD)
    }

    /// The learner's package, with another root for its library and only these crates.
    fn package_of(&self, library: String, crates: &Table) -> Files {
        let (mut code, mut manifest) = (self.theirs.clone(), manifest(self.theirs));
        manifest.insert("dependencies".into(), crates.clone().into());
        code.insert("Cargo.toml".into(), manifest.to_string());
        code.insert(LIBRARY.into(), library);
        code
    }
}

fn manifest(code: &Files) -> Table {
    let manifest = code.get("Cargo.toml").and_then(|text| text.parse().ok());
    manifest.unwrap_or_default()
}

fn advice_on(name: &str, wanted: &Value) -> String {
    let cause = format!("The library uses the crate `{name}`, which brings `std` with it.");
    if wanted.get("default-features").and_then(Value::as_bool) == Some(false) {
        return format!(
            "{cause}\nIts default features are off already. Take \"std\" out of its `features`, if it is there.\n\
             Otherwise use the crate only in the program."
        );
    }
    let mut mended = wanted.as_table().cloned().unwrap_or_default();
    mended.extend(wanted.is_str().then(|| ("version".into(), wanted.clone())));
    mended.insert("default-features".into(), false.into());
    format!(
        "{cause}\nMany crates do so only by default. In Cargo.toml, write:\n    {name} = {}\n\
         If it cannot do without `std`, use it only in the program.",
        Value::from(mended)
    )
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use crate::check::first_red;
    use crate::example::Example;
    use crate::files::Files;

    const LEAN: &str = "a = { path = 'a', default-features = false }";
    const CORE: &str = "#![no_std]\npub use a::*;";

    /// As with `serde` and `serde_json`, `a` has `std` by default, and `a-json` switches that on.
    fn package(crates: &str, library: &str) -> Files {
        let manifest = |name, rest| format!("[package]\nname = '{name}'\nedition = '2024'\n{rest}");
        let own = format!("[workspace]\n[dependencies]\n{crates}");
        let features = "[features]\ndefault = ['std']\nstd = []";
        let a = "#![cfg_attr(not(feature = \"std\"), no_std)]";
        let files = [
            ("Cargo.toml", manifest("desk", own.as_str())),
            ("src/lib.rs", library.into()),
            ("a/Cargo.toml", manifest("a", features)),
            ("a/src/lib.rs", a.into()),
            (
                "json/Cargo.toml",
                manifest("a-json", "[dependencies]\na.path = '../a'"),
            ),
            ("json/src/lib.rs", String::new()),
        ];
        Files::from(files.map(|(name, text)| (name.into(), text)))
    }

    #[rstest]
    #[case::a_crate_without_std(LEAN, CORE, "solved")]
    #[case::std_for_the_program_alone(&format!("{LEAN}\na-json.path = 'json'"), CORE, "solved")]
    #[case::default_features(
        "a.path = 'a'",
        CORE,
        "a = { default-features = false, path = \"a\" }"
    )]
    #[case::a_crate_that_needs_std(
        "a-json = { path = 'json', default-features = false }",
        "#![no_std]\npub use a_json::*;",
        "`a-json`, which brings `std` with it.\nIts default features are off"
    )]
    #[case::std_in_the_library_itself(LEAN, "pub use a::*;", "Begin src/lib.rs with")]
    fn what_brings_std_is_named(#[case] crates: &str, #[case] library: &str, #[case] told: &str) {
        let example = Example::new();
        let lesson = example.in_design(2, "", &["'no_std'"]);
        let red = first_red(&example.project, &lesson, &package(crates, library)).unwrap();
        let report = red.map_or("solved".to_owned(), |red| red.to_string());
        assert!(report.contains(told), "{report}");
    }

    #[test]
    fn a_step_that_cannot_be_checked_does_not_hide_those_that_passed() {
        let example = Example::new();
        let lesson = example.in_design(2, "", &["'no_std'", "{ examples = ['lost.txt'] }"]);
        let error = first_red(&example.project, &lesson, &package(LEAN, CORE)).err();
        let report = error.unwrap().to_string();
        assert!(report.contains("step 2 could not be checked"), "{report}");
        assert!(report.contains("ok  1. A stage"), "{report}");
    }
}
