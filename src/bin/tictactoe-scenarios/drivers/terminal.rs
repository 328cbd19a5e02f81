//! Presses keys in the full-screen game, and reads what it draws on ratatui's test backend.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Position as Point;
use ratatui::style::Modifier;
use tictactoe::adapters::computer::Thinking;
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::terminal::{App, Palette, Saves, Settings};
use tictactoe::adapters::wording::Voice;
use tictactoe::entities::{PerMark, Position, Score, Size};

use super::interactors::{records, setup};
use super::reading::{self, read_line};
use super::shelf::Shelf;
use crate::driver::{Action, Driver, SHORT_PATIENCE, Saved, Table};
use crate::view::View;
use crate::world::wait::Wait;

/// The smallest cell that has lines round it.
const CELL_COLUMNS: u16 = 4;
const CELL_ROWS: u16 = 2;
const COLUMNS_BESIDE_THE_BOARD: u16 = 44;
const ROWS_BELOW_THE_BOARD: u16 = 6;

struct Screen {
    app: App,
    terminal: Terminal<TestBackend>,
    size: Size,
    table: Table,
    shelf: Shelf,
}

pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
    ensure!(
        table.players.is_some(),
        "Say who is playing, as in `Given Red is X and Blue is O`."
    );
    let (mut table, mut shelf) = (table.clone(), Shelf::default());
    if table.will_be_resumed {
        table.save_to = Some(shelf.new_file()?);
    }
    Ok(Box::new(Screen {
        app: open(&table)?,
        terminal: Terminal::new(screen_for(table.rules.size()))?,
        size: table.rules.size(),
        table,
        shelf,
    }))
}

/// The usual 80x24, or more if the board would lose the lines by which its cells are found.
fn screen_for(size: Size) -> TestBackend {
    let columns = size.width() as u16 * CELL_COLUMNS + COLUMNS_BESIDE_THE_BOARD;
    let rows = size.height() as u16 * CELL_ROWS + ROWS_BELOW_THE_BOARD;
    TestBackend::new(columns.max(80), rows.max(24))
}

fn open(table: &Table) -> Result<App> {
    let (files, resumed) = records(table)?;
    App::new(
        Settings {
            setup: setup(table)?,
            voice: if table.dino {
                Voice::Dino
            } else {
                Voice::Plain
            },
            palette: Palette::Monochrome,
            thinking: Thinking::for_at_most(Duration::from_secs(1)),
            dice: Dice::seeded(table.seed),
        },
        Saves {
            resumed,
            files,
            ..Saves::default()
        },
    )
}

impl Screen {
    fn press(&mut self, key: KeyCode, times: usize) -> Result<()> {
        (0..times).try_for_each(|_| self.app.input(Event::Key(key.into())))
    }

    /// The cursor stops at the edges, so from the top left corner the way is known.
    fn play(&mut self, position: Position) -> Result<()> {
        self.press(KeyCode::Up, self.size.height())?;
        self.press(KeyCode::Left, self.size.width())?;
        self.press(KeyCode::Down, position.row() - 1)?;
        self.press(KeyCode::Right, position.column() - 1)?;
        self.press(KeyCode::Enter, 1)
    }

    /// The same key starts the next game when this one is over.
    fn restart(&mut self) -> Result<()> {
        ensure!(
            self.view("")?.outcome.is_none(),
            "The full screen cannot restart a finished game. Tag the scenario @typed."
        );
        self.press_and_confirm('n')
    }

    /// The match has been kept all along, as with `--save`. Nothing but that file is carried over.
    fn save_and_resume(&mut self) -> Result<()> {
        let view = self.view("")?;
        let record = self.table.save_to.replace(self.shelf.new_file()?);
        let record = record.context("The match was not being kept.")?;
        self.table.resumed = Some(Saved { record, view });
        self.app = open(&self.table)?;
        Ok(())
    }

    /// The explanation of a loss comes when it is found, and would replace the answer to a key.
    fn wait_for_the_explanation(&mut self) -> Result<()> {
        let wait = Wait::up_to(SHORT_PATIENCE);
        while self.app.is_searching() && self.view("")?.outcome.is_some() && wait.goes_on() {}
        Ok(())
    }

