//! The mocks that `mockall` generates for unit tests, and the commonest ways to set them up.

use mockall::{Sequence, predicate::eq};

use super::Event;
pub use super::chance::MockChance;
pub use super::presenter::MockPresenter;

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
