//! Leaves in a file only what a lesson names.

use anyhow::Result;

use super::items::{Item, Kind, find, is_under};
use super::text::remove;
use super::yours::MODULE;

/// Keeps these items, what is in them and what they are in. Imports and tests are left for later.
pub fn keep_items(text: &mut String, paths: &[String]) -> Result<()> {
    for path in paths {
        find(text, path)?;
    }
    let is_named = |item: &Item| {
        let related = |path: &String| item.is_under(path) || is_under(path, &item.path);
        paths.iter().any(related)
    };
    remove(text, |item, all| match item.kind {
        Kind::Import(_) | Kind::Declaration => false,
        _ if item.is_under("tests") => false,
        Kind::Impl => {
            let mut members = all.iter().filter(|member| item.contains(member));
            !members.any(is_named) && !paths.contains(&item.path)
        }
        _ => !is_named(item),
    })
}

/// Keeps the tests with these names and the learner's own, and their module if any are left.
pub fn keep_tests(text: &mut String, names: &[&str]) -> Result<()> {
    let is_kept = |item: &Item| {
        names.contains(&item.name()) || item.path.split("::").any(|part| part == MODULE)
    };
    remove(text, |item, all| match item.kind {
        Kind::Test => !is_kept(item),
        Kind::Other if item.path == "tests" => {
            !all.iter().any(|test| item.contains(test) && is_kept(test))
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cut::items::items;

    const SOURCE: &str = "
        enum Mark {
            X,
            O,
        }
        impl Mark {
            fn other() {}
        }
        fn later() {}
        mod tests {
            fn helper() {}
            #[test]
            fn first() {}
            #[rstest]
            fn second() {}
        }";

    fn left_by(change: impl Fn(&mut String) -> Result<()>) -> String {
        let mut text = SOURCE.to_owned();
        change(&mut text).unwrap();
        Vec::from_iter(items(&text).unwrap().iter().map(Item::name)).join(" ")
    }

    #[test]
    fn only_the_named_items_are_kept() {
        let left = left_by(|text| keep_items(text, &["Mark::X".into()]));
        assert_eq!(left, "Mark X tests helper first second");
    }

    #[test]
    fn an_item_that_the_source_has_lost_is_an_error() {
        assert!(keep_items(&mut SOURCE.to_owned(), &["Mark::Z".into()]).is_err());
    }

    #[test]
    fn only_the_named_tests_are_kept_with_their_helpers() {
        let left = left_by(|text| keep_tests(text, &["second"]));
        assert!(left.ends_with("later tests helper second"), "{left}");
    }

    #[test]
    fn a_module_with_no_test_left_goes_too() {
        assert!(left_by(|text| keep_tests(text, &[])).ends_with("later"));
    }
}
