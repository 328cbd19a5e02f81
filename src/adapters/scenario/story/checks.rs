//! What came of it: the `Then` steps for a board, a result and a score.

use super::Story;
use crate::adapters::scenario::phrases::count;
use crate::adapters::wording::cell;
use crate::entities::Mark;

impl Story {
    pub(super) fn check_the_board(&mut self) {
        self.steps.then_the_board_is(self.contest.game().board());
        self.check_the_turn();
    }

    pub(super) fn check_the_turn(&mut self) {
        if let Some(mark) = self.game().to_move() {
            let turn = format!("it is {}'s turn", self.name(mark));
            self.steps.then(&turn);
        }
        self.is_checked = true;
    }

    pub(super) fn check_the_result(&mut self) {
        let status = self.game().status().clone();
        self.steps.then(&match status.winner() {
            Some(mark) if self.contest.players()[mark].is_person() => {
                format!("{} wins", self.name(mark))
            }
            Some(_) => "the computer wins".to_owned(),
            None => "the game is a draw".to_owned(),
        });
        let line = Vec::from_iter(status.cells().iter().copied().map(cell));
        if !line.is_empty() {
            let cells = line.join(", ");
            self.steps.then(&format!("the winning line is {cells}"));
        }
        self.check_the_board();
        self.check_the_score();
    }

    fn check_the_score(&mut self) {
        let score = self.contest.score();
        for mark in Mark::BOTH.into_iter().filter(|&mark| score.wins[mark] > 0) {
            let games = count(score.wins[mark], "game");
            let wins = format!("{} has won {games}", self.name(mark));
            self.steps.then(&wins);
        }
        if score.draws > 0 {
            let draws = count(score.draws, "draw");
            self.steps.then(&format!("the score shows {draws}"));
        }
        if score.games() > 1 {
            self.check_the_number_of_games();
        }
    }

    pub(super) fn check_the_number_of_games(&mut self) {
        let games = count(self.contest.score().games(), "game");
        self.steps.then(&format!("the score counts {games}"));
    }
}
