//! Holds a copy to the dependency rule: no ring names what is outside it, and the library builds.

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::demands::mentions;
use super::given::is_only_for_tests;
use super::{Checker, Problem};
use crate::cut::text::indent;

/// From the inside out. All but the last are the core.
const RINGS: [&str; 4] = ["entities", "boundaries", "interactors", "adapters"];

/// The ways out of the core that go round its boundaries.
const THE_WORLD: [&str; 7] = [
    "std", "rand", "print", "println", "eprint", "eprintln", "dbg",
];

impl Checker<'_> {
    pub fn rings(&mut self) -> Result<Option<Problem>> {
        if self.theirs.keys().all(|file| ring_of(file).is_none()) {
            return Ok(None);
        }
        let mut breaches = String::new();
        for (file, text) in &self.theirs {
            for name in outside_names(file, text) {
                breaches += &format!("    {file} names `{name}`\n");
            }
        }
        if !breaches.is_empty() {
            return Ok(Some(Problem::Unmet(format!(
                "The dependency rule is broken. A ring may name only itself and the rings inside it,\n\
                 and only an adapter may print, read or roll dice.\n{breaches}"
            ))));
        }
        // Tests are built with `std`, so they do not show this.
        let errors = self.bench.errors(&self.theirs, &["build", "--lib"])?;
        Ok(errors.map(|errors| {
            Problem::Unmet(format!(
                "The core must build without `std`. Take `Vec` and `String` from `alloc`.\n{}",
                indent(&errors, "    ")
            ))
        }))
    }
}

/// The place in `RINGS` of a file of the core.
fn ring_of(file: &str) -> Option<usize> {
    let core = &RINGS[..RINGS.len() - 1];
    core.iter()
        .position(|ring| file.starts_with(&format!("src/{ring}/")))
}

/// What this file names, outside its tests, that its ring may not.
fn outside_names(file: &str, text: &str) -> Vec<&'static str> {
    let is_code = file.ends_with(".rs") && !is_only_for_tests(file);
    let Some(ring) = ring_of(file).filter(|_| is_code) else {
        return Vec::new();
    };
    let code = without_tests(text.parse().unwrap_or_default());
    let mut names = [&RINGS[ring + 1..], &THE_WORLD].concat();
    names.retain(|name| mentions(code.clone(), &[name.to_string()]));
    names
}

/// Leaves out each item under `#[cfg(test)]` or `#[test]`. An item ends at a `;` or a `}`.
fn without_tests(file: TokenStream) -> TokenStream {
    let mut code = TokenStream::new();
    let mut is_in_a_test = false;
    for token in file {
        let text = token.to_string().replace(' ', "");
        is_in_a_test |= ["[cfg(test)]", "[test]", "[rstest]"].contains(&text.as_str());
        let is_a_body =
            matches!(&token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
        if !is_in_a_test {
            code.extend([token]);
        } else if is_a_body || text == ";" {
            is_in_a_test = false;
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::an_outer_ring("use crate::interactors::TakeTurn;", &["interactors"])]
    #[case::an_inner_ring("use crate::entities::Game;", &[])]
    #[case::printing("fn a() { println!() }", &["println"])]
    #[case::a_comment("/// Not for std.\nfn a() {} // println!", &[])]
    #[case::a_test("#[cfg(test)] mod tests { use std::fs; }", &[])]
    #[case::code_after_a_test("#[cfg(test)] use rand::Rng; extern crate std;", &["std"])]
    fn a_boundary_may_name_only_what_is_inside(#[case] text: &str, #[case] names: &[&str]) {
        assert_eq!(outside_names("src/boundaries/a.rs", text), names);
    }
}
