use crate::boundaries::Chance;

/// Luck that always picks this option, counting from 0, or the last when there are too few.
#[derive(Clone, Copy, Debug)]
pub struct FixedChance(pub usize);

impl Chance for FixedChance {
    fn pick(&mut self, options: usize) -> usize {
        self.0.min(options.saturating_sub(1))
    }
}
