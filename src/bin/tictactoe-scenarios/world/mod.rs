//! The state of one scenario, through which its steps act and look.

pub mod refusals;
mod replies;
mod series;
pub mod spelling;
pub mod wait;
mod watch;

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use tictactoe::entities::PerMark;

use crate::driver::{Action, Driver, PageAction, Table, Way};
use crate::view::{View, is_computer};
use refusals::{Refused, Request};
use replies::Replies;
use wait::Wait;

/// In place of a name: whoever is to move.
pub const SOMEONE: &str = "someone";

/// An action may change nothing, such as a second refusal. It gets this part of a driver's patience.
const WAIT_FOR_A_CHANGE: u32 = 5;

#[derive(Default)]
pub struct World {
    way: Option<&'static Way>,
    table: Table,
    driver: Option<Box<dyn Driver>>,
    /// Who has lost the connection, and so sees nothing.
    away: HashSet<String>,
    /// Whose page is open with no line, and so shows no game to wait for.
    offline: HashSet<String>,
    /// What a check saw when it failed.
    wrong_view: Option<View>,
    /// The transcript that was last cleared, for a failure that has nothing newer to show.
    earlier_transcript: String,
    /// The file, the line and the words of the step that is running.
    step: String,
    request: Request,
    refusals: Vec<Refused>,
    replies: Replies,
    /// Whether the scenario has left the finished game of a series behind.
    has_gone_on: bool,
}

