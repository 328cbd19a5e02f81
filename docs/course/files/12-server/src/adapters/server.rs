//! A front end that never waits: it is handed one message, answers it, and returns.

use anyhow::Result;

use super::message::{read_intent, read_position};
use crate::boundaries::{Event, NoStore, Presenter, RecordStore};
use crate::entities::{Game, Mark, Match, Record, Refusal};
use crate::interactors::{Asker, Session, TakeTurn};

/// One match between two people, each at a screen of their own. A server holds many rooms.
pub struct Room {
    session: Session,
    store: Box<dyn RecordStore>,
}

impl Room {
    pub fn new(contest: Match) -> Self {
        Self {
            session: Session::from_match(contest),
            store: Box::new(NoStore),
        }
    }

    /// Goes on from a record, and keeps every change in the store.
    pub fn resume(record: Record, mut store: Box<dyn RecordStore>) -> Result<Self> {
        let session = Session::resume(record, store.as_mut(), &mut Vec::new())?;
        Ok(Self { session, store })
    }

    pub fn game(&self) -> &Game {
        self.session.contest().game()
    }

    /// Answers one message from the player who holds this mark.
    pub fn receive(&mut self, mark: Mark, text: &str, presenter: &mut dyn Presenter) -> Result<()> {
        let Some(intent) = read_intent(text) else {
            return presenter.present(Event::Rejected(Refusal::Unreadable));
        };
        let store = self.store.as_mut();
        self.session
            .handle_intent(Asker::Seat(mark), intent, store, presenter)
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use mockall::Sequence;
    use mockall::predicate::eq;

    use super::*;
    use crate::boundaries::mocks::{MockPresenter, MockRecordStore};
    use crate::entities::examples::{game_after, match_after};

    /// Sends a message to a room, and returns the events that answer it.
    fn send(room: &mut Room, mark: Mark, text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        room.receive(mark, text, &mut events).unwrap();
        events
    }

    #[test]
    fn a_slow_player_holds_up_no_other_room() {
        let mut slow = Room::new(match_after(&[]));
        let mut quick = Room::new(match_after(&[]));

        send(&mut slow, Mark::X, "5");
        send(&mut quick, Mark::X, "1");
        send(&mut quick, Mark::O, "2");

        assert_eq!(slow.game(), &game_after(&[5]));
        assert_eq!(quick.game(), &game_after(&[1, 2]));
    }

    #[test]
    fn a_player_may_resign_but_may_not_undo() {
        let mut room = Room::new(match_after(&[5]));

        let answer = send(&mut room, Mark::O, "undo");
        assert_eq!(answer, [Event::Rejected(Refusal::NotAllowed)]);

        send(&mut room, Mark::O, "resign");
        assert_eq!(room.game().status().winner(), Some(Mark::X));
    }

    #[test]
    fn a_move_is_stored_before_anyone_is_told() {
        let mut order = Sequence::new();
        let mut store = MockRecordStore::new();
        store
            .expect_keep()
            .with(eq(Record::new(match_after(&[5, 1]))))
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        let mut presenter = MockPresenter::new();
        presenter
            .expect_present()
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
        let record = Record::new(match_after(&[5]));
        let mut room = Room::resume(record, Box::new(store)).unwrap();

        room.receive(Mark::O, "1", &mut presenter).unwrap();
    }
}
