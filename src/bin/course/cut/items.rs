//! Finds the items of a Rust file by path, such as `Position::at` or `tests::a_draw`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use syn::spanned::Spanned;
use syn::token::Brace;
use syn::{Attribute, Ident, ImplItem, ItemImpl, ItemUse, Type};

thread_local! {
    /// The items of each text that has been parsed. Parsing is slow, and most files are the same
    /// from one step to the next.
    static CACHE: RefCell<HashMap<String, Vec<Item>>> = RefCell::default();
}

#[derive(Clone)]
pub struct Item {
    /// An import has no name, so its path is that of its module and a final `::`.
    pub path: String,
    pub kind: Kind,
    /// Where it is in the text, with its attributes and doc comment.
    pub range: Range<usize>,
    /// Where the braces of a function or module are.
    pub braces: Option<Range<usize>>,
}

#[derive(Clone)]
pub enum Kind {
    Test,
    Impl,
    /// `mod name;`
    Declaration,
    Import(Rc<ItemUse>),
    Other,
}

impl Item {
    pub fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or_default()
    }

    /// Whether this is the item at `path`, or lies within it.
    pub fn is_under(&self, path: &str) -> bool {
        is_under(&self.path, path)
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.range.start < other.range.start && other.range.end <= self.range.end
    }
}

pub fn is_under(path: &str, ancestor: &str) -> bool {
    let rest = path.strip_prefix(ancestor);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Every item, in the order of the text, each before those that it contains.
pub fn items(text: &str) -> Result<Vec<Item>> {
    if let Some(items) = CACHE.with_borrow(|cache| cache.get(text).cloned()) {
        return Ok(items);
    }
    let mut found = Found::default();
    found.module("", syn::parse_file(text).context("this is not Rust")?.items);
    CACHE.with_borrow_mut(|cache| cache.insert(text.to_owned(), found.0.clone()));
    Ok(found.0)
}

/// The item whose path ends in this one.
pub fn find(text: &str, path: &str) -> Result<Item> {
    let ending = format!("::{path}");
    let mut all = items(text)?;
    all.retain(|item| item.path == path || item.path.ends_with(&ending));
    // A type comes before its `impl` blocks, and a function before a method of the same name.
    let best = all
        .into_iter()
        .min_by_key(|item| (matches!(item.kind, Kind::Impl), item.path.len()));
    best.with_context(|| format!("there is no item `{path}`"))
}

#[derive(Default)]
struct Found(Vec<Item>);

impl Found {
    fn add(&mut self, path: String, kind: Kind, node: &impl Spanned, braces: Option<&Brace>) {
        self.0.push(Item {
            path,
            kind,
            range: node.span().byte_range(),
            braces: braces.map(|braces| braces.span.join().byte_range()),
        });
    }

    fn module(&mut self, prefix: &str, items: Vec<syn::Item>) {
        let path = |name: &Ident| format!("{prefix}{name}");
        for item in items {
            match item {
                syn::Item::Fn(it) => {
                    let is_test = it.attrs.iter().any(marks_a_test);
                    let kind = if is_test { Kind::Test } else { Kind::Other };
                    self.add(path(&it.sig.ident), kind, &it, Some(&it.block.brace_token));
                }
                syn::Item::Mod(it) => match &it.content {
                    None => self.add(path(&it.ident), Kind::Declaration, &it, None),
                    Some((braces, _)) => {
                        self.add(path(&it.ident), Kind::Other, &it, Some(braces));
                        let inner = it.content.map(|(_, items)| items).unwrap_or_default();
                        self.module(&(path(&it.ident) + "::"), inner);
                    }
                },
                syn::Item::Enum(it) => {
                    self.add(path(&it.ident), Kind::Other, &it, None);
                    for variant in &it.variants {
                        let path = format!("{}::{}", path(&it.ident), variant.ident);
                        self.add(path, Kind::Other, variant, None);
                    }
                }
                syn::Item::Macro(it) if it.mac.path.is_ident("proptest") => {
                    let name = first_function(it.mac.tokens.clone());
                    self.add(format!("{prefix}{name}"), Kind::Test, &it, None);
                }
                syn::Item::Use(it) => {
                    let range = it.span();
                    self.add(prefix.to_owned(), Kind::Import(it.into()), &range, None);
                }
                syn::Item::Impl(it) => self.implementation(prefix, &it),
                syn::Item::Const(it) => self.add(path(&it.ident), Kind::Other, &it, None),
                syn::Item::Static(it) => self.add(path(&it.ident), Kind::Other, &it, None),
                syn::Item::Struct(it) => self.add(path(&it.ident), Kind::Other, &it, None),
                syn::Item::Trait(it) => self.add(path(&it.ident), Kind::Other, &it, None),
                syn::Item::Type(it) => self.add(path(&it.ident), Kind::Other, &it, None),
                _ => {}
            }
        }
    }

    fn implementation(&mut self, prefix: &str, block: &ItemImpl) {
        let Type::Path(owner) = &*block.self_ty else {
            return;
        };
        let Some(owner) = owner.path.segments.last() else {
            return;
        };
        let owner = format!("{prefix}{}", owner.ident);
        self.add(owner.clone(), Kind::Impl, block, None);
        for member in &block.items {
            let (name, braces) = match member {
                ImplItem::Fn(it) => (&it.sig.ident, Some(&it.block.brace_token)),
                ImplItem::Const(it) => (&it.ident, None),
                ImplItem::Type(it) => (&it.ident, None),
                _ => continue,
            };
            self.add(format!("{owner}::{name}"), Kind::Other, member, braces);
        }
    }
}

fn marks_a_test(attribute: &Attribute) -> bool {
    let last = attribute.path().segments.last();
    last.is_some_and(|last| last.ident == "test" || last.ident == "rstest")
}

/// A `proptest!` block is not Rust, so it counts as one test, named after its first.
fn first_function(tokens: TokenStream) -> String {
    let words = tokens.into_iter().map(|token| token.to_string());
    let name = words.skip_while(|word| word != "fn").nth(1);
    name.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const SOURCE: &str = "
        /// ╳ or ◯.
        enum Mark { X, O }
        impl Mark { fn other(self) {} }
        mod tests { proptest! { #[test] fn any_mark(mark in marks()) {} } }";

    #[rstest]
    #[case("Mark", "/// ╳ or ◯.\n        enum Mark { X, O }")]
    #[case("Mark::O", "O")]
    #[case("Mark::other", "fn other(self) {}")]
    #[case("any_mark", "proptest! { #[test] fn any_mark(mark in marks()) {} }")]
    fn an_item_is_found_by_its_path(#[case] path: &str, #[case] text: &str) {
        assert_eq!(&SOURCE[find(SOURCE, path).unwrap().range], text);
    }

    #[test]
    fn part_of_a_name_finds_nothing() {
        assert!(find(SOURCE, "mark").is_err());
    }
}
