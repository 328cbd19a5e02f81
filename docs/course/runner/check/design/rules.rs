//! Finds out which of a lesson's named rules are decided in the core.
//!
//! A rule is there if some change to the core makes the program follow a slightly different rule.
//! The scene is always set by the unchanged program, so a core that only keeps the facts is not
//! taken for one that judges them. A rule is tested if the learner's tests notice such a change.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::nudges::Change;
use super::sessions::{self, is_match};
use super::{Examiner, nudges};
use crate::check::{Problem, Share};
use crate::files;
use crate::probes::{Probe, Probes, Rule};

/// What a probe expects of a failure, which must also say why.
const FAILURE: &str = "[exit 2]";

/// What a mutant's answer says of a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Nothing,
    RuleChanged,
    Broken,
}

/// The most that the changes to a core have shown of one rule.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
enum Standing {
    Outside,
    Untested,
    Tested,
}

/// Each rule, by its name.
type Standings = Vec<(String, Standing)>;

impl Examiner<'_> {
    /// The first probe that the program, as it was last built, gets wrong.
    pub fn wrong_answer(&self) -> Result<Option<String>> {
        let program = self.program()?;
        for file in self.probes {
            for rule in file.rules.iter().chain(&file.cases) {
                for probe in &rule.probes {
                    let (printed, complaints) = self.put(file, rule, probe, &program, &program)?;
                    let fault = if !is_match(&probe.answer, &printed) {
                        sessions::difference(&probe.answer, &printed, &complaints)
                    } else if probe.answer == FAILURE && complaints.trim().is_empty() {
                        "That should say on stderr why it failed.".to_owned()
                    } else {
                        continue;
                    };
                    let commands = rule.scene().chain([probe.ask.as_str()]);
                    let shown = commands.map(|it| sessions::shown(&in_full(file, it)));
                    return Ok(Some(format!(
                        "The examples pass, but not this case of the requirements: {}\n{}{fault}",
                        rule.name,
                        String::from_iter(shown)
                    )));
                }
            }
        }
        Ok(None)
    }

    pub fn rules_in_core(&mut self) -> Result<Option<Problem>> {
        let record = (self.project).finding(self.theirs, &("standings", &self.probes))?;
        if !record.exists() {
            fs::write(&record, serde_json::to_string(&self.standings()?)?)?;
        }
        let standings: Standings = serde_json::from_str(&files::read(&record)?)?;
        let list_of = |wanted: Standing| {
            let rules = standings.iter().filter(|(_, standing)| *standing == wanted);
            Vec::from_iter(rules.map(|(name, _)| format!("  - {name}\n")))
        };
        let (outside, untested) = (list_of(Standing::Outside), list_of(Standing::Untested));
        let (part, all) = (standings.len() - outside.len(), standings.len());
        self.figures.rules_in_core = Some(Share { part, all });
        let advice = if !outside.is_empty() {
            format!(
                "The core decides {part} of the {all} rules. No small change to it altered these:\n{}\
                 Move each into the library, with its number and its comparison, and call it there.\n\
                 A number that the program takes from the library does not count.\n\
                 If one is there already, see that it is decided only once, and write it as an `if`.",
                outside.concat()
            )
        } else if !untested.is_empty() {
            format!(
                "These rules are in the core, but no test of the library noticed when they changed:\n{}\
                 Test each on either side of its limit.",
                untested.concat()
            )
        } else {
            return Ok(None);
        };
        Ok(Some(Problem::Unmet(advice)))
    }

    fn standings(&mut self) -> Result<Standings> {
        note!("  Changing your core, to see which rules change with it");
        let errors = self.bench.errors(self.theirs, &["build", "--bins"])?;
        ensure!(errors.is_none(), "the program no longer builds");
        let mutant = self.program()?;
        let original = self.bench.target_folder.join("original");
        let original = original.with_extension(EXE_EXTENSION);
        fs::copy(&mutant, &original)?;

        let mut rules = Vec::new();
        for file in self.probes {
            rules.extend(
                file.rules
                    .iter()
                    .map(|rule| (file, rule, Standing::Outside)),
            );
        }
        let core_alone = self.core_alone();
        let usual_results = self.select(&core_alone)?;
        for change in self.changes()? {
            let mut open = Vec::from_iter(rules.iter_mut().filter(|it| it.2 != Standing::Tested));
            if open.is_empty() {
                break;
            }
            let code = change.made_to(self.theirs);
            if self.bench.errors(&code, &["build", "--bins"])?.is_some() {
                continue;
            }
            let mut moved = Vec::new();
            for (file, rule, standing) in &mut open {
                if self.is_changed(file, rule, &original, &mutant)? {
                    moved.push(standing);
                }
            }
            if !moved.is_empty() {
                let is_noticed = self.select(&change.made_to(&core_alone))? != usual_results;
                for standing in moved {
                    *standing = if is_noticed {
                        Standing::Tested
                    } else {
                        Standing::Untested
                    };
                }
            }
        }
        let named = rules
            .into_iter()
            .map(|(_, rule, standing)| (rule.name.clone(), standing));
        Ok(named.collect())
    }

    fn changes(&mut self) -> Result<Vec<Change>> {
        let mut changes = nudges::of(self.theirs);
        for change in self.changes_by_cargo_mutants()? {
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
        Ok(changes)
    }

    fn is_changed(
        &self,
        file: &Probes,
        rule: &Rule,
        original: &Path,
        mutant: &Path,
    ) -> Result<bool> {
        let mut is_changed = false;
        for probe in &rule.probes {
            // Those that are left could only speak against it.
            if probe.or.is_empty() && !is_changed {
                break;
            }
            let (printed, _) = self.put(file, rule, probe, original, mutant)?;
            match sign(probe, &printed) {
                Sign::Nothing => {}
                Sign::RuleChanged => is_changed = true,
                Sign::Broken => return Ok(false),
            }
        }
        Ok(is_changed)
    }

    /// Sets the scene with one program, and puts the probe's question to another.
    fn put(
        &self,
        file: &Probes,
        rule: &Rule,
        probe: &Probe,
        setter: &Path,
        asked: &Path,
    ) -> Result<(String, String)> {
        let (room, patience) = (self.room(), self.bench.patience);
        sessions::clear(&room)?;
        for command in rule.scene() {
            sessions::obey(&in_full(file, command), setter, &room, patience)?;
        }
        sessions::obey(&in_full(file, &probe.ask), asked, &room, patience)
    }
}

fn in_full(file: &Probes, command: &str) -> String {
    if sessions::is_built_in(command) {
        command.to_owned()
    } else {
        format!("{} {command}", file.program)
    }
}

fn sign(probe: &Probe, printed: &str) -> Sign {
    let is_among = |answers: &[String]| answers.iter().any(|it| is_match(it, printed));
    if is_match(&probe.answer, printed) || is_among(&probe.tolerated) {
        Sign::Nothing
    } else if is_among(&probe.or) {
        Sign::RuleChanged
    } else {
        Sign::Broken
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("fine 2\n", Sign::Nothing)]
    #[case("fine 0\n", Sign::Nothing)]
    #[case("fine 3\n", Sign::RuleChanged)]
    #[case("xyzzy\n", Sign::Broken)]
    #[case("fine 3\n[exit 101]", Sign::Broken)]
    fn only_another_answer_of_the_rule_shows_it(#[case] printed: &str, #[case] expected: Sign) {
        let probe = "ask = ''\nanswer = 'fine 2'\nor = ['fine 3']\ntolerated = ['fine 0']";
        assert_eq!(sign(&toml::from_str(probe).unwrap(), printed), expected);
    }
}
