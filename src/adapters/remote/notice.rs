//! What a player at a server is told that is no event of the match.

use std::time::Duration;

use serde_json::json;

use crate::adapters::json::encode_online;
use crate::adapters::wording;
use crate::online::follow::Time;
use crate::online::{AnyRefusal, OnlineEvent, OnlineRefusal};

/// News of the wait, the clock or the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// There is no opponent yet. An invitation has a link to pass on.
    Waiting(Option<String>),
    /// The opponent has come, gone or offered a game, or the server has refused something.
    Online(OnlineEvent),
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
    /// The player has typed `quit`, and is asked whether they mean to resign.
    QuittingResigns,
    /// The player has left a game that they can come back to.
    SeatKept,
    /// They will not be able to, for this reason.
    SeatNotKept(String),
}

impl Notice {
    /// The line of the protocol that tells a program of this, if the protocol has one.
    pub fn json(&self) -> Option<String> {
        let line = match self {
            Self::Waiting(None) => json!({"event": "waiting"}),
            Self::Waiting(Some(link)) => {
                json!({"event": "waiting", "link": link, "code": link.rsplit('=').next()})
            }
            Self::Online(event) => return encode_online(event),
            _ => return None,
        };
        Some(line.to_string())
    }

    /// What to say of it. An event has its words from a presenter.
    pub fn words(&self) -> String {
        match self {
            Self::Waiting(Some(link)) => {
                format!("Waiting for your friend. Send them this link:\n{link}")
            }
            Self::Waiting(None) => "Waiting for an opponent who wants the same board.".to_owned(),
            Self::Online(event) => event_in_words(event),
            Self::Time(time) => time_in_words(*time, "Type claim"),
            Self::Disconnected => "The connection has dropped. Reconnecting…".to_owned(),
            Self::Reconnected => "Connected again.".to_owned(),
            Self::Deserted => "Your opponent has left.".to_owned(),
            Self::Withdrawn => "The link is withdrawn.".to_owned(),
            Self::NotWithdrawn => {
                "The server did not answer, so the link may still work. Tell your friend."
                    .to_owned()
            }
            Self::QuittingResigns => "Quit and resign this game? (y/n, Enter for no)".to_owned(),
            Self::SeatKept => {
                "To go on with this game, join the same server again soon: a minute away usually loses it.".to_owned()
            }
            Self::SeatNotKept(why) => format!("If you leave this game you cannot come back: {why}"),
        }
    }
}

fn event_in_words(event: &OnlineEvent) -> String {
    match event {
        OnlineEvent::Left(_) => "Your opponent is away.".to_owned(),
        OnlineEvent::Back(_) => "Your opponent is back.".to_owned(),
        OnlineEvent::RematchOffered(_) => "Your opponent would like another game.".to_owned(),
        OnlineEvent::Refused(refusal) => refusal_in_words(AnyRefusal::Online(*refusal)),
        // The rest come from a host only, or are sorted out before they become a notice.
        _ => String::new(),
    }
}

/// Why the server has refused a request.
pub fn refusal_in_words(refusal: AnyRefusal) -> String {
    let refusal = match refusal {
        AnyRefusal::Match(refusal) => return wording::refusal(refusal, None),
        AnyRefusal::Online(refusal) => refusal,
    };
    let words = match refusal {
        OnlineRefusal::NoGame => "That cannot be done now.",
        OnlineRefusal::NotSaved => "The server could not save that. Try again.",
        OnlineRefusal::UnknownToken => "The server no longer has this game.",
        OnlineRefusal::UnknownCode => {
            "That invitation has been used or withdrawn. Ask for a new link."
        }
        OnlineRefusal::TooSoon => "Your opponent still has time to move.",
        OnlineRefusal::Full => "The server has no room for another game. Try again later.",
    };
    words.to_owned()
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
