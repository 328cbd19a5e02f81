//! Checks that a lesson's own point was taken.

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};

use super::{Checker, Outcome, Problem};
use crate::cut::items::find;
use crate::cut::text::{remove, set_body};
use crate::lesson::{Condition, Demand};

impl Checker<'_> {
    pub fn demands(&mut self) -> Result<Option<Problem>> {
        for demand in &self.lesson.demands {
            if !self.meets(demand)? {
                return Ok(Some(Problem::Unmet(demand.says.clone())));
            }
        }
        Ok(None)
    }

    fn meets(&mut self, demand: &Demand) -> Result<bool> {
        let mut text = self.theirs.get(&demand.file).cloned().unwrap_or_default();
        Ok(match &demand.that {
            Condition::Private(name) => has_only_private_fields(&text, name).unwrap_or(false),
            Condition::Lacks(names) => {
                remove(&mut text, |item, _| item.path == "tests")?;
                !mentions(text.parse().unwrap_or_default(), names)
            }
            Condition::Needed {
                function,
                body,
                step,
            } => {
                let step = self.lesson.steps.get(step.wrapping_sub(1));
                let step = step.context("a demand names a step that its lesson does not have")?;
                if set_body(&mut text, function, body).is_err() {
                    return Ok(false);
                }
                let mut code = self.theirs.clone();
                code.insert(demand.file.clone(), text);
                let outcome = self.bench.step(&code, step)?;
                !matches!(outcome, Outcome::Passed | Outcome::DoesNotCompile(_))
            }
        })
    }
}

fn has_only_private_fields(text: &str, name: &str) -> Option<bool> {
    let item: syn::ItemStruct = syn::parse_str(&text[find(text, name).ok()?.range]).ok()?;
    let mut fields = item.fields.iter();
    Some(fields.all(|field| matches!(field.vis, syn::Visibility::Inherited)))
}

pub fn mentions(tokens: TokenStream, names: &[String]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => mentions(group.stream(), names),
        TokenTree::Ident(word) => names.iter().any(|name| word == name),
        _ => false,
    })
}
