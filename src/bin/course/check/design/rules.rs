//! Finds out which of a lesson's named rules are decided in the core.
//!
//! A rule is there if some change to the core makes the program follow a slightly different rule.
//! The scene is always set by the unchanged program, so a core that only keeps the facts is not
//! taken for one that judges them. A rule is tested if the learner's tests notice such a change.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::changes::{Change, in_rust, in_text};
use super::own_tests::{Fate, Suite};
use super::sessions::{self, is_match};
use super::{Examiner, passes};
use crate::check::{Problem, Share};
use crate::files::Files;
use crate::language::Facts;
use crate::language::lessons::CHARACTERISATION;
use crate::language::settings::Settings;
use crate::lesson::text_of;
use crate::probes::{Probe, Probes, Rule};

/// What a probe expects of a failure, which must also say why.
const FAILURE: &str = "[exit 2]";

/// What a mutant's answer says of a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Nothing,
    RuleChanged,
    Broken,
    /// It did not end, so it is not worth waiting for again.
    Stuck,
}

/// The most that the changes to a core have shown of one rule.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Standing {
    Outside,
    Untested,
    Tested,
}

/// Each rule, by its name.
pub type Standings = Vec<(String, Standing)>;

/// The changes to try, and the code that they are made to.
struct Trial {
    changes: Vec<Change>,
    /// The code that answers the probes.
    program: Files,
    /// The code that the learner's tests are run on.
    tested: Files,
    /// In Rust, the tests that count. Otherwise they are all run by one command.
    suites: Option<Vec<Suite>>,
}

/// A rule, with the files that the unchanged program has left for its probes.
struct Scene<'a> {
    file: &'a Probes,
    rule: &'a Rule,
    folder: PathBuf,
}

