use std::io::Write;

use anyhow::{Context, Result};

use super::near_miss::REVIEW;
use super::{NearMiss, grid};
use crate::adapters::wording::{self, Voice};
use crate::boundaries::{Event, Presenter, Question};
use crate::entities::{Game, Refusal};

const OFFER_OF_RETRY: &str = "Type retry to go back to that move.\n";
const OFFER_OF_A_SEARCH: &str =
    "Which move lost is not proved. Type retry to look for it, and go back there.\n";

/// Writes each event as text. It always writes colour; the stream it is given may strip that.
///
/// ```
/// use tictactoe::adapters::console::ConsolePresenter;
/// use tictactoe::boundaries::{Event, Presenter, Question};
/// let mut text = Vec::new();
///
/// ConsolePresenter::new(&mut text).present(Event::Asked(Question::Again))?;
/// assert_eq!(text, b"Play again? (y/n)\n");
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
#[derive(Debug)]
pub struct ConsolePresenter<W> {
    out: W,
    voice: Voice,
    writes_prompts: bool,
    offers_retry: bool,
    near_miss: NearMiss,
    /// Goes before the first event, whichever that is.
    greeting: Option<&'static str>,
    /// The last question, so that a refusal can say what would have been a good answer.
    asked: Option<Question>,
    /// The game that was last shown.
    game: Option<Game>,
    /// What there is to say of a loss, if the players are asked whether to play again.
    last_word: Option<String>,
}

impl<W: Write> ConsolePresenter<W> {
    /// A presenter that gives each prompt a line of its own.
    pub fn new(out: W) -> Self {
        Self::speaking(out, Voice::Plain, NearMiss::default())
    }

    /// The same in this voice, and with word of what a mistyped line came near to.
    #[doc(hidden)]
    pub fn speaking(out: W, voice: Voice, near_miss: NearMiss) -> Self {
        Self {
            out,
            voice,
            writes_prompts: true,
            offers_retry: true,
            near_miss,
            greeting: voice.greeting(),
            asked: None,
            game: None,
            last_word: None,
        }
    }

    /// Leaves the prompts to an editor, which has also asked who was meant by a name like `easy`.
    #[doc(hidden)]
    pub fn without_prompts(mut self) -> Self {
        self.writes_prompts = false;
        self
    }

    /// For a game against a distant person, in which a retry would be refused.
    #[doc(hidden)]
    pub fn without_retry(mut self) -> Self {
        self.offers_retry = false;
        self
    }

    fn remember(&mut self, event: Event) {
        match event {
            Event::Asked(question) => {
                self.asked = Some(question);
                self.last_word = None;
            }
            Event::Started { game, .. } => {
                self.game = Some(game);
                self.last_word = None;
            }
            Event::Ended { players, game } => {
                let oversight = wording::oversight(&players, &game, self.voice);
                let offer = if self.offers_retry {
                    OFFER_OF_A_SEARCH
                } else {
                    ""
                };
                self.last_word = oversight.map(|words| format!("{words}\n{offer}"));
                self.game = Some(game);
            }
            Event::Reviewed { .. } => self.last_word = Some(OFFER_OF_RETRY.to_owned()),
            _ => {}
        }
    }

    fn text(&self, event: &Event) -> String {
        let voice = self.voice;
        match event {
            Event::Started { players, game } => {
                let (start, board) = (voice.start(players, game), grid::board(game));
                let warning =
                    wording::mistaken_for_the_computer(players).filter(|_| self.writes_prompts);
                format!("\n{start}\n\n{board}\n\n") + &paragraph(warning.as_deref())
            }
            Event::Asked(question) => {
                let last_word = self.last_word.clone();
                let prompt = self
                    .writes_prompts
                    .then(|| wording::prompt(question, voice) + "\n");
                last_word.into_iter().chain(prompt).collect()
            }
            Event::Helped(question) => wording::help(question) + "\n",
            Event::Moved {
                player,
                mark,
                position,
                game,
            } => {
                format!(
                    "{}\n\n{}\n\n",
                    voice.moved(player, *mark, *position),
                    grid::board(game)
                )
            }
            Event::Hinted(advice) => wording::hint(*advice) + "\n",
            Event::Retried {
                player,
                losing_move,
            } => wording::retried(player, *losing_move, voice) + "\n",
            Event::Reviewed { player, mistake } => {
                wording::review(player, *mistake, self.game.as_ref(), voice) + "\n"
            }
            Event::Undone(game) => format!("{}\n\n{}\n\n", wording::UNDONE, grid::board(game)),
            Event::Rejected(refusal) => match (refusal, self.near_miss.take()) {
                (Refusal::Unreadable, _) if self.near_miss.is_garbled() => {
                    format!("{}\n", wording::NOT_UTF_8)
                }
                (Refusal::Unreadable, Some(REVIEW)) => format!("{}\n", wording::how_to_review()),
                (Refusal::Unreadable, Some(word)) => wording::near_miss(word) + "\n",
                _ => wording::refusal(*refusal, self.asked.as_ref()) + "\n",
            },
            // The bots' own adapter knows more of the reason, and reports it.
            Event::Forfeited { .. } => String::new(),
            Event::Saved(name) => wording::saved(name) + "\n",
            Event::NotSaved(why) => wording::not_saved(why) + "\n",
            Event::NowhereToSave => "This game cannot be saved.\n".to_owned(),
            Event::Ended { players, game } => {
                paragraph(voice.reaction(players, game)) + &voice.result(players, game) + "\n"
            }
            Event::Shown {
                players,
                game,
                score,
            } => {
                format!(
                    "\n{}\n\n{}\n",
                    grid::board(game),
                    voice.score(players, *score)
                )
            }
            Event::Scored { players, score } => voice.score(players, *score) + "\n",
        }
    }
}

