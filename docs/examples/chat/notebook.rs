//! The chat's record store.

use std::collections::HashMap;

use tictactoe::adapters::storage::sgf;
use tictactoe::anyhow::{Context, Result, ensure};
use tictactoe::boundaries::RecordStore;
use tictactoe::entities::Record;

/// A room's saved matches, as SGF text under a name.
///
/// It lasts only while the program runs. A real chat would put the same text in its database.
#[derive(Default)]
pub struct Notebook {
    pages: HashMap<String, String>,
    /// The page of the match in play, once that has been saved or resumed.
    open_page: Option<String>,
}

impl Notebook {
    /// Reads a saved match. As play goes on, it is kept on the same page.
    pub fn open(&mut self, name: &str) -> Result<Record> {
        let text = self.pages.get(name);
        let text = text.with_context(|| format!("this room has saved nothing as {name:?}"))?;
        let record = sgf::read(text.as_bytes())?;
        self.open_page = Some(name.to_owned());
        Ok(record)
    }

    /// Leaves the open page as it is, so that a new match does not write over it.
    pub fn close(&mut self) {
        self.open_page = None;
    }

    fn write(&mut self, name: String, record: &Record) -> Result<()> {
        let text = sgf::write(record);
        ensure!(text.len() <= sgf::LARGEST, "the match is too long to keep");
        self.pages.insert(name, text);
        Ok(())
    }
}

impl RecordStore for Notebook {
    fn keep(&mut self, record: &Record) -> Result<()> {
        match self.open_page.clone() {
            Some(name) => self.write(name, record),
            None => Ok(()),
        }
    }

    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>> {
        let name = name.or(self.open_page.clone());
        let name = name.context("give a name, as in: save ours")?;
        let is_ours = self.open_page.as_ref() == Some(&name);
        let is_free = !self.pages.contains_key(&name);
        ensure!(is_ours || is_free, "{name:?} is taken; give another name");

        self.write(name.clone(), record)?;
        self.open_page = Some(name.clone());
        Ok(Some(name))
    }
}

#[cfg(test)]
mod tests {
    use tictactoe::adapters::storage::check_record_contract;

    use super::*;

    #[test]
    fn an_open_page_keeps_the_contract() {
        let new_store = || Notebook {
            open_page: Some("ours".to_owned()),
            ..Notebook::default()
        };
        check_record_contract(new_store, |notebook| notebook.open("ours")).unwrap();
    }
}
