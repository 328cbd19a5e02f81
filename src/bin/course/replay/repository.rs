//! Writes a Git repository with `git fast-import`, which needs no identity and signs nothing.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files::Files;

const BRANCH: &str = "refs/heads/main";

/// The commits and tags so far, in the language of `git fast-import`.
#[derive(Default)]
pub struct History(String);

impl History {
    pub fn commit(&mut self, message: &str, files: &Files) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.0 += &format!("commit {BRANCH}\n");
        self.0 += &format!("committer cargo course replay <> {} +0000\n", now.as_secs());
        self.data(&format!("{message}\n"));
        self.0 += "deleteall\n";
        for (path, text) in files {
            self.0 += &format!("M 644 inline {path}\n");
            self.data(text);
        }
    }

    /// Tags the last commit.
    pub fn tag(&mut self, name: &str) {
        self.0 += &format!("reset refs/tags/{name}\nfrom {BRANCH}\n");
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        demand_room(folder)?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        git(folder, &["init", "--quiet", "--template="], "")?;
        git(folder, &["symbolic-ref", "HEAD", BRANCH], "")?;
        git(folder, &["fast-import", "--quiet"], &self.0)?;
        git(folder, &["reset", "--quiet", "--hard"], "")
    }

    fn data(&mut self, text: &str) {
        self.0 += &format!("data {}\n{text}\n", text.len());
    }
}

/// Fails unless the folder is new or empty.
pub fn demand_room(folder: &Path) -> Result<()> {
    let shown = folder.display();
    let advice = "Name a folder that is new or empty";
    ensure!(!folder.as_os_str().is_empty(), "{advice}");
    match fs::read_dir(folder) {
        Ok(mut entries) => ensure!(
            entries.next().is_none(),
            "{shown} has files in it. {advice}"
        ),
        Err(error) => ensure!(
            error.kind() == ErrorKind::NotFound,
            "cannot use {shown}: {error}. {advice}"
        ),
    }
    Ok(())
}

fn git(folder: &Path, arguments: &[&str], input: &str) -> Result<()> {
    let mut git = Command::new("git");
    // A variable such as `GIT_DIR` would send these commands to another repository.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("GIT_") {
            git.env_remove(name);
        }
    }
    let mut git = git
        .args(["-c", "core.hooksPath=.git/hooks", "-c", "core.fsmonitor="])
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .spawn()
        .context("cannot run git. Install it, and try again")?;
    let mut pipe = git.stdin.take().context("git takes no input")?;
    pipe.write_all(input.as_bytes())?;
    drop(pipe);
    let command = arguments.join(" ");
    ensure!(git.wait()?.success(), "`git {command}` failed");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    fn one(name: &str, text: &str) -> Files {
        Files::from([(name.into(), text.into())])
    }

    fn ask(folder: &Path, line: &str) -> String {
        let mut git = Command::new("git");
        let output = git.args(line.split(' ')).current_dir(folder).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    #[test]
    fn the_commits_and_tags_are_written_and_the_last_is_checked_out() {
        let folder = tempfile::tempdir().unwrap();
        let mut history = History::default();
        history.commit("Red: ╳", &one("old.rs", "╳\n"));
        history.tag("lesson-2");
        history.commit("Green: ◯", &one("new.rs", "◯\n"));

        history.write(folder.path()).unwrap();

        let ask = |line| ask(folder.path(), line);
        assert_eq!(ask("log --format=%s main"), "Green: ◯\nRed: ╳\n");
        assert_eq!(ask("show lesson-2:old.rs"), "╳\n");
        assert_eq!(ask("ls-files"), "new.rs\n");
        assert_eq!(ask("status --porcelain"), "");
    }

    #[test]
    fn a_folder_with_files_in_it_is_refused_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        files::mirror(&one("a.rs", "my work"), folder.path()).unwrap();

        let refusal = History::default().write(folder.path()).unwrap_err();

        assert!(refusal.to_string().contains("has files in it"));
        let left = files::read_all(folder.path(), "").unwrap();
        assert_eq!(left, one("a.rs", "my work"));
    }
}
