use alloc::string::String;

use anyhow::Result;

use crate::entities::Record;

/// Where a match is saved, so that it can be resumed.
///
/// A write must be all or nothing: after an error, what was kept before is still there. The players
/// are shown the error's text, as [`Event::NotSaved`](super::Event::NotSaved), and play goes on.
/// Test a store of your own with `adapters::storage::check_record_contract`.
///
/// # Refusing a move that could not be stored
///
/// A request handler loads the match anew each time, so a move that was not stored is gone. Collect
/// the events, and send them only if none is `NotSaved`. If your session outlives the request, run
/// the intent on a clone, and keep the clone only then.
///
/// ```
/// use tictactoe::anyhow::{Result, bail};
/// use tictactoe::boundaries::{Event, Intent, RecordStore};
/// use tictactoe::entities::{Mark, Match, Name, PerMark, Player, Position, Record, Rules};
/// use tictactoe::interactors::{Asker, Session};
///
/// fn handle_request(database: &mut Database, seat: Mark, intent: Intent) -> Result<Vec<Event>> {
///     let mut session = Session::resume(database.record.clone(), database, &mut Vec::new())?;
///     let mut events = Vec::new();
///     session.handle_intent(Asker::Seat(seat), intent, database, &mut events)?;
///     for event in &events {
///         if let Event::NotSaved(why) = event {
///             bail!("try again later: {why}");
///         }
///     }
///     Ok(events)
/// }
///
/// struct Database {
///     record: Record,
///     is_down: bool,
/// }
///
/// impl RecordStore for Database {
///     fn keep(&mut self, record: &Record) -> Result<()> {
///         if self.is_down {
///             bail!("the database is down");
///         }
///         self.record = record.clone();
///         Ok(())
///     }
///
///     fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
///         Ok(None)
///     }
/// }
///
/// let rules = Rules::default();
/// let x = Player::Person(Name::new("Red")?);
/// let o = Player::Person(Name::new("Blue")?);
/// let record = Record::new(Match::new(rules, PerMark { x, o }));
/// let mut database = Database { record, is_down: true };
/// let centre = Position::at(2, 2, rules.size()).expect("3x3 has a centre");
///
/// assert!(handle_request(&mut database, Mark::X, Intent::Move(centre)).is_err());
///
/// database.is_down = false;
/// let events = handle_request(&mut database, Mark::X, Intent::Move(centre))?;
/// assert!(matches!(events[..], [Event::Moved { .. }]));
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
///
/// Two requests for one match must not overlap: hold a lock or a transaction from the load to the reply.
#[cfg_attr(test, mockall::automock)]
pub trait RecordStore {
    /// Called after every change, before anyone is told of it. Keeps the record in place of the last
    /// one, or does nothing if the match is not being kept.
    fn keep(&mut self, record: &Record) -> Result<()>;

    /// Called when a player asks. Keeps the record under this name from now on, or under a name of
    /// the store's choosing.
    ///
    /// Returns the name that it has used, or `None` if this store saves nothing.
    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>>;
}

/// The store for a match that is not to be saved.
#[derive(Clone, Copy, Debug)]
pub struct NoStore;

impl RecordStore for NoStore {
    fn keep(&mut self, _: &Record) -> Result<()> {
        Ok(())
    }

    fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
        Ok(None)
    }
}
