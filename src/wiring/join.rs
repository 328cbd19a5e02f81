//! The flags of `join`, and the front end that plays at the server.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU32;

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tictactoe::adapters::console::{ConsolePresenter, Editor, InputLine, Join, Keyboard, NearMiss};
use tictactoe::adapters::json::JsonPresenter;
use tictactoe::adapters::notation::read_name;
use tictactoe::adapters::remote::{Address, Kept, Notice, TicketFile, Visit};
use tictactoe::adapters::storage::records::{Files, Recent};
use tictactoe::adapters::wording::{self, UNNAMED, Voice};
use tictactoe::boundaries::{InputSource, Presenter, Question, Request};
use tictactoe::entities::{Mark, Name, Size};
use tictactoe::interactors::Stop;

use super::flags::{Format, RuleFlags, games, size, wrong_flag};
use super::machine::{at_a_terminal, screen};

#[derive(Debug, Args)]
pub struct JoinFlags {
    /// The server's address, to search for an opponent; or an invitation link, to accept it
    #[arg(value_name = "URL")]
    address: Address,
    /// What you are called [default: asked on a terminal, or else Player]
    #[arg(long, value_parser = name)]
    name: Option<Name>,
    /// Print a link for a friend, and wait for them
    #[arg(long)]
    invite: bool,
    /// Columns and rows, 3 to 19 each, or one number for a square [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// How many in a row win [default: the shorter side, 5 at most]
    #[arg(long, value_name = "K")]
    win: Option<usize>,
    /// Play this many games, instead of asking "Play again?"
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<NonZeroU32>,
    /// Text for people, or JSON for programs
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    output: Format,
    /// Play on the full screen, with the arrow keys or the mouse
    #[cfg(feature = "terminal")]
    #[arg(long)]
    tui: bool,
}

pub fn run(flags: JoinFlags) -> Result<()> {
    if flags.address.code.is_some() && flags.invite {
        Err(wrong_flag(
            "this link is an invitation; leave out --invite to accept it",
        ))?;
    }
    let rule_flags = RuleFlags {
        win: flags.win,
        first: Mark::X,
    };
    let rules = rule_flags.on(flags.size)?;
    #[cfg(feature = "terminal")]
    let palette = flags
        .tui
        .then(|| super::machine::full_screen(flags.output))
        .transpose()?;
    let is_a_person = is_a_person(flags.output);
    let kept = if is_a_person {
        match keep_for_a_person(&flags.address) {
            Err(Stop::Quit) => return Ok(()),
            kept => kept?,
        }
    } else {
        Kept::default()
    };
    let has_a_seat = kept.ticket.as_ref().and_then(TicketFile::ticket).is_some();
    let name = match flags.name {
        Some(name) => name,
        None if is_a_person && !has_a_seat => match ask_for_a_name()? {
            Some(name) => name,
            None => return Ok(()),
        },
        None => Name::new(UNNAMED)?,
    };
    let visit = Visit {
        address: flags.address,
        name,
        rules,
        invites: flags.invite,
        games: flags.games,
    };
    #[cfg(feature = "terminal")]
    if let Some(palette) = palette {
        use tictactoe::adapters::terminal::{self, App};
        return terminal::play(App::joining(visit, kept, palette)?);
    }
    let can_edit = is_a_person && std::env::var_os("TERM").is_none_or(|it| it != "dumb");
    if can_edit {
        let line = InputLine::default();
        let keyboard = Keyboard::Edited(line.clone());
        in_the_console(visit, kept, keyboard, flags.output, || line.clone())
    } else {
        in_the_console(visit, kept, Keyboard::Plain, flags.output, screen)
    }
}

fn is_a_person(format: Format) -> bool {
    at_a_terminal() && format == Format::Text
}

fn in_the_console<W: Write>(
    visit: Visit,
    kept: Kept,
    keyboard: Keyboard,
    format: Format,
    out: impl Fn() -> W,
) -> Result<()> {
    let near_miss = NearMiss::default();
    let text = ConsolePresenter::speaking(out(), Voice::Plain, near_miss.clone());
    let presenter: &mut dyn Presenter = match format {
        Format::Text => &mut text.without_retry(),
        Format::Json => &mut JsonPresenter(io::stdout()),
    };
    let join = Join {
        presenter,
        announce: &|notice| announce(out(), notice, format),
        help: &|text| help(out(), text, format),
        near_miss,
        is_live: io::stdin().is_terminal(),
        asks_first: is_a_person(format),
    };
    join.play(visit, kept, keyboard)
}

/// Where the match and the seat are kept. A game that was left at this server is offered first.
fn keep_for_a_person(address: &Address) -> Result<Kept, Stop> {
    let mut ticket = TicketFile::of_this_user(address);
    if let Some(file) = &mut ticket
        && let Some(left) = file.ticket()
    {
        let opponent = left.opponent();
        let question = format!("Go on with your game against {opponent}? (y/n, Enter for yes)");
        if !editor()?.agrees(&question)? {
            file.clear();
        }
    }
    let mut files = Files::new(Recent::of_this_user());
    // A game that goes on is kept in the files that it was kept in before.
    if let Some(left) = ticket.as_ref().and_then(TicketFile::ticket)
        && let Some(recent) = &files.recent
        && let Some(copy) = recent.holding(&left.record)
    {
        files.resume_recent(&copy)?;
    }
    let files = Some(files);
    Ok(Kept { files, ticket })
}

/// `None` if the player leaves instead.
fn ask_for_a_name() -> Result<Option<Name>> {
    let mut editor = editor()?;
    let question = Question::Name;
    loop {
        let words = match editor.answer(&question)? {
            None | Some(Request::Quit) => return Ok(None),
            Some(Request::Name(name)) => return Ok(Some(name)),
            Some(Request::Blank) => return Ok(Some(Name::new(UNNAMED)?)),
            Some(Request::Invalid(refusal)) => wording::refusal(refusal, Some(&question)),
            Some(_) => wording::help(&question),
        };
        print(io::stdout(), words)?;
    }
}

fn editor() -> Result<Editor> {
    Editor::new(Voice::Plain, NearMiss::default())
}

/// In JSON, what is no event of the protocol goes to stderr.
fn announce(out: impl Write, notice: &Notice, format: Format) -> Result<()> {
    match (format, notice.json()) {
        (Format::Text, _) => print(out, notice.words()),
        (Format::Json, Some(line)) => print(out, line),
        (Format::Json, None) => print(io::stderr(), notice.words()),
    }
}

fn help(out: impl Write, text: &str, format: Format) -> Result<()> {
    match format {
        Format::Text => print(out, text),
        Format::Json => print(out, json!({"event": "help", "text": text})),
    }
}

/// In one write, so that a line that is being edited is drawn again only after it.
fn print(mut out: impl Write, line: impl Display) -> Result<()> {
    Ok(out.write_all(format!("{line}\n").as_bytes())?)
}

fn name(text: &str) -> Result<Name, String> {
    read_name(text).map_err(|refusal| wording::refusal(refusal, None))
}
