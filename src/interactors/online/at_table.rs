use alloc::vec::Vec;

use anyhow::Result;

use super::attendance::{leave, present_seats, resume};
use super::rematch::rematch;
use crate::boundaries::{Chance, Event, GameStore, Presenter, Work};
use crate::entities::online::{Moment, Secret, Table};
use crate::entities::{Concession, Mark, PerMark, Position, Refusal};
use crate::interactors::concede::Concede;
use crate::interactors::start_game::present_start;
use crate::interactors::{Dispatch, StartGame, TakeTurn};

/// What a player can do at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act {
    /// Take a turn.
    Move(Position),
    /// Give up the game.
    Concede(Concession),
    /// Ask for another game.
    Rematch,
    /// Go away, which starts the grace time.
    Leave,
    /// Come back, or just see the table again.
    Resume,
}

/// Changes a table so that nobody is ever told of something that a crash could take back.
///
/// If the store fails, [`Refusal::NotSaved`] is all that is presented, and its error is returned.
pub struct AtTable<'a> {
    /// Where the change is kept.
    pub store: &'a mut dyn GameStore,
    /// Who is told of it afterwards.
    pub presenter: &'a mut dyn Presenter,
    /// When it happens.
    pub now: Moment,
}

impl AtTable<'_> {
    /// Starts a game at a new table, whose seats have these secrets.
    pub fn open(
        &mut self,
        start: StartGame,
        secrets: PerMark<Secret>,
        chance: &mut dyn Chance,
    ) -> Result<Table> {
        let contest = start.run(chance, &mut Vec::new())?;
        let table = Table::new(self.store.new_id(), contest, secrets);
        self.save(&table)?;
        present_seats(&table, self.presenter)?;
        present_start(table.contest(), self.presenter).map(|()| table)
    }

    /// Does what the holder of a mark asks.
    pub fn act(&mut self, table: &mut Table, mark: Mark, act: Act) -> Result<()> {
        let now = self.now;
        self.change(table, |table, held| match act {
            Act::Move(position) => TakeTurn { mark, position }.run(table.contest_mut(), held),
            Act::Concede(by) => Concede { loser: mark, by }.run(table.contest_mut(), held),
            Act::Rematch => rematch(table, mark, held),
            Act::Leave => leave(table, mark, now, held),
            Act::Resume => resume(table, mark, now, held),
        })
    }

    /// Passes a request to the dispatcher, and returns the search that it has made due.
    pub(super) fn dispatch(&mut self, table: &mut Table, it: Dispatch) -> Result<Option<Work>> {
        self.change(table, |table, held| it.run(table.contest_mut(), held))
    }

    /// Runs a use case on a copy, which replaces the table only once it is stored.
    fn change<T>(
        &mut self,
        table: &mut Table,
        use_case: impl FnOnce(&mut Table, &mut dyn Presenter) -> Result<T>,
    ) -> Result<T> {
        let (mut copy, mut held) = (table.clone(), Vec::new());
        let result = use_case(&mut copy, &mut held)?;
        if copy.contest() != table.contest() {
            self.save(&copy)?;
        }
        *table = copy;
        for event in held {
            self.presenter.present(event)?;
        }
        Ok(result)
    }

    fn save(&mut self, table: &Table) -> Result<()> {
        let saved = self.store.save(table, self.now);
        if saved.is_err() {
            self.presenter.present(Event::Rejected(Refusal::NotSaved))?;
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
    use crate::boundaries::OnlineEvent;
    use crate::boundaries::mocks::{
        MockChance, MockGameStore, MockPresenter, expecting, listening,
    };
    use crate::entities::Rules;
    use crate::entities::examples::*;
    use crate::entities::online::{Presence, TableId};

    const NOT_SAVED: Event = Event::Rejected(Refusal::NotSaved);

    fn at_table<'a>(store: &'a mut MockGameStore, presenter: &'a mut MockPresenter) -> AtTable<'a> {
        AtTable {
            store,
            presenter,
            now: second(7),
        }
    }

    /// A store that must be asked to save once.
    fn store(works: bool) -> MockGameStore {
        let mut store = MockGameStore::new();
        store.expect_new_id().return_const(TableId(1));
        store.expect_save().once().returning(move |_, _| {
            if works {
                Ok(())
            } else {
                Err(anyhow!("disk full"))
            }
        });
        store
    }

    fn open(store: &mut MockGameStore, presenter: &mut MockPresenter) -> Result<Table> {
        let start = StartGame {
            rules: Rules::default(),
            player: person("Red"),
            opponent: person("Blue"),
            mark: Some(Mark::X),
        };
        at_table(store, presenter).open(start, SECRETS, &mut MockChance::new())
    }

    #[test]
    fn a_move_is_stored_before_anyone_is_told() {
        let (mut store, mut presenter, mut order) =
            (MockGameStore::new(), MockPresenter::new(), Sequence::new());
        let after = table_of(match_after(&[5]));
        store
            .expect_save()
            .with(eq(after.clone()), eq(second(7)))
            .once()
            .in_sequence(&mut order)
            .returning(|_, _| Ok(()));
        presenter
            .expect_present()
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        let mut table = table_of(match_after(&[]));
        at_table(&mut store, &mut presenter)
            .act(&mut table, Mark::X, Act::Move(cell(5)))
            .unwrap();
        assert_eq!(table, after);
    }

    #[rstest]
    #[case::a_move(&[], Act::Move(cell(5)))]
    #[case::a_resignation(&[], Act::Concede(Concession::Resignation))]
    #[case::a_rematch(DRAWN, Act::Rematch)]
    fn what_cannot_be_stored_does_not_happen(#[case] moves: &[usize], #[case] act: Act) {
        let mut table = table_of(against_the_computer(moves));
        let result =
            at_table(&mut store(false), &mut expecting([NOT_SAVED])).act(&mut table, Mark::X, act);
        assert_eq!(result.unwrap_err().to_string(), "disk full");
        assert_eq!(table, table_of(against_the_computer(moves)));
    }

    #[rstest]
    fn what_leaves_the_match_as_it_was_is_not_stored(
        #[values(Act::Leave, Act::Resume, Act::Move(cell(1)))] act: Act,
    ) {
        let (mut presenter, events) = listening();
        at_table(&mut MockGameStore::new(), &mut presenter)
            .act(&mut table_of(match_after(&[])), Mark::O, act)
            .unwrap();
        assert!(events.try_recv().is_ok());
    }

    #[test]
    fn leaving_is_remembered_but_not_stored() {
        let (mut store, (mut presenter, _events)) = (MockGameStore::new(), listening());
        let mut table = table_of(match_after(&[]));
        at_table(&mut store, &mut presenter)
            .act(&mut table, Mark::O, Act::Leave)
            .unwrap();
        assert_eq!(table.presence().o, Presence::AwaySince(second(7)));
    }

    #[test]
    fn opening_a_table_seats_both_players_and_starts_the_game() {
        let expected = table_of(match_after(&[]));
        let seated = |mark| Event::Online(OnlineEvent::Seated(mark, expected.token(mark)));
        let started = Event::Started {
            players: red_and_blue(),
            game: game_after(&[]),
        };
        let table = open(
            &mut store(true),
            &mut expecting([seated(Mark::X), seated(Mark::O), started]),
        );
        assert_eq!(table.unwrap(), expected);
    }

    #[test]
    fn a_table_that_cannot_be_stored_is_not_opened() {
        assert!(open(&mut store(false), &mut expecting([NOT_SAVED])).is_err());
    }
}
