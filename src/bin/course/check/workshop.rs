//! Builds, tests and runs a copy that is not in Rust, by the commands in its `course.toml`.
//!
//! It works on a scratch copy, which shares only the learner's installed packages.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result, bail, ensure};
use tictactoe::adapters::programs::{Ending, Kept, split_command};

use super::{Outcome, Program};
use crate::cut::text::indent;
use crate::files::{self, Files};
use crate::language::Facts;
use crate::language::settings::Settings;
use crate::lesson::Lesson;
use crate::project::Project;

/// A build, or all the tests, may take this many times as long as one run of the program.
const PATIENCES: u32 = 12;
const TIME_TO_INSTALL: Duration = Duration::from_secs(300);
const MOST_LINES: usize = 60;

/// How `sh` and `cmd` exit when there is no such program.
const NOT_FOUND: [i32; 2] = [127, 9009];

/// What the usual test runners put on the line of a test that fails.
const FAILURE_MARKS: [&str; 5] = ["FAIL", "ERROR", "not ok", "✖", "×"];

/// `verify` proves lessons side by side, and several of them list the same packages.
static INSTALLING: Mutex<()> = Mutex::new(());

pub struct Workshop {
    pub facts: &'static Facts,
    folder: PathBuf,
    /// The learner's own folder.
    home: Option<PathBuf>,
    /// Where packages are installed for the copies that have none.
    store: PathBuf,
    patience: Duration,
    loaded: Option<Files>,
    /// What the build had against the loaded files.
    errors: Option<String>,
    /// The files that were last tested, and how that went.
    tested: Option<(Files, Outcome)>,
}

/// How a command ended, and all that it printed.
struct Ended {
    /// `None` if it had to be stopped.
    code: Option<i32>,
    output: String,
}

impl Workshop {
    /// `None` for a lesson in Rust.
    pub fn new(project: &Project, lesson: &Lesson, patience: Duration) -> Option<Self> {
        Some(Self {
            facts: lesson.language.facts()?,
            folder: project.scratch(&lesson.package("check")),
            home: lesson.home.clone(),
            store: project.target().join("packages"),
            patience: patience * PATIENCES,
            loaded: None,
            errors: None,
            tested: None,
        })
    }

    /// Returns what went wrong, if anything did.
    pub fn build(&mut self, code: &Files) -> Result<Option<String>> {
        if self.loaded.as_ref() == Some(code) {
            return Ok(self.errors.clone());
        }
        let settings = Settings::of(code)?;
        if self.loaded.take().is_none() {
            fs::remove_dir_all(&self.folder).ok();
            fs::create_dir_all(&self.folder)?;
            self.share_packages(code)?;
        }
        files::mirror(code, &self.folder)?;
        self.errors = match &settings.build {
            Some(build) => self
                .obey("build", build)?
                .fault("build", build, self.patience),
            None => None,
        };
        self.loaded = Some(code.clone());
        Ok(self.errors.clone())
    }

    pub fn test(&mut self, code: &Files) -> Result<Outcome> {
        if let Some((_, outcome)) = self.tested.as_ref().filter(|(tested, _)| tested == code) {
            return Ok(outcome.clone());
        }
        if let Some(errors) = self.build(code)? {
            return Ok(Outcome::DoesNotCompile(errors));
        }
        let test = Settings::of(code)?.test;
        let ended = self.obey("test", &test)?;
        let outcome = match ended.fault("test", &test, self.patience) {
            _ if ended.has_run_no_test() => Outcome::NoneRan,
            None => Outcome::Passed,
            Some(message) => Outcome::Failed {
                test: "your tests".into(),
                message,
                others: 0,
            },
        };
        self.tested = Some((code.clone(), outcome.clone()));
        Ok(outcome)
    }

    /// The lines in which the last command named a test that failed.
    pub fn failures(&self) -> String {
        let output = files::read_start(&self.folder.with_extension("log")).unwrap_or_default();
        let lines = output.split_inclusive('\n');
        lines.filter(|line| tells_of_a_failure(line)).collect()
    }

    pub fn program(&self, code: &Files) -> Result<Program> {
        let words = split_command(&Settings::of(code)?.run);
        let words = words.context("`run` in course.toml has a quote that is not closed")?;
        let folder = self.folder.to_string_lossy();
        let mut words = words.iter().map(|word| word.replace("{dir}", &folder));
        Ok(Program {
            file: words
                .next()
                .context("`run` in course.toml is empty")?
                .into(),
            arguments: words.collect(),
            environment: self.environment()?,
        })
    }

    fn environment(&self) -> Result<Vec<(&'static str, OsString)>> {
        let needs = &self.facts.needs;
        let mut path = vec![self.folder.join(needs.folder).join(needs.programs)];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        Ok(vec![
            ("PATH", env::join_paths(path)?),
            // Python would take a change of the same length, within a second, for no change.
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
            // Without this, some test runners wait for the next save.
            ("CI", "1".into()),
            ("NO_COLOR", "1".into()),
        ])
    }

