//! Drops each `mod` and `use` that is of no use yet, so that no manifest has to list them.

use std::cell::Cell;
use std::collections::BTreeSet;

use anyhow::Result;
use syn::spanned::Spanned;
use syn::{Ident, UseTree};

use super::items::{Kind, items};
use super::text::{remove, remove_lines};
use crate::files::Files;

const ALWAYS_THERE: [&str; 3] = ["alloc", "core", "std"];
const THIS_CRATE: [&str; 4] = ["crate", "self", "super", "tictactoe"];

/// Drops those that name something which is not there.
pub fn drop_unknown(files: &mut Files, crates: &[String]) -> Result<()> {
    let paths = BTreeSet::from_iter(files.keys().cloned());
    let mut known = Known {
        crates: crates.iter().map(|name| name.replace('-', "_")).collect(),
        names: THIS_CRATE.map(String::from).into(),
    };
    known.crates.extend(ALWAYS_THERE.map(String::from));
    for (path, text) in super::rust_files(files) {
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let exists = |module: &str| {
            let stem = format!("{folder}/{}", module.trim_start_matches("r#"));
            paths.contains(&format!("{stem}.rs")) || paths.contains(&format!("{stem}/mod.rs"))
        };
        remove(text, |item, _| {
            matches!(item.kind, Kind::Declaration) && !exists(item.name())
        })?;
        let names = items(text)?.into_iter().map(|item| item.path);
        known.names.extend(names);
    }
    for (_, text) in super::rust_files(files) {
        prune(text, |root, parent, name| {
            known.crates.contains(root) || known.has(parent, name)
        })?;
    }
    Ok(())
}

/// Keeps the imported names that are wanted. The test is given the first, the last but one and the
/// last word of a path. For `a::*`, `a` counts as the last.
pub fn prune(text: &mut String, is_wanted: impl Fn(&str, &str, &str) -> bool) -> Result<()> {
    for item in items(text)?.iter().rev() {
        let Kind::Import(import) = &item.kind else {
            continue;
        };
        let range = import.tree.span().byte_range();
        let root = text[range.clone()].split("::").next().unwrap_or_default();
        let has_changed = Cell::new(false);
        let left = what_is_left("", &import.tree, &|parent, name| {
            let is_kept = is_wanted(root, parent, name);
            has_changed.set(has_changed.get() || !is_kept);
            is_kept
        });
        match left {
            Some(tree) if has_changed.get() => text.replace_range(range, &tree),
            Some(_) => {}
            None => remove_lines(text, &item.range),
        }
    }
    Ok(())
}

fn what_is_left(
    parent: &str,
    tree: &UseTree,
    is_wanted: &dyn Fn(&str, &str) -> bool,
) -> Option<String> {
    let wanted = |ident: &Ident| Some(ident.to_string()).filter(|name| is_wanted(parent, name));
    match tree {
        UseTree::Path(path) => {
            let rest = what_is_left(&path.ident.to_string(), &path.tree, is_wanted)?;
            if rest == "self" {
                return Some(path.ident.to_string());
            }
            Some(format!("{}::{rest}", path.ident))
        }
        UseTree::Name(name) => wanted(&name.ident),
        UseTree::Rename(it) => Some(format!("{} as {}", wanted(&it.ident)?, it.rename)),
        UseTree::Glob(_) => is_wanted("", parent).then(|| "*".to_owned()),
        UseTree::Group(group) => {
            let trees = group.items.iter();
            let left = Vec::from_iter(trees.filter_map(|it| what_is_left(parent, it, is_wanted)));
            match left.as_slice() {
                [] => None,
                [only] => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
    }
}

struct Known {
    crates: BTreeSet<String>,
    names: BTreeSet<String>,
}

impl Known {
    /// Whether some file has an item of this name, or the parent is an enum with such a variant.
    fn has(&self, parent: &str, name: &str) -> bool {
        // `mockall` makes a `MockPresenter` wherever there is a `Presenter`.
        let name = name.strip_prefix("Mock").unwrap_or(name);
        self.names.contains(name) || self.names.contains(&format!("{parent}::{name}"))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_module_that_is_there("mod mark;\n", "mod mark;\n")]
    #[case::a_module_that_is_not("#[cfg(test)]\nmod game;\n", "")]
    #[case::its_export("pub use game::Game;\n", "")]
    #[case::part_of_a_list(
        "use super::{Game, Mark, MockMark};\n",
        "use super::{Mark, MockMark};\n"
    )]
    #[case::a_variant("use super::Mark::X;\n", "use super::Mark::X;\n")]
    #[case::a_namesake_of_a_variant("use super::X;\n", "")]
    #[case::a_crate_of_the_lesson("use rstest::rstest;\n", "use rstest::rstest;\n")]
    #[case::another_crate("use proptest::prelude::*;\n", "")]
    fn only_what_the_lesson_has_is_named(#[case] before: &str, #[case] after: &str) {
        let mut files = Files::from([
            ("src/lib.rs".into(), before.into()),
            ("src/mark.rs".into(), "enum Mark { X }".into()),
        ]);
        drop_unknown(&mut files, &["rstest".into()]).unwrap();
        assert_eq!(files["src/lib.rs"], after);
    }
}
