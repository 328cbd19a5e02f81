//! The small game as a Git history, made from the steps of the lessons that build it.

mod package;
mod page;
mod proof;
mod repository;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cut::commits::{self, Colour, Commit};
use crate::files::{self, Files};
use crate::lesson::{Lesson, Part};
use crate::project::{COURSE, Project, SMALL_GAME};

/// The tests that come after the lessons, each with its files. Both pass at once.
const LAST_TESTS: [(&str, &[&str]); 2] = [
    (
        "The scenarios pass, with a script in place of the keyboard",
        &["features", "tests/features.rs"],
    ),
    (
        "No ring names anything outside it",
        &["tests/dependency_rule.rs"],
    ),
];

/// The commits of one lesson, or else those that follow the last lesson.
struct Chapter {
    lesson: Option<Lesson>,
    commits: Vec<Commit>,
}

/// Writes the history to a folder that is new or empty.
pub fn write(project: &Project, folder: &Path) -> Result<()> {
    repository::demand_room(folder)?;
    let chapters = chapters(project)?;
    let mut packager = package::Packager::new(project)?;
    let mut history = repository::History::default();
    history.commit("Start with an empty package", &packager.wrap(&no_code())?);
    for chapter in &chapters {
        for commit in &chapter.commits {
            history.commit(&commit.message(), &packager.wrap(&commit.code)?);
        }
        if let Some(lesson) = &chapter.lesson {
            history.tag(&format!("lesson-{}", lesson.number));
        }
    }
    history.write(folder)?;
    say!(
        "The small game is in {}, with a commit for each red, green and refactoring.\n\
         There, `git log --reverse --patch` shows them in order, and `cargo run` plays.",
        folder.display()
    );
    Ok(())
}

/// Proves each commit's colour, and that the page shows these commits.
pub fn verify(project: &Project, bless: bool) -> Result<()> {
    let chapters = chapters(project)?;
    let commits = Vec::from_iter(chapters.iter().flat_map(|chapter| &chapter.commits));
    let last = commits.last().context("there are no commits")?;
    demand_the_small_game(project, &last.code)?;
    let package = package::Packager::new(project)?.wrap(&last.code)?;
    let outputs = proof::run_each(project, &commits, &package)?;

    let name = format!("{COURSE}/replay.md");
    let path = project.root.join(&name);
    let fresh = page::of(&chapters, &outputs);
    if page::is_the_same(&files::read(&path).unwrap_or_default(), &fresh) {
        return Ok(());
    }
    ensure!(
        bless,
        "{name} has drifted. Run `cargo course verify replay --bless`, and read the diff."
    );
    fs::write(path, fresh)?;
    say!("  Rewritten: {name}");
    Ok(())
}

fn chapters(project: &Project) -> Result<Vec<Chapter>> {
    let mut chapters = Vec::new();
    let mut code = no_code();
    for lesson in project.lessons()? {
        if lesson.small_game == Some(Part::Builds) {
            let commits = commits::of(&lesson).with_context(|| lesson.name.clone())?;
            code = commits.last().context("a lesson has no step")?.code.clone();
            let lesson = Some(lesson);
            chapters.push(Chapter { lesson, commits });
        }
    }
    let mut commits = Vec::new();
    for (subject, paths) in LAST_TESTS {
        for path in paths {
            code.extend(files::read_all(&project.root.join(SMALL_GAME), path)?);
        }
        commits.push(Commit {
            colour: Colour::Green,
            subject: subject.to_owned(),
            step: None,
            code: code.clone(),
        });
    }
    let lesson = None;
    chapters.push(Chapter { lesson, commits });
    Ok(chapters)
}

fn no_code() -> Files {
    Files::from([("src/lib.rs".into(), "\n".into())])
}

fn demand_the_small_game(project: &Project, code: &Files) -> Result<()> {
    let mut game = Files::new();
    for folder in ["src", "tests", "features"] {
        game.extend(files::read_all(&project.root.join(SMALL_GAME), folder)?);
    }
    ensure!(
        *code == game,
        "the last commit is not {SMALL_GAME}, which differs like this:\n{}",
        page::changes(code, &game)
    );
    Ok(())
}