    /// Runs the command of this key of `course.toml`.
    fn obey(&self, key: &str, command: &str) -> Result<Ended> {
        let line = command.replace("{dir}", ".");
        let ended = self.shell(&line, &self.folder, self.patience)?;
        let is_missing = ended.code.is_some_and(|code| NOT_FOUND.contains(&code));
        if is_missing || ended.output.contains("No module named pytest") {
            bail!(
                "`{command}` needs a program that is not installed:\n{}\
                 Install it, as your copy's README.md says, or change `{key}` in course.toml.",
                ended.excerpt()
            );
        }
        Ok(ended)
    }

    /// Nothing that the command starts outlives it, or the runner.
    fn shell(&self, line: &str, folder: &Path, patience: Duration) -> Result<Ended> {
        let (shell, flag) = if cfg!(windows) {
            ("cmd", "/C")
        } else {
            ("sh", "-c")
        };
        let shell = Program {
            file: shell.into(),
            arguments: vec![flag.into(), line.into()],
            environment: self.environment()?,
        };
        let log = self.folder.with_extension("log");
        let output = File::create(&log)?;
        let (stdout, stderr) = (output.try_clone()?.into(), output.into());
        let mut kept = Kept::spawn(&shell.command(folder), Ending::AtOnce, stdout, stderr)?;
        kept.close_input();
        let status = kept.wait(patience)?;
        kept.kill();
        Ok(Ended {
            code: status.and_then(|status| status.code()),
            output: files::read_start(&log)?,
        })
    }

    fn share_packages(&self, code: &Files) -> Result<()> {
        let name = self.facts.needs.folder;
        let own = self.home.as_ref().map(|home| home.join(name));
        let packages = match own.filter(|own| own.exists()) {
            Some(own) => Some(own),
            None => self.install(code)?,
        };
        if let Some(packages) = packages {
            link(&std::path::absolute(&packages)?, &self.folder.join(name))
                .with_context(|| format!("cannot make a link to {}", packages.display()))?;
        }
        Ok(())
    }

    /// For a copy that has no packages, such as one that was handed in. Each list is installed once.
    fn install(&self, code: &Files) -> Result<Option<PathBuf>> {
        let needs = &self.facts.needs;
        let mut lists = code.clone();
        lists.retain(|file, _| needs.lists.contains(&file.as_str()));
        let Some(exact) = needs.lists.iter().rev().find_map(|file| lists.get(*file)) else {
            return Ok(None);
        };
        let name = files::fingerprint(&Files::from([(String::new(), exact.clone())]));
        let folder = self.store.join(name);
        let receipt = folder.join("installed");
        let _turn = INSTALLING.lock();
        if !receipt.exists() {
            if let Some(question) = needs.are_present
                && self.shell(question, &self.folder, self.patience)?.code == Some(0)
            {
                return Ok(None);
            }
            note!(
                "  Installing what {} lists. That is done only once.",
                needs.lists[0]
            );
            fs::remove_dir_all(&folder).ok();
            files::mirror(&lists, &folder)?;
            let ended = self.shell(needs.install, &folder, TIME_TO_INSTALL)?;
            ensure!(
                ended.code == Some(0),
                "cannot install what {} lists, as `{}` failed:\n{}\
                 Your copy's README.md says what must be installed, and how.",
                needs.lists[0],
                needs.install,
                ended.excerpt()
            );
            fs::write(receipt, "")?;
        }
        Ok(Some(folder.join(needs.folder)))
    }
}

impl Ended {
    fn fault(&self, key: &str, command: &str, patience: Duration) -> Option<String> {
        let ending = match self.code {
            Some(0) => return None,
            Some(code) => format!("ended with status {code}."),
            None => format!(
                "was stopped after {} seconds.\nLook for a loop that never ends, or a command that waits.",
                patience.as_secs()
            ),
        };
        let excerpt = self.excerpt();
        Some(format!(
            "`{command}`, the `{key}` of course.toml, {ending}\n{excerpt}"
        ))
    }

    /// As pytest says it, and as Node does.
    fn has_run_no_test(&self) -> bool {
        match self.code {
            Some(5) => self.output.contains("no tests ran"),
            Some(0) => self.output.lines().any(|line| line.ends_with(" tests 0")),
            _ => false,
        }
    }

    /// From the first failure on, or else the last lines.
    fn excerpt(&self) -> String {
        let lines = Vec::from_iter(self.output.trim_end().lines());
        let last = lines.len().saturating_sub(MOST_LINES);
        let failure = lines.iter().position(|line| tells_of_a_failure(line));
        let first = failure.unwrap_or(last).min(last);
        let shown = &lines[first..lines.len().min(first + MOST_LINES)];
        indent(&shown.join("\n"), "    ")
    }
}

fn tells_of_a_failure(line: &str) -> bool {
    FAILURE_MARKS.iter().any(|mark| line.contains(mark))
}

fn link(folder: &Path, name: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(folder, name);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_dir(folder, name);
}
