//! What the drivers that type lines have in common.
//!
//! A seeded game always goes the same way, so after each new line the whole script is played again
//! from the start. Nothing is left running between steps, and nothing can hang.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, bail, ensure};

use super::shelf::Shelf;
use crate::driver::{Action, Driver, Saved, Table};
use crate::game;
use crate::view::{Exit, View};

pub const NEVER_READ: &str = "The program has ended, so this line was never read.";

/// Plays a script. Returns what was seen, and how many times the game asked for a line.
type Replay = fn(&Table, &[Vec<u8>]) -> Result<(View, usize)>;

pub struct Typist {
    table: Table,
    replay: Replay,
    lines: Vec<Vec<u8>>,
    view: View,
    shelf: Shelf,
}

impl Typist {
    pub fn start(table: &Table, replay: Replay) -> Result<Box<dyn Driver>> {
        let mut typist = Self {
            table: table.clone(),
            replay,
            lines: Vec::new(),
            view: View::default(),
            shelf: Shelf::default(),
        };
        typist.play()?;
        Ok(Box::new(typist))
    }

    fn play(&mut self) -> Result<()> {
        // Each replay must find the record as it was left, so it saves to another.
        if self.table.resumed.is_some() {
            self.table.save_to = Some(self.shelf.new_file()?);
        }
        let (view, asked) = (self.replay)(&self.table, &self.lines)?;
        ensure!(asked >= self.lines.len(), NEVER_READ);
        // A game that asked for one line more is still waiting, though this run of it found none.
        self.view = view;
        if asked > self.lines.len() {
            self.view.exit = None;
        } else {
            self.view.go_past_the_question();
            self.view.turn = None;
        }
        if let Some(saved) = &self.table.resumed {
            self.view.recall_the_result(&saved.view);
        }
        Ok(())
    }

    /// Plays it all once more with `--save`, and quits. Returns the record.
    fn save(&mut self) -> Result<PathBuf> {
        let record = self.shelf.new_file()?;
        let table = Table {
            save_to: Some(record.clone()),
            ..self.table.clone()
        };
        (self.replay)(&table, &[&self.lines[..], &["quit".into()]].concat())?;
        Ok(record)
    }

    fn review(&mut self) -> Result<()> {
        let record = self.save()?;
        let output = Command::new(game::binary())
            .arg("review")
            .arg(record)
            .output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{errors}");
        self.view.forget_the_last_answer();
        self.view.transcript = String::from_utf8(output.stdout)?;
        Ok(())
    }
}

impl Driver for Typist {
    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Review => return self.review(),
            Action::SaveAndResume => {
                let (record, view) = (self.save()?, self.view.clone());
                self.table.resumed = Some(Saved { record, view });
                self.lines.clear();
            }
            action => self.lines.push(line_for(action)?),
        }
        self.play()
    }

    fn view(&mut self, _: &str) -> Result<View> {
        Ok(self.view.clone())
    }
}

pub fn line_for(action: Action) -> Result<Vec<u8>> {
    Ok(match action {
        Action::Play(_, position) => position.number().to_string().into(),
        Action::Type(line) => line,
        Action::PlayAgain => "y".into(),
        Action::Hint(_) => "hint".into(),
        Action::Undo(_) => "undo".into(),
        Action::Retry(_) => "retry".into(),
        Action::Restart(_) => "restart".into(),
        Action::Resign(_) => "resign".into(),
        other => bail!("{other:?} cannot be typed. Tag the scenario @online."),
    })
}

/// What the real binary prints in this format when it is given these lines, and how it ends.
pub fn run_binary(table: &Table, lines: &[Vec<u8>], format: &str) -> Result<(String, Exit)> {
    let input = Vec::from_iter(
        lines
            .iter()
            .flat_map(|line| [line.as_slice(), b"\n"].concat()),
    );
    let mut process = Command::new(game::binary())
        .args(table.flags())
        .args(["--output", format])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut keyboard = process.stdin.take().context("no stdin")?;
    // The game may answer at length before it has read all, or end without reading it.
    thread::spawn(move || keyboard.write_all(&input));
    let output = process.wait_with_output()?;
    let exit = match output.status.code() {
        Some(0) => Exit::Success,
        // As when a script stops in mid-game.
        Some(1) => Exit::Failure,
        _ => bail!("{}", String::from_utf8_lossy(&output.stderr)),
    };
    Ok((String::from_utf8(output.stdout)?, exit))
}
