//! What being apart adds to the next game: the opponent must want it too.

use anyhow::Result;

use super::attendance::present_seats;
use super::open_table::OpenTable;
use crate::boundaries::{Intent, NoStore};
use crate::entities::{Mark, Rotation};
use crate::interactors::Asker;
use crate::online::boundaries::{MatchEvents, OnlineEvent, OnlinePresenter};
use crate::online::entities::Presence;

/// Offers another game, or starts it if the opponent is willing.
pub(super) fn rematch(
    table: &mut OpenTable,
    asker: Asker,
    presenter: &mut dyn OnlinePresenter,
) -> Result<()> {
    if let Err(refusal) = table.session.situation(asker).check(&Intent::NextGame) {
        return presenter.present(OnlineEvent::rejected(refusal));
    }
    // A screen speaks for everyone at the table, and a seat only for itself.
    if let Asker::Seat(mark) = asker
        && !is_willing(table, mark.other())
    {
        table.seats.offer_rematch(mark);
        return presenter.present(OnlineEvent::RematchOffered(mark));
    }
    table.seats.use_up_offers();
    if table.contest().rotation() == Rotation::SwapMarks {
        table.seats.swap();
    }
    present_seats(&table.seats, presenter)?;
    let session = &mut table.session;
    session.handle_intent(
        asker,
        Intent::NextGame,
        &mut NoStore,
        &mut MatchEvents(presenter),
    )?;
    // A table keeps only the score of its earlier games, so a long match takes no more room.
    session.forget_earlier_games();
    Ok(())
}

/// The computer is always willing.
fn is_willing(table: &OpenTable, mark: Mark) -> bool {
    let is_person = table.contest().players()[mark].is_person();
    !is_person || table.seats.presence()[mark] == Presence::WantsRematch
}
