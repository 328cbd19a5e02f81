//! A tester's own steps: scenarios tagged `@step`, whose steps take the place of their name.

use anyhow::{Result, anyhow, bail, ensure};
use gherkin::{Step, StepType};
use regex_lite::Regex;

use super::outline;
use super::oversights::without_a_keyword;
use crate::glossary::{readings, retype};
use crate::scenario::Scenario;
use crate::tags;

pub const TAG: &str = "step";

/// A text in quotes, a cell's name of two words, or a word.
const BLANK: &str =
    r#"("[^"]*"|'[^']*'|(?:top|middle|bottom) (?:left|middle|centre|center|right)|\S+)"#;

/// Steps that use steps can multiply without end.
const MOST_STEPS_IN_A_PHRASE: usize = 1000;

#[derive(Clone)]
pub struct Phrase {
    written: Scenario,
    /// Each with its angle brackets.
    blanks: Vec<String>,
    pattern: Regex,
}

impl Phrase {
    pub fn new(written: Scenario) -> Result<Self> {
        let blank = Regex::new("<[^<> ][^<>]*>")?;
        let name = retype(&written.name);
        let blanks = Vec::from_iter(blank.find_iter(&name).map(|it| it.as_str().to_owned()));
        for (index, used) in blanks.iter().enumerate() {
            ensure!(
                !blanks[..index].contains(used),
                "this @step has two blanks called {used}"
            );
            let is_used = outline::uses(&written.steps, used);
            ensure!(
                is_used,
                "no step of this @step uses {used}, so any word there would pass"
            );
        }
        for used in written
            .steps
            .iter()
            .flat_map(|step| blank.find_iter(&step.value))
        {
            let used = used.as_str().to_owned();
            ensure!(
                blanks.contains(&used),
                "the name of this @step has no {used}"
            );
        }
        let words = Vec::from_iter(blank.split(&name).map(regex_lite::escape));
        let pattern = Regex::new(&format!("^{}$", words.join(BLANK)))?;
        Ok(Self {
            written,
            blanks,
            pattern,
        })
    }

    fn place(&self) -> String {
        self.written.place()
    }

    /// What this text has in each blank, if it is this phrase.
    fn values_in(&self, text: &str) -> Option<Vec<String>> {
        readings(text).find_map(|words| {
            let groups = self.pattern.captures(&words)?;
            Some(
                groups
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|it| it.as_str().to_owned())
                    .collect(),
            )
        })
    }

    /// Its steps as they stand for this use. A drawing goes to the first step that lacks one.
    fn steps_for(&self, used: &Step, values: &[String]) -> Result<Vec<Step>> {
        let mut steps = self.written.steps.clone();
        for text in steps.iter_mut().flat_map(outline::texts_of) {
            for (blank, value) in self.blanks.iter().zip(values) {
                let quoted = format!("\"{}\"", without_quotes(value));
                *text = text
                    .replace(&format!("\"{blank}\""), &quoted)
                    .replace(blank, value);
            }
        }
        if has_a_drawing(used) {
            let wants_one = |step: &&mut Step| step.value.ends_with(':') && !has_a_drawing(step);
            let Some(step) = steps.iter_mut().find(wants_one) else {
                bail!("a table or a doc string under this step would never be read");
            };
            step.table = used.table.clone();
            step.docstring = used.docstring.clone();
        }
        let checks = steps.iter().any(|step| step.ty == StepType::Then);
        ensure!(
            checks || used.keyword.trim() != "Then",
            "this step checks nothing, as the @step at {} has no Then",
            self.place()
        );
        Ok(steps)
    }
}

/// Whether a line is one of the phrases, with or without a word in front.
pub fn is_one(line: &str, phrases: &[Phrase]) -> bool {
    let is_a_phrase = |text: &str| phrases.iter().any(|it| it.values_in(text).is_some());
    is_a_phrase(line) || without_a_keyword(line).into_iter().any(is_a_phrase)
}

