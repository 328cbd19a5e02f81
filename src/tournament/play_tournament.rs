use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use crate::boundaries::{Intent, NoStore};
use crate::entities::{Mark, Match, PerMark, Player, Rules};
use crate::interactors::present_start;
use crate::interactors::{Asker, PlayGame, Session, Stop, TakeTurn};
use crate::tournament::{Entry, Tally};

/// Has every player meet every other.
#[derive(Clone, Debug)]
pub struct PlayTournament {
    /// Who plays. Of two with equal points, the earlier ranks higher.
    pub players: Vec<Player>,
    /// The rules of every game.
    pub rules: Rules,
    /// How many games each pair plays, swapping marks.
    pub games: u32,
}

impl PlayTournament {
    /// Plays one pair's games after another's, and returns the standings with the best first.
    ///
    /// Each opening starts two games, the second with the marks swapped.
    pub fn run(
        &self,
        play: &mut PlayGame,
        next_opening: &mut dyn FnMut() -> Vec<TakeTurn>,
    ) -> Result<Vec<(Entry, Tally)>, Stop> {
        let count = self.players.len();
        let mut tallies = vec![Tally::default(); count];
        for x in 0..count {
            for o in x + 1..count {
                self.play_pair(PerMark { x, o }, play, next_opening, &mut tallies)?;
            }
        }
        let mut standings: Vec<_> = tallies.into_iter().enumerate().collect();
        standings.sort_by_key(|(_, tally)| Reverse(tally.half_points()));
        Ok(standings)
    }

    fn play_pair(
        &self,
        mut seats: PerMark<Entry>,
        play: &mut PlayGame,
        next_opening: &mut dyn FnMut() -> Vec<TakeTurn>,
        tallies: &mut [Tally],
    ) -> Result<(), Stop> {
        let players = seats.map(|entry| self.players[entry].clone());
        let mut session = Session::from_match(Match::new(self.rules, players));
        let mut opening = Vec::new();
        for game in 0..self.games {
            if game == 0 {
                present_start(session.contest(), play.presenter)?;
            } else {
                session.handle_intent(
                    Asker::Screen,
                    Intent::NextGame,
                    &mut NoStore,
                    play.presenter,
                )?;
                session.forget_earlier_games();
                seats.swap();
            }
            if game % 2 == 0 {
                opening = next_opening();
            }
            for turn in &opening {
                let intent = Intent::Move(turn.position);
                session.handle_intent(
                    Asker::Seat(turn.mark),
                    intent,
                    &mut NoStore,
                    play.presenter,
                )?;
            }
            play.play_out(&mut session, &mut NoStore)?;

            let status = session.contest().game().status();
            for mark in Mark::BOTH {
                let opponent = seats[mark.other()];
                tallies[seats[mark]].count(status, mark, opponent);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::mocks::MockInputSource;
    use crate::boundaries::{Event, Question, Request};
    use crate::entities::examples::{cell, person};

    /// Everyone takes the first free cell, with which X wins, except that Quitter resigns.
    fn played(names: &[&str], games: u32, opening: usize) -> (Vec<(Entry, Tally)>, Vec<Event>) {
        let mut input = MockInputSource::new();
        input.expect_answer().returning(|question| {
            let Question::Move { player, game, .. } = question else {
                return Ok(None);
            };
            if *player == person("Quitter") {
                return Ok(Some(Request::Resign));
            }
            Ok(game.board().free_positions().next().map(Request::Move))
        });
        let mut turns = (1..=9).cycle().map(|number| TakeTurn {
            mark: Mark::X,
            position: cell(number),
        });
        let mut next_opening = || turns.by_ref().take(opening).collect();
        let mut events = Vec::new();
        let tournament = PlayTournament {
            players: names.iter().copied().map(person).collect(),
            rules: Rules::default(),
            games,
        };
        let standings = tournament.run(
            &mut PlayGame::new(&mut input, &mut events),
            &mut next_opening,
        );
        (standings.unwrap(), events)
    }

    #[test]
    fn every_pair_plays_its_games_and_swaps_marks() {
        let (_, events) = played(&["A", "B", "C"], 2, 0);
        let mut seatings = Vec::new();
        for event in events {
            if let Event::Started { players, .. } = event {
                seatings.push([players.x, players.o]);
            }
        }
        let expected = [
            ["A", "B"],
            ["B", "A"],
            ["A", "C"],
            ["C", "A"],
            ["B", "C"],
            ["C", "B"],
        ];
        assert_eq!(seatings, expected.map(|pair| pair.map(person)));
    }

    #[test]
    fn points_decide_the_standings_and_then_the_order_of_entry() {
        let (standings, _) = played(&["Quitter", "B", "A"], 2, 0);
        let rows = standings
            .iter()
            .map(|(entry, tally)| (*entry, tally.wins(), tally.forfeits));
        assert_eq!(Vec::from_iter(rows), [(1, 3, 0), (2, 3, 0), (0, 0, 4)]);
    }

    #[test]
    fn each_two_games_share_an_opening() {
        let (_, events) = played(&["A", "B"], 4, 1);
        let mut openings = Vec::new();
        for event in events {
            if let Event::Ended { game, .. } = event {
                openings.push(game.moves()[0]);
            }
        }
        assert_eq!((openings[0], openings[2]), (openings[1], openings[3]));
        assert_ne!(openings[0], openings[2]);
    }
}
