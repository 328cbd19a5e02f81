use core::num::NonZeroU32;

use super::ask::ask;
use super::{PlayGame, StartGame, Stop};
use crate::boundaries::{Adviser, Chance, InputSource, Presenter, Question, Request};
use crate::entities::{Level, Mark, Player, Rules};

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

/// A whole sitting: find out who plays, then play games until the players have had enough.
pub struct PlayMatch<'a> {
    game: PlayGame<'a>,
    chance: &'a mut dyn Chance,
}

impl<'a> PlayMatch<'a> {
    /// A match played through these boundaries.
    pub fn new(
        input: &'a mut dyn InputSource,
        presenter: &'a mut dyn Presenter,
        chance: &'a mut dyn Chance,
    ) -> Self {
        Self {
            game: PlayGame::new(input, presenter),
            chance,
        }
    }

    /// The same match with hints, and a review for whoever loses.
    pub fn advised_by(self, adviser: &'a mut dyn Adviser) -> Self {
        Self {
            game: self.game.advised_by(adviser),
            ..self
        }
    }

    /// Returns after the last game.
    pub fn run(&mut self, setup: Setup) -> Result<(), Stop> {
        let games = setup.games;
        let mut contest = self
            .complete(setup)?
            .run(self.chance, self.game.presenter)?;
        for played in 1.. {
            self.game.run(&mut contest)?;
            let again = match games {
                Some(games) => played < games.get(),
                None => self.ask_again()?,
            };
            if !again {
                break;
            }
            StartGame::next(&mut contest, self.game.presenter)?;
        }
        Ok(())
    }

    /// Asks for whatever the set-up leaves open.
    fn complete(&mut self, setup: Setup) -> Result<StartGame, Stop> {
        let player = match (setup.player, &setup.opponent) {
            (Some(player), _) => player,
            (None, opponent) => self.ask_player(opponent.as_ref())?,
        };
        let opponent = match setup.opponent {
            Some(opponent) => opponent,
            None => self.ask_player(Some(&player))?,
        };
        let mark = match setup.mark {
            Some(mark) => Some(mark),
            None => self.ask_mark(&player)?,
        };
        Ok(StartGame {
            rules: setup.rules,
            player,
            opponent,
            mark,
        })
    }

    /// A person who names no opponent gets the computer. Anyone else must give a name.
    fn ask_player(&mut self, facing: Option<&Player>) -> Result<Player, Stop> {
        let person = facing.filter(|player| player.is_person());
        let question = person.cloned().map_or(Question::Name, Question::Opponent);
        let name = self.ask(question, |request| match request {
            Request::Name(name) => Some(Some(name.clone())),
            Request::Blank if person.is_some() => Some(None),
            _ => None,
        })?;
        match name {
            Some(name) => Ok(Player::Person(name)),
            None => self.ask_level().map(Player::Computer),
        }
    }

    fn ask_level(&mut self) -> Result<Level, Stop> {
        self.ask(Question::Level, |request| match request {
            Request::Level(level) => Some(*level),
            Request::Blank => Some(Level::default()),
            _ => None,
        })
    }

    /// `None` leaves it to the coin.
    fn ask_mark(&mut self, player: &Player) -> Result<Option<Mark>, Stop> {
        self.ask(Question::Mark(player.clone()), |request| match request {
            Request::Mark(mark) => Some(Some(*mark)),
            Request::Blank => Some(None),
            _ => None,
        })
    }

    fn ask_again(&mut self) -> Result<bool, Stop> {
        let answer = self.ask(Question::Again, |request| match request {
            Request::Again => Some(true),
            Request::Enough => Some(false),
            _ => None,
        });
        match answer {
            // Between games nothing is cut short, so the end of input is a plain no.
            Err(Stop::InputEnded) => Ok(false),
            answer => answer,
        }
    }

