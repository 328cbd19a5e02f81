//! Input from a person at a terminal, who can edit the line and call earlier ones back.

use std::io::ErrorKind;

use anyhow::{Context, Result};
use rustyline::config::Builder;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Config, DefaultEditor, Helper};

use super::NearMiss;
use crate::adapters::notation::read_typed_request;
use crate::adapters::wording::{self, Voice};
use crate::boundaries::{InputSource, Question, Request};
use crate::interactors::Stop;

const RESTART: &str = "Restart this game? (y/n, Enter for no)";

/// An input source that writes its own prompts, since editing draws the whole line again.
pub struct Editor {
    editor: DefaultEditor,
    voice: Voice,
    near_miss: NearMiss,
}

impl Editor {
    /// An editor on the terminal of standard input and output.
    pub fn new(voice: Voice, near_miss: NearMiss) -> Result<Self> {
        let editor =
            DefaultEditor::with_config(config().build()).context("cannot use the terminal")?;
        Ok(Self {
            editor,
            voice,
            near_miss,
        })
    }

    /// Asks until the answer is yes or no. Enter is yes. `quit` and Ctrl-D are [`Stop::Quit`].
    pub fn agrees(&mut self, question: &str) -> Result<bool, Stop> {
        self.yes_or_no(question, true)?.ok_or(Stop::Quit)
    }

    /// `None` if the player leaves instead of answering.
    fn yes_or_no(&mut self, question: &str, enter_is_yes: bool) -> Result<Option<bool>> {
        while let Some(line) = self.read(question)? {
            // "Play again?" takes the same words for yes and no.
            match read_typed_request(&line, &Question::Again) {
                Request::Again => return Ok(Some(true)),
                Request::Enough => return Ok(Some(false)),
                Request::Blank => return Ok(Some(enter_is_yes)),
                Request::Quit => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// The line that is typed after this prompt, or `None` at the end of input.
    pub fn read(&mut self, prompt: &str) -> Result<Option<Vec<u8>>> {
        match read_keys(&mut self.editor, &format!("{prompt} "))? {
            Keyed::Line(line) => Ok(Some(line)),
            Keyed::End => Ok(None),
            // The editor takes Ctrl-C as a key, so the signal that it stands for is raised here.
            Keyed::Interrupt => {
                signal_hook::low_level::raise(signal_hook::consts::SIGINT)?;
                // With a bot in the game, another thread sees to the signal, and takes a moment.
                std::thread::sleep(std::time::Duration::from_secs(1));
                Ok(None)
            }
        }
    }
}

/// How the editing of a line has ended.
pub(super) enum Keyed {
    Line(Vec<u8>),
    End,
    Interrupt,
}

pub(super) fn config() -> Builder {
    // Several lines that are pasted at once are several answers.
    Config::builder()
        .auto_add_history(true)
        .bracketed_paste(false)
}

pub(super) fn read_keys(
    editor: &mut rustyline::Editor<impl Helper, DefaultHistory>,
    prompt: &str,
) -> Result<Keyed> {
    const NOT_TEXT: u8 = 0xff;
    match editor.readline(prompt) {
        Ok(line) => Ok(Keyed::Line(line.into())),
        Err(ReadlineError::Eof) => Ok(Keyed::End),
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
            Ok(Keyed::Line(vec![NOT_TEXT]))
        }
        Err(ReadlineError::Interrupted) => Ok(Keyed::Interrupt),
        Err(error) => Err(error).context("cannot read the input"),
    }
}

impl InputSource for Editor {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        while let Some(line) = self.read(&wording::prompt(question, self.voice))? {
            let request = read_typed_request(&line, question);
            if needs_confirming(&request, question) {
                match self.yes_or_no(RESTART, false)? {
                    Some(true) => {}
                    Some(false) => continue,
                    None => return Ok(Some(Request::Quit)),
                }
            }
            self.near_miss.note(&line, question);
            return Ok(Some(request));
        }
        Ok(None)
    }
}

fn needs_confirming(request: &Request, question: &Question) -> bool {
    let (Some(intent), Question::Move { game, .. }) = (request.intent(), question) else {
        return false;
    };
    intent.needs_confirming(game)
}
