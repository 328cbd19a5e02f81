//! Holds each line of a program to the protocol, in the fields that no step looks at too.

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use tictactoe::entities::Rules;

/// What a field must be: in words, and as a test.
type Kind = (&'static str, fn(&Value) -> bool);

const TEXT: Kind = ("a string", Value::is_string);
const NUMBER: Kind = ("a whole number", Value::is_u64);
const MARK: Kind = (r#""X" or "O""#, |it| it == "X" || it == "O");
const CELLS: Kind = ("a list of whole numbers", |it| {
    it.as_array().is_some_and(|it| it.iter().all(Value::is_u64))
});
const STATUS: Kind = (r#""victory" or "draw""#, |it| {
    it == "victory" || it == "draw"
});
const QUESTION: Kind = (r#""move" or "again""#, |it| {
    let topics = ["move", "again", "name", "level", "mark"];
    topics.iter().any(|topic| it == topic)
});

pub fn asks_a_question(line: &str) -> bool {
    serde_json::from_str::<Value>(line).is_ok_and(|event| event["event"] == "asked")
}

pub struct Protocol {
    rules: Rules,
    /// The last event of a kind that is checked here.
    last: Value,
    /// The cells of the last board, without the slashes.
    cells: Vec<char>,
    /// Until its first `score`, which follows a `started` whose game may be over.
    is_resuming: bool,
}

impl Protocol {
    pub fn new(rules: Rules, is_resuming: bool) -> Self {
        Self {
            rules,
            last: Value::Null,
            cells: Vec::new(),
            is_resuming,
        }
    }

    pub fn has_heard_anything(&self) -> bool {
        !self.last.is_null()
    }

    pub fn check(&mut self, line: &str) -> Result<()> {
        let event: Value = serde_json::from_str(line).map_err(|error| {
            anyhow!(
                "The program printed a line that is not JSON ({error}).\n\
                Standard output is for events, one to a line. Print anything else to standard error."
            )
        })?;
        let Some(name) = event["event"].as_str() else {
            bail!("The program printed a line without an \"event\" field.");
        };
        let has = |field: &str, (words, fits): Kind| match event.get(field) {
            Some(value) if fits(value) => Ok(()),
            Some(value) => bail!("In `{name}`, \"{field}\" must be {words}, and not {value}."),
            None => bail!("`{name}` lacks \"{field}\", which is {words}."),
        };
        let is = |field: &str, right: Value, why: &str| match event.get(field) {
            Some(value) if *value == right => Ok(()),
            _ => bail!("In `{name}`, \"{field}\" must be {right}, {why}."),
        };
        let follows = |kind: &str| self.last["event"] == kind;
        let is_score_due = follows("ended") || (self.is_resuming && follows("started"));
        ensure!(
            is_score_due == (name == "score") || follows("undone"),
            "`score` must come straight after each `ended`, and at no other time."
        );
        match name {
            "started" => {
                has("x", TEXT).and(has("o", TEXT))?;
                if !(self.is_resuming && event["to_move"].is_null()) {
                    has("to_move", MARK)?;
                }
                is("win", json!(self.rules.line_length()), "as --win says")?;
                self.cells = self.board(&event)?;
            }
            "asked" => {
                has("for", QUESTION)?;
                if event["for"] == "move" {
                    ensure!(!self.cells.is_empty(), "`started` must come first.");
                    has("mark", MARK)?;
                    if follows("started") {
                        let to_move = self.last["to_move"].clone();
                        is("mark", to_move, "the \"to_move\" of `started`")?;
                    }
                }
            }
            "moved" => {
                has("mark", MARK).and(has("position", NUMBER))?;
                self.check_the_move(&event)?;
            }
            "rejected" => has("reason", TEXT)?,
            "undone" => self.cells = self.board(&event)?,
            "ended" => {
                has("status", STATUS).and(has("cells", CELLS))?;
                if event["status"] == "draw" {
                    is("winner", Value::Null, "in a draw")?;
                    is("cells", json!([]), "in a draw")?;
                } else {
                    has("winner", MARK)?;
                }
                ensure!(
                    self.board(&event)? == self.cells,
                    "`ended` must have the board of the last `moved`, which comes before it."
                );
            }
            "score" => has("x", NUMBER)
                .and(has("o", NUMBER))
                .and(has("draws", NUMBER))?,
            // The protocol may grow.
            _ => return Ok(()),
        }
        self.is_resuming &= name != "score";
        self.last = event;
        Ok(())
    }

    fn check_the_move(&mut self, event: &Value) -> Result<()> {
        let after = self.board(event)?;
        let cells = (1_u64..).zip(self.cells.iter().zip(&after));
        let changes = cells.filter(|(_, (before, after))| before != after);
        let changes = Vec::from_iter(changes.map(
            |(number, (&before, &after))| json!({"position": number, "was": before, "mark": after}),
        ));
        let (mark, position) = (&event["mark"], &event["position"]);
        ensure!(
            changes == [json!({"position": position, "was": ".", "mark": mark})],
            "`moved` says that {mark} took {position}. That cell must have been free, \
            and the board must have changed there and nowhere else."
        );
        self.cells = after;
        Ok(())
    }

    fn board(&self, event: &Value) -> Result<Vec<char>> {
        let (board, size) = (event["board"].as_str(), self.rules.size());
        let rows = Vec::from_iter(board.unwrap_or_default().split('/'));
        let is_a_row =
            |row: &&str| row.len() == size.width() && row.chars().all(|it| "XO.".contains(it));
        ensure!(
            rows.len() == size.height() && rows.iter().all(is_a_row),
            "\"board\" must be {} rows joined by /, each with {} of X, O and . in it, and not {}.",
            size.height(),
            size.width(),
            event["board"]
        );
        Ok(rows.concat().chars().collect())
    }
}
