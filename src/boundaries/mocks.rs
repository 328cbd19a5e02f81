//! The mocks that `mockall` generates for unit tests, and the commonest ways to set them up.

use anyhow::Result;
use mockall::PredicateBooleanExt;
use mockall::predicate::{always, eq};

pub use super::adviser::MockAdviser;
pub use super::chance::MockChance;
pub use super::input_source::MockInputSource;
pub use super::presenter::MockPresenter;
pub use super::record_store::MockRecordStore;
use super::{Advice, Event, Mistake, Request, Why};
use crate::entities::examples::cell;

/// A presenter that must be given exactly these events, in this order.
///
/// `mockall`'s own failure says only that no expectation matched. This one shows both events.
pub fn expecting(events: impl IntoIterator<Item = Event>) -> MockPresenter {
    let mut presenter = MockPresenter::new();
    for expected in events {
        // `always` lets a wrong event through to be shown, and `eq` names one that never comes.
        presenter
            .expect_present()
            .with(eq(expected.clone()).or(always()))
            .once()
            .return_once(|actual| compare(Some(expected), Some(actual)));
    }
    presenter
        .expect_present()
        .returning(|one_too_many| compare(None, Some(one_too_many)));
    presenter
}

fn compare(expected: Option<Event>, actual: Option<Event>) -> Result<()> {
    assert!(
        expected == actual,
        "the presenter was not given the event that was due\nexpected: {expected:?}\n  actual: {actual:?}"
    );
    Ok(())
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

mod tests {
    use super::*;
    use crate::boundaries::Presenter;

    #[test]
    #[should_panic(expected = "expected: Some(NowhereToSave)\n  actual: Some(Saved(\"ours\"))")]
    fn a_wrong_event_is_shown_beside_the_one_that_was_due() {
        let mut presenter = expecting([Event::NowhereToSave]);
        presenter.present(Event::Saved("ours".into())).unwrap();
    }

    #[test]
    #[should_panic(expected = "var == NowhereToSave")]
    fn an_event_that_never_came_is_named() {
        expecting([Event::NowhereToSave]);
    }
}
