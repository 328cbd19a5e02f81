//! The commands that a learner uses.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::check::{self, Outcome, Problem, Red};
use crate::lesson::Lesson;
use crate::project::Project;
use crate::{cut, files};

/// An empty file, in a working copy that passed its last check.
const SOLVED: &str = ".solved";

pub fn list(project: &Project) -> Result<()> {
    let mut table = String::new();
    for lesson in project.lessons()? {
        let folder = project.working_copy(&lesson);
        let state = match (folder.exists(), folder.join(SOLVED).exists()) {
            (_, true) => "solved",
            (true, _) => "started",
            _ => "",
        };
        table += &format!("{:>2}  {state:<8} {}\n", lesson.number, lesson.title);
    }
    say!("{table}\nBegin one with `cargo course start N`.");
    Ok(())
}

pub fn start(project: &Project, lesson: &Lesson) -> Result<()> {
    let folder = project.working_copy(lesson);
    let copy = cut::copy(&project.root, lesson, 0, &lesson.package("lesson"))?;
    let is_new = files::create(&copy, &folder)?;
    fs::write(project.bookmark(), &lesson.name)?;
    say!("Lesson {}. {}\n", lesson.number, lesson.title);
    if !is_new {
        say!("Your work is as you left it. To begin again, rename or delete its folder.\n");
    }
    say!("Read  {}", project.root.join(lesson.page()).display());
    say!("Open  {}", folder.join(&lesson.steps[0].file).display());
    say!("Run   cargo course check\n");
    say!("Your working copy:\n{}", folder.display());
    Ok(())
}

pub fn solution(project: &Project, lesson: &Lesson) -> Result<()> {
    let name = format!("{}-solution", lesson.name);
    let folder = project.working_copy(lesson).with_file_name(name);
    let (steps, package) = (lesson.steps.len(), lesson.package("solution"));
    if !files::create(&cut::copy(&project.root, lesson, steps, &package)?, &folder)? {
        say!("The solution's folder is there already, and has been left as it is.");
    }
    let mut changed = Vec::from_iter(lesson.steps.iter().map(|step| step.file.as_str()));
    changed.dedup();
    say!("Compare your work with {} in:", changed.join(", "));
    say!("{}", folder.display());
    Ok(())
}

/// Returns whether the lesson is solved.
pub fn check(project: &Project, lesson: &Lesson) -> Result<bool> {
    let red = next_red(project, lesson)?;
    let (number, folder) = (lesson.number, project.working_copy(lesson));
    let badge = folder.join(SOLVED);
    let done = red.as_ref().map_or(lesson.steps.len(), |red| red.done);
    for (number, step) in (1..).zip(&lesson.steps[..done]) {
        say!("ok  {number}. {}", step.title);
    }
    if let Some(red) = red {
        fs::remove_file(badge).ok();
        say!("\n{red}");
        // The project has files of the same names, which it is easy to open by mistake.
        say!("Paths are in your copy, {}", folder.display());
        say!("Stuck? Run `cargo course hint {number}`.");
        return Ok(false);
    }
    fs::write(badge, "")?;
    say!(
        "\nLesson {number} is solved. Finish its page: {}",
        lesson.page()
    );
    if let Ok(next) = project.lesson(number + 1) {
        say!("Then run `cargo course start {}`.", next.number);
    }
    Ok(true)
}

pub fn hint(project: &Project, lesson: &Lesson) -> Result<()> {
    let Some(red) = next_red(project, lesson)? else {
        say!("Lesson {} is solved.", lesson.number);
        return Ok(());
    };
    let step = red.step();
    let hint = format!("Step {}: {}\n\n{}", red.done + 1, step.title, step.hint);
    match red.problem {
        Problem::GivenChanged { .. } | Problem::Test(Outcome::DidNotStart(_)) => {
            say!("{}", red.to_string().trim_end())
        }
        // Which step is next cannot be known until the code compiles.
        Problem::Test(Outcome::DoesNotCompile(_)) if !step.does_not_compile => {
            say!("{red}\nMend that first. A body of `todo!()` will do for now.")
        }
        _ => say!("{}", hint.trim_end()),
    }
    Ok(())
}

/// The working copy, if the lesson has been started.
pub fn started(project: &Project, lesson: &Lesson) -> Result<PathBuf> {
    let (folder, number) = (project.working_copy(lesson), lesson.number);
    ensure!(
        folder.exists(),
        "lesson {number} has not been started; run `cargo course start {number}`"
    );
    Ok(folder)
}

fn next_red<'a>(project: &Project, lesson: &'a Lesson) -> Result<Option<Red<'a>>> {
    let folder = started(project, lesson)?;
    let _lock = project.lock()?;
    note!("Checking lesson {}. {}", lesson.number, lesson.title);
    check::first_red(project, lesson, &folder)
}
