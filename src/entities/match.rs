use core::num::NonZeroU32;

use super::{Game, Mark, Name, PerMark, Player, Position, Refusal, Rules, Score, Status};

/// Two players and the games that they play, one after another.
///
/// `match` is a keyword in Rust, so a variable that holds one is called `contest`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    players: PerMark<Player>,
    game: Game,
    /// The score of the games before this one.
    earlier: Score,
    /// The agreed number of games, if there is one.
    games: Option<NonZeroU32>,
    rotation: Rotation,
}

/// Whether the two players swap marks between one game and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// They swap, and so take turns to start.
    SwapMarks,
    /// They do not, so the same player starts every game.
    KeepMarks,
}

impl Match {
    /// A match before the first move of its first game.
    pub fn new(rules: Rules, players: PerMark<Player>) -> Self {
        Self::resumed(players, Game::new(rules), Score::default())
    }

    /// A match taken up in this game, with the score of the games before it.
    pub fn resumed(players: PerMark<Player>, game: Game, earlier: Score) -> Self {
        Self {
            players,
            game,
            earlier,
            games: None,
            rotation: Rotation::SwapMarks,
        }
    }

    /// The same match, but over after this many games, counted from the current one. With `None` it has no set end.
    pub(crate) fn lasting(self, games: Option<NonZeroU32>) -> Self {
        let games = games.map(|games| games.saturating_add(self.earlier.games()));
        Self { games, ..self }
    }

    /// The same match, with its marks swapped or kept from game to game.
    pub(crate) fn with_rotation(self, rotation: Rotation) -> Self {
        Self { rotation, ..self }
    }

    /// What the next game will do with the marks.
    pub fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// Whether the number of games was agreed beforehand.
    pub(crate) fn has_set_length(&self) -> bool {
        self.games.is_some()
    }

    /// Whether the last game of the match has ended.
    pub(crate) fn is_finished(&self) -> bool {
        let played = self.score().games();
        self.games.is_some_and(|games| played >= games.get())
    }

    /// Whether a person has lost the current game to a line, and so has something to learn from it.
    pub(crate) fn is_lost_by_a_person(&self) -> bool {
        if let Status::Victory { winner, .. } = self.game.status() {
            self.players[winner.other()].is_person()
        } else {
            false
        }
    }

    /// Who holds each mark in the current game.
    pub fn players(&self) -> &PerMark<Player> {
        &self.players
    }

    /// Gives the seat of this name to a bot. Returns false if there is no such seat.
    pub(super) fn seat_bot(&mut self, name: &Name) -> bool {
        let bot = Player::Bot(name.clone());
        let seat_of = |player: &Player| {
            Mark::BOTH
                .into_iter()
                .find(|&mark| self.players[mark] == *player)
        };
        let Some(mark) = seat_of(&bot).or(seat_of(&Player::Person(name.clone()))) else {
            return false;
        };
        self.players[mark] = bot;
        true
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The current game, for an interactor to change.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The score of the games before the current one.
    pub fn earlier_score(&self) -> Score {
        self.earlier
    }

    /// The score, with the current game in it once that has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        if let Some(winner) = self.game.status().winner() {
            score.wins[winner] += 1;
        } else if self.game.status() == &Status::Draw {
            score.draws += 1;
        }
        score
    }

    /// Clears the board. Unless the match keeps its marks, it swaps them, so that the players take turns to start.
    pub fn next_game(&mut self) {
        self.earlier = self.score();
        if self.rotation == Rotation::SwapMarks {
            self.earlier.wins.swap();
            self.players.swap();
        }
        self.clear_board();
    }

    /// Begins the current game again.
    pub(crate) fn clear_board(&mut self) {
        self.game = Game::new(self.game.rules());
    }

    /// The game as it stood when a person was last to move. A concession cannot be taken back.
    /// If a loaded record ended in an agreed draw, this reopens the game and removes no move.
    fn before_last_turn(&self) -> Result<Game, Refusal> {
        if let Status::Conceded { .. } = self.game.status() {
            return Err(Refusal::GameOver);
        }
        if self.game.status() == &Status::Draw && !self.game.board().is_full() {
            return Game::replay(self.game.rules(), self.game.moves());
        }
        let mut game = self.game.clone();
        loop {
            game.take_back()?;
            if let Some(mark) = game.to_move()
                && self.players[mark].is_person()
            {
                return Ok(game);
            }
        }
    }

    /// Takes moves back until a person is to move, or refuses and changes nothing.
    pub(crate) fn take_back_turn(&mut self) -> Result<(), Refusal> {
        self.game = self.before_last_turn()?;
        Ok(())
    }

    /// Takes back the move on this cell and every move after it, or refuses and changes nothing.
    pub(crate) fn take_back_from(&mut self, position: Position) -> Result<(), Refusal> {
        let moves = self.game.moves();
        let Some(index) = moves.iter().position(|&played| played == position) else {
            return Err(Refusal::NothingToUndo);
        };
        self.game = Game::replay(self.game.rules(), &moves[..index])?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::entities::examples::*;

    fn score(x: u32, o: u32, draws: u32) -> Score {
        Score {
            wins: PerMark { x, o },
            draws,
        }
    }

    #[rstest]
    #[case::not_finished(&[5], score(0, 0, 0))]
    #[case::won_by_x(FIRST_WINS, score(1, 0, 0))]
    #[case::won_by_o(SECOND_WINS, score(0, 1, 0))]
    #[case::drawn(DRAWN, score(0, 0, 1))]
    fn a_game_counts_as_soon_as_it_ends(#[case] moves: &[usize], #[case] expected: Score) {
        assert_eq!(match_after(moves).score(), expected);
    }

    #[test]
    fn the_next_game_has_an_empty_board_and_the_marks_swapped() {
        let mut contest = match_after(FIRST_WINS);
        contest.next_game();
        assert_eq!(contest.game(), &Game::new(Rules::default()));
        assert_eq!(
            contest.players(),
            &PerMark {
                x: person("Blue"),
                o: person("Red")
            }
        );
    }

    #[test]
    fn wins_follow_the_player_and_not_the_mark() {
        let mut contest = match_after(FIRST_WINS);
        contest.next_game();
        play(contest.game_mut(), SECOND_WINS);
        assert_eq!(contest.score(), score(0, 2, 0));
    }

    #[test]
    fn a_match_can_be_taken_up_where_it_was_left() {
        let resumed = Match::resumed(red_and_blue(), game_after(DRAWN), score(2, 1, 0));
        assert_eq!(resumed.earlier_score(), score(2, 1, 0));
        assert_eq!(resumed.score(), score(2, 1, 1));
    }

    #[test]
    fn a_match_that_keeps_its_marks_only_clears_the_board() {
        let mut contest = match_after(FIRST_WINS).with_rotation(Rotation::KeepMarks);
        contest.next_game();
        assert_eq!(contest.players(), &red_and_blue());
        assert_eq!(contest.score(), score(1, 0, 0));
        assert!(contest.game().moves().is_empty());
    }
}
