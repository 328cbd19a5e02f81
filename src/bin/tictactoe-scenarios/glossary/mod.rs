//! Every step that `steps/` defines, and which of them a line means.

mod definition;
mod drawing;
mod expression;
pub mod suggest;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use anyhow::{Result, anyhow, bail, ensure};
use gherkin::{Step, StepType};

use crate::steps;
use crate::world::World;
pub use definition::{Definition, given, then, when};

pub static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(steps::all);

pub const NO_SUCH_STEP: &str = "There is no such step.";

/// A step of a scenario, ready to run.
pub struct Call {
    pub definition: &'static Definition,
    pub step: Step,
    blanks: Vec<String>,
}

impl Call {
    fn of(definition: &'static Definition, step: &Step, words: &str) -> Option<Self> {
        let blanks = definition.expression.blanks_in(words)?;
        Some(Self {
            definition,
            step: step.clone(),
            blanks,
        })
    }

    pub fn run(&self, world: &mut World) -> Result<()> {
        let mut blanks = Vec::from_iter(self.blanks.iter().map(|blank| world.respell(blank)));
        if self.definition.expression.takes_a_drawing() {
            blanks.push(drawing::rows_under(&self.step)?);
        }
        // Some drivers play in this process, and a panic of the game must fail only its scenario.
        let run = AssertUnwindSafe(|| (self.definition.function)(world, &blanks));
        catch_unwind(run).unwrap_or_else(|_| Err(anyhow!("The game panicked. See above.")))
    }
}

pub fn is_step(text: &str) -> bool {
    let text = retype(text);
    let mut expressions = DEFINITIONS.iter().map(|it| &it.expression);
    expressions.any(|expression| expression.blanks_in(&text).is_some())
}

/// The words choose the step. Only where two steps share theirs does the keyword count, and `And`,
/// `But` and `*` then go by the kind of the step before.
pub fn look_up(step: &Step, before: StepType) -> Result<Call> {
    let continues = ["And", "But", "*"].contains(&step.keyword.trim());
    let kind = if continues { before } else { step.ty };
    let Some(call) = readings(&step.value).find_map(|words| best_call(step, &words, kind)) else {
        bail!(
            "{NO_SUCH_STEP} The nearest are:{}",
            suggest::nearest(&step.value, kind)
        );
    };
    let definition = call.definition;
    ensure!(
        step.keyword.trim() != "Then" || definition.kind == StepType::Then,
        "This step checks nothing. Start it with {:?}, or use a check. The nearest steps are:{}",
        definition.kind,
        suggest::nearest(&step.value, StepType::Then)
    );
    let drawings = usize::from(step.table.is_some()) + usize::from(step.docstring.is_some());
    ensure!(
        drawings <= usize::from(definition.expression.takes_a_drawing()),
        "A table or a doc string under this step would never be read."
    );
    Ok(call)
}

fn best_call(step: &Step, words: &str, kind: StepType) -> Option<Call> {
    let is_given = |kind| kind == StepType::Given;
    let calls = DEFINITIONS
        .iter()
        .filter_map(|it| Call::of(it, step, words));
    calls.max_by_key(|call| is_given(call.definition.kind) == is_given(kind))
}

/// The line as it was written, then tidied, then without the capital and the full stop of a sentence.
pub fn readings(text: &str) -> impl Iterator<Item = String> {
    let tidy = retype(text);
    let no_stop = tidy.trim_end_matches('.').to_owned();
    let mut no_capital = no_stop.clone();
    if let Some(first_letter) = no_capital.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    [text.to_owned(), tidy, no_stop, no_capital].into_iter()
}

/// With single spaces and straight quotes, whatever a word processor made of them.
pub fn retype(text: &str) -> String {
    let straight = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    Vec::from_iter(straight.split_whitespace()).join(" ")
}
