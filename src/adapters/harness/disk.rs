//! A disk whose syncs can be slowed, held, broken and counted, under the real binary. It loads
//! `disk.c` into the program, so it sees SQLite's own syncs too. It needs Linux and `cc`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::game;

pub struct Disk(TempDir);

impl Disk {
    pub fn new() -> Result<Self> {
        // The usual folder for temporary files may forbid loading code from it.
        let disk = Self(tempfile::tempdir_in(game::binary().with_file_name(""))?);
        fs::write(disk.file("disk.c"), include_str!("disk.c"))?;
        let compiler = Command::new("cc")
            .args(["-shared", "-fPIC", "disk.c", "-o", "disk.so"])
            .current_dir(disk.0.path())
            .status()?;
        ensure!(compiler.success(), "cannot compile disk.c");
        Ok(disk)
    }

    /// The program, on this disk.
    pub fn game(&self) -> Command {
        self.game_slowed_by(Duration::ZERO)
    }

    pub fn game_slowed_by(&self, delay: Duration) -> Command {
        let mut game = Command::new(game::binary());
        game.env("LD_PRELOAD", self.file("disk.so"))
            .env("DISK_LOG", self.file("log"))
            .env("DISK_HELD", self.file("held"))
            .env("DISK_BROKEN", self.file("broken"))
            .env("DISK_MICROSECONDS", delay.as_micros().to_string());
        game
    }

    /// No sync ends until `release`.
    pub fn hold(&self) -> Result<()> {
        Ok(fs::write(self.file("held"), "")?)
    }

    pub fn release(&self) -> Result<()> {
        Ok(fs::remove_file(self.file("held"))?)
    }

    /// Every sync fails from now on, even one that is being held.
    pub fn fail(&self) -> Result<()> {
        Ok(fs::write(self.file("broken"), "")?)
    }

    /// How many syncs have begun.
    pub fn syncs(&self) -> Result<usize> {
        Ok(fs::read_to_string(self.file("log"))?.lines().count())
    }

    pub fn syncs_on_the_main_thread(&self) -> Result<usize> {
        Ok(fs::read_to_string(self.file("log"))?
            .matches("main")
            .count())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}
