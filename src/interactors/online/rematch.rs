//! What being apart adds to the next game: the opponent must want it too.

use anyhow::Result;

use super::attendance::present_seats;
use super::open_table::OpenTable;
use crate::boundaries::{Event, Intent, NoStore, OnlineEvent, Presenter};
use crate::entities::online::seats::Presence;
use crate::entities::{Mark, Marks};
use crate::interactors::Asker;

/// Offers another game, or starts it if the opponent is willing.
pub(super) fn rematch(
    table: &mut OpenTable,
    asker: Asker,
    presenter: &mut dyn Presenter,
) -> Result<()> {
    if let Err(refusal) = table.session.situation(asker).check(&Intent::NextGame) {
        return presenter.present(Event::Rejected(refusal));
    }
    // A screen speaks for everyone at the table, and a seat only for itself.
    if let Asker::Seat(mark) = asker
        && !is_willing(table, mark.other())
    {
        table.seats.offer_rematch(mark);
        return presenter.present(Event::Online(OnlineEvent::RematchOffered(mark)));
    }
    table.seats.use_up_offers();
    if table.contest().marks() == Marks::Swapped {
        table.seats.swap();
    }
    present_seats(&table.seats, presenter)?;
    let session = &mut table.session;
    session.handle_intent(asker, Intent::NextGame, &mut NoStore, presenter)?;
    // A table keeps only the score of its earlier games, so a long match takes no more room.
    session.forget_earlier_games();
    Ok(())
}

/// The computer is always willing.
fn is_willing(table: &OpenTable, mark: Mark) -> bool {
    let is_person = table.contest().players()[mark].is_person();
    !is_person || table.seats.presence()[mark] == Presence::WantsRematch
}
