use anyhow::Result;

/// Where tokens and codes come from. It is not [`Chance`](crate::boundaries::Chance), which a seed can repeat.
pub trait Secrets {
    /// A number that nobody can guess.
    fn unguessable(&mut self) -> Result<u128>;
}
