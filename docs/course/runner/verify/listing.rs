//! The text that a listing's `FILE` or `FILE#ITEM` stands for.

use anyhow::{Context, Result};

use crate::cut::items::find;
use crate::cut::text::excerpt;

pub fn at(place: &str, read: impl FnOnce(&str) -> Result<String>) -> Result<String> {
    let Some((file, item)) = place.split_once('#') else {
        return read(place);
    };
    let text = read(file)?;
    if file.ends_with(".rs") {
        return Ok(excerpt(&text, &find(&text, item)?));
    }
    // Other files have no items, so a paragraph is named by some of its words.
    let paragraph = text.split("\n\n").find(|it| it.contains(item));
    let paragraph = paragraph.with_context(|| format!("no paragraph has {item:?}"))?;
    Ok(format!("{}\n", paragraph.trim_end()))
}
