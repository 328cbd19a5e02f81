//! The game's own English, for a front end of yours that has none. It knows no front end.
//!
//! Each function gives one line of plain text, with no board, no colour and no control codes. The
//! words are for people, and may change in any release.
//!
//! ```
//! use tictactoe::adapters::{notation::read_player, sentences};
//! use tictactoe::entities::{Match, PerMark, Rules};
//! use tictactoe::interactors::{Asker, Situation};
//! let players = PerMark { x: read_player("Red")?, o: read_player("Blue")? };
//! let contest = Match::new(Rules::default(), players);
//!
//! let prompt = sentences::prompt(&Situation::of(&contest, Asker::Screen));
//! assert_eq!(prompt.as_deref(), Some("Red (X), your move:"));
//! # Ok::<(), tictactoe::anyhow::Error>(())
//! ```

use super::notation::intent_word;
use super::wording::{self, Voice, printable};
use crate::boundaries::{Event, Intent, Question};
use crate::entities::Refusal;
use crate::interactors::Situation;

const VOICE: Voice = Voice::Plain;

/// What has happened, if that needs saying.
///
/// There is nothing for a question or for help with one, as those depend on how your players answer.
pub fn event(event: &Event) -> Option<String> {
    let sentence = match event {
        Event::Started { players, game } => VOICE.start(players, game),
        Event::Moved {
            player,
            mark,
            position,
            ..
        } => VOICE.moved(player, *mark, *position),
        Event::Hinted(advice) => wording::hint(*advice),
        Event::Undone(_) => wording::UNDONE.to_owned(),
        Event::Rejected(why) => refusal(*why),
        Event::Ended { players, game } => VOICE.result(players, game),
        Event::Scored { players, score } | Event::Shown { players, score, .. } => {
            VOICE.score(players, *score)
        }
        Event::Retried {
            player,
            losing_move,
        } => wording::retried(player, *losing_move, VOICE),
        Event::Reviewed { player, mistake } => wording::review(player, *mistake, None, VOICE),
        Event::Saved(name) => format!("Saved as {}.", printable(name)),
        Event::NotSaved(why) => wording::not_saved(why),
        Event::NowhereToSave => "This game cannot be saved.".to_owned(),
        // The result that follows says who has forfeited.
        Event::Forfeited { .. } => return None,
        Event::Asked(_) | Event::Helped(_) => return None,
    };
    // A store's error, or the name that it was given, may have several lines.
    Some(sentence.replace('\n', " "))
}

/// What the match wants from the asker, if it is waiting for them.
///
/// [`read_intent`](super::notation::read_intent) reads the answer.
pub fn prompt(situation: &Situation) -> Option<String> {
    let question = situation.question()?;
    if question == Question::Again {
        let word = intent_word(&Intent::NextGame);
        return Some(format!("For another game, say {word}."));
    }
    Some(wording::prompt(&question, VOICE))
}

/// Why something was refused, whether by the core or by a reader in [`notation`](super::notation).
pub fn refusal(refusal: Refusal) -> String {
    wording::refusal(refusal, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adapters::notation::read_intent;
    use crate::entities::Size;
    use crate::entities::examples::{DRAWN, against_the_computer, match_after};
    use crate::interactors::Asker;

    #[test]
    fn the_offer_of_a_game_names_a_word_that_accepts_it() {
        let offer = prompt(&Situation::of(&match_after(DRAWN), Asker::Screen)).unwrap();
        let word = offer.trim_end_matches('.').rsplit(' ').next().unwrap();
        assert_eq!(read_intent(word, Size::default()), Ok(Intent::NextGame));
    }

    #[test]
    fn nobody_is_prompted_while_the_computer_thinks() {
        let contest = against_the_computer(&[5]);
        assert_eq!(prompt(&Situation::of(&contest, Asker::Screen)), None);
    }

    #[test]
    fn a_stores_text_stays_one_line_of_text() {
        let saved = event(&Event::Saved("a\n\u{1b}b".into()));
        assert_eq!(saved.as_deref(), Some(r"Saved as a \u{1b}b."));
    }
}