/// A warning for each `@step` that stands among ordinary scenarios, and that nothing uses.
///
/// Its tag may be a slip, which would hide a scenario. A file of nothing but `@step`s is a
/// vocabulary, and need not be used in full.
pub fn strays(phrases: &[Phrase], scenarios: &[Scenario]) -> Vec<String> {
    let users = || scenarios.iter().chain(phrases.iter().map(|it| &it.written));
    let mut warnings = Vec::new();
    for phrase in phrases {
        let is_among_scenarios = scenarios.iter().any(|it| it.file == phrase.written.file);
        let mut steps = users().flat_map(|it| &it.steps);
        if is_among_scenarios && !steps.any(|it| phrase.values_in(&it.value).is_some()) {
            warnings.push(format!(
                "{}: this scenario is tagged @step, so it is not run, and nothing uses it",
                phrase.place()
            ));
        }
    }
    warnings
}

/// A step that the glossary should know, and the lines of the phrases that led to it.
struct Plain {
    step: Step,
    trail: String,
}

/// Puts plain steps in the place of each phrase. The scenario then needs what the phrase needs.
pub fn expand(scenario: &mut Scenario, phrases: &[Phrase]) -> Result<()> {
    for written in std::mem::take(&mut scenario.steps) {
        let line = written.position.line;
        let words = format!("{}{}", written.keyword, written.value);
        let at = |error| anyhow!("{}:{line}: {error}", scenario.file.display());
        let mut expansion = Expansion {
            phrases,
            open: Vec::new(),
            needs: Vec::new(),
            plain: Vec::new(),
        };
        expansion.add(written, String::new()).map_err(at)?;
        if !expansion.needs.is_empty() {
            scenario.tags.extend(expansion.needs);
            scenario.tags.sort();
            scenario.tags.dedup();
            tags::check_that_a_driver_fits(&scenario.tags).map_err(at)?;
        }
        for Plain { mut step, trail } in expansion.plain {
            if !trail.is_empty() {
                // The column, which no written step has so far right, tells these steps apart.
                step.position.line = line;
                step.position.col = usize::MAX - scenario.steps.len();
                let key = (line, step.position.col);
                scenario.as_written.insert(key, format!("{words}{trail}"));
            }
            scenario.steps.push(step);
        }
    }
    Ok(())
}

struct Expansion<'a> {
    phrases: &'a [Phrase],
    /// The phrases that are being expanded, outermost first.
    open: Vec<&'a Phrase>,
    needs: Vec<String>,
    plain: Vec<Plain>,
}

impl<'a> Expansion<'a> {
    fn add(&mut self, step: Step, trail: String) -> Result<()> {
        let Some((phrase, values)) = self.phrase_for(&step.value)? else {
            ensure!(
                self.plain.len() < MOST_STEPS_IN_A_PHRASE,
                "this step stands for more than {MOST_STEPS_IN_A_PHRASE} steps"
            );
            self.plain.push(Plain { step, trail });
            return Ok(());
        };
        let is_open = self.open.iter().any(|it| std::ptr::eq(*it, phrase));
        ensure!(
            !is_open,
            "the @step at {} uses itself{trail}",
            phrase.place()
        );
        self.open.push(phrase);
        let needs = tags::needs(&phrase.written.tags);
        self.needs.extend(needs.into_iter().map(String::from));
        for inner in phrase.steps_for(&step, &values)? {
            let (file, line) = (phrase.written.file.display(), inner.position.line);
            let trail = format!(
                "{trail}\n   {file}:{line}: {}{}",
                inner.keyword, inner.value
            );
            self.add(inner, trail)?;
        }
        self.open.pop();
        Ok(())
    }

    /// Of several that fit, the one with the fewest blanks.
    fn phrase_for(&self, text: &str) -> Result<Option<(&'a Phrase, Vec<String>)>> {
        let fitting = self
            .phrases
            .iter()
            .filter_map(|it| Some((it, it.values_in(text)?)));
        let mut fitting = Vec::from_iter(fitting);
        fitting.sort_by_key(|(_, values)| values.len());
        if let [(first, _), (second, _), ..] = fitting[..]
            && first.blanks.len() == second.blanks.len()
        {
            bail!(
                "{text:?} fits the @step at {}, and the one at {}",
                first.place(),
                second.place()
            );
        }
        Ok(fitting.into_iter().next())
    }
}

fn has_a_drawing(step: &Step) -> bool {
    step.table.is_some() || step.docstring.is_some()
}

fn without_quotes(value: &str) -> &str {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\''].into_iter().find_map(inside).unwrap_or(value)
}
