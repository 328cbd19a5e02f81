//! Finds the version of its lesson that a copy was cut from, so that an update takes nobody by
//! surprise. Earlier versions come from the project's Git history.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use crate::check::{self, Figures, Problem, Red};
use crate::copy::{Place, Stamp};
use crate::cut;
use crate::files::Files;
use crate::lesson::Lesson;
use crate::project::Project;

pub struct Edition {
    pub lesson: Lesson,
    pub age: Age,
}

#[derive(PartialEq)]
pub enum Age {
    Current,
    /// The lesson as it was in this commit.
    Earlier(String),
    /// The copy's own version cannot be had, so the current one stands in.
    Unknown,
}

/// The stamp for a copy that is cut now.
pub fn stamp(project: &Project, lesson: &Lesson) -> Result<Stamp> {
    Ok(Stamp {
        lesson: lesson.name.clone(),
        fingerprint: cut::fingerprint(lesson)?,
        commit: output(git(project).args(["rev-parse", "HEAD"])),
        ..Stamp::default()
    })
}

impl Edition {
    pub fn of(project: &Project, place: &Place) -> Result<Self> {
        let stamp = Stamp::of(&place.folder).unwrap_or_default();
        let shown = place.folder.display();
        let number = place.number.or(stamp.number()).with_context(|| {
            format!(
                "{shown} has no Cargo.toml that names a lesson. If it is a working copy, give its \
                 lesson's number, as in `cargo course check 2 --path DIR`"
            )
        })?;
        let mut lesson = project.lesson(number)?;
        // A program of the learner's own may come from `cargo new`, or from the lesson before.
        if lesson.design.is_some() && stamp.number() != Some(number) {
            return Ok(Self {
                lesson,
                age: Age::Current,
            });
        }
        if let Some(other) = stamp.number().filter(|&other| other != number) {
            bail!("{shown} holds lesson {other}, not lesson {number}");
        }
        let mut age = Age::Current;
        if stamp.fingerprint != cut::fingerprint(&lesson)? {
            age = Age::Unknown;
            if let Some((earlier, commit)) = earlier(project, &stamp, &lesson) {
                (lesson, age) = (earlier, Age::Earlier(commit));
            }
        }
        Ok(Self { lesson, age })
    }

    pub fn first_red(&self, project: &Project, copy: &Files) -> Result<Option<Red<'_>>> {
        Ok(self.examine(project, copy)?.0)
    }

    pub fn examine(&self, project: &Project, copy: &Files) -> Result<(Option<Red<'_>>, Figures)> {
        let (red, figures) = check::examine(project, &self.lesson, copy)?;
        let problem = red.as_ref().map(|red| &red.problem);
        // A given test that differs may be the update's doing, and not the learner's.
        if self.age == Age::Unknown && matches!(problem, Some(Problem::GivenChanged { .. })) {
            bail!("{}", self.how_to_go_on());
        }
        Ok((red, figures))
    }

    /// What a learner should know about the version, if anything.
    pub fn remark(&self) -> Option<String> {
        match &self.age {
            Age::Current => None,
            Age::Unknown => Some(self.how_to_go_on()),
            Age::Earlier(_) => Some(format!(
                "This lesson has changed since your copy was made, so the copy is checked against\n\
                 the lesson as it was. Its page is {}\n\
                 For the new lesson, rename your folder and run `cargo course start {}`.",
                self.lesson.root.join(self.lesson.page()).display(),
                self.lesson.number
            )),
        }
    }

    fn how_to_go_on(&self) -> String {
        format!(
            "Lesson {0} has changed since this copy was made, and the project's Git history does\n\
             not have the earlier version. To go on, rename the copy's folder, run\n\
             `cargo course start {0}`, and bring your work across.",
            self.lesson.number
        )
    }
}

fn earlier(project: &Project, stamp: &Stamp, current: &Lesson) -> Option<(Lesson, String)> {
    let is_a_commit = |it: &&String| it.len() >= 7 && it.chars().all(|c| c.is_ascii_hexdigit());
    let commit = stamp.commit.as_ref().filter(is_a_commit)?;
    let mut lesson = checkout(project, commit)?.lesson(current.number).ok()?;
    if stamp.fingerprint.is_empty() {
        // The first release had no demands, and is held to those that fit its lessons.
        let demands = current.demands.iter().filter(|it| it.also_first_release);
        lesson.demands = demands.cloned().collect();
    } else if stamp.fingerprint != cut::fingerprint(&lesson).ok()? {
        return None;
    }
    Some((lesson, commit[..7].to_owned()))
}

/// The project as it was in a commit. Git's own index and files are left alone.
fn checkout(project: &Project, commit: &str) -> Option<Project> {
    let root = project.target().join("versions").join(commit);
    if !root.exists() {
        let partial = root.with_extension("partial");
        fs::create_dir_all(&partial).ok()?;
        let run = |arguments: &[&str]| {
            let mut git = git(project);
            git.env("GIT_INDEX_FILE", root.with_extension("index"));
            output(git.args(arguments))
        };
        run(&["read-tree", commit])?;
        let prefix = format!("--prefix={}/", partial.display());
        run(&["checkout-index", "--all", "--force", &prefix])?;
        fs::rename(partial, &root).ok()?;
    }
    Some(Project { root })
}

fn git(project: &Project) -> Command {
    let mut git = Command::new("git");
    git.current_dir(&project.root).stdin(Stdio::null());
    git
}

fn output(git: &mut Command) -> Option<String> {
    let output = git.output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
