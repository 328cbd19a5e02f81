//! What a player can see, in the same terms for every way of playing.

use tictactoe::adapters::notation::read_mark;
use tictactoe::boundaries::Why;
use tictactoe::entities::{Mark, PerMark, Score};
use tictactoe::online::AnyRefusal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Who holds each mark, as `--x` and `--o` name them.
    pub players: PerMark<String>,
    /// The rows joined by `/`, with `.` for a free cell. Empty while no game is in sight.
    pub board: String,
    pub turn: Option<Mark>,
    pub outcome: Option<Outcome>,
    pub winning_line: Vec<usize>,
    pub score: Option<Score>,
    /// Why the last request was refused, if it was.
    pub refusal: Option<AnyRefusal>,
    /// A cell and the reason for it, if the last request got a hint.
    pub hint: Option<(usize, Why)>,
    /// Whether the last request got an explanation of what can be typed.
    pub shows_help: bool,
    pub opponent_is_away: bool,
    /// For an opponent, in a search or with an invitation.
    pub is_waiting: bool,
    /// The page is stepping through a finished game.
    pub is_reviewing: bool,
    /// What the game is waiting to be told, in the words of the `asked` event.
    pub question: Option<String>,
    /// How the program ended, once it has.
    pub exit: Option<Exit>,
    /// The words of a page that can be read without scrolling.
    pub in_sight: String,
    /// Whether a page shows that it is looking for a hint, or for the move that lost.
    pub is_searching: bool,
    /// All that a page has had a screen reader say, in order.
    pub spoken: Vec<String>,
    /// How the last game ended, if the next has begun since a line was last typed.
    pub game_before: Option<Box<View>>,
    /// What has been shown since the last `When`, or all that is on a screen that is redrawn.
    pub transcript: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    WonBy(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Success,
    Failure,
}

pub fn is_computer(player: &str) -> bool {
    player.starts_with("computer:")
}

impl View {
    /// A game starts. Each player keeps the wins that were last shown for them.
    pub fn begin(&mut self, players: PerMark<String>) {
        if let Some(score) = &mut self.score
            && players.x != self.players.x
        {
            score.wins.swap();
        }
        (self.players, self.is_waiting) = (players, false);
        self.forget_the_result();
    }

    /// To be called before anything of a new game is taken in.
    pub fn keep_the_finished_game(&mut self) {
        self.game_before = None;
        if self.outcome.is_some() {
            self.game_before = Some(Box::new(self.clone()));
        }
    }

    pub fn forget_the_result(&mut self) {
        self.outcome = None;
        self.winning_line.clear();
    }

    /// A refusal, a hint or help says nothing about the requests that come after it.
    pub fn forget_the_last_answer(&mut self) {
        (self.refusal, self.hint, self.shows_help) = (None, None, false);
    }

    /// Whatever a game says after a question is about the line that it has just read.
    pub fn go_past_the_question(&mut self) {
        if self.question.take().is_some() {
            self.game_before = None;
            self.forget_the_last_answer();
        }
    }

    /// A finished game is resumed with its board and its score, but its result is not said again.
    pub fn recall_the_result(&mut self, saved: &Self) {
        let is_unchanged = self.board == saved.board && self.score == saved.score;
        if is_unchanged && self.turn.is_none() && self.outcome.is_none() {
            (self.outcome, self.winning_line) = (saved.outcome, saved.winning_line.clone());
        }
    }

    /// How many games were finished before this one.
    pub fn earlier_games(&self) -> u32 {
        let finished = self.score.map_or(0, |it| it.wins.x + it.wins.o + it.draws);
        finished.saturating_sub(self.outcome.is_some().into())
    }

    pub fn mark_on(&self, number: usize) -> Option<Mark> {
        read_mark(self.board.replace('/', "").get(number - 1..number)?)
    }

    pub fn mark_of(&self, player: &str) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.players[mark] == player)
    }

    pub fn to_move(&self) -> Option<&str> {
        self.turn.map(|mark| self.players[mark].as_str())
    }

    pub fn is_turn_of(&self, player: &str) -> bool {
        self.to_move() == Some(player)
    }

    pub fn is_a_persons_turn(&self) -> bool {
        self.to_move().is_some_and(|player| !is_computer(player))
    }

    pub fn awaits_a_person(&self) -> bool {
        self.outcome.is_some() || self.is_a_persons_turn()
    }

    pub fn winner(&self) -> Option<&str> {
        match self.outcome? {
            Outcome::WonBy(mark) => Some(&self.players[mark]),
            Outcome::Draw => None,
        }
    }

    pub fn marks(&self) -> usize {
        self.board.matches(['X', 'O']).count()
    }

    pub fn is_free(&self, number: usize) -> bool {
        self.board.replace('/', "").chars().nth(number - 1) == Some('.')
    }

    /// How the game stands, in a few words.
    pub fn state(&self) -> String {
        match (self.outcome, self.to_move()) {
            (Some(Outcome::WonBy(mark)), _) => format!("a win for {}", self.players[mark]),
            (Some(Outcome::Draw), _) => "a draw".to_owned(),
            (None, Some(player)) => format!("{player}'s turn"),
            _ if self.exit.is_some() => "the end of the program".to_owned(),
            _ if self.is_waiting => "a wait for an opponent".to_owned(),
            _ if self.board.is_empty() => "no game".to_owned(),
            _ => "nobody's turn, and no result".to_owned(),
        }
    }
}
