//! Hands the flags to the full-screen game.

use anyhow::Result;
use tictactoe::adapters::terminal::{self, App, Saves, Settings};

use super::flags::{PlayFlags, wrong_flag};
use super::machine::{dice, full_screen};
use super::{bot_seat, keeping, scenario};

pub fn run(flags: &PlayFlags) -> Result<()> {
    if flags.trace {
        Err(wrong_flag(
            "--trace would write over the full screen; leave out --tui to trace the console",
        ))?;
    }
    #[cfg(feature = "bots")]
    if flags.bot.is_some() {
        Err(wrong_flag("--bot plays in the console; leave out --tui"))?;
    }
    let settings = Settings {
        setup: flags.setup()?,
        voice: flags.voice(),
        palette: full_screen(flags.output)?,
        thinking: flags.thinking(),
        dice: dice(flags.seed)?,
    };
    let (files, resumed) = keeping::open(flags)?;
    let resumed = resumed.map(|it| bot_seat::fill(flags, it)).transpose()?;
    let mut last = keeping::last_match(flags, &files)?;
    let notice = last.as_ref().and_then(keeping::obstacle_to);
    if notice.is_some() {
        last = None;
    }
    let saves = Saves {
        resumed,
        files,
        last,
        notice,
        // A key can interrupt the computer here, so no seed would repeat its play.
        scenario: scenario::open(flags, None)?,
    };
    terminal::play(App::new(settings, saves)?)
}
