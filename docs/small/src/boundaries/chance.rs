/// Where luck comes from. It is a trait so that a test can choose how the coin falls.
#[cfg_attr(test, mockall::automock)]
pub trait Chance {
    /// One of the numbers from 0 up to but not including `options`, each as likely as the next.
    fn pick(&mut self, options: usize) -> usize;
}
