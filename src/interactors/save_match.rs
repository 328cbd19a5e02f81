use alloc::format;
use alloc::string::String;

use anyhow::{Error, Result};

use crate::boundaries::{Event, Presenter, RecordStore};
use crate::entities::Record;

/// Saves a match because a player has asked.
pub(super) struct SaveMatch {
    /// Without a name, the store chooses one.
    pub name: Option<String>,
}

impl SaveMatch {
    /// Presents the name that the match is kept under, or why it is not kept.
    pub fn run(
        self,
        record: &Record,
        store: &mut dyn RecordStore,
        presenter: &mut dyn Presenter,
    ) -> Result<()> {
        let event = match store.keep_as(self.name, record) {
            Ok(Some(name)) => Event::Saved(name),
            Ok(None) => Event::NowhereToSave,
            Err(error) => not_saved(&error),
        };
        presenter.present(event)
    }
}

/// The event that passes on a store's error, with all of its causes.
pub(super) fn not_saved(error: &Error) -> Event {
    Event::NotSaved(format!("{error:#}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::NoStore;
    use crate::boundaries::mocks::{MockRecordStore, expecting};
    use crate::entities::examples::match_after;

    fn save_as_ours(store: &mut dyn RecordStore, told: Event) {
        let record = Record::new(match_after(&[5]));
        let name = Some("ours".into());
        SaveMatch { name }
            .run(&record, store, &mut expecting([told]))
            .unwrap();
    }

    #[test]
    fn a_player_who_saves_is_told_where() {
        let mut store = MockRecordStore::new();
        store
            .expect_keep_as()
            .once()
            .returning(|name, _| Ok(name.map(|name| name + ".sgf")));
        save_as_ours(&mut store, Event::Saved("ours.sgf".into()));
    }

    #[test]
    fn without_a_store_the_player_is_told_that_there_is_none() {
        save_as_ours(&mut NoStore, Event::NowhereToSave);
    }
}