impl World {
    /// Until a step says otherwise, the players are called X and O.
    pub fn playing_through(way: &'static Way, table: Table) -> Self {
        let players = PerMark { x: "X", o: "O" }.map(str::to_owned);
        Self {
            table: Table {
                players: Some(players),
                ..table
            },
            way: Some(way),
            ..Self::default()
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The table, for a `Given` step to change.
    pub fn set_table(&mut self) -> Result<&mut Table> {
        ensure!(
            self.driver.is_none(),
            "The game has begun. Put this step before the first move or check."
        );
        Ok(&mut self.table)
    }

    /// Leaves O out until a step says that they join.
    pub fn keep_away(&mut self, player: &str) -> Result<()> {
        self.set_table()?.is_x_alone = true;
        self.away.insert(player.to_owned());
        Ok(())
    }

    pub fn table_has_filled(&mut self) {
        self.table.is_x_alone = false;
    }

    /// Fails at once on a misspelt name, for which no state would ever come.
    pub fn knows(&self, player: &str) -> Result<()> {
        match &self.table.players {
            Some(PerMark { x, o }) if player != x && player != o => {
                bail!("Nobody is called {player}. The players are {x} and {o}.")
            }
            _ => Ok(()),
        }
    }

    /// The person whom a step names. `someone` is the one to move, or else any.
    pub fn person(&mut self, name: &str) -> Result<String> {
        if name != SOMEONE {
            self.knows(name)?;
            self.has_given_the_name(name)?;
            ensure!(!is_computer(name), "The computer acts by itself.");
            return Ok(name.to_owned());
        }
        let anyone = self.present().pop().context("There is nobody left.")?;
        if self.table.players.is_none() {
            let view = self.view(&anyone)?;
            return Ok(view.to_move().map_or(anyone, str::to_owned));
        }
        let view = self.sees(&anyone, "a game", |view| {
            view.awaits_a_person() || view.exit.is_some()
        })?;
        Ok(view.to_move().map_or(anyone, str::to_owned))
    }

    /// Where the names are typed, only the game knows them.
    fn has_given_the_name(&mut self, name: &str) -> Result<()> {
        ensure!(
            self.table.players.is_some() || self.view(name)?.mark_of(name).is_some(),
            "Nobody in a game is called {name}. Before the game begins, write `{SOMEONE}`."
        );
        Ok(())
    }

    /// Who has lost the connection or the line, in no order.
    pub fn absent(&self) -> Vec<String> {
        self.away.union(&self.offline).cloned().collect()
    }

    /// The computer's moves, up to the last action.
    pub fn replies(&self) -> Replies {
        self.replies.clone()
    }

    /// Whether two people play, each at a screen of their own.
    pub fn are_apart(&self) -> bool {
        !self.has_one_screen() && self.table.seats_two_people()
    }

    pub fn is_offline(&self, player: &str) -> bool {
        self.offline.contains(player)
    }

    pub fn has_one_screen(&self) -> bool {
        self.table.shares_a_screen || self.has_tag("local")
    }

    /// For a step that would mean nothing on a driver that has none of these tags.
    pub fn needs(&self, tags: &[&str]) -> Result<()> {
        ensure!(
            tags.iter().any(|tag| self.has_tag(tag)),
            "Not every driver has this step. Put @{} on the line above `Scenario:`.",
            tags.join(" or @")
        );
        Ok(())
    }

    /// Returns once someone has seen an answer, so that no check passes on what was there before.
    pub fn act(&mut self, action: Action) -> Result<()> {
        self.note_the_answer()?;
        if let Action::Leave(player)
        | Action::Freeze(player)
        | Action::LoseTheSignal(player)
        | Action::DropLine(player, _)
        | Action::OnThePage(player, PageAction::GoOffline) = &action
        {
            ensure!(
                !self.absent().contains(player),
                "{player} is away already, so this step does nothing."
            );
        }
        let has_an_answer = match &action {
            Action::Leave(player) => self.away.insert(player.clone()),
            Action::Freeze(player) | Action::LoseTheSignal(player) => {
                self.away.insert(player.clone());
                false
            }
            Action::OnThePage(player, PageAction::GoOffline) => {
                self.offline.insert(player.clone());
                false
            }
            Action::ComeBack(player) | Action::Join(player, _) => self.away.contains(player),
            Action::SaveAndResume
            | Action::KillServer
            | Action::DropLine(..)
            | Action::OnThePage(..) => false,
            _ => true,
        };
        let watchers = self.present();
        if let Action::ComeBack(player) | Action::Join(player, _) = &action {
            self.away.remove(player);
            self.offline.remove(player);
        }
        let before = self.views(&watchers)?;
        if let Some(view) = before.first() {
            self.replies = self.replies.after(view);
        }
        let request = Request::of(&action, &watchers, &before);
        self.driver()?.act(action)?;
        self.has_gone_on = false;
        if let Some(request) = request {
            self.request = request;
        }
        let wait = Wait::up_to(self.driver()?.patience() / WAIT_FOR_A_CHANGE);
        let is_watched = has_an_answer && !watchers.is_empty();
        while is_watched && self.views(&watchers)? == before && wait.goes_on() {}
        Ok(())
    }

    /// Call this after the last step.
    pub fn finish(&mut self) -> Result<()> {
        self.driver()?.finish()
    }

    /// From here on, the screen shows only what is new.
    pub fn clear_the_transcript(&mut self) -> Result<()> {
        self.driver()?;
        if let Some(view) = self.last_view() {
            self.earlier_transcript = view.transcript;
        }
        self.driver().map(|driver| driver.clear_the_transcript())
    }

    fn has_tag(&self, tag: &str) -> bool {
        self.way.is_some_and(|way| way.tags.contains(&tag))
    }

    /// The people who can see the game. Before anyone has a name, that is whoever is at the screen.
    pub fn present(&self) -> Vec<String> {
        let PerMark { x, o } = self.table.players.clone().unwrap_or_default();
        let is_present = |player: &String| !is_computer(player) && !self.away.contains(player);
        [o, x].into_iter().filter(is_present).collect()
    }

    fn views(&mut self, players: &[String]) -> Result<Vec<View>> {
        players.iter().map(|player| self.view(player)).collect()
    }

    /// The game starts with the first step that needs it.
    fn driver(&mut self) -> Result<&mut dyn Driver> {
        let driver = match self.driver.take() {
            Some(driver) => driver,
            None => (self.way.context("No driver was chosen.")?.start)(&self.table)?,
        };
        Ok(self.driver.insert(driver).as_mut())
    }
}
