//! From `--save` and `--resume` to where a match is kept.

use anyhow::Result;
use tictactoe::adapters::storage::records::{Files, LastMatch, MatchFile, Recent};
use tictactoe::entities::Record;

use super::flags::PlayFlags;
use super::machine::at_a_terminal;

/// The store, and the games that were resumed, if any.
pub fn open(flags: &PlayFlags) -> Result<(Files, Option<Record>)> {
    let mut files = Files::new(Recent::of_this_user().filter(|_| at_a_terminal()));
    let mut record = None;
    match &flags.resume {
        Some(Some(path)) => {
            let (file, resumed) = MatchFile::resume(path, flags.rules.win)?;
            files.chosen = Some(file);
            record = Some(resumed);
        }
        Some(None) => {
            record = Some(files.resume_recent(&Recent::last_of_this_user()?, flags.rules.win)?)
        }
        None => {}
    }
    if let Some(path) = &flags.save
        && files
            .chosen
            .as_ref()
            .is_none_or(|resumed| resumed.path != *path)
    {
        files.chosen = Some(MatchFile::new(path)?);
    }
    Ok((files, record))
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
