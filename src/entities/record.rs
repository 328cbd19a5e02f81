use alloc::vec::Vec;
use core::mem;

use super::{Game, Mark, Match, Name, PerMark, Player, Score};

/// All the games that have been played, in order: what is saved, and later resumed.
///
/// Each game is held as the [`Match`] stood in it. Only the last, the current one, can still change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    earlier: Vec<Match>,
    current: Match,
}

impl Record {
    /// A record whose only game is the current one of this match.
    pub fn new(contest: Match) -> Self {
        Self {
            earlier: Vec::new(),
            current: contest,
        }
    }

    /// Every game, oldest first.
    pub fn games(&self) -> impl Iterator<Item = &Match> {
        self.earlier.iter().chain([&self.current])
    }

    /// The match to go on with.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// Adds a game. The score runs on for as long as the same two play, whichever marks they hold.
    pub fn add(&mut self, players: PerMark<Player>, game: Game) {
        let score = self.score_between(&players);
        self.push(Match::resumed(players, game, score));
    }

    /// Takes note of how the current match now stands. If it has gone on to its next game, the
    /// finished one stays in the record.
    pub(crate) fn update(&mut self, contest: Match) {
        if contest.earlier_score().games() == self.current.earlier_score().games() {
            self.current = contest;
        } else {
            self.push(contest);
        }
    }

    /// Begins another match. It replaces an unfinished game of the same two, as a restart does.
    pub(crate) fn start(&mut self, contest: Match) {
        if contest.players() == self.current.players() && !self.current.game().is_over() {
            self.current = contest;
        } else {
            self.push(contest);
        }
    }

    /// Puts this game in place of the current one.
    pub fn replace_game(&mut self, game: Game) {
        *self.current.game_mut() = game;
    }

    /// Gives the seat of this name to a bot, from the current game on. Returns false if there is no such seat.
    pub fn seat_bot(&mut self, name: &Name) -> bool {
        self.current.seat_bot(name)
    }

    /// Whether both records begin with the same players and rules, as two states of one match do.
    pub fn begins_like(&self, other: &Self) -> bool {
        self.first().players() == other.first().players()
            && self.first().game().rules() == other.first().game().rules()
    }

    /// Whether playing on from here, with no move taken back, can give the later record.
    pub fn leads_to(&self, later: &Self) -> bool {
        let Some(went_on) = later.games().nth(self.earlier.len()) else {
            return false;
        };
        later.earlier.starts_with(&self.earlier)
            && went_on.players() == self.current.players()
            && went_on.game().rules() == self.current.game().rules()
            && went_on
                .game()
                .moves()
                .starts_with(self.current.game().moves())
    }

    fn first(&self) -> &Match {
        self.earlier.first().unwrap_or(&self.current)
    }

    fn push(&mut self, contest: Match) {
        let finished = mem::replace(&mut self.current, contest);
        self.earlier.push(finished);
    }

    /// The score so far, if these are the two who played the current game.
    fn score_between(&self, players: &PerMark<Player>) -> Score {
        let mut swapped = self.current.clone();
        swapped.next_game();
        let fits = |contest: &Match| {
            let mut marks = Mark::BOTH.into_iter();
            marks.all(|mark| contest.players()[mark].counts_as(&players[mark]))
        };
        // Two players with the same name fit either way round. They will have swapped.
        if fits(&swapped) {
            swapped.score()
        } else if fits(&self.current) {
            self.current.score()
        } else {
            Score::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    fn games_of(record: &Record) -> Vec<Game> {
        record.games().map(|it| it.game().clone()).collect()
    }

    #[rstest]
    #[case::the_marks_swap(["Red", "Blue"], ["Blue", "Red"], PerMark { x: 0, o: 1 })]
    #[case::the_marks_stay(["Red", "Blue"], ["Red", "Blue"], PerMark { x: 1, o: 0 })]
    #[case::namesakes_swap(["Red", "Red"], ["Red", "Red"], PerMark { x: 0, o: 1 })]
    #[case::someone_else_sits_down(["Red", "Blue"], ["Red", "Green"], PerMark { x: 0, o: 0 })]
    fn a_win_stays_with_its_player(
        #[case] first: [&str; 2],
        #[case] second: [&str; 2],
        #[case] wins: PerMark<u32>,
    ) {
        let seat = |[x, o]: [&str; 2]| PerMark { x, o }.map(person);
        let won = Match::resumed(seat(first), game_after(FIRST_WINS), Score::default());
        let mut record = Record::new(won);
        record.add(seat(second), game_after(&[5]));
        assert_eq!(record.current().score().wins, wins);
    }

    #[rstest]
    #[case::one_more_move(match_after(&[5, 1, 9]), true)]
    #[case::a_move_taken_back(match_after(&[5]), false)]
    #[case::another_move(match_after(&[5, 2]), false)]
    #[case::other_players(against_the_computer(&[5, 1, 9]), false)]
    fn a_record_leads_only_to_what_playing_on_can_give(#[case] later: Match, #[case] leads: bool) {
        let record = Record::new(match_after(&[5, 1]));
        assert_eq!(record.leads_to(&Record::new(later)), leads);
    }

    #[test]
    fn a_game_is_added_only_once_another_has_been_counted() {
        let after_a_win = |wins| {
            let earlier = Score { wins, draws: 0 };
            Match::resumed(red_and_blue(), game_after(&[]), earlier)
        };
        let mut record = Record::new(match_after(FIRST_WINS));
        record.update(after_a_win(PerMark { x: 0, o: 1 }));
        record.update(after_a_win(PerMark { x: 1, o: 0 }));
        assert_eq!(games_of(&record), [FIRST_WINS, &[]].map(game_after));
    }

    #[test]
    fn a_new_match_replaces_only_an_unfinished_game_of_the_same_two() {
        let mut record = Record::new(match_after(DRAWN));
        record.start(match_after(&[1]));
        record.start(match_after(&[2]));
        record.start(against_the_computer(&[3]));
        assert_eq!(games_of(&record), [DRAWN, &[2], &[3]].map(game_after));
    }
}
