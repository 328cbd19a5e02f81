//! Hands a copy whose lesson has changed to the runner that made it, which comes from the project's
//! Git history. So this runner reads only today's manifests.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::command::JUDGE;
use crate::copy::{Place, Stamp};
use crate::cut;
use crate::lesson::Lesson;
use crate::project::Project;
use crate::verdict::{CURRENT, Verdict};

/// The runner of this commit reads every copy whose stamp has no `format`, and those with no stamp.
const BEFORE_FORMATS: &str = "13318ae";

const FORMAT: u32 = 2;

/// How a copy's version of its lesson stands to today's.
pub enum Age {
    Current,
    Earlier(Runner),
    /// The lesson has changed, and the history does not have the copy's version.
    Unknown,
}

/// The project as it was in an earlier commit.
pub struct Runner {
    commit: String,
    root: PathBuf,
}

/// The stamp for a copy that is cut now.
pub fn stamp(project: &Project, lesson: &Lesson) -> Result<Stamp> {
    Ok(Stamp {
        lesson: lesson.name.clone(),
        language: lesson.language.facts().map(|_| lesson.language),
        fingerprint: cut::fingerprint(lesson)?,
        commit: output(git(&project.root).args(["rev-parse", "HEAD"])).ok(),
        format: Some(FORMAT),
        ..Stamp::default()
    })
}

impl Age {
    pub fn of(project: &Project, place: &Place, lesson: &Lesson) -> Result<Self> {
        let stamp = Stamp::of(&place.folder).unwrap_or_default();
        let is_of_this_lesson = stamp.number() == Some(lesson.number);
        // A program of the learner's own may come from `cargo new`, or from the lesson before.
        if lesson.design.is_some() && !is_of_this_lesson {
            return Ok(Self::Current);
        }
        let Some(stamped) = stamp.number() else {
            return Ok(Self::Unknown);
        };
        ensure!(
            is_of_this_lesson,
            "{} holds lesson {stamped}, not lesson {}",
            place.folder.display(),
            lesson.number
        );
        if stamp.fingerprint == cut::fingerprint(lesson)? {
            return Ok(Self::Current);
        }
        let runner = commit_for(&stamp).and_then(|commit| Runner::of(project, commit));
        Ok(runner.map_or(Self::Unknown, Self::Earlier))
    }
}

/// The commit whose runner can check a copy with this stamp.
fn commit_for(stamp: &Stamp) -> Option<&str> {
    if stamp.format.is_none() {
        return Some(BEFORE_FORMATS);
    }
    let commit = stamp.commit.as_deref()?;
    let is_a_hash = commit.len() >= 7 && commit.chars().all(|it| it.is_ascii_hexdigit());
    is_a_hash.then_some(commit)
}

/// What to tell a learner whose copy is of an unknown age.
pub fn how_to_go_on(number: usize) -> String {
    format!(
        "Lesson {number} has changed since this copy was made, and the project's Git history does\n\
         not have the earlier version. Get the whole history, with `git fetch --unshallow` or a new\n\
         `git clone`. Or rename the copy's folder, run `cargo course start {number}`, and bring your\n\
         work across."
    )
}

impl Runner {
    fn of(project: &Project, commit: &str) -> Option<Self> {
        // A copy that was cut from uncommitted changes must not be handed on for ever.
        if project.root.ends_with(commit) {
            return None;
        }
        let object = format!("{commit}^{{commit}}");
        output(git(&project.root).args(["cat-file", "-e", &object])).ok()?;
        Some(Self {
            commit: commit.to_owned(),
            root: project.earlier_runners().join(commit),
        })
    }

    /// Checks the runner out and builds it, unless that has been done.
    pub fn build(&self, project: &Project) -> Result<()> {
        self.run(project, &["help"]).map(drop)
    }

    /// Its verdict on a copy of this lesson.
    pub fn judge(&self, project: &Project, folder: &Path, lesson: &Lesson) -> Result<Verdict> {
        let folder = std::path::absolute(folder)?;
        let number = lesson.number.to_string();
        let answer = self.run(project, &[JUDGE, &folder.to_string_lossy(), &number])?;
        let verdict: Result<Verdict, String> = serde_json::from_str(&answer)?;
        let mut verdict = verdict.map_err(anyhow::Error::msg)?;
        // It may itself have gone further back, and then it has said so.
        if verdict.version == CURRENT {
            verdict.version = format!("commit {}", &self.commit[..7]);
            verdict.report = format!("{}\n\n{}", self.remark(lesson), verdict.report);
        }
        Ok(verdict)
    }

    fn remark(&self, lesson: &Lesson) -> String {
        format!(
            "This lesson has changed since your copy was made, so the copy is checked against\n\
             the lesson as it was. Its page is {}\n\
             For the new lesson, rename your folder and run `cargo course start {}`.",
            self.root.join(lesson.page()).display(),
            lesson.number
        )
    }

    /// What its `cargo course` prints. That alias knows where the runner was in that commit.
    fn run(&self, project: &Project, arguments: &[&str]) -> Result<String> {
        let _lock = project.lock()?;
        if !self.root.exists() {
            note!("Building the runner that this copy was made for. That is done only once.");
            self.check_out(project)?;
        }
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo
            .args(["--quiet", "course"])
            .args(arguments)
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", project.earlier_runners().join("target"))
            .stderr(Stdio::inherit());
        output(&mut cargo).with_context(|| format!("cannot run the runner of {}", self.commit))
    }

    /// It is a clone, because that runner needs the history too, for copies older than itself.
    fn check_out(&self, project: &Project) -> Result<()> {
        let partial = self.root.with_extension("partial");
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        let clone = ["clone", "--no-checkout", "."];
        output(git(&project.root).args(clone).arg(&partial))?;
        output(git(&partial).args(["checkout", "--detach", &self.commit]))?;
        Ok(fs::rename(partial, &self.root)?)
    }
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    ensure!(
        output.status.success(),
        "{} failed. {}",
        command.get_program().display(),
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const STAMP: &str = "[package.metadata.course]\nlesson = '02-position'\nfingerprint = '1'";

    #[rstest]
    #[case::unstamped("package.name = 'lesson-02-position'".into(), Some("13318ae"))]
    #[case::without_a_format(format!("{STAMP}\ncommit = 'abcdef0'"), Some("13318ae"))]
    #[case::with_one(format!("{STAMP}\ncommit = 'abcdef0'\nformat = 2"), Some("abcdef0"))]
    #[case::made_without_git(format!("{STAMP}\nformat = 2"), None)]
    #[case::naming_no_hash(format!("{STAMP}\ncommit = '../../..'\nformat = 2"), None)]
    fn a_copy_goes_to_a_runner_that_reads_it(
        #[case] manifest: String,
        #[case] commit: Option<&str>,
    ) {
        let copy = tempfile::tempdir().unwrap();
        fs::write(copy.path().join("Cargo.toml"), manifest).unwrap();
        assert_eq!(commit_for(&Stamp::of(copy.path()).unwrap()), commit);
    }
}