    fn press_and_confirm(&mut self, key: char) -> Result<()> {
        self.press(KeyCode::Char(key), 1)?;
        let is_asked = self.view("")?.transcript.contains("y/n");
        self.press(KeyCode::Char('y'), is_asked.into())
    }
}

impl Driver for Screen {
    fn act(&mut self, action: Action) -> Result<()> {
        self.wait_for_the_explanation()?;
        match action {
            Action::Play(_, position) => self.play(position),
            Action::PlayAgain => self.press(KeyCode::Enter, 1),
            Action::Hint(_) => self.press(KeyCode::Char('t'), 1),
            Action::Undo(_) => self.press(KeyCode::Char('u'), 1),
            Action::Retry(_) => self.press(KeyCode::Char('a'), 1),
            Action::Restart(_) => self.restart(),
            Action::Resign(_) => self.press_and_confirm('r'),
            Action::SaveAndResume => self.save_and_resume(),
            _ => bail!("The full screen has no key for this step."),
        }
    }

    fn view(&mut self, _: &str) -> Result<View> {
        self.app.refresh(&mut self.terminal)?;
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content().chunks(buffer.area.width.into());
        let lines = Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(Cell::symbol))));
        let mut view = View::default();
        read_board(&mut view, buffer, self.size);
        read_panel(&mut view, &lines);
        for line in &lines {
            view.turn = view.turn.or(reading::mark_before(line, "), your move"));
            read_line(&mut view, line, self.size);
        }
        view.transcript = lines.join("\n");
        Ok(view)
    }

    fn patience(&self) -> Duration {
        SHORT_PATIENCE
    }

    /// Each change is drawn whole.
    fn time_to_settle(&self) -> Duration {
        Duration::ZERO
    }
}

/// Finds the board by its corners, and looks at each cell.
fn read_board(view: &mut View, buffer: &Buffer, size: Size) -> Option<()> {
    let cells = || buffer.content().iter();
    let first = cells().position(|cell| matches!(cell.symbol(), "┌" | "┏"))?;
    let last = cells().rposition(|cell| matches!(cell.symbol(), "┘" | "┛"))?;
    let [first, last] = [first, last].map(|index| Point::from(buffer.pos_of(index)));
    let width = (last.x - first.x) / size.width() as u16;
    let height = (last.y - first.y) / size.height() as u16;
    for position in Position::all(size) {
        let left = first.x + width * (position.column() as u16 - 1);
        let y = first.y + height * (position.row() as u16 - 1) + height / 2;
        let middle = &buffer[(left + width / 2, y)];
        let has_ink = (left..left + width).any(|x| buffer[(x, y)].symbol() == "█");
        if position.column() == 1 && position.row() > 1 {
            view.board.push('/');
        }
        // A large X is solid in the middle, and a large O is hollow.
        view.board.push(match middle.symbol() {
            "X" | "█" => 'X',
            "O" => 'O',
            _ if has_ink => 'O',
            _ => '.',
        });
        if middle.modifier.contains(Modifier::REVERSED) {
            view.winning_line.push(position.number());
        }
    }
    Some(())
}

/// The score has a line for X, one for O and one for the draws: a name, and then a number.
fn read_panel(view: &mut View, lines: &[String]) -> Option<()> {
    let rows = lines.windows(3).find(|rows| rows[2].contains(" Draws "))?;
    let column = rows[2].split(" Draws ").next()?.chars().count();
    let entry = |row: &String| {
        let text = String::from_iter(row.chars().skip(column));
        let (name, count) = text.trim().rsplit_once(' ')?;
        Some((reading::player(name.trim()), count.parse().ok()?))
    };
    let (x, o, draws) = (entry(&rows[0])?, entry(&rows[1])?, entry(&rows[2])?.1);
    view.players = PerMark { x: x.0, o: o.0 };
    let wins = PerMark { x: x.1, o: o.1 };
    view.score = Some(Score { wins, draws });
    Some(())
}
