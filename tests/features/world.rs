//! The state of one scenario.

use std::collections::HashSet;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result, bail, ensure};
use tictactoe::entities::PerMark;

use crate::driver::{Action, Driver, Table, Way};
use crate::view::{View, is_computer};

#[derive(Default, cucumber::World)]
pub struct World {
    way: Option<&'static Way>,
    table: Table,
    driver: Option<Box<dyn Driver>>,
    /// Who has lost the connection, and so sees nothing.
    away: HashSet<String>,
}

impl World {
    pub fn play_through(&mut self, way: &'static Way) {
        self.way = Some(way);
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The table, for a `Given` step to change.
    pub fn set_table(&mut self) -> Result<&mut Table> {
        ensure!(
            self.driver.is_none(),
            "the game has begun: put this step before the first move"
        );
        Ok(&mut self.table)
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        match &action {
            Action::Leave(player) => self.away.insert(player.clone()),
            Action::ComeBack(player) => self.away.remove(player),
            _ => false,
        };
        self.driver()?.act(action)
    }

    /// Fails at once on a misspelt name, for which no state would ever come.
    pub fn knows(&self, player: &str) -> Result<()> {
        match &self.table.players {
            Some(PerMark { x, o }) if player != x && player != o => {
                bail!("nobody is called {player}; the players are {x} and {o}")
            }
            _ => Ok(()),
        }
    }

    /// Whether this way of playing runs the scenarios with this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.way.is_some_and(|way| way.tags.contains(&tag))
    }

    /// Waits until everyone sees a state, and returns the view of one of them.
    pub fn all_see(&mut self, wanted: &str, holds: impl Fn(&View) -> bool) -> Result<View> {
        let players = self.table.players.clone().unwrap_or_default();
        let mut seen = None;
        for player in [players.o, players.x] {
            if !is_computer(&player) && !self.away.contains(&player) {
                seen = Some(self.sees(&player, wanted, &holds)?);
            }
        }
        seen.context("there is nobody to see it")
    }

    /// Waits until one player sees a state.
    pub fn sees(
        &mut self,
        player: &str,
        wanted: &str,
        holds: impl Fn(&View) -> bool,
    ) -> Result<View> {
        self.knows(player)?;
        let driver = self.driver()?;
        let deadline = Instant::now() + driver.patience();
        loop {
            let view = driver.view(player)?;
            if holds(&view) {
                return Ok(view);
            }
            if Instant::now() >= deadline {
                let board = match view.board.as_str() {
                    "" => "none, as no game has started; `Given Red is X and Blue is O` starts one",
                    board => board,
                };
                let transcript = &view.transcript;
                bail!("expected {wanted}\n\nTranscript:\n{transcript}\nBoard: {board}");
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// The game starts with the first step that needs it.
    fn driver(&mut self) -> Result<&mut dyn Driver> {
        let driver = match self.driver.take() {
            Some(driver) => driver,
            None => (self.way.context("no driver was chosen")?.start)(&self.table)?,
        };
        Ok(self.driver.insert(driver).as_mut())
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.table.fmt(f)
    }
}
