//! What every `GameStore` must do.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::record_contract::game;
use crate::entities::{Concession, Game, Level, Mark, Match, Name, PerMark, Player, Score};
use crate::online::{
    AtTable, GameStore, Moment, OnlinePresenter, OpenTable, Secret, Table, TableId,
};

type Check = fn(&mut dyn GameStore) -> Result<()>;

const CHECKS: [Check; 5] = [
    a_saved_table_comes_back_whole,
    saving_again_replaces_that_table_and_no_other,
    who_was_present_is_not_kept,
    only_tables_saved_before_the_moment_are_cleared,
    a_number_is_never_given_out_twice,
];

/// Checks that a kind of store keeps the promises of [`GameStore`]. Each check gets a new, empty one.
///
/// ```
/// use tictactoe::adapters::storage::{MemoryStore, check_contract};
///
/// check_contract(MemoryStore::default)?;
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
pub fn check_contract<S: GameStore>(mut new_store: impl FnMut() -> S) -> Result<()> {
    CHECKS.iter().try_for_each(|check| check(&mut new_store()))
}

fn a_saved_table_comes_back_whole(store: &mut dyn GameStore) -> Result<()> {
    ensure!(
        store.load(TableId(1))?.is_none(),
        "an empty store had a table"
    );
    let mut games = vec![game(&[])?, game(&[76, 1])?, game(&[1, 20, 2, 21, 3])?];
    for by in [
        Concession::Resignation,
        Concession::Absence,
        Concession::Forfeit,
        Concession::Time,
    ] {
        let mut conceded = game(&[5])?;
        conceded.concede(Mark::X, by)?;
        games.push(conceded);
    }
    games.into_iter().try_for_each(|game| {
        let table = keep(store, game, 1)?;
        expect(store, &table, "a table must come back as it was saved")
    })
}

fn saving_again_replaces_that_table_and_no_other(store: &mut dyn GameStore) -> Result<()> {
    let mut table = OpenTable::new(keep(store, game(&[])?, 1)?, second(1));
    let other = keep(store, game(&[9])?, 1)?;
    at_table(store, &mut Vec::new()).concede(&mut table, Mark::X, Concession::Resignation)?;
    expect(
        store,
        &table.to_table(),
        "saving again must replace the table",
    )?;
    expect(
        store,
        &other,
        "saving one table must leave the others alone",
    )
}

fn who_was_present_is_not_kept(store: &mut dyn GameStore) -> Result<()> {
    let table = keep(store, game(&[])?, 1)?;
    let mut left = OpenTable::new(table.clone(), second(1));
    at_table(store, &mut Vec::new()).leave(&mut left, Mark::X)?;
    store.save(&left.to_table(), second(2))?;
    expect(store, &table, "who was present must not be kept")
}

fn only_tables_saved_before_the_moment_are_cleared(store: &mut dyn GameStore) -> Result<()> {
    let (old, new) = (keep(store, game(&[])?, 9)?, keep(store, game(&[])?, 10)?);
    store.clear_before(second(10))?;
    ensure!(
        store.load(old.id())?.is_none(),
        "an old table was not cleared"
    );
    expect(store, &new, "a table saved at that very moment must stay")
}

fn a_number_is_never_given_out_twice(store: &mut dyn GameStore) -> Result<()> {
    let cleared = keep(store, game(&[])?, 1)?;
    store.clear_before(second(2))?;
    ensure!(
        store.new_id() != cleared.id(),
        "a number was given out twice"
    );
    Ok(())
}

/// Saves a game at a new table, between the computer and a person who is named much like it.
fn keep(store: &mut dyn GameStore, game: Game, at: u64) -> Result<Table> {
    let (x, o) = (
        Player::Person(Name::new("(computer:hard)")?),
        Player::Computer(Level::Easy),
    );
    let earlier = Score {
        wins: PerMark { x: 1, o: 2 },
        draws: 3,
    };
    let secrets = PerMark {
        x: Secret(1),
        o: Secret(u128::MAX),
    };
    let contest = Match::resumed(PerMark { x, o }, game, earlier);
    let table = Table::new(store.new_id(), contest, secrets);
    store.save(&table, second(at)).map(|()| table)
}

fn at_table<'a>(
    store: &'a mut dyn GameStore,
    presenter: &'a mut dyn OnlinePresenter,
) -> AtTable<'a> {
    AtTable {
        store,
        presenter,
        now: second(2),
    }
}

fn expect(store: &mut dyn GameStore, table: &Table, promise: &str) -> Result<()> {
    let loaded = store.load(table.id())?;
    ensure!(
        loaded.as_ref() == Some(table),
        "{promise}\nexpected: {table:?}\nloaded: {loaded:?}"
    );
    Ok(())
}

fn second(seconds: u64) -> Moment {
    Moment(Duration::from_secs(seconds))
}
