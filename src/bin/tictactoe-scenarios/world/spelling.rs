//! An accent may be stored with its letter or after it. A reader cannot tell which, so neither does a step.

use tictactoe::entities::PerMark;
use unicode_normalization::UnicodeNormalization;

use super::World;
use crate::steps::parameters::Name;

pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

impl World {
    /// If a step's blank names a player, it gets the spelling with which that player was seated.
    pub fn respell(&self, blank: &str) -> String {
        let (Some(PerMark { x, o }), Ok(Name(name))) = (&self.table.players, blank.parse()) else {
            return blank.to_owned();
        };
        let looks_the_same = |seated: &&String| composed(seated) == composed(&name);
        match [x, o].into_iter().find(looks_the_same) {
            Some(seated) if name != *x && name != *o => blank.replace(&name, seated),
            _ => blank.to_owned(),
        }
    }
}
