//! The commands that a learner uses.

use std::fs;

use anyhow::Result;

use crate::check::OwnTests;
use crate::copy::{self, Place, Stamp};
use crate::language::Language;
use crate::lesson::Lesson;
use crate::project::Project;
use crate::start::{self, Basis};
use crate::verdict::{CURRENT, Verdict};
use crate::{cut, files, hint, history, version};

pub fn list(project: &Project) -> Result<()> {
    let mut table = String::new();
    for lesson in project.lessons()? {
        let folder = project.working_copy(&project.as_started(lesson.number)?);
        let state = match copy::read(&folder) {
            Ok(work) if has_passed(project, &work) => "solved",
            _ if folder.exists() => "started",
            _ => "",
        };
        table += &format!("{:>2}  {state:<8} {}\n", lesson.number, lesson.title);
    }
    say!("{table}\nBegin one with `cargo course start N`.");
    Ok(())
}

/// The line that records that just this work has passed.
fn pass(work: &files::Files) -> String {
    let mut work = work.clone();
    work.remove("Cargo.lock");
    files::fingerprint(&work) + "\n"
}

pub fn has_passed(project: &Project, work: &files::Files) -> bool {
    fs::read_to_string(project.passes()).is_ok_and(|passes| passes.contains(&pass(work)))
}

/// With no language given, a lesson goes on in that of the lesson that it builds on.
pub fn start(
    project: &Project,
    number: usize,
    basis: Basis,
    language: Option<Language>,
) -> Result<()> {
    let lesson = project.lesson(number)?;
    let language = match (language, lesson.builds_on(project)?) {
        (Some(language), _) => language,
        (None, Some(earlier)) => project.as_started(earlier.number)?.language,
        (None, None) => Language::Rust,
    };
    let lesson = &lesson.in_language(language, None)?;
    let folder = project.working_copy(lesson);
    let remark = start::working_copy(project, lesson, basis)?;
    fs::write(project.bookmark(), lesson.folder_name())?;
    say!("Lesson {}. {}\n", lesson.number, lesson.title);
    if let Some(remark) = remark {
        say!("{remark}\n");
    }
    say!("Read  {}", project.root.join(lesson.page()).display());
    if language != Language::Rust {
        say!(
            "Read  {}, to install what it needs",
            folder.join("README.md").display()
        );
    }
    say!("Open  {}", folder.join(&lesson.steps[0].file).display());
    say!("Run   cargo course check\n");
    say!("Your working copy:\n{}", folder.display());
    Ok(())
}

pub fn solution(project: &Project, number: usize, language: Option<Language>) -> Result<()> {
    let lesson = project.lesson(number)?;
    let mut language = language.unwrap_or(project.as_started(number)?.language);
    if !lesson.has_a_model_in(language) {
        say!("The solution of lesson {number} is in Rust alone.");
        language = Language::Rust;
    }
    let lesson = &lesson.in_language(language, None)?;
    let name = format!("{}-solution", lesson.folder_name());
    let folder = project.working_copy(lesson).with_file_name(name);
    let mut copy = cut::copy(lesson, lesson.steps.len(), &lesson.package("solution"))?;
    let stamp = Stamp {
        solution: true,
        ..version::stamp(project, lesson)?
    };
    stamp.put_on(&mut copy)?;
    if !files::create(&copy, &folder)? {
        say!("The solution's folder is there already, and has been left as it is.");
    }
    let mut changed = Vec::from_iter(lesson.steps.iter().map(|step| step.file.as_str()));
    changed.sort();
    changed.dedup();
    say!("Compare your work with {} in:", changed.join(", "));
    say!("{}", folder.display());
    Ok(())
}

/// Returns whether the lesson is solved.
pub fn check(project: &Project, place: &Place) -> Result<bool> {
    let work = copy::read(&place.folder)?;
    let design = place.lesson_in_design(project)?;
    if let Some(lesson) = &design {
        run_own_tests(project, place, lesson, &work)?;
    }
    let verdict = Verdict::reach(project, place, &work)?;
    if design.is_none() {
        history::note_steps(&place.folder, &work, &verdict);
    }
    tell(project, place, &work, &verdict)
}

/// Gives the light of a lesson in design, long before its verdict.
pub fn run_own_tests(
    project: &Project,
    place: &Place,
    lesson: &Lesson,
    work: &files::Files,
) -> Result<OwnTests> {
    let run = OwnTests::run(project, lesson, work)?;
    history::note_own_tests(&place.folder, lesson, work, &run);
    say!("{}", run.in_brief());
    Ok(run)
}

/// Returns whether the lesson is solved.
pub fn tell(
    project: &Project,
    place: &Place,
    work: &files::Files,
    verdict: &Verdict,
) -> Result<bool> {
    hint::remember(project, &place.folder, &verdict.help);
    let number = verdict.lesson;
    say!("{}", verdict.report);
    let passes = fs::read_to_string(project.passes()).unwrap_or_default();
    let pass = pass(work);
    let passes = passes.replace(&pass, "") + if verdict.is_solved { &pass } else { "" };
    // The record is a convenience for `list`, so a check does not fail for want of it.
    fs::write(project.passes(), passes).ok();
    if !verdict.is_solved {
        // The project has files of the same names, which it is easy to open by mistake.
        say!("Paths are in your copy, {}", place.folder.display());
        say!("Stuck? Run `cargo course hint {number}`.");
        return Ok(false);
    }
    // The report on an earlier version has named that version's page.
    if verdict.version == CURRENT {
        say!("Finish its page: {}", project.lesson(number)?.page());
    }
    if let Ok(next) = project.lesson(number + 1) {
        say!("Then run `cargo course start {}`.", next.number);
    }
    Ok(true)
}
