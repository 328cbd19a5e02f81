//! Runs the runner as a tester would, in a folder of its own.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tictactoe::adapters::harness::game;

pub struct Tester(pub TempDir);

/// Both of the runner's outputs.
pub struct Printed(pub String);

impl Tester {
    pub fn with(file: &str, content: impl AsRef<[u8]>) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(file), content)?;
        Ok(Self(folder))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(game::binary().with_file_name("tictactoe-scenarios"));
        command.args(arguments);
        command.current_dir(self.0.path());
        command
    }

    pub fn passes(&self, arguments: &[&str]) -> Result<Printed> {
        self.run(arguments, true)
    }

    pub fn fails(&self, arguments: &[&str]) -> Result<Printed> {
        self.run(arguments, false)
    }

    fn run(&self, arguments: &[&str], should_pass: bool) -> Result<Printed> {
        let output = self.command(arguments).output()?;
        let text = String::from_utf8([output.stdout, output.stderr].concat())?;
        let status = output.status;
        ensure!(status.success() == should_pass, "{status}:\n{text}");
        Ok(Printed(text))
    }
}

impl Printed {
    pub fn says(&self, words: &str) -> Result<()> {
        ensure!(self.0.contains(words), "no {words:?} in:\n{}", self.0);
        Ok(())
    }
}
