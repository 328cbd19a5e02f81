//! What a person should be told about a file that could be opened.

use std::fmt;

/// Something to say about one game of a file, such as why it was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The game's place in the file, counted from 1.
    pub game: usize,
    /// What there is to say, on one line.
    pub text: String,
}

impl Remark {
    /// The first few of these on one line, and how many more there are.
    pub fn list(remarks: &[Self]) -> String {
        const MOST: usize = 10;
        let mut parts = Vec::from_iter(remarks.iter().take(MOST).map(Self::to_string));
        if remarks.len() > MOST {
            parts.push(format!("and {} more", remarks.len() - MOST));
        }
        parts.join("; ")
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "game {}: {}", self.game, self.text)
    }
}
