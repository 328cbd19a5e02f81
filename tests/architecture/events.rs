//! Finds where a file makes an `Event`. A pattern reads the same as a value, so this takes a parser.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ItemImpl, ItemMod, ItemType, Macro, Pat, Path, Token, Type, UsePath, UseRename};

/// The lines, outside the file's tests, on which an event is made or is given another name.
pub fn lines_that_build_an_event(source: &str) -> Vec<usize> {
    let mut finder = Finder(Vec::new());
    finder.visit_file(&syn::parse_file(source).unwrap());
    finder.0
}

struct Finder(Vec<usize>);

impl Finder {
    fn note(&mut self, place: &impl Spanned) {
        self.0.push(place.span().start().line);
    }

    /// For the body of a macro that is not plain Rust, where a pattern cannot be told from a value.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.visit_tokens(group.stream()),
                TokenTree::Ident(name) if is_an_event(&name) => self.note(&name),
                _ => {}
            }
        }
    }
}

fn is_an_event(name: &Ident) -> bool {
    name == "Event" || name == "OnlineEvent"
}

fn is_an_events_type(name: &Type) -> bool {
    let Type::Path(name) = name else {
        return false;
    };
    name.path
        .segments
        .last()
        .is_some_and(|last| is_an_event(&last.ident))
}

fn is_only_for_tests(module: &ItemMod) -> bool {
    let lists = module.attrs.iter().flat_map(|it| it.meta.require_list());
    lists
        .filter(|list| list.path.is_ident("cfg"))
        .any(|list| list.tokens.to_string() == "test")
}

fn arguments(body: ParseStream) -> syn::Result<Vec<Expr>> {
    Punctuated::<Expr, Token![,]>::parse_terminated(body).map(Vec::from_iter)
}

/// The parts of `matches!(value, pattern if guard)` that are not the pattern.
fn value_and_guard(body: ParseStream) -> syn::Result<Vec<Expr>> {
    let mut parts = vec![body.parse()?];
    body.parse::<Token![,]>()?;
    Pat::parse_multi_with_leading_vert(body)?;
    if body.parse::<Option<Token![if]>>()?.is_some() {
        parts.push(body.parse()?);
    }
    body.parse::<Option<Token![,]>>()?;
    Ok(parts)
}

impl Visit<'_> for Finder {
    /// `impl From<News> for Event` makes one as `Self`.
    fn visit_item_impl(&mut self, block: &ItemImpl) {
        let implements_from = block
            .trait_
            .as_ref()
            .is_some_and(|(path, _)| path.segments.iter().any(|it| it.ident == "From"));
        if implements_from && is_an_events_type(&block.self_ty) {
            self.note(&block.self_ty);
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_item_type(&mut self, alias: &ItemType) {
        if is_an_events_type(&alias.ty) {
            self.note(alias);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if is_only_for_tests(module) {
            return;
        }
        // A file called `tests.rs` is not searched, so it must be what its name says.
        if module.ident == "tests" && module.content.is_none() {
            self.note(module);
        }
        visit::visit_item_mod(self, module);
    }

    /// Matching on an event is what a presenter is for. Only a guard can make one.
    fn visit_pat(&mut self, pattern: &Pat) {
        if let Pat::Guard(guarded) = pattern {
            self.visit_expr(&guarded.guard);
        }
    }

    fn visit_path(&mut self, path: &Path) {
        let mut owners = path.segments.iter().rev().skip(1);
        if owners.next().is_some_and(|owner| is_an_event(&owner.ident)) {
            self.note(path);
        }
        visit::visit_path(self, path);
    }

    /// `use Event::Moved` would hide a later `Moved { .. }`.
    fn visit_use_path(&mut self, path: &UsePath) {
        if is_an_event(&path.ident) {
            self.note(path);
        }
        // The terminal's crate has an `Event` of its own.
        if path.ident != "crossterm" {
            visit::visit_use_path(self, path);
        }
    }

    fn visit_use_rename(&mut self, rename: &UseRename) {
        if is_an_event(&rename.ident) {
            self.note(rename);
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        let values = if call.path.is_ident("matches") {
            call.parse_body_with(value_and_guard)
        } else {
            call.parse_body_with(arguments)
        };
        match values {
            Ok(values) => values.iter().for_each(|it| self.visit_expr(it)),
            Err(_) => self.visit_tokens(call.tokens.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_struct("fn f() { tell(Event::Started { players, game }) }", 1)]
    #[case::a_call("fn f() { boundaries::Event::Rejected(why); }", 1)]
    #[case::an_online_one("fn f() { tell(OnlineEvent::Waiting(None)) }", 1)]
    #[case::as_a_function("fn f() { refusal.map(Event::Rejected); }", 1)]
    #[case::in_a_macro("fn f() { vec![Event::NowhereToSave]; }", 1)]
    #[case::an_imported_variant("use crate::boundaries::Event::Rejected;", 1)]
    #[case::another_name("use crate::boundaries::{Event as News};", 1)]
    #[case::in_any_macro("fn f() { vec![Event::NowhereToSave; 2]; }", 1)]
    #[case::by_conversion("impl From<News> for Event {}", 1)]
    #[case::an_alias("type News = Event;", 1)]
    #[case::in_a_guard("fn f() { match a { _ if tell(Event::NowhereToSave) => {} } }", 1)]
    #[case::as_what_is_matched("fn f() { matches!(tell(Event::NowhereToSave), Ok(())); }", 1)]
    #[case::in_a_macros_guard("fn f() { matches!(a, _ if tell(Event::NowhereToSave)); }", 1)]
    #[case::only_called_a_test("mod tests { fn f() { Event::NowhereToSave; } }", 1)]
    #[case::a_file_only_called_a_test("mod tests;", 1)]
    #[case::a_pattern("fn f(event: Event) { if let Event::Undone(game) = event {} }", 0)]
    #[case::a_pattern_in_a_macro("fn f() { matches!(event, Event::Undone(_)); }", 0)]
    #[case::a_test("#[cfg(test)] mod tests { fn f() { Event::NowhereToSave; } }", 0)]
    fn making_an_event_is_found_and_reading_one_is_not(#[case] source: &str, #[case] found: usize) {
        assert_eq!(lines_that_build_an_event(source).len(), found);
    }
}
