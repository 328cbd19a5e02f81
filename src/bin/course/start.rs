//! Makes a learner's working copy, from nothing or from their work on the lesson before.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::copy::{self, Stamp};
use crate::language::Language;
use crate::lesson::Lesson;
use crate::project::Project;
use crate::{cut, files, hint, history, learner, version};

/// What a lesson that builds on another starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    OwnWork,
    Solution,
}

/// Returns what the learner should know about the copy, if anything.
pub fn working_copy(project: &Project, lesson: &Lesson, basis: Basis) -> Result<Option<String>> {
    let (folder, earlier) = (project.working_copy(lesson), lesson.builds_on(project)?);
    ensure!(
        earlier.is_some() || basis == Basis::OwnWork,
        "lesson {} builds on no other, so leave out --from-solution",
        lesson.number
    );
    if folder.exists() {
        return Ok(Some(on_keeping(&folder, earlier.as_ref())));
    }
    let create = |earlier_work| {
        let mut copy = cut::start(project, lesson, earlier_work)?;
        let stamp = Stamp {
            from_solution: basis == Basis::Solution,
            ..version::stamp(project, lesson)?
        };
        stamp.put_on(&mut copy)?;
        files::create(&copy, &folder)?;
        history::note_start(&folder, lesson, &copy);
        hint::forget(project, &folder);
        anyhow::Ok(())
    };
    let Some(earlier) = earlier else {
        create(None)?;
        return Ok(None);
    };
    let (number, before) = (lesson.number, earlier.number);
    if basis == Basis::Solution {
        create(None)?;
        return Ok(Some(format!(
            "It starts from the solution of lesson {before}."
        )));
    }
    let source = project.working_copy(&earlier);
    let (is_begun, flag) = match lesson.language {
        Language::Rust => (source.join("src/lib.rs").exists(), String::new()),
        other => (source.exists(), format!(" --language {}", other.name())),
    };
    ensure!(
        is_begun,
        "lesson {number} changes your program from lesson {before}, which has no core yet.\n\
         Do that first, with `cargo course start {before}{flag}`. Or, to skip it and be given its solution,\n\
         run `cargo course start {number}{flag} --from-solution`."
    );
    let work = copy::read(&source)?;
    let mut remark = format!("It starts from a copy of your work in {}", source.display());
    if !learner::has_passed(project, &work) {
        remark += &format!(
            "\nThat work has not passed `cargo course check {before}` as it stands. To finish it first,\n\
             delete the new copy, and start this lesson again afterwards."
        );
    }
    create(Some(work))?;
    carry_repository(&source, &folder)?;
    Ok(Some(remark))
}

fn on_keeping(folder: &Path, earlier: Option<&Lesson>) -> String {
    let kept = "Your work is as you left it. To begin again, rename or delete its folder.";
    let Some(number) = earlier.map(|it| it.number) else {
        return kept.to_owned();
    };
    if Stamp::of(folder).is_some_and(|stamp| stamp.from_solution) {
        format!(
            "{kept}\nIt began from the solution of lesson {number}, and not from your own work."
        )
    } else {
        format!("{kept}\nNothing that you have done in lesson {number} since it was made is in it.")
    }
}

/// Copies the Git repository of one working copy, if it has its own, into another.
fn carry_repository(from: &Path, to: &Path) -> Result<()> {
    let repository = from.join(".git");
    if !repository.is_dir() {
        return Ok(());
    }
    for entry in WalkDir::new(repository) {
        let entry = entry?;
        let new = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(new)?;
        } else if entry.path().is_file() {
            fs::copy(entry.path(), new)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::example::Example;

    /// A lesson that has been started, and one that builds on it.
    fn two_lessons() -> (Example, Lesson, Lesson) {
        let example = Example::new();
        let first = example.in_design(2, "", &["'no_std'"]);
        let second = example.in_design(3, "builds_on = 2", &["'no_std'"]);
        working_copy(&example.project, &first, Basis::OwnWork).unwrap();
        (example, first, second)
    }

    fn git(folder: &Path, line: &str) -> String {
        let mut git = Command::new("git");
        git.args("-c user.name=Ann -c user.email=ann@example.org".split(' '));
        let output = git.args(line.split(' ')).current_dir(folder).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    #[test]
    fn a_solution_is_handed_out_only_when_asked_for_and_never_kept_in_silence() {
        let (example, _, second) = two_lessons();
        let start = |basis| working_copy(&example.project, &second, basis);
        let library = example.project.working_copy(&second).join("src/lib.rs");

        let refusal = start(Basis::OwnWork).unwrap_err().to_string();
        assert!(refusal.contains("start 3 --from-solution"), "{refusal}");
        assert!(!library.exists());

        for basis in [Basis::Solution, Basis::OwnWork] {
            let remark = start(basis).unwrap().unwrap();
            assert!(remark.contains("from the solution of lesson 2"), "{remark}");
            assert_eq!(files::read(&library).unwrap(), "// The solution.");
        }
    }

    #[test]
    fn a_learners_own_work_comes_with_its_history_and_a_word_if_it_has_not_passed() {
        let (example, first, second) = two_lessons();
        let [old, new] = [&first, &second].map(|it| example.project.working_copy(it));
        fs::create_dir(old.join("src")).unwrap();
        fs::write(old.join("src/lib.rs"), "// Mine.").unwrap();
        for line in ["init", "add .", "commit --no-gpg-sign -m Lend"] {
            git(&old, line);
        }

        let remark = working_copy(&example.project, &second, Basis::OwnWork).unwrap();

        assert!(remark.unwrap().contains("has not passed"));
        assert_eq!(files::read(&new.join("src/lib.rs")).unwrap(), "// Mine.");
        assert_eq!(git(&new, "log --format=%s"), "Lend\n");
    }
}
