//! Parts a copy's tests from its code, item by item, as unit tests share their file with the code.

use std::collections::BTreeSet;

use crate::cut::items::{self, Item, Kind};
use crate::files::Files;
use crate::language::{Facts, is_test_file, tokens};

const FOR_TESTS: &str = "#[cfg(test)]";

/// Both halves are without white space, so that formatting changes neither.
#[derive(Default)]
pub struct Halves {
    pub tests: Files,
    pub code: Files,
    pub test_names: BTreeSet<String>,
}

impl Halves {
    pub fn of(work: &Files) -> Self {
        let mut halves = Self::default();
        let test_modules = test_modules(work);
        for (file, text) in work.iter().filter(|(file, _)| is_source(file)) {
            let items = items::items(text).ok();
            let mut modules = file.trim_end_matches(".rs").split('/');
            let (tests, code) = if modules.any(|module| test_modules.contains(module)) {
                (text.clone(), String::new())
            } else {
                part(text, items.as_deref())
            };
            keep(&mut halves.tests, file, &tests);
            keep(&mut halves.code, file, &code);
            let tests = items.iter().flatten().filter(|item| is_a_test(item));
            let names = tests.map(|test| test.name().to_owned());
            halves.test_names.extend(names);
        }
        for (file, text) in work {
            if let Some(facts) = Facts::of_file(file) {
                halves.add_whole(file, text, facts);
            }
        }
        halves
    }

    /// In the other languages, tests have files of their own.
    fn add_whole(&mut self, file: &str, text: &str, facts: &Facts) {
        if is_test_file(file) {
            keep(&mut self.tests, file, text);
            self.test_names.extend(tokens::test_names(text, facts));
        } else {
            keep(&mut self.code, file, text);
        }
    }
}

fn is_source(file: &str) -> bool {
    file.ends_with(".rs") || file.ends_with(".feature") || file.ends_with(".snap")
}

fn keep(half: &mut Files, file: &str, text: &str) {
    let text = String::from_iter(text.split_whitespace());
    if !text.is_empty() {
        half.insert(file.to_owned(), text);
    }
}

/// The names of the files and folders that hold nothing but tests.
fn test_modules(work: &Files) -> BTreeSet<String> {
    let mut names = BTreeSet::from(["tests", "features", "snapshots"].map(String::from));
    for (_, text) in work.iter().filter(|(file, _)| file.ends_with(".rs")) {
        for item in items::items(text).unwrap_or_default() {
            if matches!(item.kind, Kind::Declaration) && is_for_tests(&item, text) {
                names.insert(item.name().to_owned());
            }
        }
    }
    names
}

/// The tests and the code of one file.
fn part(text: &str, items: Option<&[Item]>) -> (String, String) {
    let Some(items) = items else {
        // Half-written Rust has no items, but its tests are usually at the bottom.
        let (code, tests) = text.split_at(text.find(FOR_TESTS).unwrap_or(text.len()));
        return (tests.to_owned(), code.to_owned());
    };
    let (mut tests, mut code) = (String::new(), String::new());
    let mut taken = 0;
    for item in items.iter().filter(|item| is_for_tests(item, text)) {
        if item.range.start >= taken {
            code += &text[taken..item.range.start];
            tests += &text[item.range.clone()];
            taken = item.range.end;
        }
    }
    (tests, code + &text[taken..])
}

fn is_a_test(item: &Item) -> bool {
    matches!(item.kind, Kind::Test)
}

fn is_for_tests(item: &Item, text: &str) -> bool {
    let lines = text[item.range.clone()].lines().map(str::trim_start);
    let mut heading = lines.take_while(|line| line.starts_with("#[") || line.starts_with("//"));
    is_a_test(item) || heading.any(|line| line.starts_with(FOR_TESTS))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::history::entry::{Change, Entry, Light};

    const LIBRARY: &str = "
        fn fine() -> u8 { 10 }
        #[cfg(test)]
        mod tests { fn helper() {} #[test] fn late() { assert!(true) } }";
    const PROGRAM: &str = "
        #[cfg(test)] mod fakes;
        impl Desk {
            #[cfg(test)]
            fn peek() {}
            fn lend() {}
        }
        #[test] fn bare() {}
        fn main() {}";

    fn work() -> Files {
        let files = [
            ("src/lib.rs", LIBRARY),
            ("src/main.rs", PROGRAM),
            ("src/fakes.rs", "struct Fake;"),
            ("tests/whole.rs", "fn session() {}"),
            ("notes.txt", "sketch"),
        ];
        Files::from(files.map(|(name, text)| (name.into(), text.into())))
    }

    #[rstest]
    #[case("10", "20", Change::Code)]
    #[case("lend", "loan", Change::Code)]
    #[case("main", "start", Change::Code)]
    #[case("{ 10 }", "{ 10", Change::Code)]
    #[case("true", "false", Change::Tests)]
    #[case("(true)", "(true", Change::Tests)]
    #[case("helper", "given", Change::Tests)]
    #[case("peek", "look", Change::Tests)]
    #[case("bare", "alone", Change::Tests)]
    #[case("Fake", "Stub", Change::Tests)]
    #[case("session", "visit", Change::Tests)]
    #[case("fn ", "pub fn ", Change::Both)]
    #[case("{ 10 }", "{\n    10\n}", Change::Nothing)]
    #[case("sketch", "plan", Change::Nothing)]
    fn an_edit_is_put_down_to_its_half(
        #[case] find: &str,
        #[case] put: &str,
        #[case] change: Change,
    ) {
        let mut edited = work();
        for text in edited.values_mut() {
            *text = text.replace(find, put);
        }
        let [before, after] = [work(), edited].map(|it| Entry::of(Light::Green, &it));
        assert_eq!(Change::between(&before, &after), change);
    }

    #[test]
    fn only_tests_are_named() {
        let names = Halves::of(&work()).test_names;
        assert_eq!(Vec::from_iter(names), ["bare", "late"]);
    }
}
