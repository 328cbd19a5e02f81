use std::io::BufRead;

use anyhow::{Context, Result};

use super::Lines;
use crate::adapters::notation::read_request;
use crate::boundaries::{InputSource, Question, Request};

/// Answers each question with the next line of a reader. Two people at one keyboard share one.
#[derive(Debug)]
pub struct ConsoleInput<R>(Lines<R>);

impl<R: BufRead> ConsoleInput<R> {
    /// An input source that reads from here.
    pub fn new(reader: R) -> Self {
        Self(Lines::new(reader))
    }
}

impl<R: BufRead> InputSource for ConsoleInput<R> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let line = self.0.next().transpose().context("cannot read the input")?;
        Ok(line.map(|line| read_request(&line, question)))
    }
}
