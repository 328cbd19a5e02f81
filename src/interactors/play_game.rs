use super::ask::ask;
use super::{Stop, TakeTurn};
use crate::boundaries::{InputSource, Presenter, Question, Request};
use crate::entities::Match;

/// Plays the current game to its end: whose turn is it, ask them, take the turn.
pub struct PlayGame<'a> {
    pub(super) input: &'a mut dyn InputSource,
    pub(super) presenter: &'a mut dyn Presenter,
}

impl<'a> PlayGame<'a> {
    /// A game played through these boundaries.
    pub fn new(input: &'a mut dyn InputSource, presenter: &'a mut dyn Presenter) -> Self {
        Self { input, presenter }
    }

    /// Returns when the game is over. A refused move is simply the next time round the loop.
    pub fn run(&mut self, contest: &mut Match) -> Result<(), Stop> {
        while let Some(mark) = contest.game().to_move() {
            let (player, game) = (contest.players()[mark].clone(), contest.game().clone());
            let question = Question::Move { player, mark, game };
            let position = ask(
                &question,
                self.input,
                self.presenter,
                |request| match request {
                    Request::Move(position) => Some(*position),
                    _ => None,
                },
            )?;
            TakeTurn { mark, position }.run(contest, self.presenter)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Receiver;

    use super::*;
    use crate::boundaries::Event;
    use crate::boundaries::mocks::{answering, listening, moves};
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
}
