//! From `--save` and `--resume` to where a match is kept.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
#[cfg(feature = "remote")]
use tictactoe::adapters::remote;
use tictactoe::adapters::storage::records::{Files, LastMatch, MatchFile, Recent};
use tictactoe::entities::{Match, Record};

use super::bot_seat;
use super::flags::PlayFlags;
use super::machine::at_a_terminal;

/// The store, and the games that were resumed, if any.
pub fn open(flags: &PlayFlags) -> Result<(Files, Option<Record>)> {
    let mut files = Files::new(Recent::of_this_user().filter(|_| at_a_terminal()));
    let record = match &flags.resume {
        Some(Some(path)) => Some(files.resume(path, flags.rules.win)?),
        Some(None) => Some(files.resume_recent(&last_match_here()?.path)?),
        None => None,
    };
    if let Some(record) = &record
        && let Some(way_back) = way_back_to(record.current())
    {
        bail!(way_back);
    }
    if let Some(path) = &flags.save
        && files
            .chosen
            .as_ref()
            .is_none_or(|resumed| resumed.path() != path)
    {
        files.chosen = Some(MatchFile::new(path)?);
    }
    if let Some(file) = &files.chosen {
        file.ensure_writable()
            .with_context(|| format!("cannot resume {}", file.path().display()))?;
    }
    if let Some(notice) = &files.notice {
        writeln!(io::stderr(), "{notice}").ok();
    }
    Ok((files, record))
}

/// The match for a bare `--resume`, unless a game at a server is later. That has no copy until its first move.
fn last_match_here() -> Result<LastMatch> {
    let last = Recent::last_of_this_user();
    #[cfg(feature = "remote")]
    if let Some(ticket) = remote::ticket_newer_than(last.as_ref().ok().map(|it| it.path.as_path()))
    {
        bail!(ticket.way_back());
    }
    last
}

/// The last match, to offer on a terminal unless the flags have already said what is to be played.
pub fn last_match(flags: &PlayFlags, files: &Files) -> Result<Option<LastMatch>> {
    let setup = flags.setup()?;
    let seats_both = setup.player.is_some() && setup.opponent.is_some();
    if seats_both || flags.resume.is_some() {
        return Ok(None);
    }
    Ok(files.recent.as_ref().and_then(Recent::last_match))
}

/// What to say of a last match that cannot simply be resumed here.
pub fn obstacle_to(last: &LastMatch) -> Option<String> {
    way_back_to(&last.contest).or_else(|| bot_seat::missing(&last.contest, None))
}

/// What to say of a saved match whose game is still being played at a server, and must go on there.
#[cfg_attr(not(feature = "remote"), expect(unused_variables))]
fn way_back_to(copy: &Match) -> Option<String> {
    #[cfg(feature = "remote")]
    if let Some(ticket) = remote::ticket_for(copy) {
        return Some(ticket.way_back());
    }
    None
}
