//! A learner's tests must compile beside the right code, so a page has to give the exact form of
//! each variant that those tests call for and the learner declares.

use anyhow::{Result, ensure};
use syn::{Fields, Variant};

use crate::cut::items::{find, items};
use crate::cut::yours::MODULE;
use crate::files::Files;

pub fn demand_forms(page: &str, start: &Files, solution: &Files) -> Result<()> {
    let tests = solution.values();
    let tests = String::from_iter(tests.filter_map(|it| it.get(find(it, MODULE).ok()?.range)));
    let page = Vec::from_iter(page.split_whitespace()).join(" ");
    for (file, text) in solution {
        let given = start.get(file).map_or("", String::as_str);
        if given == text {
            continue;
        }
        for item in items(text).unwrap_or_default() {
            let path = &item.path;
            if path.contains("::")
                && tests.contains(path)
                && let Ok(variant) = syn::parse_str::<Variant>(&text[item.range])
                && find(given, path).is_err()
            {
                let form = form_of(path, &variant);
                ensure!(
                    page.contains(&form),
                    "the model tests need `{form}`, and the page does not give that form"
                );
            }
        }
    }
    Ok(())
}

fn form_of(path: &str, variant: &Variant) -> String {
    match &variant.fields {
        Fields::Unit => path.to_owned(),
        Fields::Unnamed(_) => format!("{path}("),
        Fields::Named(fields) => {
            let names = fields.named.iter().flat_map(|it| &it.ident);
            let names = Vec::from_iter(names.map(ToString::to_string));
            format!("{path} {{ {} }}", names.join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("Helped(Question)", "`Event::Helped`, which holds the question", false)]
    #[case("Helped(Question)", "`Event::Helped(question)`", true)]
    #[case("Helped { who: A, why: B }", "`Event::Helped { who }`", false)]
    #[case("Helped { who: A, why: B }", "`Event::Helped { who,\nwhy }`", true)]
    fn a_page_gives_the_form(#[case] variant: &str, #[case] page: &str, #[case] is_given: bool) {
        let one = |text: String| Files::from([("a.rs".into(), text)]);
        let tests = "mod yours { fn a() { Event::Helped; Event::Asked; } }";
        let start = one("enum Event { Asked }".into());
        let solution = one(format!("enum Event {{ Asked, {variant} }} {tests}"));
        assert_eq!(demand_forms(page, &start, &solution).is_ok(), is_given);
    }
}
