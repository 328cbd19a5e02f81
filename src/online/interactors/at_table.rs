use alloc::vec::Vec;

use anyhow::Result;

use super::attendance::{leave, resume};
use super::open_table::OpenTable;
use super::rematch::rematch;
use crate::boundaries::{Found, Intent, NoStore, Work};
use crate::entities::{Concession, Mark};
use crate::interactors::Asker;
use crate::online::boundaries::{GameStore, MatchEvents, OnlineEvent, OnlinePresenter};
use crate::online::entities::{Moment, OnlineRefusal, Table};

/// Changes a table so that nobody is ever told of something that a crash could take back.
///
/// If the store fails, [`OnlineRefusal::NotSaved`] is all that is presented, and its error is returned.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::adapters::storage::MemoryStore;
/// use tictactoe::online::GameStore;
/// use tictactoe::boundaries::Intent;
/// use tictactoe::online::{Moment, Secret, Table};
/// use tictactoe::entities::{Mark, Match, Name, PerMark, Player, Rules};
/// use tictactoe::interactors::Asker;
/// use tictactoe::online::{AtTable, OpenTable};
///
/// let (mut store, now) = (MemoryStore::default(), Moment(Duration::ZERO));
/// let players = PerMark { x: Player::Person(Name::new("Red")?), o: Player::Person(Name::new("Blue")?) };
/// let secrets = PerMark { x: Secret(1), o: Secret(2) };
/// let id = store.new_id();
/// let mut table = OpenTable::new(Table::new(id, Match::new(Rules::default(), players), secrets), now);
///
/// let mut at_table = AtTable { store: &mut store, presenter: &mut Vec::new(), now };
/// at_table.handle_intent(&mut table, Asker::Seat(Mark::X), Intent::Resign)?;
///
/// assert_eq!(table.contest().score().wins.o, 1);
/// assert_eq!(store.load(id)?, Some(table.to_table()));
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
pub struct AtTable<'a> {
    /// Where the change is kept.
    pub store: &'a mut dyn GameStore,
    /// Who is told of it afterwards.
    pub presenter: &'a mut dyn OnlinePresenter,
    /// When it happens.
    pub now: Moment,
}

impl AtTable<'_> {
    /// Does what a player wants, or presents why not. A next game starts once both have asked for it.
    pub fn handle_intent(
        &mut self,
        table: &mut OpenTable,
        asker: Asker,
        intent: Intent,
    ) -> Result<()> {
        self.change(table, |table, held| {
            if intent == Intent::NextGame {
                return rematch(table, asker, held);
            }
            // The whole table is stored, so its session needs no store of its own.
            let session = &mut table.session;
            session.handle_intent(asker, intent, &mut NoStore, &mut MatchEvents(held))
        })
    }

    /// Takes the answer to a search, and drops it if the match has moved on since.
    pub fn handle_found(&mut self, table: &mut OpenTable, work: &Work, found: Found) -> Result<()> {
        self.change(table, |table, held| {
            table
                .session
                .handle_found(work, found, &mut NoStore, &mut MatchEvents(held))
        })
    }

    /// Ends the game against a player who has been away, or has thought, for too long.
    pub fn concede(&mut self, table: &mut OpenTable, loser: Mark, by: Concession) -> Result<()> {
        self.change(table, |table, held| {
            table
                .session
                .concede(loser, by, &mut NoStore, &mut MatchEvents(held))
        })
    }

    /// A player goes away, which starts the grace time.
    pub fn leave(&mut self, table: &mut OpenTable, mark: Mark) -> Result<()> {
        let now = self.now;
        self.change(table, |table, held| leave(table, mark, now, held))
    }

    /// A player comes back, or just sees the table again.
    pub fn resume(&mut self, table: &mut OpenTable, mark: Mark) -> Result<()> {
        let now = self.now;
        self.change(table, |table, held| resume(table, mark, now, held))
    }

    /// Runs a use case on a copy, which replaces the table only once it is stored.
    fn change(
        &mut self,
        table: &mut OpenTable,
        use_case: impl FnOnce(&mut OpenTable, &mut dyn OnlinePresenter) -> Result<()>,
    ) -> Result<()> {
        let mut copy = table.clone();
        let mut held = Vec::new();
        use_case(&mut copy, &mut held)?;
        if copy.contest() != table.contest() {
            self.save(&copy.to_table())?;
            copy.changed = self.now;
        }
        *table = copy;
        for event in held {
            self.presenter.present(event)?;
        }
        Ok(())
    }

    fn save(&mut self, table: &Table) -> Result<()> {
        let saved = self.store.save(table, self.now);
        if saved.is_err() {
            self.presenter
                .present(OnlineEvent::Refused(OnlineRefusal::NotSaved))?;
        }
        saved
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use mockall::{Sequence, predicate::eq};
    use rstest::rstest;

    use super::*;
    use crate::entities::Match;
    use crate::entities::examples::*;
    use crate::online::boundaries::MockGameStore;
    use crate::online::boundaries::MockOnlinePresenter;
    use crate::online::entities::Presence;
    use crate::online::examples::*;

    const X: Asker = Asker::Seat(Mark::X);

    fn at_table<'a>(
        store: &'a mut dyn GameStore,
        presenter: &'a mut dyn OnlinePresenter,
    ) -> AtTable<'a> {
        AtTable {
            store,
            presenter,
            now: second(7),
        }
    }

    fn open_table(contest: Match) -> OpenTable {
        OpenTable::new(table_of(contest), second(0))
    }

    #[test]
    fn a_move_is_stored_before_anyone_is_told() {
        let mut order = Sequence::new();
        let mut store = MockGameStore::new();
        store
            .expect_save()
            .with(eq(table_of(match_after(&[5]))), eq(second(7)))
            .once()
            .in_sequence(&mut order)
            .returning(|_, _| Ok(()));
        let mut presenter = MockOnlinePresenter::new();
        presenter
            .expect_present()
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        let mut table = open_table(match_after(&[]));

        at_table(&mut store, &mut presenter)
            .handle_intent(&mut table, X, Intent::Move(cell(5)))
            .unwrap();

        assert_eq!(table.contest(), &match_after(&[5]));
    }

    #[rstest]
    #[case::a_move(&[], Intent::Move(cell(5)))]
    #[case::a_resignation(&[], Intent::Resign)]
    #[case::a_rematch(DRAWN, Intent::NextGame)]
    fn what_cannot_be_stored_does_not_happen(#[case] moves: &[usize], #[case] intent: Intent) {
        let mut store = MockGameStore::new();
        store
            .expect_save()
            .once()
            .returning(|_, _| Err(anyhow!("disk full")));
        let mut events = Vec::new();
        let mut table = open_table(against_the_computer(moves));

        let result = at_table(&mut store, &mut events).handle_intent(&mut table, X, intent);

        assert_eq!(result.unwrap_err().to_string(), "disk full");
        assert_eq!(events, [OnlineEvent::Refused(OnlineRefusal::NotSaved)]);
        assert_eq!(table.to_table(), table_of(against_the_computer(moves)));
    }

    #[test]
    fn leaving_is_remembered_but_not_stored() {
        let mut events = Vec::new();
        let mut table = open_table(match_after(&[]));

        at_table(&mut MockGameStore::new(), &mut events)
            .leave(&mut table, Mark::O)
            .unwrap();

        assert_eq!(events, [OnlineEvent::Left(Mark::O)]);
        assert_eq!(table.seats.presence().o, Presence::AwaySince(second(7)));
    }
}