    fn ask<T>(
        &mut self,
        question: Question,
        accept: impl Fn(&Request) -> Option<T>,
    ) -> Result<T, Stop> {
        ask(&question, self.game.input, self.game.presenter, accept)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::boundaries::Event;
    use crate::boundaries::mocks::{MockAdviser, MockChance, answering, listening, moves};
    use crate::entities::examples::*;
    use crate::entities::{Name, PerMark};

    /// What a match asked besides moves, who played each of its games, and how it ended.
    struct Played {
        questions: Vec<Question>,
        games: Vec<PerMark<Player>>,
        result: Result<(), Stop>,
    }

    /// Plays a match on these requests, after which input ends. A tossed coin gives O.
    fn play_match(setup: Setup, requests: &[Vec<Request>]) -> Played {
        let (mut input, (mut presenter, events)) = (answering(requests.concat()), listening());
        input.expect_answer().returning(|_| Ok(None));
        let mut chance = MockChance::new();
        chance.expect_pick().return_const(1_usize);
        let result = PlayMatch::new(&mut input, &mut presenter, &mut chance).run(setup);
        let (mut questions, mut games) = (Vec::new(), Vec::new());
        for event in events.try_iter() {
            match event {
                Event::Asked(Question::Move { .. }) => {}
                Event::Asked(question) => questions.push(question),
                Event::Started { players, .. } => games.push(players),
                _ => {}
            }
        }
        Played {
            questions,
            games,
            result,
        }
    }

    fn name(text: &str) -> Request {
        Request::Name(Name::new(text).unwrap())
    }

    fn seated(x: Option<Player>, o: Option<Player>) -> Setup {
        Setup {
            player: x,
            opponent: o,
            mark: Some(Mark::X),
            ..Setup::default()
        }
    }

    fn both_seated() -> Setup {
        seated(Some(person("Red")), Some(person("Blue")))
    }

    fn blue_and_red() -> PerMark<Player> {
        PerMark {
            x: person("Blue"),
            o: person("Red"),
        }
    }

    #[rstest]
    #[case::a_chosen_mark(Request::Mark(Mark::X), red_and_blue())]
    #[case::a_tossed_coin(Request::Blank, blue_and_red())]
    fn two_names_and_a_mark_are_asked_for(#[case] mark: Request, #[case] players: PerMark<Player>) {
        let played = play_match(Setup::default(), &[vec![name("Red"), name("Blue"), mark]]);
        let red = person("Red");
        assert_eq!(
            played.questions,
            [
                Question::Name,
                Question::Opponent(red.clone()),
                Question::Mark(red)
            ]
        );
        assert_eq!(played.games, [players]);
    }

    #[rstest]
    #[case::x_is_known(seated(Some(person("Red")), None), "Blue", "Red")]
    #[case::o_is_known(seated(None, Some(person("Blue"))), "Red", "Blue")]
    fn only_the_missing_player_is_asked_for(
        #[case] setup: Setup,
        #[case] missing: &str,
        #[case] known: &str,
    ) {
        let played = play_match(setup, &[vec![name(missing)]]);
        assert_eq!(played.questions, [Question::Opponent(person(known))]);
        assert_eq!(played.games, [red_and_blue()]);
    }

    #[test]
    fn another_game_is_played_for_as_long_as_the_players_want() {
        let requests = [
            moves(DRAWN),
            vec![Request::Again],
            moves(DRAWN),
            vec![Request::Enough],
        ];
        let played = play_match(both_seated(), &requests);
        assert_eq!(played.questions, [Question::Again, Question::Again]);
        assert_eq!(played.games, [red_and_blue(), blue_and_red()]);
        assert!(played.result.is_ok());
    }

    #[test]
    fn a_set_number_of_games_is_played_without_asking() {
        let setup = Setup {
            games: NonZeroU32::new(2),
            ..both_seated()
        };
        let played = play_match(setup, &[moves(DRAWN), moves(DRAWN)]);
        assert_eq!((played.questions.len(), played.games.len()), (0, 2));
        assert!(played.result.is_ok());
    }

    #[test]
    fn input_may_end_between_games_but_not_during_one() {
        assert!(play_match(both_seated(), &[moves(DRAWN)]).result.is_ok());
        let unfinished = play_match(both_seated(), &[moves(&[5])]);
        assert!(matches!(unfinished.result, Err(Stop::InputEnded)));
    }

    #[rstest]
    #[case::a_chosen_level(Request::Level(Level::Hard), Level::Hard)]
    #[case::the_usual_level(Request::Blank, Level::Medium)]
    fn no_second_name_means_the_computer(#[case] answer: Request, #[case] level: Level) {
        let played = play_match(
            seated(Some(person("Red")), None),
            &[vec![Request::Blank, answer]],
        );
        assert_eq!(
            played.questions,
            [Question::Opponent(person("Red")), Question::Level]
        );
        assert_eq!(played.games[0].o, Player::Computer(level));
    }

    #[test]
    fn someone_who_faces_the_computer_must_give_a_name() {
        let setup = seated(None, Some(Player::Computer(Level::Easy)));
        let played = play_match(setup, &[vec![Request::Blank, name("Red")]]);
        assert_eq!(played.questions, [Question::Name, Question::Name]);
    }

    #[test]
    fn the_adviser_of_a_match_advises_its_games() {
        let mut adviser = MockAdviser::new();
        adviser.expect_advise().once().return_const(None);
        let (mut input, (mut presenter, _events)) =
            (answering([Request::Hint, Request::Quit]), listening());
        let mut chance = MockChance::new();
        let result = PlayMatch::new(&mut input, &mut presenter, &mut chance)
            .advised_by(&mut adviser)
            .run(both_seated());
        assert!(matches!(result, Err(Stop::Quit)));
    }
}
