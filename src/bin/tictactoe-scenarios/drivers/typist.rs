//! What the drivers that type lines have in common. Each reads up to the game's next question.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use tictactoe::adapters::harness::game;

use super::shelf::Shelf;
use crate::driver::{Action, Driver, Saved, Table};
use crate::view::View;

pub const NEVER_READ: &str = "The program has ended, so this line was never read.";

/// A running game that reads lines.
pub trait Sitting {
    fn type_line(&mut self, line: &[u8]) -> Result<()>;

    /// Brings the view up to date, as far as the next question or the end of the program.
    fn listen(&mut self, view: &mut View) -> Result<()>;
}

type Open = fn(&Table) -> Result<Box<dyn Sitting>>;

pub struct Typist {
    table: Table,
    open: Open,
    sitting: Box<dyn Sitting>,
    lines: Vec<Vec<u8>>,
    view: View,
    shelf: Shelf,
}

impl Typist {
    pub fn start(table: &Table, open: Open) -> Result<Box<dyn Driver>> {
        let mut typist = Self {
            table: table.clone(),
            open,
            sitting: open(table)?,
            lines: Vec::new(),
            view: View::default(),
            shelf: Shelf::default(),
        };
        typist.listen()?;
        Ok(Box::new(typist))
    }

    fn listen(&mut self) -> Result<()> {
        self.sitting.listen(&mut self.view)?;
        if self.view.exit.is_some() {
            self.view.go_past_the_question();
            self.view.turn = None;
        }
        if let Some(saved) = &self.table.resumed {
            self.view.recall_the_result(&saved.view);
        }
        Ok(())
    }

    fn type_line(&mut self, line: Vec<u8>) -> Result<()> {
        ensure!(self.view.exit.is_none(), NEVER_READ);
        self.sitting.type_line(&line)?;
        self.lines.push(line);
        self.listen()
    }

    /// Plays the same lines in a second game with `--save`, and quits. Returns the record.
    fn save(&mut self) -> Result<PathBuf> {
        let record = self.shelf.new_file()?;
        let table = Table {
            save_to: Some(record.clone()),
            ..self.table.clone()
        };
        let mut sitting = (self.open)(&table)?;
        let mut view = View::default();
        sitting.listen(&mut view)?;
        for line in self.lines.iter().chain([&b"quit".to_vec()]) {
            if view.exit.is_none() {
                sitting.type_line(line)?;
                sitting.listen(&mut view)?;
            }
        }
        Ok(record)
    }

    fn save_and_resume(&mut self) -> Result<()> {
        let record = self.save()?;
        let view = std::mem::take(&mut self.view);
        self.table.resumed = Some(Saved { record, view });
        // A later save starts from this record too, so the game must write to another.
        self.table.save_to = Some(self.shelf.new_file()?);
        self.lines.clear();
        self.sitting = (self.open)(&self.table)?;
        self.listen()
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
            Action::Review => self.review(),
            Action::SaveAndResume => self.save_and_resume(),
            action => self.type_line(line_for(action)?),
        }
    }

    fn view(&mut self, _: &str) -> Result<View> {
        Ok(self.view.clone())
    }

    fn clear_the_transcript(&mut self) {
        self.view.transcript.clear();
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
        _ => bail!("This step cannot be typed. Tag the scenario @online."),
    })
}
