use super::advise::{give_hint, review_loss};
use super::ask::ask;
use super::{Stop, TakeTurn, Undo};
use crate::boundaries::{Adviser, Event, InputSource, Presenter, Question, Request};
use crate::entities::{Match, Refusal};

/// Plays the current game to its end: whose turn is it, ask them, do as they say.
pub struct PlayGame<'a> {
    pub(super) input: &'a mut dyn InputSource,
    pub(super) presenter: &'a mut dyn Presenter,
    adviser: Option<&'a mut dyn Adviser>,
}

impl<'a> PlayGame<'a> {
    /// A game played through these boundaries, without hints.
    pub fn new(input: &'a mut dyn InputSource, presenter: &'a mut dyn Presenter) -> Self {
        Self {
            input,
            presenter,
            adviser: None,
        }
    }

    /// The same game with hints, and a review for whoever loses.
    pub fn advised_by(self, adviser: &'a mut dyn Adviser) -> Self {
        Self {
            adviser: Some(adviser),
            ..self
        }
    }

    /// Returns when the game is over. A refused move is simply the next time round the loop.
    pub fn run(&mut self, contest: &mut Match) -> Result<(), Stop> {
        while let Some(mark) = contest.game().to_move() {
            let (player, game) = (contest.players()[mark].clone(), contest.game().clone());
            let request = self.ask_for_turn(Question::Move { player, mark, game })?;
            match (request, &mut self.adviser) {
                (Request::Move(position), _) => {
                    TakeTurn { mark, position }.run(contest, self.presenter)?
                }
                (Request::Undo, _) => Undo.run(contest, self.presenter)?,
                (Request::Hint, Some(adviser)) => give_hint(contest, *adviser, self.presenter)?,
                _ => self
                    .presenter
                    .present(Event::Rejected(Refusal::Unreadable))?,
            }
        }
        if let Some(adviser) = &mut self.adviser {
            review_loss(contest, *adviser, self.presenter)?;
        }
        Ok(())
    }

    fn ask_for_turn(&mut self, question: Question) -> Result<Request, Stop> {
        ask(&question, self.input, self.presenter, |request| {
            matches!(request, Request::Move(_) | Request::Undo | Request::Hint)
                .then(|| request.clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Receiver;

    use super::*;
    use crate::boundaries::mocks::{MockAdviser, answering, listening, moves};
    use crate::entities::examples::*;
    use crate::entities::{Mark, Player};

    fn run(contest: &mut Match, requests: Vec<Request>) -> (Result<(), Stop>, Receiver<Event>) {
        let (mut input, (mut presenter, events)) = (answering(requests), listening());
        let result = PlayGame::new(&mut input, &mut presenter).run(contest);
        (result, events)
    }

    fn asked_to_move(events: Receiver<Event>) -> Vec<(Player, Mark)> {
        let asked = events.try_iter().filter_map(|event| match event {
            Event::Asked(Question::Move { player, mark, .. }) => Some((player, mark)),
            _ => None,
        });
        asked.collect()
    }

    #[test]
    fn a_game_is_played_to_its_end_and_no_further() {
        let mut contest = match_after(&[]);
        let (result, _) = run(&mut contest, moves(FIRST_WINS));
        assert!(result.is_ok());
        assert_eq!(contest, match_after(FIRST_WINS));
    }

    #[test]
    fn the_players_are_asked_in_turn() {
        let (_, events) = run(&mut match_after(&[1, 4, 2]), moves(&[5, 3]));
        assert_eq!(
            asked_to_move(events),
            [(person("Blue"), Mark::O), (person("Red"), Mark::X)]
        );
    }

    #[test]
    fn a_refused_move_costs_no_turn() {
        let (_, events) = run(&mut match_after(&[1, 4, 2, 5]), moves(&[5, 3]));
        assert_eq!(
            asked_to_move(events),
            [(person("Red"), Mark::X), (person("Red"), Mark::X)]
        );
    }

    #[test]
    fn quitting_leaves_the_game_as_it_stands() {
        let mut contest = match_after(&[5]);
        let (result, _) = run(&mut contest, vec![Request::Quit]);
        assert!(matches!(result, Err(Stop::Quit)));
        assert_eq!(contest, match_after(&[5]));
    }

    #[test]
    fn a_player_who_needs_no_prompt_gets_none() {
        let (result, events) = run(&mut against_the_computer(&[1, 4, 2]), moves(&[5, 3]));
        assert!(result.is_ok());
        assert_eq!(asked_to_move(events), [(person("Red"), Mark::X)]);
    }

    #[test]
    fn the_adviser_is_asked_for_each_hint_and_once_at_the_end() {
        let mut adviser = MockAdviser::new();
        adviser.expect_advise().once().return_const(None);
        adviser.expect_review().once().return_const(None);
        let (mut input, (mut presenter, _events)) = (
            answering([Request::Hint, Request::Move(cell(3))]),
            listening(),
        );
        let mut game = PlayGame::new(&mut input, &mut presenter).advised_by(&mut adviser);
        game.run(&mut match_after(&[1, 4, 2, 5])).unwrap();
    }

    #[test]
    fn without_an_adviser_a_hint_is_not_understood() {
        let (_, events) = run(&mut match_after(&[]), vec![Request::Hint, Request::Quit]);
        assert!(
            events
                .try_iter()
                .any(|event| event == Event::Rejected(Refusal::Unreadable))
        );
    }

    #[test]
    fn after_an_undo_the_player_who_moved_is_asked_again() {
        let (_, events) = run(&mut match_after(&[5]), vec![Request::Undo, Request::Quit]);
        assert_eq!(
            asked_to_move(events),
            [(person("Blue"), Mark::O), (person("Red"), Mark::X)]
        );
    }
}
