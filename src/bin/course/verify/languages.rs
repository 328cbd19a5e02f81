//! Proves a lesson in its other languages, side by side.

use std::thread;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use crate::check::Problem;
use crate::design::Stage;
use crate::language::{Language, lessons};
use crate::lesson::{Edit, Lesson};
use crate::project::Project;
use crate::{check, cut};

/// The lesson whose solution is also tried with a rule moved out of its core.
const WITH_A_RULE_OUTSIDE: usize = 15;

#[derive(Deserialize)]
struct Outside {
    /// Some words of that rule's name.
    saying: String,
    edit: Vec<Edit>,
}

pub fn prove(project: &Project, lesson: &Lesson) -> Result<()> {
    let others = Language::ALL.into_iter().filter(|it| *it != Language::Rust);
    thread::scope(|scope| {
        let start = |language| scope.spawn(move || prove_in(project, lesson, language));
        let proofs = Vec::from_iter(others.filter(|it| lesson.has_a_model_in(*it)).map(start));
        for proof in proofs {
            proof.join().map_err(|_| anyhow!("the check crashed"))??;
        }
        Ok(())
    })
}

fn prove_in(project: &Project, lesson: &Lesson, language: Language) -> Result<()> {
    let (lesson, name) = (lesson.clone().in_language(language, None)?, language.name());
    note!("  Trying the start and the solution in {name}");
    let start = cut::start(project, &lesson, None)?;
    let red = check::first_red(project, &lesson, &start).context(name)?;
    ensure!(
        red.is_some_and(|red| red.done == 0),
        "in {name}, step 1 passes untouched"
    );
    let mut code = cut::copy(&lesson, lesson.steps.len(), "")?;
    if let Some(red) = check::first_red(project, &lesson, &code).context(name)? {
        bail!("the solution in {name} is not green:\n{red}");
    }
    if lesson.number != WITH_A_RULE_OUTSIDE {
        return Ok(());
    }
    note!("  Trying a rule outside the core in {name}");
    let outside: Outside = lessons::read(&lesson, &format!("outside-{}.toml", lesson.number))?;
    for edit in &outside.edit {
        edit.apply(&mut code).context(name)?;
    }
    // The solution has been through the other steps, which are slow.
    let mut shortened = lesson.clone();
    shortened
        .steps
        .retain(|step| matches!(step.stage, Some(Stage::RulesInCore)));
    let Some(red) = check::first_red(project, &shortened, &code).context(name)? else {
        bail!("in {name}, a rule outside the core passes");
    };
    ensure!(
        matches!(red.problem, Problem::Unmet(_)) && red.to_string().contains(&outside.saying),
        "in {name}, a rule outside the core is red for the wrong reason:\n{red}"
    );
    Ok(())
}
