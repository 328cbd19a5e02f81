use rand::{Rng, RngExt};
use tictactoe::boundaries::Chance;

/// Real luck, from a generator of random numbers.
pub struct Dice<R>(pub R);

impl<R: Rng> Chance for Dice<R> {
    fn pick(&mut self, options: usize) -> usize {
        self.0.random_range(0..options)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn each_side_of_a_coin_comes_up_about_half_of_the_time() {
        let mut dice = Dice(StdRng::seed_from_u64(1));
        let mut counts = [0, 0];
        for _ in 0..1000 {
            counts[dice.pick(2)] += 1;
        }
        assert!(counts[0] > 450 && counts[1] > 450, "{counts:?}");
    }
}
