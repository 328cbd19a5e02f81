//! Reads values as `{:?}` prints them, to shorten them and to say where two of them differ.

const WIDTH: usize = 110;
const PAIRS: [[&str; 2]; 2] = [["expected: ", "actual: "], ["left: ", "right: "]];

/// The line with its innermost parts left out, until it fits.
pub fn abridge(line: &str) -> String {
    let to_depth = |most: usize| {
        let mut short = String::new();
        for (_, c, depth) in depths(line) {
            if depth <= most {
                short.push(c);
            } else if !short.ends_with("..") {
                short += "..";
            }
        }
        short
    };
    let tries = [usize::MAX, 4, 3, 2].into_iter().map(to_depth);
    let fits = tries.into_iter().find(|short| short.len() <= WIDTH);
    fits.unwrap_or_else(|| to_depth(1))
}

/// Says where the two values in a message first differ, if they are too long to compare by eye.
pub fn explain(message: &str) -> Option<String> {
    let value = |label| {
        message
            .lines()
            .find_map(|it| it.trim_start().strip_prefix(label))
    };
    let (labels, mut a, mut b) = PAIRS
        .iter()
        .find_map(|it| Some((it, value(it[0])?, value(it[1])?)))?;
    if a.len().max(b.len()) < WIDTH / 2 {
        return None;
    }
    let mut path = String::new();
    while let (Some((head, ours)), Some((other, theirs))) = (parts(a), parts(b))
        && head == other
    {
        let index = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
        [a, b] = [ours, theirs].map(|parts| parts.get(index).copied().unwrap_or("nothing"));
        if head.ends_with('[') {
            path += &format!("[{index}]");
        } else if head.ends_with('{')
            && let (Some((field, ours)), Some((_, theirs))) =
                (a.split_once(": "), b.split_once(": "))
        {
            path += &format!(".{field}");
            (a, b) = (ours, theirs);
        }
    }
    let line = |label: &str, value| abridge(&format!("{label:>10}{value}"));
    let (a, b) = (line(labels[0], a), line(labels[1], b));
    let path = path.trim_start_matches('.');
    (!path.is_empty()).then(|| format!("They first differ at `{path}`:\n{a}\n{b}"))
}

/// `Moved { a: 1, b: 2 }` is `Moved {` and its two fields.
fn parts(value: &str) -> Option<(&str, Vec<&str>)> {
    let inside = Vec::from_iter(depths(value).filter(|&(_, _, depth)| depth > 0));
    let open = value
        .find(['(', '[', '{'])
        .filter(|&at| !value[..at].contains('"'))?;
    let commas = inside
        .iter()
        .filter(|&&(_, c, depth)| c == ',' && depth == 1);
    let ends = commas
        .map(|&(at, ..)| at)
        .chain(value.rfind([')', ']', '}']));
    let (mut start, mut parts) = (open + 1, Vec::new());
    for end in ends {
        parts.push(value.get(start..end)?.trim());
        start = end + 1;
    }
    parts.retain(|part| !part.is_empty());
    Some((&value[..=open], parts))
}

/// Each character, with its place and the number of brackets around it.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    text.char_indices().map(move |(at, c)| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        depth = depth.saturating_sub(usize::from(!is_quoted && ")]}".contains(c)));
        let around = depth;
        depth += usize::from(!is_quoted && "([{".contains(c));
        (at, c, around)
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn moved(cells: &str) -> String {
        format!(
            "Moved {{ player: Name(\"R}}, d\"), game: Game {{ cells: [{cells}], over: false }} }}"
        )
    }

    #[rstest]
    #[case::another_value("X, X", "`game.cells[1]`:\nexpected: O\n  actual: X")]
    #[case::one_too_few("X", "`game.cells[1]`:\nexpected: O\n  actual: nothing")]
    fn the_first_difference_is_named(#[case] cells: &str, #[case] ending: &str) {
        let message = format!("expected: {}\n  actual: {}", moved("X, O"), moved(cells));
        assert_eq!(
            explain(&message),
            Some(format!("They first differ at {ending}"))
        );
    }

    #[test]
    fn a_long_value_loses_its_innermost_parts() {
        assert_eq!(abridge(&moved(&"X, ".repeat(50))), moved(".."));
    }
}