impl Examiner<'_> {
    /// The first probe that the program, as it was last built, gets wrong.
    pub fn wrong_answer(&self) -> Result<Option<String>> {
        for file in self.probes {
            for rule in file.rules.iter().chain(&file.cases) {
                let scene = self.set_scene(file, rule, 0)?;
                for probe in &rule.probes {
                    let (printed, complaints) = self.ask(&scene, probe)?;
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

    /// In a language that `cargo mutants` does not know, the tests answer for the named rules.
    pub fn rules_tested(&mut self) -> Result<Option<Problem>> {
        let outcome = self.bench.test(self.theirs, &[], "")?;
        if outcome.light().is_failing() {
            return Ok(Some(Problem::Test(outcome)));
        }
        self.untested_rules()
    }

    pub fn rules_in_core(&mut self) -> Result<Option<Problem>> {
        let outside = self.rules_that_are(Standing::Outside)?;
        let Some(Share { part, all }) = self.figures.rules_in_core.filter(|it| it.part < it.all)
        else {
            return self.untested_rules();
        };
        let advice = match self.facts {
            None => {
                "Move each into the library, with its number and its comparison, and call it there.\n\
                A number that the program takes from the library does not count."
            }
            Some(_) => {
                "Move each into the core, with its number and its comparison, and call it there.\n\
                What is inside a string is not changed, so give a number there a name."
            }
        };
        Ok(Some(Problem::Unmet(format!(
            "The core decides {part} of the {all} rules. No small change to it altered these:\n\
             {outside}{advice}\n\
             If one is there already, see that it is decided only once, and write it as an `if`."
        ))))
    }

    fn untested_rules(&mut self) -> Result<Option<Problem>> {
        let untested = self.rules_that_are(Standing::Untested)?;
        if untested.is_empty() {
            return Ok(None);
        }
        let core = if self.facts.is_some() {
            "core"
        } else {
            "library"
        };
        Ok(Some(Problem::Untested(format!(
            "These rules are in the core, but no test of the {core} noticed when they changed:\n\
             {untested}Test each on either side of its limit."
        ))))
    }

    /// Their names, as a list.
    fn rules_that_are(&mut self, wanted: Standing) -> Result<String> {
        let record = (self.project).finding(self.theirs, &("standings", &self.probes))?;
        let standings = match self.standings.take().or_else(|| passes::recall(&record)) {
            Some(standings) => standings,
            None => self.find_standings()?,
        };
        let that_are = |wanted| standings.iter().filter(move |(_, it)| *it == wanted);
        let all = standings.len();
        if that_are(Standing::Tested).count() == all {
            passes::keep(&record, &standings)?;
        }
        let part = all - that_are(Standing::Outside).count();
        self.figures.rules_in_core = Some(Share { part, all });
        let list = that_are(wanted)
            .map(|(name, _)| format!("  - {name}\n"))
            .collect();
        self.standings = Some(standings);
        Ok(list)
    }

    fn find_standings(&mut self) -> Result<Standings> {
        note!("  Changing your core, to see which rules change with it");
        let errors = self.bench.errors(self.theirs, &["build", "--bins"])?;
        ensure!(errors.is_none(), "the program no longer builds");

        let mut rules = Vec::new();
        for file in self.probes {
            for rule in &file.rules {
                let scene = self.set_scene(file, rule, rules.len())?;
                rules.push((scene, Standing::Outside));
            }
        }
        let trial = match self.facts {
            Some(facts) => self.trial_of_text(facts)?,
            None => self.trial_of_rust()?,
        };
        for change in &trial.changes {
            let mut open = Vec::from_iter(rules.iter_mut().filter(|it| it.1 != Standing::Tested));
            if open.is_empty() {
                break;
            }
            let code = change.made_to(&trial.program);
            if self.bench.errors(&code, &["build", "--bins"])?.is_some() {
                continue;
            }
            let mut moved = Vec::new();
            for (scene, standing) in &mut open {
                match self.sign_of(scene)? {
                    Sign::RuleChanged => moved.push(standing),
                    Sign::Nothing | Sign::Broken => {}
                    Sign::Stuck => break,
                }
            }
            if !moved.is_empty() {
                let is_noticed = self.is_noticed(change, &trial)?;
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
            .map(|(scene, standing)| (scene.rule.name.clone(), standing));
        Ok(named.collect())
    }

    fn is_noticed(&mut self, change: &Change, trial: &Trial) -> Result<bool> {
        let changed = change.made_to(&trial.tested);
        Ok(match &trial.suites {
            Some(suites) => self.fate(&changed, suites)? != Fate::Missed,
            None => self.bench.test(&changed, &[], "")?.light().is_failing(),
        })
    }

    /// The tests that only run the program are left out, and so is any type check of the core.
    fn trial_of_text(&mut self, facts: &Facts) -> Result<Trial> {
        let core = Settings::of(self.theirs)?.core_files(self.theirs, facts);
        let mut code = self.theirs.clone();
        code.retain(|file, _| !file.contains(CHARACTERISATION) || core.contains(&file));
        for file in &core {
            text_of(&mut code, file)?.insert_str(0, facts.unchecked);
        }
        // If that alone turned the tests red, they would seem to notice every change.
        if self.bench.test(&code, &[], "")?.light().is_failing() {
            code = self.theirs.clone();
        }
        Ok(Trial {
            changes: in_text::of(&code, &core, facts),
            program: code.clone(),
            tested: code,
            suites: None,
        })
    }

    fn trial_of_rust(&mut self) -> Result<Trial> {
        let tested = self.core_alone();
        let suites = Some(self.suites(&tested)?);
        let mut changes = in_rust::of(self.theirs);
        for change in self.changes_by_cargo_mutants()? {
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
        Ok(Trial {
            changes,
            program: self.theirs.clone(),
            tested,
            suites,
        })
    }

    /// Whether the program, as it was last built, follows a slightly different rule.
    fn sign_of(&self, scene: &Scene) -> Result<Sign> {
        let mut is_changed = false;
        for probe in &scene.rule.probes {
            // Those that are left could only speak against it.
            if probe.or.is_empty() && !is_changed {
                break;
            }
            let (printed, _) = self.ask(scene, probe)?;
            match sign(probe, &printed) {
                Sign::Nothing => {}
                Sign::RuleChanged => is_changed = true,
                other @ (Sign::Broken | Sign::Stuck) => return Ok(other),
            }
        }
        Ok(if is_changed {
            Sign::RuleChanged
        } else {
            Sign::Nothing
        })
    }

    /// Sets it with the program as it was last built, in place of any other scene of this number.
    fn set_scene<'a>(&self, file: &'a Probes, rule: &'a Rule, number: usize) -> Result<Scene<'a>> {
        let (program, room) = (self.program()?, self.room());
        sessions::clear(&room)?;
        for command in rule.scene() {
            sessions::obey(
                &in_full(file, command),
                &program,
                &room,
                self.bench.patience,
            )?;
        }
        let folder = self.bench.target_folder.join(format!("scene-{number}"));
        fs::remove_dir_all(&folder).ok();
        fs::rename(room, &folder)?;
        Ok(Scene { file, rule, folder })
    }

    /// Puts the probe's question to the program as it was last built, in a copy of the scene.
    fn ask(&self, scene: &Scene, probe: &Probe) -> Result<(String, String)> {
        let (program, room) = (self.program()?, self.room());
        sessions::restore(&scene.folder, &room)?;
        let command = in_full(scene.file, &probe.ask);
        sessions::obey(&command, &program, &room, self.bench.patience)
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
    } else if printed.contains("[stopped after") {
        Sign::Stuck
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
