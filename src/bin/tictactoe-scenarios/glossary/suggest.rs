//! Which steps mean most nearly what an unknown one does.

use std::collections::BTreeSet;

use gherkin::StepType;

use super::{DEFINITIONS, Definition};

const OFFERED: usize = 3;
/// What it is worth, beside the words, that a step is of the kind that the keyword asks for.
const SAME_KIND: f64 = 0.25;

/// On each line, the words that people use for one thing. The steps use the first.
const SYNONYMS: &[&str] = &[
    "play move place put mark take choose pick select click make go",
    "rejected refused invalid illegal denied error fail accepted allowed",
    "win won winner victory victorious beat lose lost",
    "draw drawn tie tied stalemate cat nobody",
    "over end ended finish finished done progress continue running",
    "empty blank free clear clean vacant unoccupied new fresh",
    "cell square position space spot field box centre center middle corner",
    "hold contain occupied taken marked",
    "board grid",
    "turn next current",
    "computer ai bot cpu machine robot",
    "hint help advice suggest suggestion tip",
    "undo back revert undone undoes",
    "resign give surrender concede forfeit",
    "restart reset",
    "again rematch another retry",
    "first start begin open",
    "line row column diagonal",
    "score tally point",
    "show display say print message read",
    "type enter input write",
    "connection disconnect disconnected leave",
    "saved save resumed resume load reload",
];

/// Words that are no guide to the step that was meant.
const FILLERS: &str = "a an and are as at be been by for has have in is it of on s should that \
    the their they to with will must i we player";

/// The best few, each on a new line.
pub fn nearest(text: &str, kind: StepType) -> String {
    let wanted = meanings(text);
    let score = |step: &Definition| {
        let expression = step.expression.to_string();
        let bonus = if step.kind == kind { SAME_KIND } else { 0.0 };
        // Spelling decides between equals, and finds a step in which a word was mistyped.
        let spelling = strsim::sorensen_dice(&text.to_lowercase(), &step.example.to_lowercase());
        let wordings = step.meant_by.iter().copied().chain([expression.as_str()]);
        let overlaps = wordings.map(|words| overlap(&wanted, &meanings(words)));
        overlaps.fold(0.0, f64::max) + bonus + spelling / 2.0
    };
    let mut steps = Vec::from_iter(DEFINITIONS.iter().map(|step| (score(step), step)));
    steps.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = steps.into_iter().take(OFFERED);
    best.map(|(_, step)| offer(step)).collect()
}

fn offer(step: &Definition) -> String {
    let line = format!("\n  {:?} {}", step.kind, step.expression);
    match step.expression.to_string() == step.example {
        true => line,
        false => format!("{line}    (as in: {})", step.example),
    }
}

/// The part of their meanings that two sentences share, from 0 to 1.
fn overlap(a: &BTreeSet<String>, b: &BTreeSet<String>) -> f64 {
    let shared = a.intersection(b).count();
    (2 * shared) as f64 / (a.len() + b.len()).max(1) as f64
}

/// What the words stand for. A name has a capital, or fills a blank, and stands for nothing.
fn meanings(text: &str) -> BTreeSet<String> {
    let text = text.replace("{name}", "").replace("{int}", "");
    // What a game ends in matters more than that it ends.
    let text = text.replace(" ends in ", " ").replace(" ended in ", " ");
    let words = text.split(|it: char| !it.is_alphanumeric());
    let telling = words.filter(|word| !word.starts_with(char::is_uppercase) && !word.is_empty());
    telling
        .filter(|word| !FILLERS.split(' ').any(|filler| filler == *word))
        .map(meaning)
        .collect()
}

fn meaning(word: &str) -> String {
    if word.contains(|it: char| it.is_ascii_digit()) {
        return "cell".to_owned();
    }
    let line_of = |word: &str| {
        SYNONYMS
            .iter()
            .find(|line| line.split(' ').any(|it| it == word))
    };
    let singular = word.trim_end_matches('s');
    let stems = ["", "s", "es", "d", "ed", "ing"].map(|ending| word.strip_suffix(ending));
    let line = stems.into_iter().flatten().find_map(line_of);
    let first = line.and_then(|line| line.split(' ').next());
    first.unwrap_or(singular).to_owned()
}
