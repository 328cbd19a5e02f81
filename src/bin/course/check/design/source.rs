//! Reads a learner's source, to tell what is in its core.

use syn::{Expr, ItemFn, Stmt};

use super::LIBRARY;
use crate::cut::items::{Kind, items};
use crate::files::Files;

/// The library's root, and every file that a `mod` leads to from there.
pub fn core_files(code: &Files) -> Vec<String> {
    let (mut found, mut waiting) = (Vec::new(), vec![(LIBRARY.to_owned(), "src".to_owned())]);
    while let Some((file, folder)) = waiting.pop() {
        let Some(text) = code.get(&file) else {
            continue;
        };
        for item in items(text).unwrap_or_default() {
            if matches!(item.kind, Kind::Declaration) {
                let stem = format!(
                    "{folder}/{}",
                    item.path.replace("r#", "").replace("::", "/")
                );
                waiting
                    .extend([".rs", "/mod.rs"].map(|end| (format!("{stem}{end}"), stem.clone())));
            }
        }
        found.push(file);
    }
    found
}

/// Whether a function only applies one operator to plain names, and so can hold no rule.
fn is_only_an_operator(function: &str) -> bool {
    let is_a_name = |side: &Expr| match side {
        Expr::Path(it) => (it.path.get_ident())
            .is_some_and(|name| name.to_string().starts_with(char::is_lowercase)),
        _ => false,
    };
    syn::parse_str::<ItemFn>(function).is_ok_and(|function| match &function.block.stmts[..] {
        [Stmt::Expr(Expr::Binary(it), None)] => is_a_name(&it.left) && is_a_name(&it.right),
        [Stmt::Expr(Expr::Unary(it), None)] => is_a_name(&it.expr),
        _ => false,
    })
}

/// Whether a function only applies an operator, or only hands out a value that its caller judges by.
pub fn holds_no_rule(function: &str) -> bool {
    let is_only_a_value = syn::parse_str::<ItemFn>(function).is_ok_and(|function| {
        let has_nothing_to_judge = function.sig.inputs.is_empty();
        has_nothing_to_judge
            || matches!(&function.block.stmts[..], [Stmt::Expr(result, None)] if is_a_value(result))
    });
    is_only_a_value || is_only_an_operator(function)
}

/// A number or a name, or a struct, tuple or array of nothing else.
fn is_a_value(expression: &Expr) -> bool {
    match expression {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Struct(it) => it.fields.iter().all(|field| is_a_value(&field.expr)),
        Expr::Tuple(it) => it.elems.iter().all(is_a_value),
        Expr::Array(it) => it.elems.iter().all(is_a_value),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("pub fn plus(a: u64, b: u64) -> u64 { a + b }", true)]
    #[case("pub fn not(a: bool) -> bool { !a }", true)]
    #[case("fn is_free(&self) -> bool { !self.is_lent }", false)]
    #[case("fn due(today: u64) -> u64 { today + 7 }", false)]
    #[case("fn due(today: u64) -> u64 { today + LOAN_DAYS }", false)]
    #[case("fn is_overdue(&self, today: u64) -> bool { today > self.due }", false)]
    fn an_operator_with_a_new_name_is_no_rule(#[case] function: &str, #[case] is_bare: bool) {
        assert_eq!(is_only_an_operator(function), is_bare);
    }

    #[test]
    fn the_core_is_what_the_library_leads_to() {
        let files = [
            ("src/lib.rs", "mod a { mod b; }"),
            ("src/a/b/mod.rs", "mod c;"),
            ("src/a/b/c.rs", ""),
            ("src/main.rs", "mod d;"),
            ("src/d.rs", ""),
        ];
        let files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        assert_eq!(
            core_files(&files),
            ["src/lib.rs", "src/a/b/mod.rs", "src/a/b/c.rs"]
        );
    }
}
