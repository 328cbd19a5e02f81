use std::collections::HashMap;

use anyhow::Result;

use crate::entities::{Mark, PerMark};
use crate::online::{
    Code, GameStore, HostStore, Invitation, Moment, Reservation, ReservedSeat, Table, TableId,
    Token, Visitor,
};

/// A store that lasts as long as the program, and never fails.
///
/// ```
/// use std::time::Duration;
/// use tictactoe::adapters::storage::MemoryStore;
/// use tictactoe::online::GameStore;
/// use tictactoe::online::{Moment, Secret, Table};
/// use tictactoe::entities::{Level, Match, PerMark, Player, Rules};
/// # let players = PerMark { x: Player::Computer(Level::Easy), o: Player::Computer(Level::Hard) };
/// let mut store = MemoryStore::default();
/// let secrets = PerMark { x: Secret(1), o: Secret(2) };
/// let table = Table::new(store.new_id(), Match::new(Rules::default(), players), secrets);
///
/// store.save(&table, Moment(Duration::ZERO))?;
/// assert_eq!(store.load(table.id())?, Some(table));
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct MemoryStore {
    tables: HashMap<TableId, (Table, Moment)>,
    reservations: HashMap<Visitor, (Reservation, Moment)>,
    last_id: i64,
}

impl GameStore for MemoryStore {
    fn new_id(&mut self) -> TableId {
        self.last_id += 1;
        TableId(self.last_id)
    }

    fn save(&mut self, table: &Table, now: Moment) -> Result<()> {
        let [x, o] = Mark::BOTH.map(|mark| table.token(mark).secret);
        let kept = Table::new(table.id(), table.contest().clone(), PerMark { x, o });
        self.tables.insert(table.id(), (kept, now));
        Ok(())
    }

    fn load(&mut self, id: TableId) -> Result<Option<Table>> {
        Ok(self.tables.get(&id).map(|(table, _)| table.clone()))
    }

    fn clear_before(&mut self, moment: Moment) -> Result<()> {
        self.tables.retain(|_, (_, saved)| *saved >= moment);
        self.reservations
            .retain(|_, (reservation, made)| match reservation {
                Reservation::Invitation(_) => *made >= moment,
                Reservation::Seat(_) => true,
            });
        self.forget_seats_without_a_table();
        Ok(())
    }
}

#[doc(hidden)]
impl HostStore for MemoryStore {
    fn reserve(&mut self, changes: &[(Visitor, Option<Reservation>)], now: Moment) -> Result<()> {
        for (visitor, reservation) in changes.iter().cloned() {
            match reservation {
                Some(reservation) => self.reservations.insert(visitor, (reservation, now)),
                None => self.reservations.remove(&visitor),
            };
        }
        Ok(())
    }

    fn reservation_of(&self, visitor: Visitor) -> Result<Option<Reservation>> {
        let kept = self.reservations.get(&visitor);
        Ok(kept.map(|(reservation, _)| reservation.clone()))
    }

    fn find_invitation(&self, code: Code) -> Result<Option<(Visitor, Invitation)>> {
        for (&visitor, (reservation, _)) in &self.reservations {
            if let Reservation::Invitation(invitation) = reservation
                && invitation.code == code
            {
                return Ok(Some((visitor, invitation.clone())));
            }
        }
        Ok(None)
    }

    fn find_seat(&self, token: Token) -> Result<Option<(Visitor, ReservedSeat)>> {
        for (&visitor, (reservation, _)) in &self.reservations {
            if let Reservation::Seat(seat) = reservation
                && seat.token == token
            {
                return Ok(Some((visitor, *seat)));
            }
        }
        Ok(None)
    }

    fn make_room(&mut self, most: usize, is_in_use: &dyn Fn(TableId) -> bool) -> Result<bool> {
        while self.tables.len() >= most {
            let unused = self.tables.iter().filter(|&(&id, _)| !is_in_use(id));
            let order =
                unused.map(|(&id, (table, saved))| (!table.contest().game().is_over(), *saved, id));
            let Some((.., id)) = order.min() else {
                return Ok(false);
            };
            self.tables.remove(&id);
            self.forget_seats_without_a_table();
        }
        Ok(true)
    }
}

impl MemoryStore {
    fn forget_seats_without_a_table(&mut self) {
        self.reservations
            .retain(|_, (reservation, _)| match reservation {
                Reservation::Invitation(_) => true,
                Reservation::Seat(seat) => self.tables.contains_key(&seat.token.table),
            });
    }
}
