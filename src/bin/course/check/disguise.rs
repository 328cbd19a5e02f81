//! Changes the right code in ways that no player could notice. A test that notices them holds the
//! code's text and not its behaviour, so it would fail on any planted bug without testing for it.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Fields, Ident, Item};

use crate::files::Files;

/// Gives each file a new comment, and each type that derives `Debug` another text.
pub fn disguise(code: &mut Files) {
    let is_source = |name: &str| name.starts_with("src/") && name.ends_with(".rs");
    for (_, text) in code.iter_mut().filter(|(name, _)| is_source(name)) {
        let items = syn::parse_file(text).map_or(Vec::new(), |file| file.items);
        let types = Vec::from_iter(items.iter().filter_map(|item| other_debug(item, text)));
        for (derive, implementation) in types.into_iter().rev() {
            let others = text[derive.clone()].replace("Debug,", "");
            text.replace_range(derive, &others.replace("Debug", ""));
            *text += &implementation;
        }
        *text += "\n// A comment changes nothing.\n";
    }
}

/// The place of the attribute that derives `Debug` for a plain type, and what can stand in for it.
fn other_debug(item: &Item, text: &str) -> Option<(Range<usize>, String)> {
    let (name, attributes, generics, arms) = match item {
        Item::Enum(it) => {
            let variants = it.variants.iter();
            let arms = variants.map(|variant| arm("Self::", &variant.ident, &variant.fields));
            (&it.ident, &it.attrs, &it.generics, arms.collect())
        }
        Item::Struct(it) => {
            let arm = arm("", &it.ident, &it.fields);
            (&it.ident, &it.attrs, &it.generics, arm)
        }
        _ => return None,
    };
    if !generics.params.is_empty() || text[item.span().byte_range()].contains("#[cfg(") {
        return None;
    }
    let derives = attributes.iter().filter(|it| it.path().is_ident("derive"));
    let mut places = derives.map(|it| it.span().byte_range());
    let implementation = format!(
        "\nimpl core::fmt::Debug for {name} {{\n\
         fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {{ match *self {{\n{arms}}} }}\n\
         }}\n"
    );
    Some((
        places.find(|it| text[it.clone()].contains("Debug"))?,
        implementation,
    ))
}

/// It still shows every field, since a sound test may compare the texts of two values.
fn arm(owner: &str, name: &Ident, fields: &Fields) -> String {
    let (mut pattern, mut shown) = (String::new(), String::new());
    for (index, field) in fields.iter().enumerate() {
        let member = field.ident.as_ref();
        let member = member.map_or(index.to_string(), ToString::to_string);
        pattern += &format!("{member}: ref field_{index}, ");
        shown += &format!(" {{field_{index}:?}}");
    }
    format!("{owner}{name} {{ {pattern}}} => write!(f, \"<{name}{shown}>\"),\n")
}
