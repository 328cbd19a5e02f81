//! Finding the scenarios, and handing one at a time to `cucumber`.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cucumber::gherkin::{self, Feature, LineCol};
use cucumber::writer::{Basic, Coloring, Stats, Verbosity};
use cucumber::{World as _, WriterExt as _};
use walkdir::WalkDir;

use crate::driver::Way;
use crate::drivers::{TAGS, WAYS};
use crate::feature_file::{self, AlreadyRead};
use crate::world::World;

#[derive(Clone)]
pub struct Scenario {
    pub name: String,
    feature: Feature,
    position: LineCol,
    tags: Vec<String>,
}

/// Every scenario in a folder, with each way of playing that has all of its tags.
pub fn plan(folder: &Path) -> Result<Vec<(&'static Way, Scenario)>> {
    let mut scenarios = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let file = entry?.into_path();
        if file
            .extension()
            .is_some_and(|extension| extension == "feature")
        {
            scenarios.extend(read(&file).with_context(|| format!("in {}", file.display()))?);
        }
    }
    ensure!(
        !scenarios.is_empty(),
        "there is no scenario in {}",
        folder.display()
    );
    let pairs = WAYS.iter().flat_map(|way| {
        let fitting = scenarios.iter().filter(|scenario| scenario.fits(way.tags));
        fitting.map(move |scenario| (way, scenario.clone()))
    });
    Ok(pairs.collect())
}

fn read(file: &Path) -> Result<Vec<Scenario>> {
    let feature = feature_file::read(file)?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let loose = feature.scenarios.iter().map(|scenario| (scenario, &[][..]));
    let ruled = feature.rules.iter().flat_map(|rule| {
        rule.scenarios
            .iter()
            .map(|scenario| (scenario, &rule.tags[..]))
    });
    let describe = |(scenario, rule_tags): (&gherkin::Scenario, &[String])| {
        let gherkin::Scenario {
            name,
            position,
            steps,
            examples,
            ..
        } = scenario;
        let tags = [&feature.tags, rule_tags, &scenario.tags].concat();
        ensure!(
            !steps.is_empty(),
            "\"{name}\" has no steps; each starts with Given, When, Then, And or But"
        );
        for tag in &tags {
            ensure!(
                TAGS.concat().contains(&tag.as_str()),
                "@{tag} is not a tag; the tags are {TAGS:?}"
            );
        }
        ensure!(
            TAGS.iter()
                .any(|group| tags.iter().all(|tag| group.contains(&tag.as_str()))),
            "\"{name}\" fits no driver, as none has all of {tags:?}; without a tag it runs on every one"
        );
        let row = if examples.is_empty() {
            String::new()
        } else {
            format!(" (line {})", position.line)
        };
        Ok(Scenario {
            name: format!("{stem}::{name}{row}"),
            feature: feature.clone(),
            position: *position,
            tags,
        })
    };
    let scenarios = loose
        .chain(ruled)
        .map(describe)
        .collect::<Result<Vec<_>>>()?;
    ensure!(
        !scenarios.is_empty(),
        "there is no scenario in this feature"
    );
    Ok(scenarios)
}

impl Scenario {
    fn fits(&self, tags: &[&str]) -> bool {
        self.tags.iter().all(|tag| tags.contains(&tag.as_str()))
    }

    /// Returns `cucumber`'s report of the steps, as the error if one failed or was undefined.
    pub fn run(&self, way: &'static Way) -> Result<String> {
        let (position, mut log) = (self.position, tempfile::tempfile()?);
        let writer = Basic::raw(log.try_clone()?, Coloring::Never, Verbosity::Default);
        let run = World::cucumber::<PathBuf>()
            .with_parser(AlreadyRead)
            .with_writer(writer.summarized().assert_normalized())
            .fail_on_skipped_with(|_, _, _| true)
            .before(move |_, _, _, world| Box::pin(async move { world.play_through(way) }))
            .with_cli(cucumber::cli::Opts::<_, _, _>::default())
            .filter_run(self.feature.clone(), move |_, _, scenario| {
                scenario.position == position
            });
        let stats = futures::executor::block_on(run);
        let mut report = String::new();
        log.rewind()?;
        log.read_to_string(&mut report)?;
        if report.contains("doesn't match any function") {
            report += "There is no such step; docs/features.md lists the steps.";
        }
        ensure!(passed(&stats), "{report}");
        Ok(report)
    }
}

fn passed(stats: &impl Stats<World>) -> bool {
    !stats.execution_has_failed() && stats.passed_steps() > 0
}
