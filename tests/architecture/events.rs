//! Finds where a file makes an `Event`. A pattern reads the same as a value, so this takes a parser.

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, Macro, Pat, Path, Token, UsePath, UseRename};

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
}

impl Visit<'_> for Finder {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    /// Matching on an event is what a presenter is for.
    fn visit_pat(&mut self, _: &Pat) {}

    fn visit_path(&mut self, path: &Path) {
        let mut owners = path.segments.iter().rev().skip(1);
        if owners.next().is_some_and(|owner| owner.ident == "Event") {
            self.note(path);
        }
        visit::visit_path(self, path);
    }

    /// `use Event::Moved` would hide a later `Moved { .. }`.
    fn visit_use_path(&mut self, path: &UsePath) {
        if path.ident == "Event" {
            self.note(path);
        }
        // The terminal's crate has an `Event` of its own.
        if path.ident != "crossterm" {
            visit::visit_use_path(self, path);
        }
    }

    fn visit_use_rename(&mut self, rename: &UseRename) {
        if rename.ident == "Event" {
            self.note(rename);
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        if call.path.is_ident("matches") {
            return;
        }
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in &arguments.unwrap_or_default() {
            self.visit_expr(argument);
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
    #[case::as_a_function("fn f() { refusal.map(Event::Rejected); }", 1)]
    #[case::in_a_macro("fn f() { vec![Event::NowhereToSave]; }", 1)]
    #[case::an_imported_variant("use crate::boundaries::Event::Rejected;", 1)]
    #[case::another_name("use crate::boundaries::{Event as News};", 1)]
    #[case::a_pattern("fn f(event: Event) { if let Event::Undone(game) = event {} }", 0)]
    #[case::a_pattern_in_a_macro("fn f() { matches!(event, Event::Undone(_)); }", 0)]
    #[case::a_test("mod tests { fn f() { Event::NowhereToSave; } }", 0)]
    fn making_an_event_is_found_and_reading_one_is_not(#[case] source: &str, #[case] found: usize) {
        assert_eq!(lines_that_build_an_event(source).len(), found);
    }
}
