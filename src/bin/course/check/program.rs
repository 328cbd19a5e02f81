//! A learner's program, in any language, ready to be run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The program itself, or its interpreter.
    pub file: PathBuf,
    /// The words that go before those of each run.
    pub arguments: Vec<String>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl Program {
    /// Runs it in this folder, with whatever arguments the caller adds.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.file);
        command
            .args(&self.arguments)
            .envs(self.environment.clone())
            .env("RUST_BACKTRACE", "0")
            .current_dir(folder);
        command
    }

    pub fn why_it_may_not_start(&self) -> String {
        if self.environment.is_empty() {
            return "cannot run the program; the package must have one, in src/main.rs".into();
        }
        let file = self.file.display();
        format!("cannot run `{file}`; install it, or change `run` in course.toml")
    }
}
