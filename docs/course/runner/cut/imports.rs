//! Drops each `mod` and `use` that names something which a lesson has left behind.
//!
//! This is what lets the source grow without a change to the manifests.

use std::collections::BTreeSet;

use anyhow::Result;
use syn::UseTree;
use syn::spanned::Spanned;

use super::items::{Kind, items};
use super::text::{remove, remove_lines};
use crate::files::Files;

const ALWAYS_THERE: [&str; 3] = ["alloc", "core", "std"];
const THIS_CRATE: [&str; 4] = ["crate", "self", "super", "tictactoe"];

pub fn prune(files: &mut Files, crates: &[String]) -> Result<()> {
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
        let names = items(text)?.into_iter().map(|item| item.name().to_owned());
        known.names.extend(names);
    }
    super::rust_files(files).try_for_each(|(_, text)| known.prune(text))
}

struct Known {
    crates: BTreeSet<String>,
    names: BTreeSet<String>,
}

impl Known {
    fn prune(&self, text: &mut String) -> Result<()> {
        for item in items(text)?.iter().rev() {
            let Kind::Import(import) = &item.kind else {
                continue;
            };
            let range = import.tree.span().byte_range();
            let root = text[range.clone()].split("::").next().unwrap_or_default();
            if self.crates.contains(root) {
                continue;
            }
            match self.what_is_left(&import.tree) {
                Some(tree) => text.replace_range(range, &tree),
                None => remove_lines(text, &item.range),
            }
        }
        Ok(())
    }

    fn what_is_left(&self, tree: &UseTree) -> Option<String> {
        match tree {
            UseTree::Path(path) => {
                let rest = self.what_is_left(&path.tree)?;
                Some(format!("{}::{rest}", self.name(&path.ident)?))
            }
            UseTree::Name(name) => self.name(&name.ident),
            UseTree::Rename(it) => Some(format!("{} as {}", self.name(&it.ident)?, it.rename)),
            UseTree::Glob(_) => Some("*".to_owned()),
            UseTree::Group(group) => {
                let left = group.items.iter().filter_map(|it| self.what_is_left(it));
                let left = Vec::from_iter(left);
                (!left.is_empty()).then(|| format!("{{{}}}", left.join(", ")))
            }
        }
    }

    fn name(&self, ident: &syn::Ident) -> Option<String> {
        let name = ident.to_string();
        // `mockall` makes a `MockPresenter` wherever there is a `Presenter`.
        let source = name.strip_prefix("Mock").unwrap_or(&name);
        self.names.contains(source).then_some(name)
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
    #[case::a_crate_of_the_lesson("use rstest::rstest;\n", "use rstest::rstest;\n")]
    #[case::another_crate("use proptest::prelude::*;\n", "")]
    fn only_what_the_lesson_has_is_named(#[case] before: &str, #[case] after: &str) {
        let mut files = Files::from([
            ("src/lib.rs".into(), before.into()),
            ("src/mark.rs".into(), "struct Mark;".into()),
        ]);
        prune(&mut files, &["rstest".into()]).unwrap();
        assert_eq!(files["src/lib.rs"], after);
    }
}
