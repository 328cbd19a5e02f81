//! A presenter that writes a match as a feature test, in the steps of `docs/features.md`.
//!
//! [`Feature`] is the presenter, and [`FeatureFile`] keeps its text on disk. It knows no front end.

mod cast;
mod draft;
mod feature;
mod file;
mod phrases;
mod steps;
mod story;

pub use feature::Feature;
pub use file::FeatureFile;

#[cfg(test)]
mod tests;
