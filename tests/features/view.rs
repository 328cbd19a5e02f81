//! What a player can see, in the same terms for every way of playing.

use tictactoe::boundaries::Why;
use tictactoe::entities::{Mark, PerMark, Refusal, Score};

#[derive(Clone, Debug, Default)]
pub struct View {
    /// Who holds each mark, as `--x` and `--o` name them.
    pub players: PerMark<String>,
    /// The rows joined by `/`, with `.` for a free cell.
    pub board: String,
    pub turn: Option<Mark>,
    pub outcome: Option<Outcome>,
    pub winning_line: Vec<usize>,
    pub score: Option<Score>,
    /// Why the last request was refused, if it was.
    pub refusal: Option<Refusal>,
    pub opponent_is_away: bool,
    /// The last hint: a cell, and why.
    pub hint: Option<(usize, Why)>,
    /// What the game is waiting to be told, in the words of the `asked` event.
    pub question: Option<String>,
    /// All of it as it was shown, to print when a step fails.
    pub transcript: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    WonBy(Mark),
    Draw,
}

pub fn is_computer(player: &str) -> bool {
    player.starts_with("computer:")
}

impl View {
    /// Forgets the last game, as a player does when the next one starts.
    pub fn begin(&mut self, players: PerMark<String>) {
        (self.players, self.outcome, self.refusal) = (players, None, None);
        self.winning_line.clear();
    }

    pub fn mark_of(&self, player: &str) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.players[mark] == player)
    }

    pub fn is_turn_of(&self, player: &str) -> bool {
        self.turn.is_some_and(|mark| self.players[mark] == player)
    }

    pub fn winner(&self) -> Option<&str> {
        match self.outcome? {
            Outcome::WonBy(mark) => Some(&self.players[mark]),
            Outcome::Draw => None,
        }
    }

    pub fn is_free(&self, number: usize) -> bool {
        self.board.replace('/', "").chars().nth(number - 1) == Some('.')
    }
}
