//! Real luck, from `rand`.

use anyhow::{Context, Result};
use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{RngExt, SeedableRng};

use crate::boundaries::Chance;
#[cfg(any(feature = "remote", feature = "web"))]
use crate::online::Secrets;

const NO_ENTROPY: &str = "the system has no random numbers to give";

/// A [`Chance`] whose rolls for a seed are the same on every machine, which `StdRng` does not promise.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice that roll the same numbers for the same seed.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Dice seeded by the operating system.
    pub fn unpredictable() -> Result<Self> {
        let generator = ChaCha8Rng::try_from_rng(&mut SysRng);
        generator.map(Self).context(NO_ENTROPY)
    }

    /// More dice, seeded from these, for a second user of the same seed.
    pub fn split(&mut self) -> Self {
        Self(ChaCha8Rng::from_rng(&mut self.0))
    }
}

/// Secrets from the operating system, whatever the seed.
#[cfg(any(feature = "remote", feature = "web"))]
#[derive(Debug)]
pub(crate) struct SystemSecrets;

#[cfg(any(feature = "remote", feature = "web"))]
impl Secrets for SystemSecrets {
    fn unguessable(&mut self) -> Result<u128> {
        let mut bytes = [0; 16];
        rand::TryRng::try_fill_bytes(&mut SysRng, &mut bytes).context(NO_ENTROPY)?;
        Ok(u128::from_le_bytes(bytes))
    }
}

impl Chance for Dice {
    fn pick(&mut self, options: usize) -> usize {
        self.0.random_range(0..options.max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(dice: &mut Dice) -> [usize; 8] {
        std::array::from_fn(|_| dice.pick(9))
    }

    /// If this fails after an upgrade of `rand`, every saved `--seed` has changed its meaning.
    #[test]
    fn a_seed_gives_the_same_rolls_on_every_machine() {
        assert_eq!(rolls(&mut Dice::seeded(7)), [1, 1, 1, 1, 2, 6, 0, 6]);
    }

    #[test]
    fn split_dice_roll_their_own_numbers() {
        let mut dice = Dice::seeded(7);
        assert_ne!(rolls(&mut dice.split()), rolls(&mut dice));
    }

    #[test]
    fn every_option_comes_up_about_as_often() {
        let (mut dice, mut counts) = (Dice::seeded(1), [0; 9]);
        (0..9_000).for_each(|_| counts[dice.pick(9)] += 1);
        assert!(
            counts.iter().all(|count| (850..1_150).contains(count)),
            "{counts:?}"
        );
    }
}
