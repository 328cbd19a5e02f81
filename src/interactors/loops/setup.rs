use core::num::NonZeroU32;

use super::ask::ask;
use crate::boundaries::{InputSource, Presenter, Question, Request};
use crate::entities::{Level, Mark, Player, Rules};
use crate::interactors::{StartGame, Stop};

/// What is settled before a match. Whatever is `None` will be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules of every game.
    pub rules: Rules,
    /// The first player.
    pub player: Option<Player>,
    /// The second player.
    pub opponent: Option<Player>,
    /// The first player's mark in the first game.
    pub mark: Option<Mark>,
    /// How many games to play.
    pub games: Option<NonZeroU32>,
}

impl Setup {
    /// Asks for whatever is left open, and returns the game that can then start.
    pub(super) fn run(
        self,
        input: &mut dyn InputSource,
        presenter: &mut dyn Presenter,
    ) -> Result<StartGame, Stop> {
        let player = match self.player {
            Some(player) => player,
            None => ask_player(self.opponent.as_ref(), input, presenter)?,
        };
        let opponent = match self.opponent {
            Some(opponent) => opponent,
            None => ask_player(Some(&player), input, presenter)?,
        };
        let mark = match self.mark {
            Some(mark) => Some(mark),
            None => ask_mark(&player, input, presenter)?,
        };
        Ok(StartGame {
            rules: self.rules,
            player,
            opponent,
            mark,
        })
    }
}

/// A person who names no opponent gets the computer. Anyone else must give a name.
fn ask_player(
    facing: Option<&Player>,
    input: &mut dyn InputSource,
    presenter: &mut dyn Presenter,
) -> Result<Player, Stop> {
    let Some(person) = facing.filter(|player| player.is_person()) else {
        return ask(&Question::Name, input, presenter, person_in);
    };
    match ask(
        &Question::Opponent(person.clone()),
        input,
        presenter,
        opponent_in,
    )? {
        Choice::Made(opponent) => Ok(opponent),
        Choice::LeftOpen => ask(&Question::Level, input, presenter, computer_in),
    }
}

/// `None` leaves the marks to the toss of a coin.
fn ask_mark(
    player: &Player,
    input: &mut dyn InputSource,
    presenter: &mut dyn Presenter,
) -> Result<Option<Mark>, Stop> {
    match ask(&Question::Mark(player.clone()), input, presenter, mark_in)? {
        Choice::Made(mark) => Ok(Some(mark)),
        Choice::LeftOpen => Ok(None),
    }
}

/// The answer to a question that may be left blank.
enum Choice<T> {
    Made(T),
    LeftOpen,
}

// Each function below says what counts as an answer to one question.

fn person_in(request: &Request) -> Option<Player> {
    if let Request::Name(name) = request {
        Some(Player::Person(name.clone()))
    } else {
        None
    }
}

fn computer_in(request: &Request) -> Option<Player> {
    if let Request::Level(level) = request {
        Some(Player::Computer(*level))
    } else if *request == Request::Blank {
        Some(Player::Computer(Level::default()))
    } else {
        None
    }
}

fn opponent_in(request: &Request) -> Option<Choice<Player>> {
    if *request == Request::Blank {
        return Some(Choice::LeftOpen);
    }
    let opponent = person_in(request).or(computer_in(request))?;
    Some(Choice::Made(opponent))
}

fn mark_in(request: &Request) -> Option<Choice<Mark>> {
    if let Request::Mark(mark) = request {
        Some(Choice::Made(*mark))
    } else if *request == Request::Blank {
        Some(Choice::LeftOpen)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::Event;
    use crate::boundaries::mocks::answering;
    use crate::entities::Name;
    use crate::entities::examples::*;

    /// The game that these answers lead to, and the questions that they answered.
    fn run(setup: Setup, answers: impl IntoIterator<Item = Request>) -> (StartGame, Vec<Question>) {
        let mut events = Vec::new();
        let start = setup.run(&mut answering(answers), &mut events).unwrap();
        let mut questions = Vec::new();
        for event in events {
            if let Event::Asked(question) = event {
                questions.push(question);
            }
        }
        (start, questions)
    }

    fn name(text: &str) -> Request {
        Request::Name(Name::new(text).unwrap())
    }

    fn seated(player: Option<Player>, opponent: Option<Player>) -> Setup {
        Setup {
            player,
            opponent,
            mark: Some(Mark::X),
            ..Setup::default()
        }
    }

    #[rstest]
    #[case::a_chosen_mark(Request::Mark(Mark::O), Some(Mark::O))]
    #[case::left_to_the_coin(Request::Blank, None)]
    fn two_names_and_a_mark_are_asked_for(#[case] answer: Request, #[case] mark: Option<Mark>) {
        let (start, asked) = run(Setup::default(), [name("Red"), name("Blue"), answer]);
        let (red, blue) = (person("Red"), person("Blue"));
        assert_eq!(
            asked,
            [
                Question::Name,
                Question::Opponent(red.clone()),
                Question::Mark(red.clone())
            ]
        );
        assert_eq!(
            (start.player, start.opponent, start.mark),
            (red, blue, mark)
        );
    }

    #[rstest]
    #[case::x_is_known(seated(Some(person("Red")), None), "Blue", "Red")]
    #[case::o_is_known(seated(None, Some(person("Blue"))), "Red", "Blue")]
    fn only_the_missing_player_is_asked_for(
        #[case] setup: Setup,
        #[case] missing: &str,
        #[case] known: &str,
    ) {
        let (start, asked) = run(setup, [name(missing)]);
        assert_eq!(asked, [Question::Opponent(person(known))]);
        assert_eq!(
            (start.player, start.opponent),
            (person("Red"), person("Blue"))
        );
    }

    #[rstest]
    #[case::a_chosen_level(Request::Level(Level::Hard), Level::Hard)]
    #[case::the_usual_level(Request::Blank, Level::Medium)]
    fn no_second_name_means_the_computer(#[case] answer: Request, #[case] level: Level) {
        let (start, asked) = run(seated(Some(person("Red")), None), [Request::Blank, answer]);
        assert_eq!(asked, [Question::Opponent(person("Red")), Question::Level]);
        assert_eq!(start.opponent, Player::Computer(level));
    }

    #[test]
    fn someone_who_faces_the_computer_must_give_a_name() {
        let setup = seated(None, Some(Player::Computer(Level::Easy)));
        let (_, asked) = run(setup, [Request::Blank, name("Red")]);
        assert_eq!(asked, [Question::Name, Question::Name]);
    }
}
