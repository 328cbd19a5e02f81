//! Asks, of a copy that is not in Rust, whether its own tests keep IO out of its core.

use anyhow::{Context, Result};

use super::Examiner;
use crate::check::{Outcome, Problem};
use crate::language::settings::Settings;
use crate::language::{Facts, tokens};
use crate::lesson::text_of;

const PAGE: &str = "docs/course/dependency-rule.md";

impl Examiner<'_> {
    pub fn dependency_rule(&mut self, facts: &Facts) -> Result<Option<Problem>> {
        let settings = Settings::of(self.theirs)?;
        if let Some(advice) = self.fault_in_the_core(&settings, facts) {
            return Ok(Some(Problem::Unmet(advice)));
        }
        let outcome = self.bench.test(self.theirs, &[], "")?;
        if outcome.light().is_failing() {
            return Ok(Some(Problem::Test(outcome)));
        }
        note!("  Planting IO in your core");
        let core = settings.core_files(self.theirs, facts).into_iter();
        let longest = core.max_by_key(|file| self.theirs[*file].len());
        let file = longest.context("the core is empty")?;
        let (mut planted, import) = (self.theirs.clone(), facts.planted_io);
        *text_of(&mut planted, file)? += &format!("\n{import}\n");
        if !matches!(
            self.bench.test(&planted, &[], "")?,
            Outcome::Passed | Outcome::NoneRan
        ) {
            return Ok(None);
        }
        Ok(Some(Problem::Unmet(format!(
            "No test of yours failed when this line was added to a copy of {file}:\n    {import}\n\
             Add a test that keeps IO out of the core, and have `{}` run it.\n\
             The recipe is in {PAGE}.",
            settings.test
        ))))
    }

    fn fault_in_the_core(&self, settings: &Settings, facts: &Facts) -> Option<String> {
        let (core, files) = (settings.core(), settings.core_files(self.theirs, facts));
        let is_run =
            |file: &str| file == facts.program || settings.run.contains(&format!("}}/{file}"));
        if let Some(program) = files.iter().find(|file| is_run(file)) {
            return Some(format!(
                "The `core` of course.toml holds the program itself, {program}.\n\
                 Name a folder that has only the rules, and keep the program outside it."
            ));
        }
        if files
            .iter()
            .all(|file| tokens::of(&self.theirs[*file], facts).is_empty())
        {
            return Some(format!(
                "There is no core: course.toml names the folder {core}, and no code is there.\n\
                 Move one rule into it, as a function that neither reads nor prints. If your rules\n\
                 are in another folder, change `core` in course.toml."
            ));
        }
        files.iter().find_map(|file| {
            let name = built_in_io(&self.theirs[*file], facts)?;
            Some(format!(
                "The core does IO of its own: {file} uses `{name}`, which needs no import.\n\
                 Move that to the program. Have the core take values, and return values."
            ))
        })
    }
}

/// A name that the file also defines, or takes as an argument, is not the built-in one.
fn built_in_io(source: &str, facts: &Facts) -> Option<&'static str> {
    let mut texts = vec![""];
    texts.extend(tokens::of(source, facts).iter().map(|token| token.text));
    let is_used = |(name, sign): &&(&str, &str)| {
        let uses = Vec::from_iter(texts.windows(3).filter(|it| it[1] == *name && it[0] != "."));
        !uses.is_empty() && uses.iter().all(|it| it[0] != "def" && it[2] == *sign)
    };
    facts
        .built_in_io
        .iter()
        .find(is_used)
        .map(|(name, _)| *name)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("a.py", "print(fine)", Some("print"))]
    #[case("a.py", "def open(self): store.open()  # print(a)", None)]
    #[case("a.py", "def play(print): print(a)", None)]
    #[case("a.ts", "console.log(fine)", Some("console"))]
    #[case("a.ts", "(console: Screen) => console.show(a)", None)]
    fn io_with_no_import_is_found(
        #[case] file: &str,
        #[case] source: &str,
        #[case] io: Option<&str>,
    ) {
        assert_eq!(built_in_io(source, Facts::of_file(file).unwrap()), io);
    }
}