impl<W: Write> Presenter for ConsolePresenter<W> {
    fn present(&mut self, event: Event) -> Result<()> {
        let text = paragraph(self.greeting.take()) + &self.text(&event);
        self.remember(event);
        let written = self
            .out
            .write_all(text.as_bytes())
            .and_then(|()| self.out.flush());
        written.context("cannot write the output")
    }
}

fn paragraph(text: Option<&str>) -> String {
    text.map(|text| format!("{text}\n\n")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use insta::assert_snapshot;

    use super::*;
    use crate::adapters::console::ConsoleInput;
    use crate::adapters::random::Dice;
    use crate::entities::examples::*;
    use crate::entities::{Rules, Size};
    use crate::interactors::{PlayMatch, Setup};

    /// All that a player sees, without its colours, after typing these words one to a line.
    fn screen(rules: Rules, typed: &str) -> String {
        let (typed, mut screen) = (typed.replace(' ', "\n"), Vec::new());
        let near_miss = NearMiss::default();
        let mut input = ConsoleInput::new(typed.as_bytes()).noting(near_miss.clone());
        let mut presenter = ConsolePresenter::speaking(&mut screen, Voice::Plain, near_miss);
        let setup = Setup {
            rules,
            ..Setup::default()
        };
        PlayMatch::new(&mut input, &mut presenter, &mut Dice::seeded(1))
            .run(setup)
            .ok();
        strip_str(&String::from_utf8(screen).unwrap()).to_string()
    }

    fn sized(width: usize, height: usize) -> Rules {
        Rules::new(Size::new(width, height).unwrap())
    }

    #[test]
    fn a_won_game() {
        assert_snapshot!(screen(Rules::default(), "Red Blue X 1 4 2 5 3 n"));
    }

    #[test]
    fn every_mistake_has_its_own_message() {
        assert_snapshot!(screen(
            Rules::default(),
            "computer:me Red Blue z X 5 5 22 huh help quit"
        ));
    }

    #[test]
    fn review_is_answered_with_the_way_to_get_one_except_as_a_name() {
        let screen = screen(Rules::default(), "review Blue X 1 4 2 5 3 Review n");
        let answer = format!("(y/n)\n{}\nPlay again?", wording::how_to_review());
        assert!(screen.contains(&answer), "{screen}");
        assert!(screen.contains("Congratulations, review!"), "{screen}");
    }

    #[test]
    fn only_a_line_that_is_not_text_is_called_so() {
        let screen = screen(Rules::default(), "Zo\u{fffd} Red Blue z");
        assert_eq!(screen.matches("not UTF-8").count(), 1, "{screen}");
    }

    #[test]
    fn help_and_refusals_fit_80_columns() {
        let long = "a".repeat(5000);
        let mistakes = format!("help computer:me {long}");
        let typed = format!("{mistakes} Red {mistakes} Blue {mistakes} X {mistakes} 999 undo");
        for line in screen(sized(19, 19), &typed).lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
    }

    #[test]
    fn a_person_named_like_the_computer_is_pointed_to_the_real_one() {
        let is_pointed = |name| {
            screen(Rules::default(), &format!("Red {name} X")).contains("--o computer:medium")
        };
        assert_eq!(
            ["Computer", "hard", "Blue"].map(is_pointed),
            [true, true, false]
        );
    }

    #[test]
    fn a_larger_board_has_labels() {
        assert_snapshot!(screen(sized(5, 4), "Red Blue X c3 quit"));
    }

    #[test]
    fn the_largest_board_fits_80_columns() {
        let screen = screen(sized(19, 19), "Red Blue X quit");
        assert!(screen.contains("19  ·") && screen.lines().all(|line| line.chars().count() <= 80));
    }

    #[test]
    fn the_dinosaur_greets_once_and_has_a_drawing_for_each_result() {
        let mut screen = Vec::new();
        let mut presenter =
            ConsolePresenter::speaking(&mut screen, Voice::Dino, NearMiss::default());
        for moves in [FIRST_WINS, SECOND_WINS, DRAWN] {
            let players = against_the_computer(&[]).players().clone();
            presenter
                .present(Event::Ended {
                    players,
                    game: game_after(moves),
                })
                .unwrap();
        }
        assert_snapshot!(String::from_utf8(screen).unwrap());
    }
}
