//! The driver for `--program`: anyone's game, played through a pair of pipes. See `docs/kata.md`.
//!
//! Nothing here trusts the program. `process` reads it within limits, and `protocol` holds each line
//! to what the manual says.

mod process;
mod protocol;

use std::sync::OnceLock;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use crate::driver::{Action, Driver, Saved, Table, Way};
use crate::drivers::json::hear;
use crate::drivers::shelf::Shelf;
use crate::drivers::typist::{NEVER_READ, line_for};
use crate::failure::{end_of, end_of_a_crash};
use crate::view::{Exit, View};
use process::Process;
use protocol::{Protocol, asks_a_question};

/// A program that prints more than this between two questions is taken never to stop.
const MOST_LINES: usize = 1000;

static COMMAND: OnceLock<String> = OnceLock::new();

/// It stands in for the `json` driver, and has that one's tags.
pub fn way(command: &str) -> &'static Way {
    COMMAND.get_or_init(|| command.to_owned());
    &Way {
        name: "program",
        tags: &["local", "typed"],
        start: |table| Ok(Box::new(Program::start(table)?)),
    }
}

struct Program {
    process: Process,
    protocol: Protocol,
    view: View,
    is_broken: bool,
    table: Table,
    shelf: Shelf,
}

impl Program {
    fn start(table: &Table) -> Result<Self> {
        let mut flags = table.flags();
        flags.push("--output=json".to_owned());
        let mut program = Self {
            process: Process::start(COMMAND.get().context("There is no program.")?, &flags)?,
            protocol: Protocol::new(table.rules, table.resumed.is_some()),
            view: View::default(),
            is_broken: false,
            table: table.clone(),
            shelf: Shelf::default(),
        };
        program.view.transcript = format!("$ ... {}\n", flags.join(" "));
        program.listen()?;
        Ok(program)
    }

    /// By `save` and `quit`, so that a program needs no flag for it until a scenario resumes.
    fn save_and_resume(&mut self) -> Result<()> {
        let (record, view) = (self.shelf.new_file()?, self.view.clone());
        self.act(Action::Type(format!("save {}", record.display()).into()))?;
        ensure!(record.exists(), "The program wrote no file at `save`.");
        self.act(Action::Type("quit".into()))?;
        ensure!(
            self.view.exit.is_some(),
            "The program went on after `quit`."
        );
        self.table.resumed = Some(Saved { record, view });
        *self = Self {
            shelf: std::mem::take(&mut self.shelf),
            ..Self::start(&self.table)?
        };
        Ok(())
    }

    /// Reads up to the next question, or the end. A fault is reported with the last output.
    fn listen(&mut self) -> Result<()> {
        self.read_to_a_question()
            .map_err(|fault| self.report(&fault))
    }

    /// Stops the program, and adds its last output to the fault.
    fn report(&mut self, fault: &Error) -> Error {
        self.is_broken = true;
        let errors = end_of_a_crash(&self.process.piped.last_words());
        let mut report = format!("{fault}\nIts last output:{}", end_of(&self.view.transcript));
        if !errors.is_empty() {
            report += &format!("\nIts standard error:{errors}");
        }
        anyhow!(report)
    }

    /// The program must then exit, and neither play on nor crash.
    fn end_the_input(&mut self) -> Result<()> {
        self.process.piped.program.close_input();
        self.process.start_the_clock();
        for _ in 0..MOST_LINES {
            let line = self.process.next_line();
            let Some(line) = line.context("The program did not exit when its input ended.")? else {
                return self.process.wait_for_a_tidy_exit();
            };
            self.view.transcript += &line;
            if asks_a_question(&line) {
                break;
            }
        }
        bail!("The program went on after its input ended. It must exit.")
    }

    fn read_to_a_question(&mut self) -> Result<()> {
        self.view.go_past_the_question();
        self.process.start_the_clock();
        for _ in 0..MOST_LINES {
            let Some(line) = self.process.next_line()? else {
                return self.end();
            };
            let line = line.trim_start_matches('\u{feff}').trim();
            if line.is_empty() {
                continue;
            }
            if let Err(fault) = self.protocol.check(line) {
                self.view.transcript += line;
                return Err(fault);
            }
            if hear(&mut self.view, line)?["event"] == "asked" {
                return Ok(());
            }
        }
        bail!("The program printed {MOST_LINES} lines without an `asked` event.")
    }

    fn end(&mut self) -> Result<()> {
        let status = self.process.wait()?;
        ensure!(status.success(), "The program failed ({status}).");
        ensure!(
            self.protocol.has_heard_anything(),
            "The program ended without printing an event."
        );
        (self.view.exit, self.view.turn) = (Some(Exit::Success), None);
        Ok(())
    }
}

impl Driver for Program {
    fn act(&mut self, action: Action) -> Result<()> {
        if matches!(action, Action::SaveAndResume) {
            return self.save_and_resume();
        }
        let line = line_for(action)?;
        ensure!(self.view.exit.is_none(), NEVER_READ);
        self.view.transcript += &format!("> {}\n", String::from_utf8_lossy(&line));
        self.process.piped.program.tell(&line);
        self.listen()
    }

    fn finish(&mut self) -> Result<()> {
        if self.view.exit.is_some() {
            return Ok(());
        }
        self.view.transcript += "(the input ends)\n";
        self.end_the_input().map_err(|fault| self.report(&fault))
    }

    fn view(&mut self, _: &str) -> Result<View> {
        ensure!(!self.is_broken, "The program was stopped.");
        let mut view = self.view.clone();
        if let Some(saved) = &self.table.resumed {
            view.recall_the_result(&saved.view);
        }
        // People debug by printing, so the last of that is shown too.
        let errors = self.process.piped.errors();
        let last = Vec::from_iter(errors.lines().rev().take(3));
        for line in last.iter().rev() {
            view.transcript += &format!("(standard error) {line}\n");
        }
        Ok(view)
    }
}
