//! What the wiring decides.

use crate::adapters::computer::Thinking;
use crate::adapters::random::Dice;
use crate::adapters::scenario::FeatureFile;
use crate::adapters::storage::records::{Files, LastMatch};
use crate::adapters::wording::Voice;
use crate::entities::Record;
use crate::interactors::Setup;

/// All that is settled before the screen opens.
#[derive(Debug)]
pub struct Settings {
    /// With both players in it, play begins at once. Otherwise it fills in the start screen.
    pub setup: Setup,
    /// The manner in which the game speaks.
    pub voice: Voice,
    /// Whether to use colour.
    pub palette: Palette,
    /// How long the computer may think.
    pub thinking: Thinking,
    /// The luck of the coin and of the computer.
    pub dice: Dice,
}

/// Where matches are kept. The default is nowhere.
#[derive(Debug, Default)]
pub struct Saves {
    /// The match to go on with when the screen opens.
    pub resumed: Option<Record>,
    /// The files that each match is written to.
    pub files: Files,
    /// The last match that was played, for the start screen to offer.
    pub last: Option<LastMatch>,
    /// What the start screen says in place of that offer, such as the way back to a server.
    pub notice: Option<String>,
    /// The feature test that each match is written to.
    pub scenario: Option<FeatureFile>,
}

/// The colours that the screen may use. Nothing is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Each mark has its colour.
    Colour,
    /// Only the terminal's own ink and paper.
    Monochrome,
}
