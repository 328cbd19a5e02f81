//! The text that a listing's `FILE`, `FILE#ITEM` or `FILE#FIRST ... LAST` stands for.

use anyhow::{Context, Result};

use crate::cut::items::find;
use crate::cut::text::excerpt;

pub fn at(place: &str, read: impl FnOnce(&str) -> Result<String>) -> Result<String> {
    let Some((file, item)) = place.split_once('#') else {
        return read(place);
    };
    let text = read(file)?;
    if let Some((first, last)) = item.split_once(" ... ") {
        return lines_between(&text, first, last).with_context(|| format!("no lines run {item:?}"));
    }
    if file.ends_with(".rs") {
        return Ok(excerpt(&text, &find(&text, item)?));
    }
    // Other files have no items, so a paragraph is named by some of its words.
    let paragraph = text.split("\n\n").find(|it| it.contains(item));
    let paragraph = paragraph.with_context(|| format!("no paragraph has {item:?}"))?;
    Ok(format!("{}\n", paragraph.trim_end()))
}

/// From the line that has the first words to the next line that has the last, moved to the margin.
fn lines_between(text: &str, first: &str, last: &str) -> Option<String> {
    let lines = Vec::from_iter(text.lines().skip_while(|line| !line.contains(first)));
    let end = lines.iter().position(|line| line.contains(last))?;
    let margin = lines[0].strip_suffix(lines[0].trim_start())?;
    let at_the_margin = |line: &&str| format!("{}\n", line.strip_prefix(margin).unwrap_or(line));
    Some(lines[..=end].iter().map(at_the_margin).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn part_of_a_function_is_named_by_its_first_and_last_words() {
        let text = "fn main() {\n    one();\n    if two {\n        three();\n    }\n}\n";
        let listing = at("a.rs#if two ... }", |_| Ok(text.to_owned()));
        assert_eq!(listing.unwrap(), "if two {\n    three();\n}\n");
    }
}
