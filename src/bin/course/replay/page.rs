//! The page of the book that shows each commit.

use std::collections::BTreeSet;

use diffy::{DiffOptions, Line};

use super::Chapter;
use crate::cut::commits::Colour;
use crate::files::Files;

const INTRODUCTION: &str = "\
<!-- `cargo course verify replay --bless` writes this page. To change it, change the lessons. -->

# Red, green, refactor

Watch [the small game](../small/README.md) grow from nothing, one test at a time. This page is made
from the steps of the lessons. It is not this project's history.

- 🔴 **Red** adds a test, and any stub that it needs. The test fails.
- 🟢 **Green** adds the code that passes it, or a test that passes at once.
- 🔵 **Refactor** gives the same behaviour a better shape. The tests still pass.

Each step shows what `cargo test` prints there, cut down to the result and the first failure, and then
what has changed. `cargo course replay DIR` writes the same steps to a new folder as a Git repository.
";

/// `outputs` has what the tests print at each commit, in order.
pub fn of(chapters: &[Chapter], outputs: &[String]) -> String {
    let mut page = INTRODUCTION.to_owned();
    let mut outputs = outputs.iter();
    let mut before = &super::no_code();
    for chapter in chapters {
        page += &match &chapter.lesson {
            Some(it) => format!(
                "\n## [Lesson {}]({}.md). {}\n",
                it.number, it.name, it.title
            ),
            None => "\n## The feature test and the dependency rule\n".to_owned(),
        };
        for (commit, output) in chapter.commits.iter().zip(&mut outputs) {
            let (class, light) = match commit.colour {
                Colour::Red => ("red", "🔴"),
                Colour::Green => ("green", "🟢"),
                Colour::Refactor => ("refactor", "🔵"),
            };
            page += &format!("\n<div class=\"step {class}\">\n\n");
            page += &format!("### {light} {}\n\n", commit.message());
            page += &format!("```text\n{output}```\n\n");
            page += &changes(before, &commit.code);
            page += "</div>\n";
            before = &commit.code;
        }
    }
    page
}

/// The compiler's wording changes from release to release, and that does not make the page stale.
pub fn is_the_same(shown: &str, fresh: &str) -> bool {
    fn gist(line: &str) -> &str {
        if line.starts_with("error") {
            "error"
        } else {
            line
        }
    }
    shown.lines().map(gist).eq(fresh.lines().map(gist))
}

/// A diff for each file that differs.
pub fn changes(before: &Files, after: &Files) -> String {
    let mut text = String::new();
    for path in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let old = before.get(path).map_or("", String::as_str);
        let new = after.get(path).map_or("", String::as_str);
        if old != new {
            text += &format!("`{path}`\n\n```diff\n{}```\n\n", diff(old, new));
        }
    }
    text
}

fn diff(old: &str, new: &str) -> String {
    let patch = DiffOptions::new().set_context_len(2).create_patch(old, new);
    let hunks = patch.hunks().iter().map(|hunk| {
        String::from_iter(hunk.lines().iter().map(|line| match line {
            Line::Context("\n") => "\n".to_owned(),
            Line::Context(text) => format!(" {text}"),
            Line::Delete(text) => format!("-{text}"),
            Line::Insert(text) => format!("+{text}"),
        }))
    });
    Vec::from_iter(hunks).join(" ⋮\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_that_differ_are_shown() {
        let before = Files::from([("a.rs".into(), "a\n".into()), ("b.rs".into(), "b\n".into())]);
        let mut after = before.clone();
        after.insert("b.rs".into(), "c\n".into());
        assert_eq!(
            changes(&before, &after),
            "`b.rs`\n\n```diff\n-b\n+c\n```\n\n"
        );
    }

    #[test]
    fn the_compilers_wording_may_change_but_a_tests_may_not() {
        assert!(is_the_same("error[E0433]: old\n", "error[E0433]: new\n"));
        assert!(!is_the_same("  left: 1\n", "  left: 2\n"));
    }
}
