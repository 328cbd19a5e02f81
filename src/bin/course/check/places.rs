//! Tests are run in another file than the learner's own, where a line has another number.

use crate::cut::items::find;
use crate::cut::text::line_of;
use crate::files::Files;

/// Gives each panic within this module the line that it has in `theirs`, or no place if it has none.
pub fn in_their_file(message: &str, module: &str, run: &Files, theirs: &Files) -> String {
    let lines = message.lines().filter_map(|line| {
        let Some((file, below, rest)) = within(line, module, run) else {
            return Some(line.to_owned());
        };
        let number = first_line(module, theirs.get(file)?)? + below;
        Some(format!("panicked at {file}:{number}:{rest}"))
    });
    Vec::from_iter(lines).join("\n")
}

/// The file of a panic, how far it is below the start of the module, and the rest of its place.
fn within<'a>(line: &'a str, module: &str, run: &Files) -> Option<(&'a str, usize, &'a str)> {
    let (file, place) = line.strip_prefix("panicked at ")?.split_once(':')?;
    let (number, rest) = place.split_once(':')?;
    let number: usize = number.parse().ok()?;
    let below = number.checked_sub(first_line(module, run.get(file)?)?)?;
    Some((file, below, rest))
}

fn first_line(module: &str, text: &str) -> Option<usize> {
    let start = find(text, module).ok()?.range.start;
    Some(line_of(text, start))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::in_the_module(4, "mod yours {}", "panicked at a.rs:2:5:\nno")]
    #[case::above_it(1, "mod yours {}", "panicked at a.rs:1:5:\nno")]
    #[case::in_a_module_that_they_lack(4, "", "no")]
    fn a_panic_has_the_learners_line(
        #[case] line: usize,
        #[case] theirs: &str,
        #[case] told: &str,
    ) {
        let one = |text: &str| Files::from([("a.rs".into(), text.into())]);
        let (message, run) = (
            format!("panicked at a.rs:{line}:5:\nno"),
            one("\n\nmod yours {\n\n}"),
        );
        assert_eq!(in_their_file(&message, "yours", &run, &one(theirs)), told);
    }
}
