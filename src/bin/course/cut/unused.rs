//! Leaves half-made code with just the imports that it uses, as its author would have them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::imports::prune;
use super::items::{Kind, items};
use super::text::remove;
use crate::files::Files;

const TESTS: &str = "#[cfg(test)]\nmod tests {";
const EVERYTHING_ABOVE: &str = "    use super::*;\n";

/// Drops the imports that a file will use once it is finished, and does not use yet. So a trait
/// stays that is imported only for its methods.
pub fn drop_imports(files: &mut Files, finished: &Files) -> Result<()> {
    let used_by_main = names_in(files.get("src/main.rs").map_or("", String::as_str))?;
    for (path, text) in super::rust_files(files) {
        if path == "src/adapters/mod.rs" {
            // The adapters are private to the program, so only `main.rs` can use what this passes on.
            prune(text, |_, _, name| used_by_main.contains(name))?;
        } else if !path.ends_with("/mod.rs") {
            let used_later = names_in(finished.get(path).unwrap_or(text))?;
            *text = tidied(text, &used_later)?;
        }
    }
    Ok(())
}

fn tidied(text: &str, used_later: &BTreeSet<String>) -> Result<String> {
    let (code, tests) = text.split_at(text.find(TESTS).unwrap_or(text.len()));
    let (in_code, in_tests) = (names_in(code)?, names_in(tests)?);
    let keeping = |text: &str, used: &BTreeSet<String>| -> Result<String> {
        let mut text = text.to_owned();
        prune(&mut text, |_, parent, name| {
            let name = if name == "self" { parent } else { name };
            used.contains(name) || !used_later.contains(name)
        })?;
        Ok(text)
    };
    // What only the tests use so far is imported in the tests.
    let mut for_tests = code.to_owned();
    prune(&mut for_tests, |_, _, name| {
        in_tests.contains(name) && !in_code.contains(name)
    })?;
    let mut imports = EVERYTHING_ABOVE.to_owned();
    for item in items(&for_tests)? {
        if matches!(item.kind, Kind::Import(_)) {
            imports += &format!("    {}\n", &for_tests[item.range]);
        }
    }
    let tests = keeping(tests, &in_tests)?.replacen(EVERYTHING_ABOVE, &imports, 1);
    Ok(keeping(code, &in_code)? + &with_imports_sorted(&tests))
}

/// Puts each run of imports from this crate in the order that rustfmt gives them.
fn with_imports_sorted(text: &str) -> String {
    let is_an_import = |line: &str| line.starts_with("    use crate::") && line.ends_with(";\n");
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    for run in lines.chunk_by_mut(|above, below| is_an_import(above) && is_an_import(below)) {
        run.sort_unstable();
    }
    lines.concat()
}

/// The names that this code may need an import for. In `Request::Player`, that is only `Request`.
fn names_in(text: &str) -> Result<BTreeSet<String>> {
    let mut text = text.to_owned();
    remove(&mut text, |item, _| matches!(item.kind, Kind::Import(_)))?;
    let code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let is_between_paths = |it: char| !it.is_alphanumeric() && it != '_' && it != ':';
    let paths = code.flat_map(|line| line.split(is_between_paths));
    Ok(paths
        .filter_map(|path| path.split(':').next())
        .map(String::from)
        .collect())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::not_used_yet("use a::{B, C};\nfn f(_: B) {}\n", "use a::B;\nfn f(_: B) {}\n")]
    #[case::a_namesake("use a::{B, C};\nfn f(_: B::C) {}\n", "use a::B;\nfn f(_: B::C) {}\n")]
    #[case::a_module(
        "use z::a::{self, B};\nfn f(_: a::D) {}\n",
        "use z::a;\nfn f(_: a::D) {}\n"
    )]
    #[case::a_trait("use a::Methods;\n", "use a::Methods;\n")]
    #[case::for_the_tests(
        "use a::{B, C};\nfn f(_: B) {}\n#[cfg(test)]\nmod tests {\n    use super::*;\n    fn g(_: C) {}\n}\n",
        "use a::B;\nfn f(_: B) {}\n#[cfg(test)]\nmod tests {\n    use super::*;\n    use a::C;\n    fn g(_: C) {}\n}\n"
    )]
    fn an_import_is_only_where_it_is_used(#[case] before: &str, #[case] after: &str) {
        let used_later = ["a", "B", "C"].map(String::from).into();
        assert_eq!(tidied(before, &used_later).unwrap(), after);
    }
}
