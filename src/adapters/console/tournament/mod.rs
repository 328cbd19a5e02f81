//! A tournament as its organiser sees it.

mod json;
mod report;
mod text;

pub use report::Report;
