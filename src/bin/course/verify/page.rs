//! The listings of a Markdown page. A comment above each says where its text comes from.

use anyhow::{Context, Result, ensure};

/// A listing in one of these languages must name its source.
const CHECKED: [&str; 2] = ["```rust", "```gherkin"];

#[derive(Debug, PartialEq)]
pub enum Source<'a> {
    /// `<!-- source: FILE#ITEM -->`, in the project.
    Project(&'a str),
    /// `<!-- copy N: FILE#ITEM -->`, in the working copy after N steps.
    Copy(usize, &'a str),
    /// `<!-- failure: N -->`, which `check` prints before step N is done.
    Failure(usize),
}

pub struct Refreshed {
    pub page: String,
    /// The comments above the listings that were out of date.
    pub stale: Vec<String>,
}

/// Fails if the page shows code without saying where it is from.
pub fn demand_sources(page: &str) -> Result<()> {
    let mut above = "";
    for (number, line) in (1..).zip(page.lines()) {
        let is_code = CHECKED.iter().any(|it| line.trim_start().starts_with(it));
        ensure!(
            !is_code || source(above).is_some(),
            "the listing at line {number} has no comment to name its source"
        );
        above = line;
    }
    Ok(())
}

/// The page with each listing as `look_up` gives it.
pub fn refresh(page: &str, mut look_up: impl FnMut(Source) -> Result<String>) -> Result<Refreshed> {
    let (mut fresh, mut stale) = (String::new(), Vec::new());
    let mut lines = page.split_inclusive('\n');
    while let Some(line) = lines.next() {
        fresh += line;
        let comment = line.trim_end();
        let Some(source) = source(comment) else {
            continue;
        };
        let fence = lines.next().filter(|line| line.starts_with("```"));
        fresh += fence.with_context(|| format!("no listing follows {comment}"))?;
        let shown = String::from_iter(lines.by_ref().take_while(|it| it.trim_end() != "```"));
        let real = look_up(source).with_context(|| comment.to_owned())?;
        if without_places(&shown) == without_places(&real) {
            fresh += &shown;
        } else {
            fresh += &real;
            stale.push(comment.to_owned());
        }
        fresh += "```\n";
    }
    Ok(Refreshed { page: fresh, stale })
}

fn source(line: &str) -> Option<Source<'_>> {
    let comment = line.strip_prefix("<!-- ")?.strip_suffix(" -->")?;
    match comment.split_once(": ")? {
        ("source", place) => Some(Source::Project(place)),
        ("failure", step) => step.parse().ok().map(Source::Failure),
        (copy, place) => Some(Source::Copy(
            copy.strip_prefix("copy ")?.parse().ok()?,
            place,
        )),
    }
}

/// Line numbers differ in every learner's copy, so a page is not stale when only they have moved.
fn without_places(text: &str) -> Vec<&str> {
    let is_place = |c: char| c.is_ascii_digit() || c == ':';
    let parts = text.split(".rs:").flat_map(|part| part.split(".feature:"));
    let parts = parts.flat_map(|part| part.split("failed in line "));
    parts
        .map(|part| part.trim_start_matches(is_place))
        .collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn page(listing: &str) -> String {
        format!("Look:\n\n<!-- copy 2: a.rs#f -->\n```rust\n{listing}\n```\n\nSee?\n")
    }

    #[rstest]
    #[case::the_same("fn f() {}", "fn f() {}", false)]
    #[case::drifted("fn f() {}", "fn g() {}", true)]
    #[case::only_moved("at a.rs:7:5: no", "at a.rs:12:9: no", false)]
    fn a_stale_listing_is_rewritten(#[case] shown: &str, #[case] real: &str, #[case] stale: bool) {
        let refreshed = refresh(&page(shown), |source| {
            assert_eq!(source, Source::Copy(2, "a.rs#f"));
            Ok(format!("{real}\n"))
        })
        .unwrap();
        assert_eq!(refreshed.stale.len(), usize::from(stale));
        assert_eq!(refreshed.page, page(if stale { real } else { shown }));
    }

    #[rstest]
    #[case::no_source("```rust\nfn f() {}\n```\n")]
    #[case::a_misspelt_source("<!-- sorce: a.rs -->\n```rust\n```\n")]
    fn code_must_name_its_source(#[case] page: &str) {
        assert!(demand_sources(page).is_err());
    }

    #[test]
    fn a_comment_must_have_a_listing_under_it() {
        let page = "<!-- failure: 1 -->\nText.\n";
        assert!(refresh(page, |_| Ok(String::new())).is_err());
    }
}
