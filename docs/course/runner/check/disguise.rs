//! Changes the right code in ways that no player could notice. A test that notices them holds the
//! code's text and not its behaviour, so it would fail on any planted bug without testing for it.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Ident, Item};

use crate::files::Files;

/// Gives each file a new comment, and each type that derives `Debug` another text.
pub fn disguise(code: &mut Files) {
    let is_source = |name: &str| name.starts_with("src/") && name.ends_with(".rs");
    for (_, text) in code.iter_mut().filter(|(name, _)| is_source(name)) {
        let items = syn::parse_file(text).map_or(Vec::new(), |file| file.items);
        let types = Vec::from_iter(items.iter().filter_map(|item| derives_debug(item, text)));
        for (name, derive) in types.into_iter().rev() {
            let others = text[derive.clone()]
                .replace("Debug,", "")
                .replace("Debug", "");
            text.replace_range(derive, &others);
            *text += &format!(
                "\nimpl core::fmt::Debug for {name} {{\n\
                 fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {{ f.write_str(\"_\") }}\n\
                 }}\n"
            );
        }
        *text += "\n// A comment changes nothing.\n";
    }
}

/// The name of a plain type, and the place of the attribute that derives `Debug` for it.
fn derives_debug<'a>(item: &'a Item, text: &str) -> Option<(&'a Ident, Range<usize>)> {
    let (name, attributes, generics) = match item {
        Item::Enum(it) => (&it.ident, &it.attrs, &it.generics),
        Item::Struct(it) => (&it.ident, &it.attrs, &it.generics),
        _ => return None,
    };
    if !generics.params.is_empty() || attributes.iter().any(|it| it.path().is_ident("cfg")) {
        return None;
    }
    let derives = attributes.iter().filter(|it| it.path().is_ident("derive"));
    let mut places = derives.map(|it| it.span().byte_range());
    Some((name, places.find(|it| text[it.clone()].contains("Debug"))?))
}
