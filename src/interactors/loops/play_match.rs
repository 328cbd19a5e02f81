use core::num::NonZeroU32;

use super::ask::ask;
use crate::boundaries::{
    Adviser, Chance, InputSource, Intent, NoStore, Presenter, Question, RecordStore, Request,
};
use crate::entities::Record;
use crate::interactors::{Asker, Next, PlayGame, Session, Setup, Stop};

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

    /// Returns after the last game. Nothing is saved.
    pub fn run(&mut self, setup: Setup) -> Result<(), Stop> {
        self.run_and_save(setup, &mut NoStore)
    }

    /// The same, with the match kept in this store.
    pub fn run_and_save(&mut self, setup: Setup, store: &mut dyn RecordStore) -> Result<(), Stop> {
        let games = setup.games;
        let start = setup.run(self.game.input, self.game.presenter)?;
        let session = Session::start(start, self.chance, store, self.game.presenter)?;
        self.play_on(session.lasting(games), store)
    }

    /// Goes on with a saved match, for so many games or until the players have had enough.
    ///
    /// It is stored at once, as this store may not be the one that it came from.
    pub fn resume(
        &mut self,
        record: Record,
        games: Option<NonZeroU32>,
        store: &mut dyn RecordStore,
    ) -> Result<(), Stop> {
        let session = Session::resume(record, store, self.game.presenter)?;
        session.keep(store, self.game.presenter)?;
        self.play_on(session.lasting(games), store)
    }

    fn play_on(&mut self, mut session: Session, store: &mut dyn RecordStore) -> Result<(), Stop> {
        loop {
            self.game.play_out(&mut session, store)?;
            let wanted = match session.situation(Asker::Screen).next() {
                Next::GameOffered => self.ask_after_a_game()?,
                Next::GameDue => Some(Intent::NextGame),
                Next::Nothing => None,
                Next::YourMove(_) | Next::TheirMove(_) => continue,
            };
            let Some(intent) = wanted else {
                return Ok(());
            };
            session.handle_intent(Asker::Screen, intent, store, self.game.presenter)?;
        }
    }

    /// What the players want once a game has ended, or `None` if they have had enough.
    fn ask_after_a_game(&mut self) -> Result<Option<Intent>, Stop> {
        let question = Question::Again;
        match ask(
            &question,
            self.game.input,
            self.game.presenter,
            intent_or_enough,
        ) {
            Ok(request) => Ok(request.intent()),
            // Between games nothing is cut short, so the end of input is a plain no.
            Err(Stop::InputEnded) => Ok(None),
            Err(stop) => Err(stop),
        }
    }
}

fn intent_or_enough(request: &Request) -> Option<Request> {
    if request.intent().is_some() || *request == Request::Enough {
        Some(request.clone())
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::Event;
    use crate::boundaries::mocks::{MockAdviser, MockChance, answering, moves};
    use crate::entities::examples::*;
    use crate::entities::{Mark, PerMark, Player};

    /// What a match asked besides moves, who played each of its games, and how it ended.
    struct Played {
        questions: Vec<Question>,
        games: Vec<PerMark<Player>>,
        result: Result<(), Stop>,
    }

    /// Plays a match on these requests, after which input ends. A tossed coin gives O.
    fn play_match(setup: Setup, requests: &[Vec<Request>]) -> Played {
        let mut input = answering(requests.concat());
        input.expect_answer().returning(|_| Ok(None));
        let mut chance = MockChance::new();
        chance.expect_pick().return_const(1_usize);
        let mut events = Vec::new();
        let result = PlayMatch::new(&mut input, &mut events, &mut chance).run(setup);

        let mut questions = Vec::new();
        let mut games = Vec::new();
        for event in events {
            if let Event::Started { players, .. } = event {
                games.push(players);
            } else if let Event::Asked(question) = event
                && !matches!(question, Question::Move { .. })
            {
                questions.push(question);
            }
        }
        Played {
            questions,
            games,
            result,
        }
    }

    fn both_seated() -> Setup {
        Setup {
            player: Some(person("Red")),
            opponent: Some(person("Blue")),
            mark: Some(Mark::X),
            ..Setup::default()
        }
    }

    fn blue_and_red() -> PerMark<Player> {
        PerMark {
            x: person("Blue"),
            o: person("Red"),
        }
    }

    #[test]
    fn what_is_left_open_is_asked_before_the_first_game() {
        let setup = Setup {
            mark: None,
            ..both_seated()
        };
        let played = play_match(setup, &[vec![Request::Blank]]);
        assert_eq!(played.questions, [Question::Mark(person("Red"))]);
        assert_eq!(played.games, [blue_and_red()]);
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

    #[test]
    fn the_adviser_of_a_match_advises_its_games() {
        let mut adviser = MockAdviser::new();
        adviser.expect_advise().once().return_const(None);
        let mut input = answering([Request::Hint, Request::Quit]);
        let mut chance = MockChance::new();
        let result = PlayMatch::new(&mut input, &mut Vec::new(), &mut chance)
            .advised_by(&mut adviser)
            .run(both_seated());
        assert!(matches!(result, Err(Stop::Quit)));
    }

    #[test]
    fn undo_in_place_of_another_game_reopens_this_one() {
        let requests = [
            moves(FIRST_WINS),
            vec![Request::Undo],
            moves(&[9, 6]),
            vec![Request::Enough],
        ];
        let played = play_match(both_seated(), &requests);
        assert_eq!(played.questions, [Question::Again, Question::Again]);
        assert_eq!(played.games.len(), 1);
        assert!(played.result.is_ok());
    }
}
