//! What keeping games adds: all the games of a match, and not only its current one.

use alloc::vec::Vec;

use super::{Game, Match, PerMark, Player, Score};

/// Games in the order in which they were played. Only the last can still change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Vec<Match>);

impl Record {
    /// Each game, as the match stood in it. The last is the match to go on with.
    pub fn games(&self) -> &[Match] {
        &self.0
    }

    /// Adds a game. The score runs on for as long as the same two play, whichever marks they hold.
    pub fn add(&mut self, players: PerMark<Player>, game: Game) {
        let mut earlier = Score::default();
        if let Some(last) = self.0.last() {
            let mut swapped = last.clone();
            swapped.next_game();
            // Two players with the same name match either way round. They will have swapped.
            let same_two = [&swapped, last]
                .into_iter()
                .find(|it| it.players() == &players);
            earlier = same_two.map_or(earlier, Match::score);
        }
        self.0.push(Match::resumed(players, game, earlier));
    }

    /// Notes a game that has started. It replaces an unfinished one of the same two, as a restart does.
    pub fn start(&mut self, players: &PerMark<Player>, game: &Game) {
        let is_replaced = |last: &Match| !last.game().is_over() || last.game() == game;
        self.0
            .pop_if(|last| last.players() == players && is_replaced(last));
        self.add(players.clone(), game.clone());
    }

    /// Puts this game in place of the last one.
    pub fn replace_last(&mut self, game: Game) {
        if let Some(last) = self.0.last_mut() {
            *last.game_mut() = game;
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    #[rstest]
    #[case::the_marks_swap(["Red", "Blue"], ["Blue", "Red"], [0, 1])]
    #[case::the_marks_stay(["Red", "Blue"], ["Red", "Blue"], [1, 0])]
    #[case::namesakes_swap(["Red", "Red"], ["Red", "Red"], [0, 1])]
    #[case::someone_else_sits_down(["Red", "Blue"], ["Red", "Green"], [0, 0])]
    fn a_win_stays_with_its_player(
        #[case] first: [&str; 2],
        #[case] second: [&str; 2],
        #[case] wins: [u32; 2],
    ) {
        let mut record = Record::default();
        for ([x, o], moves) in [(first, FIRST_WINS), (second, &[5])] {
            let (x, o) = (person(x), person(o));
            record.add(PerMark { x, o }, game_after(moves));
        }
        let PerMark { x, o } = record.games()[1].score().wins;
        assert_eq!([x, o], wins);
    }
}
