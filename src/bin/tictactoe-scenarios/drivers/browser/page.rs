//! One state of the page, as a player reads it. A state that is not true of its own board is an error.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use tictactoe::adapters::notation::read_board;
use tictactoe::analysis::retrace;
use tictactoe::entities::{Mark, PerMark, Refusal, Rules, Score, Status};
use tictactoe::online::{AnyRefusal, OnlineRefusal};

use crate::drivers::reading::HINTS;
use crate::view::{Outcome, View};

const REFUSALS: [(&str, AnyRefusal); 5] = [
    ("that one is taken", AnyRefusal::Match(Refusal::Taken)),
    ("Not yet.", AnyRefusal::Match(Refusal::NotYourTurn)),
    ("no move to undo", AnyRefusal::Match(Refusal::NothingToUndo)),
    ("This game is over", AnyRefusal::Match(Refusal::GameOver)),
    (
        "still have time",
        AnyRefusal::Online(OnlineRefusal::TooSoon),
    ),
];

#[derive(Deserialize)]
pub struct Page {
    text: String,
    in_sight: String,
    is_searching: bool,
    spoken: Vec<String>,
    layout_faults: Vec<String>,
    is_waiting: bool,
    is_reviewing: bool,
    game: Option<Game>,
}

#[derive(Deserialize)]
struct Game {
    /// For X and then O, the name and the small print under it.
    players: [(String, String); 2],
    /// Each cell's label, and what is drawn in it.
    cells: Vec<(String, String)>,
    headline: String,
    note: String,
    /// What a screen reader was last told.
    announced: String,
    /// The wins of X, the wins of O, and the ties.
    score: [u32; 3],
    /// A press awaits its answer, and nothing is announced until then.
    is_sending: bool,
}

impl Page {
    pub fn seen_by(self, me: &str, rules: Rules) -> Result<View> {
        ensure!(
            self.layout_faults.is_empty(),
            "{}",
            self.layout_faults.join(" ")
        );
        let mut view = match &self.game {
            Some(game) => game.seen_by(me, rules)?,
            None => View::default(),
        };
        (view.is_waiting, view.transcript) = (self.is_waiting, self.text);
        (view.in_sight, view.spoken) = (self.in_sight, self.spoken);
        view.is_searching = self.is_searching;
        view.is_reviewing = self.is_reviewing;
        Ok(view)
    }
}

impl Game {
    fn seen_by(&self, me: &str, rules: Rules) -> Result<View> {
        let [x, o] =
            self.players
                .clone()
                .map(|(name, about)| match (name.as_str(), about.as_str()) {
                    ("You", "") => me.to_owned(),
                    (_, "easy" | "medium" | "hard") => format!("computer:{about}"),
                    _ => name.replace(['\u{2068}', '\u{2069}'], ""),
                });
        let (turn, outcome) = self.headline()?;
        let why = HINTS
            .iter()
            .find(|it| self.note.contains(&format!("It {}", it.0)));
        let view = View {
            players: PerMark { x, o },
            board: self.rows()?,
            turn,
            outcome,
            winning_line: self.labelled("winning line"),
            score: Some(self.score()),
            refusal: REFUSALS
                .iter()
                .find(|it| self.note.contains(it.0))
                .map(|it| it.1),
            hint: self.labelled("advised").pop().zip(why.map(|it| it.1)),
            opponent_is_away: self.players.iter().any(|it| it.1 == "not connected"),
            ..View::default()
        };
        self.check(&view, rules).map(|()| view)
    }

    /// The mark that the page calls "you", unless two people share it.
    fn own_mark(&self) -> Option<Mark> {
        let is_me = |(name, about): &(String, String)| {
            about == "you" || (name == "You" && about.is_empty())
        };
        self.players
            .iter()
            .position(is_me)
            .map(|index| Mark::BOTH[index])
    }

    fn headline(&self) -> Result<(Option<Mark>, Option<Outcome>)> {
        let named = |ending: &str| {
            let name = self.headline.strip_suffix(ending)?;
            self.players
                .iter()
                .position(|it| it.0 == name)
                .map(|index| Mark::BOTH[index])
        };
        let own = |words| self.own_mark().filter(|_| self.headline == words);
        let turn = own("Your turn").or(named("’s turn"));
        let winner = own("YOU WON!!!")
            .or(named(" won this time"))
            .or(named(" won!"));
        let draw = (self.headline == "It’s a tie!").then_some(Outcome::Draw);
        match (turn, winner.map(Outcome::WonBy).or(draw)) {
            (None, None) => bail!(
                "The headline {:?} is neither a turn nor a result.",
                self.headline
            ),
            known => Ok(known),
        }
    }

    /// The headline must be true of the board, and a screen reader must be told no other.
    fn check(&self, view: &View, rules: Rules) -> Result<()> {
        let board = read_board(&view.board, Some(rules.line_length()), rules.first()).ok();
        let game = board
            .and_then(|board| retrace(&board).ok())
            .context("No game reaches this board.")?;
        let is_true = match (game.status(), view.outcome) {
            (Status::NotFinished, None) => view.turn == game.to_move(),
            (Status::NotFinished, Some(outcome)) => outcome != Outcome::Draw,
            (status, outcome) => {
                outcome == Some(status.winner().map_or(Outcome::Draw, Outcome::WonBy))
            }
        };
        ensure!(
            is_true,
            "The headline {:?} is not true of {}.",
            self.headline,
            view.board
        );
        let is_in_step =
            self.announced.contains(&self.headline) || self.note.ends_with(&self.announced);
        ensure!(
            is_in_step || self.is_sending,
            "A screen reader was told {:?} under {:?}.",
            self.announced,
            self.headline
        );
        Ok(())
    }

    /// From labels such as `row 1, column 2, X, last move`.
    fn rows(&self) -> Result<String> {
        let mut rows = String::new();
        for (label, drawn) in &self.cells {
            ensure!(
                label.split(", ").nth(2) == Some(drawn),
                "The cell {label:?} is drawn as {drawn}."
            );
            rows += if label.contains("column 1,") && !rows.is_empty() {
                "/"
            } else {
                ""
            };
            rows += &drawn.replace("empty", ".");
        }
        Ok(rows)
    }

    fn labelled(&self, words: &str) -> Vec<usize> {
        let cells = (1..)
            .zip(&self.cells)
            .filter(|(_, cell)| cell.0.contains(words));
        cells.map(|(number, _)| number).collect()
    }

    fn score(&self) -> Score {
        let [x, o, draws] = self.score;
        let wins = PerMark { x, o };
        Score { wins, draws }
    }
}
