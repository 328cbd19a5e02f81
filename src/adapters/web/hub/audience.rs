//! Who hears each event at a table.

use super::guests::Guests;
use crate::adapters::json::encode;
use crate::boundaries::{Event, OnlineEvent};
use crate::entities::Mark;
use crate::entities::online::{Table, Visitor};

/// How far the events of one request travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// Both players hear how the game stands.
    Table,
    /// Only the player who asked does, as it is no news to the other.
    Asker,
    /// Only a client that wants notices hears anything.
    Notice,
}

/// Sends each event to the players whom it is for. `asker` is the mark that brought them about.
pub fn tell_table(guests: &mut Guests, table: &Table, asker: Mark, reach: Reach, events: &[Event]) {
    for event in events {
        let (marks, reach): (&[Mark], _) = match *event {
            Event::Rejected(_) => (&[asker], reach),
            Event::Online(OnlineEvent::Seated(mark, _)) => (&[mark], reach),
            Event::Online(OnlineEvent::Left(mark) | OnlineEvent::Back(mark)) => {
                (&[mark.other()], reach)
            }
            Event::Online(OnlineEvent::RematchOffered(mark)) => (&[mark.other()], Reach::Notice),
            _ if reach == Reach::Asker => (&[asker], reach),
            _ => (&Mark::BOTH, reach),
        };
        let holders = marks
            .iter()
            .filter_map(|&mark| guests.holder(table.token(mark)));
        let hearers = Vec::from_iter(
            holders.filter(|&holder| reach != Reach::Notice || guests.wants_notices(holder)),
        );
        tell(guests, &hearers, event);
    }
}

/// Encodes an event once, however many hear it.
pub fn tell(guests: &mut Guests, hearers: &[Visitor], event: &Event) {
    if !hearers.is_empty()
        && let Some(line) = encode(event).map(axum::extract::ws::Utf8Bytes::from)
    {
        hearers
            .iter()
            .for_each(|&hearer| guests.send(hearer, line.clone()));
    }
}
