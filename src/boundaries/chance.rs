/// Where luck comes from. Behind a boundary, it can be fixed in a test and seeded in a replay.
#[cfg_attr(test, mockall::automock)]
pub trait Chance {
    /// One of the numbers from 0 up to but not including `options`, each as likely as the next.
    ///
    /// Callers ask with at least one option.
    fn pick(&mut self, options: usize) -> usize;
}
