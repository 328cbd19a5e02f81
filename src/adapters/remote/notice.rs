//! What a player at a server is told that is no event of the match.

use std::time::Duration;

use crate::interactors::follow::Time;

/// News of the wait, the clock or the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// There is no opponent yet. An invitation has a link to pass on.
    Waiting(Option<String>),
    /// The time for a move is worth a word.
    Time(Time),
    /// The line has dropped.
    Disconnected,
    /// It is up again.
    Reconnected,
    /// There will be no more games, as the opponent has gone for good.
    Deserted,
    /// The invitation no longer works.
    Withdrawn,
    /// The server did not confirm that.
    NotWithdrawn,
    /// The player has left a game that they can come back to.
    SeatKept,
    /// They will not be able to, for this reason.
    SeatNotKept(String),
}

impl Notice {
    /// What to say of it. An event has its words from a presenter.
    pub fn words(&self) -> String {
        match self {
            Self::Waiting(Some(link)) => {
                format!("Waiting for your friend. Send them this link:\n{link}")
            }
            Self::Waiting(None) => "Waiting for an opponent who wants the same board.".to_owned(),
            Self::Time(time) => time_in_words(*time, "Type claim"),
            Self::Disconnected => "The connection has dropped. Reconnecting…".to_owned(),
            Self::Reconnected => "Connected again.".to_owned(),
            Self::Deserted => "Your opponent has left.".to_owned(),
            Self::Withdrawn => "The link is withdrawn.".to_owned(),
            Self::NotWithdrawn => {
                "The server did not answer, so the link may still work. Tell your friend."
                    .to_owned()
            }
            Self::SeatKept => {
                "To go on with this game, join the same server again soon.".to_owned()
            }
            Self::SeatNotKept(why) => format!("If you leave this game you cannot come back: {why}"),
        }
    }
}

/// How time stands. Each front end has its own way to claim, such as "Press c".
pub fn time_in_words(time: Time, way_to_claim: &str) -> String {
    match time {
        Time::NotStarted => {
            "Your friend is not here yet. You can wait, or quit without a loss.".to_owned()
        }
        Time::Yours(left) => format!("You have {} to move.", minutes(left)),
        Time::Theirs(left) => format!("Your opponent has {} to move.", minutes(left)),
        Time::YoursIsUp => "Your time is up. Move before your opponent claims the win.".to_owned(),
        Time::TheirsIsUp => format!("Your opponent's time is up. {way_to_claim} to take the win."),
    }
}

/// Rounded up, so that 0:00 is never shown while there is time.
fn minutes(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(119_990, "2:00")]
    #[case(65_000, "1:05")]
    #[case(1, "0:01")]
    fn time_is_rounded_up_to_a_second(#[case] milliseconds: u64, #[case] text: &str) {
        assert_eq!(minutes(Duration::from_millis(milliseconds)), text);
    }
}
