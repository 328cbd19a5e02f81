//! From `--scenario` to a second presenter.

use anyhow::Result;
use tictactoe::adapters::console::NearMiss;
use tictactoe::adapters::scenario::{Feature, FeatureFile};
use tictactoe::boundaries::{Chance, Event, Presenter};

use super::flags::{PlayFlags, wrong_flag};
use super::machine::dice;

/// A seed that is picked for a scenario is short enough to read.
const SEEDS: usize = 1_000_000;

/// A scenario carries its seed, so a game that is to become one must have one.
pub fn settle_the_seed(flags: &mut PlayFlags) -> Result<()> {
    if flags.scenario.is_some() && flags.seed.is_none() {
        flags.seed = Some(dice(None)?.pick(SEEDS) as u64);
    }
    Ok(())
}

/// The file of `--scenario`, if there is one. `seed` is the one that would repeat the match.
pub fn open(flags: &PlayFlags, seed: Option<u64>) -> Result<Option<FeatureFile>> {
    let Some(path) = &flags.scenario else {
        return Ok(None);
    };
    if flags.save == flags.scenario {
        Err(wrong_flag("--save and --scenario need a file each"))?;
    }
    FeatureFile::new(path, Feature::new(seed)).map(Some)
}

/// The scenario's file, if there is one, with the slot in which the console leaves each line.
pub struct Scribe {
    file: Option<FeatureFile>,
    typed: NearMiss,
}

impl Scribe {
    pub fn new(flags: &PlayFlags, typed: NearMiss) -> Result<Self> {
        // A resumed match has used some of its luck already.
        let seed = flags.seed.filter(|_| flags.resume.is_none());
        let file = open(flags, seed)?;
        Ok(Self { file, typed })
    }

    /// Two presenters as one. The core cannot tell.
    pub fn beside(self, screen: impl Presenter) -> impl Presenter {
        Both(self, screen)
    }
}

struct Both<P>(Scribe, P);

impl<P: Presenter> Presenter for Both<P> {
    fn present(&mut self, event: Event) -> Result<()> {
        let Self(scribe, screen) = self;
        // The file comes first, so that it has whatever a player has seen.
        if let Some(file) = &mut scribe.file {
            file.feature.overhear(scribe.typed.line());
            file.present(event.clone())?;
        }
        screen.present(event)
    }
}
