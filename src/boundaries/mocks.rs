//! The mocks that `mockall` generates for unit tests, and the commonest ways to set them up.

use mockall::{Sequence, predicate::eq};

pub use super::adviser::MockAdviser;
pub use super::chance::MockChance;
pub use super::input_source::MockInputSource;
pub use super::online::game_store::MockGameStore;
pub use super::presenter::MockPresenter;
pub use super::record_store::MockRecordStore;
use super::{Advice, Event, Mistake, Request, Why};
use crate::entities::examples::cell;

/// A presenter that must be given exactly these events, in this order.
pub fn expecting(events: impl IntoIterator<Item = Event>) -> MockPresenter {
    let (mut presenter, mut order) = (MockPresenter::new(), Sequence::new());
    for event in events {
        presenter
            .expect_present()
            .with(eq(event))
            .once()
            .in_sequence(&mut order)
            .returning(|_| Ok(()));
    }
    presenter
}

/// An input source that must be asked exactly once for each of these requests.
pub fn answering(requests: impl IntoIterator<Item = Request>) -> MockInputSource {
    let mut requests = Vec::from_iter(requests).into_iter();
    let mut input = MockInputSource::new();
    input
        .expect_answer()
        .times(requests.len())
        .returning(move |_| Ok(requests.next()));
    input
}

/// Something that an adviser might say of a game in play.
pub fn some_advice() -> Advice {
    Advice {
        position: cell(3),
        why: Why::Block,
    }
}

/// Something that an adviser might say of a lost game.
pub fn a_mistake() -> Mistake {
    Mistake {
        played: cell(5),
        better: cell(3),
    }
}

/// The requests that make these moves on the 3x3 board.
pub fn moves(numbers: &[usize]) -> Vec<Request> {
    numbers
        .iter()
        .map(|&number| Request::Move(cell(number)))
        .collect()
}
