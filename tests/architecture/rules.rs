//! What each part of the source may mention.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::mentions::{Mention, mentions};

/// The core, from the inside out.
pub const RINGS: [&str; 3] = ["entities", "boundaries", "interactors"];
pub const SUBFOLDERS: [&str; 4] = ["analysis", "follow", "online", "tournament"];
const FRONT_ENDS: [&str; 3] = ["console", "terminal", "web"];
const CORE_CRATES: [&str; 5] = ["anyhow", "thiserror", "mockall", "proptest", "rstest"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// No ring of the core names anything outside itself and the rings within it.
    RingOrder,
    /// No `extern crate std`. Without that line, the compiler itself refuses `std::` in the core.
    NoStd,
    /// No `cfg(feature = ...)` in the core.
    NoFeatureGate,
    /// The core names no crate but `anyhow`, `thiserror` and the test crates.
    FewCrates,
    /// No `#[doc(hidden)]` in the core: an item is published or private.
    NothingHidden,
    /// The files at the top of a ring name nothing in a subfolder, so they can be read alone.
    TopLevelStandsAlone,
    /// No adapter names a front end other than itself.
    SeparateFrontEnds,
}

pub struct Violation {
    pub rule: Rule,
    file: PathBuf,
    line: usize,
    text: String,
}

/// Every violation in one file. `crates` are the names of all the dependencies.
pub fn check(file: &Path, source: &str, crates: &[String]) -> Vec<Violation> {
    let module = module_of(file);
    let violation = |(line, mention)| {
        let rule = broken_rule(&as_strs(&module), &mention, crates)?;
        let text = match mention {
            Mention::Path(path) => path.join("::"),
            Mention::ExternCrate(name) => format!("extern crate {name}"),
            Mention::FeatureGate => "feature = ...".to_owned(),
            Mention::Hidden => "#[doc(hidden)]".to_owned(),
        };
        Some(Violation {
            rule,
            file: file.to_owned(),
            line,
            text,
        })
    };
    mentions(source, &module)
        .into_iter()
        .filter_map(violation)
        .collect()
}

fn broken_rule(module: &[&str], mention: &Mention, crates: &[String]) -> Option<Rule> {
    let ring = RINGS.iter().position(|ring| module.get(1) == Some(ring));
    let foreign =
        |name: &str| crates.iter().any(|known| known == name) && !CORE_CRATES.contains(&name);
    match (mention, ring) {
        (Mention::ExternCrate(name), _) if name == "std" => Some(Rule::NoStd),
        (Mention::ExternCrate(name), Some(_)) => foreign(name).then_some(Rule::FewCrates),
        (Mention::FeatureGate, Some(_)) => Some(Rule::NoFeatureGate),
        (Mention::Hidden, Some(_)) => Some(Rule::NothingHidden),
        (Mention::Path(path), Some(_)) if is_top_level(module) && leaves_the_top_level(path) => {
            Some(Rule::TopLevelStandsAlone)
        }
        (Mention::Path(path), Some(ring)) => match as_strs(path)[..] {
            ["crate", folder, ..] if RINGS[..=ring].contains(&folder) => None,
            ["crate", ..] => Some(Rule::RingOrder),
            [name, ..] => foreign(name).then_some(Rule::FewCrates),
            [] => None,
        },
        (Mention::Path(path), None) => match (module, &as_strs(path)[..]) {
            (["crate", "adapters", from, ..], ["crate", "adapters", to, ..]) => {
                (from != to && FRONT_ENDS.contains(to)).then_some(Rule::SeparateFrontEnds)
            }
            // Importing all of `adapters` would hide which of them is used.
            (["crate", "adapters", _, ..], ["crate", "adapters"]) => Some(Rule::SeparateFrontEnds),
            _ => None,
        },
        _ => None,
    }
}

/// Whether this is a file in the reading order: not a `mod.rs`, a test's helper or the old API.
fn is_top_level(module: &[&str]) -> bool {
    let Some(name) = module.get(2) else {
        return false;
    };
    !SUBFOLDERS.contains(name) && !["deprecated", "examples", "mocks"].contains(name)
}

/// `GameStore` lives in a subfolder, though it is published from the top. So does `OnlineEvent`,
/// which is let through because a released variant of `Event` holds one.
fn leaves_the_top_level(path: &[String]) -> bool {
    let mut names = path.iter().map(String::as_str);
    names.any(|name| SUBFOLDERS.contains(&name) || ["deprecated", "GameStore"].contains(&name))
}

/// `src/entities/game.rs` is `crate::entities::game`.
fn module_of(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let parts = file
        .iter()
        .skip(1)
        .map(|part| part.to_string_lossy().into_owned());
    ["crate".to_owned()]
        .into_iter()
        .chain(parts.filter(|part| part != "mod"))
        .collect()
}

fn as_strs(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rule = match self.rule {
            Rule::RingOrder => "a ring may know only the rings inside it",
            Rule::NoStd => "`extern crate std` would bring IO back within the core's reach",
            Rule::NoFeatureGate => {
                "the core is the same in every build, so it has no feature gates"
            }
            Rule::FewCrates => "the core may use only anyhow, thiserror and the test crates",
            Rule::NothingHidden => "an item of the core is either documented or private",
            Rule::TopLevelStandsAlone => "a file at the top of a ring may not know a subfolder",
            Rule::SeparateFrontEnds => "no other adapter may know a front end",
        };
        write!(
            f,
            "{}:{}: `{}`: {rule}",
            self.file.display(),
            self.line,
            self.text
        )
    }
}
