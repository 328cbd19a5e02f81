//! Small changes to a core, each of which may move one of its rules a little.
//!
//! `rules.rs` tries them in the same way in every language. Only finding them differs.

pub mod in_rust;
pub mod in_text;

use std::ops::Range;

use crate::files::Files;

/// Each comparison, and the one that takes its place.
const COMPARISONS: [(&str, &str); 8] = [
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", "!="),
    ("!=", "=="),
    ("===", "!=="),
    ("!==", "==="),
];

#[derive(Debug, PartialEq)]
pub struct Change {
    pub file: String,
    pub range: Range<usize>,
    pub put: String,
}

impl Change {
    pub fn made_to(&self, code: &Files) -> Files {
        let mut code = code.clone();
        if let Some(text) = code.get_mut(&self.file) {
            text.replace_range(self.range.clone(), &self.put);
        }
        code
    }
}
