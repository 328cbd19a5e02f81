//! Finds what a source file mentions. It reads tokens, so it sees into macros and past comments.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub enum Mention {
    /// A path, with `self` and `super` resolved, so that it starts at `crate` or at a crate's name.
    Path(Vec<String>),
    ExternCrate(String),
    FeatureGate,
    /// `#[doc(hidden)]`.
    Hidden,
}

/// Everything that the source of this module mentions, each with its line.
pub fn mentions(source: &str, module: &[String]) -> Vec<(usize, Mention)> {
    let mut found = Vec::new();
    scan(source.parse().unwrap(), module, None, &mut found);
    found
}

/// `prefix` is given inside the braces of `use a::{b, c}`, where each path goes on from `a`.
fn scan(
    tokens: TokenStream,
    module: &[String],
    prefix: Option<&[String]>,
    found: &mut Vec<(usize, Mention)>,
) {
    let tokens = Vec::from_iter(tokens);
    let words = Vec::from_iter(tokens.iter().map(word));
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let (line, before) = (token.span().start().line, &words[..at]);
        match (token, &words[at..]) {
            (TokenTree::Group(group), _) => match before {
                [.., "mod", name] => scan(
                    group.stream(),
                    &[module, &[name.to_string()]].concat(),
                    None,
                    found,
                ),
                [.., "doc"] if group.to_string().contains("hidden") => {
                    found.push((line, Mention::Hidden))
                }
                [.., "use"] => scan(group.stream(), module, Some(&[]), found),
                _ => scan(group.stream(), module, None, found),
            },
            (_, ["extern", "crate", name, ..]) => {
                found.push((line, Mention::ExternCrate(name.to_string())))
            }
            (_, ["feature", "=", ..]) => found.push((line, Mention::FeatureGate)),
            // A keyword before `::rand` is no part of the path, and an alias is not a path.
            (_, ["use" | "as" | "impl" | "dyn" | "for" | "return", ..]) => {}
            (_, [_] | [_, "," | ";", ..]) if before.ends_with(&["as"]) => {}
            (TokenTree::Ident(_), [first, ..]) => {
                let imported = prefix.is_some() || before.ends_with(&["use"]);
                let mut path = [prefix.unwrap_or_default(), &[first.to_string()]].concat();
                while let ([":", ":", next, ..], Some(TokenTree::Ident(_))) =
                    (&words[at + 1..], tokens.get(at + 3))
                {
                    path.push(next.to_string());
                    at += 3;
                }
                match (&words[at + 1..], tokens.get(at + 3)) {
                    ([":", ":", ..], Some(TokenTree::Group(list)))
                        if list.delimiter() == Delimiter::Brace =>
                    {
                        scan(list.stream(), module, Some(&path), found);
                        at += 3;
                    }
                    _ if imported || path.len() > 1 => {
                        found.push((line, Mention::Path(resolve(&path, module))))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        at += 1;
    }
}

fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        other => other.to_string(),
    }
}

fn resolve(path: &[String], module: &[String]) -> Vec<String> {
    let relative = ["self", "super"].contains(&path[0].as_str());
    let mut resolved = if relative {
        module.to_vec()
    } else {
        Vec::new()
    };
    for segment in path {
        match segment.as_str() {
            "self" => {}
            "super" => drop(resolved.pop()),
            _ => resolved.push(segment.clone()),
        }
    }
    resolved
}
