use anyhow::Result;

use super::game_store::GameStore;
use crate::online::entities::{
    Code, Invitation, Moment, Reservation, ReservedSeat, TableId, Token, Visitor,
};

/// A store of tables that also keeps reservations, and keeps to a size.
///
/// A seat is forgotten with its table, and [`GameStore::clear_before`] clears invitations too.
pub trait HostStore: GameStore {
    /// Replaces or forgets the reservation of each of these visitors: of all of them, or of none.
    fn reserve(&mut self, changes: &[(Visitor, Option<Reservation>)], now: Moment) -> Result<()>;

    /// What this visitor has to come back to.
    fn reservation_of(&self, visitor: Visitor) -> Result<Option<Reservation>>;

    /// The invitation that has this code, and whose it is.
    fn find_invitation(&self, code: Code) -> Result<Option<(Visitor, Invitation)>>;

    /// The reservation of the seat that this token opens, and whose it is.
    fn find_seat(&self, token: Token) -> Result<Option<(Visitor, ReservedSeat)>>;

    /// Forgets tables until fewer than `most` are kept, and returns whether it could.
    ///
    /// Finished games go first, then those saved longest ago. A table that is in use never goes.
    fn make_room(&mut self, most: usize, is_in_use: &dyn Fn(TableId) -> bool) -> Result<bool>;
}
