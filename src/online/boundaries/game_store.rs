use anyhow::Result;

use crate::online::entities::{Moment, Table, TableId};

/// Where tables are kept, so that they outlast a connection or the program.
///
/// A store keeps a table's match and tokens, but not who is present. An error means that storage
/// has failed, and that nothing in it has changed.
#[cfg_attr(test, mockall::automock)]
pub trait GameStore {
    /// A number that no kept table has, and that this store has not given out before.
    fn new_id(&mut self) -> TableId;

    /// Keeps a table in place of any with its number. Once this returns, the table is safe.
    fn save(&mut self, table: &Table, now: Moment) -> Result<()>;

    /// The table with this number as it was last saved, if there is one.
    fn load(&mut self, id: TableId) -> Result<Option<Table>>;

    /// Forgets every table that was last saved before this moment.
    fn clear_before(&mut self, moment: Moment) -> Result<()>;
}
