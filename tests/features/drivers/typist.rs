//! What the drivers that type lines have in common.
//!
//! A seeded game always goes the same way, so after each new line the whole script is played again
//! from the start. Nothing is left running between steps, and nothing can hang.

use anyhow::{Result, bail, ensure};
use assert_cmd::Command;

use crate::driver::{Action, Driver, Table};
use crate::view::View;

/// Plays a script. Returns what was seen, and how many times the game asked for a line.
type Replay = fn(&Table, &[Vec<u8>]) -> Result<(View, usize)>;

pub struct Typist {
    table: Table,
    replay: Replay,
    lines: Vec<Vec<u8>>,
    view: View,
}

impl Typist {
    pub fn start(table: &Table, replay: Replay) -> Result<Box<dyn Driver>> {
        let mut typist = Self {
            table: table.clone(),
            replay,
            lines: Vec::new(),
            view: View::default(),
        };
        typist.play()?;
        Ok(Box::new(typist))
    }

    fn play(&mut self) -> Result<()> {
        let (view, asked) = (self.replay)(&self.table, &self.lines)?;
        let View {
            transcript, board, ..
        } = &view;
        ensure!(
            asked >= self.lines.len(),
            "this line was never read\n\nTranscript:\n{transcript}\nBoard: {board}"
        );
        let is_waiting = asked > self.lines.len();
        self.view = if is_waiting {
            view
        } else {
            View {
                question: None,
                ..view
            }
        };
        Ok(())
    }
}

impl Driver for Typist {
    fn act(&mut self, action: Action) -> Result<()> {
        self.lines.push(match action {
            Action::Play(_, position) => position.number().to_string().into(),
            Action::Type(line) => line,
            Action::PlayAgain => "yes".into(),
            Action::Hint => "hint".into(),
            Action::Undo => "undo".into(),
            other => bail!("{other:?} cannot be typed; tag the scenario @online"),
        });
        self.play()
    }

    fn view(&mut self, _: &str) -> Result<View> {
        Ok(self.view.clone())
    }
}

/// What the real binary prints in this format when it is given these lines.
pub fn run_binary(table: &Table, lines: &[Vec<u8>], format: &str) -> Result<String> {
    let input = Vec::from_iter(
        lines
            .iter()
            .flat_map(|line| [line.as_slice(), b"\n"].concat()),
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    let output = command
        .args(table.flags())
        .args(["--output", format])
        .write_stdin(input)
        .output()?;
    // A script that stops in mid-game exits with 1.
    ensure!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
