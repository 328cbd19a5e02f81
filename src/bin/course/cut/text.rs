//! Changes a file's text in place, so that its comments and layout survive.

use std::ops::Range;

use anyhow::{Context, Result};

use super::items::{Item, find, items};

/// Removes the items that are unwanted. The test is given every item of the file as well.
pub fn remove(text: &mut String, unwanted: impl Fn(&Item, &[Item]) -> bool) -> Result<()> {
    let all = items(text)?;
    let doomed = Vec::from_iter(all.iter().filter(|item| unwanted(item, &all)));
    for item in doomed.iter().rev() {
        if !doomed.iter().any(|outer| outer.contains(item)) {
            remove_lines(text, &item.range);
        }
    }
    Ok(())
}

/// Removes an item. A type takes its `impl` blocks with it.
pub fn remove_named(text: &mut String, name: &str) -> Result<()> {
    let path = find(text, name)?.path;
    remove(text, |item, _| item.path == path)
}

/// Removes whole lines, and the blank line that would be left over.
pub fn remove_lines(text: &mut String, range: &Range<usize>) {
    let Range { mut start, mut end } = lines_of(text, range);
    let (above, below) = (&text[..start], &text[end..]);
    let follows_a_gap = above.ends_with("\n\n");
    if below.starts_with('\n') && (follows_a_gap || above.ends_with("{\n") || above.is_empty()) {
        end += 1;
    } else if follows_a_gap && (below.is_empty() || below.trim_start().starts_with('}')) {
        start -= 1;
    }
    text.replace_range(start..end, "");
}

pub fn set_body(text: &mut String, function: &str, body: &str) -> Result<()> {
    let item = find(text, function)?;
    let braces = item.braces.context("only a function has a body")?;
    let margin = margin_at(text, item.range.start).to_owned();
    let body = indent(body, &format!("{margin}    "));
    text.replace_range(braces, &format!("{{\n{body}{margin}}}"));
    Ok(())
}

/// An item's lines, moved to the left margin.
pub fn excerpt(text: &str, item: &Item) -> String {
    let margin = margin_at(text, item.range.start);
    let lines = text[lines_of(text, &item.range)].split_inclusive('\n');
    String::from_iter(lines.map(|line| line.strip_prefix(margin).unwrap_or(line)))
}

pub fn indent(text: &str, margin: &str) -> String {
    let line = |line: &str| format!("{margin}{line}").trim_end().to_owned() + "\n";
    text.lines().map(line).collect()
}

fn margin_at(text: &str, at: usize) -> &str {
    let line = &text[start_of_line(text, at)..];
    &line[..line.len() - line.trim_start().len()]
}

/// The whole lines of a range, with the comment above them.
fn lines_of(text: &str, range: &Range<usize>) -> Range<usize> {
    let mut start = start_of_line(text, range.start);
    while let Some(above) = start.checked_sub(1).map(|end| start_of_line(text, end))
        && text[above..start].trim_start().starts_with("// ")
    {
        start = above;
    }
    let newline = text[range.end..].find('\n');
    start..newline.map_or(text.len(), |newline| range.end + newline + 1)
}

fn start_of_line(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The number of the line that this byte is on, counted from 1.
pub fn line_of(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str =
        "impl A {\n    // Why.\n    fn a() {\n        1\n    }\n\n    fn b() {}\n}\n";

    #[test]
    fn a_removed_item_takes_its_comment_and_its_blank_line() {
        let mut text = SOURCE.to_owned();
        remove(&mut text, |item, _| item.path == "A::a").unwrap();
        assert_eq!(text, "impl A {\n    fn b() {}\n}\n");
    }

    #[test]
    fn a_new_body_is_indented_like_the_old() {
        let mut text = SOURCE.to_owned();
        set_body(&mut text, "A::a", "todo!()").unwrap();
        assert_eq!(text, SOURCE.replace('1', "todo!()"));
    }

    #[test]
    fn an_excerpt_starts_at_the_margin() {
        let item = find(SOURCE, "A::a").unwrap();
        assert_eq!(excerpt(SOURCE, &item), "// Why.\nfn a() {\n    1\n}\n");
    }
}
