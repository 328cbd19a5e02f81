//! Checks a program as a server: over HTTP, on loopback, in any language.

mod http;
mod race;
mod server;
mod sessions;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::Examiner;
use super::sessions::{clear, obey};
use crate::check::{Problem, Program};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

/// A built program, the folder in which it runs, and how long it may take over anything.
struct Trial {
    program: Program,
    room: PathBuf,
    patience: Duration,
}

impl Examiner<'_> {
    pub fn database(&mut self, file: &str) -> Result<Option<Problem>> {
        self.try_out(|trial| {
            clear(&trial.room)?;
            trial.obey("lending add drill")?;
            let advice = format!(
                "After `add drill`, the current folder has no SQLite database called {file}."
            );
            Ok((!is_sqlite(&trial.room.join(file))).then_some(advice))
        })
    }

    pub fn requests(&mut self, file: &str) -> Result<Option<Problem>> {
        let text = self.given.get(file).cloned();
        let text = text.with_context(|| format!("the lesson has no {file}"))?;
        self.try_out(|trial| {
            let mismatch = sessions::first_mismatch(&text, trial)?;
            Ok(mismatch.map(|mismatch| format!("FAILED in {file}: {mismatch}")))
        })
    }

    pub fn race(&mut self, rounds: usize) -> Result<Option<Problem>> {
        self.try_out(|trial| {
            clear(&trial.room)?;
            Ok(race::run(trial, rounds).err().map(|why| format!("{why:#}")))
        })
    }

    fn try_out(
        &mut self,
        find_fault: impl FnOnce(&Trial) -> Result<Option<String>>,
    ) -> Result<Option<Problem>> {
        let program = match self.build()? {
            Ok(program) => program,
            Err(problem) => return Ok(Some(problem)),
        };
        let trial = Trial {
            program,
            room: self.room(),
            patience: self.bench.patience,
        };
        Ok(find_fault(&trial)?.map(Problem::Unmet))
    }
}

impl Trial {
    fn obey(&self, command: &str) -> Result<(String, String)> {
        obey(command, &self.program, &self.room, self.patience)
    }
}

fn is_sqlite(file: &Path) -> bool {
    fs::read(file).is_ok_and(|bytes| bytes.starts_with(SQLITE_HEADER))
}
