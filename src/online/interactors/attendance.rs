//! Coming and going.

use anyhow::Result;

use super::open_table::OpenTable;
use crate::entities::Mark;
use crate::interactors::{present_result, present_start};
use crate::online::boundaries::{MatchEvents, OnlineEvent, OnlinePresenter};
use crate::online::entities::{Moment, Presence, Seats};

/// Starts a player's grace time, and presents that they have gone.
pub(super) fn leave(
    table: &mut OpenTable,
    mark: Mark,
    now: Moment,
    presenter: &mut dyn OnlinePresenter,
) -> Result<()> {
    table.seats.leave(mark, now);
    presenter.present(OnlineEvent::Left(mark))
}

/// Shows a player the table as it stands, and tells the opponent if that player had been away.
pub(super) fn resume(
    table: &mut OpenTable,
    mark: Mark,
    now: Moment,
    presenter: &mut dyn OnlinePresenter,
) -> Result<()> {
    present_seat(&table.seats, mark, presenter)?;
    present_start(table.contest(), &mut MatchEvents(presenter))?;
    present_result(table.contest(), &mut MatchEvents(presenter))?;
    if table.seats.presence()[mark].is_away() {
        table.seats.come_back(mark, now);
        presenter.present(OnlineEvent::Back(mark))?;
    }
    let opponent = mark.other();
    let news = match table.seats.presence()[opponent] {
        Presence::Here => return Ok(()),
        Presence::WantsRematch => OnlineEvent::RematchOffered(opponent),
        Presence::AwaySince(_) => OnlineEvent::Left(opponent),
    };
    presenter.present(news)
}

/// Presents which token holds each mark.
pub(super) fn present_seats(seats: &Seats, presenter: &mut dyn OnlinePresenter) -> Result<()> {
    present_seat(seats, Mark::X, presenter)?;
    present_seat(seats, Mark::O, presenter)
}

fn present_seat(seats: &Seats, mark: Mark, presenter: &mut dyn OnlinePresenter) -> Result<()> {
    presenter.present(OnlineEvent::Seated(mark, seats.token(mark)))
}
