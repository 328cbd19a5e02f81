//! The flags of `join`, and the front end that plays at the server.

use std::fmt::Display;
use std::io::{self, BufReader, IsTerminal, Write};
use std::num::NonZeroU32;

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tictactoe::adapters::console::{ConsolePresenter, Join};
use tictactoe::adapters::json::JsonPresenter;
use tictactoe::adapters::notation::read_name;
use tictactoe::adapters::remote::{Address, Notice, Visit};
use tictactoe::adapters::wording;
use tictactoe::boundaries::Presenter;
use tictactoe::entities::{Mark, Name, Size};

use super::flags::{Format, RuleFlags, games, size, wrong_flag};
use super::machine::screen;

#[derive(Debug, Args)]
pub struct JoinFlags {
    /// The server's address, to search for an opponent; or an invitation link, to accept it
    #[arg(value_name = "URL")]
    address: Address,
    /// What you are called
    #[arg(long, default_value = "Player", value_parser = name)]
    name: Name,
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
    let visit = Visit {
        address: flags.address,
        name: flags.name,
        rules: rule_flags.on(flags.size)?,
        invites: flags.invite,
    };
    #[cfg(feature = "terminal")]
    if flags.tui {
        use tictactoe::adapters::terminal::{self, App};
        let palette = super::machine::full_screen(flags.output)?;
        return terminal::play(App::joining(visit, flags.games, palette)?);
    }
    let presenter: &mut dyn Presenter = match flags.output {
        Format::Text => &mut ConsolePresenter::new(screen()),
        Format::Json => &mut JsonPresenter(io::stdout()),
    };
    let join = Join {
        presenter,
        announce: &|notice| announce(notice, flags.output),
        help: &|text| help(text, flags.output),
        games: flags.games,
        is_live: io::stdin().is_terminal(),
    };
    join.play(visit, BufReader::new(io::stdin()))
}

/// In JSON, what is no event of the protocol goes to stderr.
fn announce(notice: &Notice, format: Format) -> Result<()> {
    match (format, notice) {
        (Format::Text, _) => print(notice.words()),
        (Format::Json, Notice::Waiting(None)) => print(json!({"event": "waiting"})),
        (Format::Json, Notice::Waiting(Some(link))) => {
            print(json!({"event": "waiting", "link": link, "code": link.rsplit('=').next()}))
        }
        (Format::Json, Notice::Disconnected | Notice::Reconnected | Notice::Deserted) => {
            Ok(writeln!(io::stderr(), "{}", notice.words())?)
        }
    }
}

fn help(text: &str, format: Format) -> Result<()> {
    match format {
        Format::Text => print(text),
        Format::Json => print(json!({"event": "help", "text": text})),
    }
}

fn print(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn name(text: &str) -> Result<Name, String> {
    read_name(text).map_err(|refusal| wording::refusal(refusal, None))
}
