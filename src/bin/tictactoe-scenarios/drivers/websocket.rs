//! Drives the real server through its socket, with one connection for each screen.
//!
//! It connects with keys where a scenario needs them, and otherwise comes back by its tokens.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tictactoe::adapters::harness::served::{Client, Served};
use tictactoe::adapters::notation::mark_symbol;

use super::json::hear;
use crate::driver::{Action, Driver, Ends, Opponents, Reply, SHORT_PATIENCE, Table};
use crate::view::View;

pub struct Sockets {
    server: Served,
    table: Table,
    screens: Vec<Screen>,
    /// Which screen each person is at.
    people: HashMap<String, usize>,
    code: Value,
    /// Connections that the server takes to be alive.
    forgotten: Vec<Client>,
}

#[derive(Default)]
struct Screen {
    client: Option<Client>,
    token: Value,
    view: View,
}

impl Sockets {
    pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
        let mut sockets = Self {
            server: table.serve()?,
            table: table.clone(),
            screens: Vec::new(),
            people: HashMap::new(),
            code: Value::Null,
            forgotten: Vec::new(),
        };
        match table.opponents()? {
            Opponents::Computer {
                person,
                mark,
                level,
            } => {
                let wish = json!({"action": "computer", "level": level, "mark": mark_symbol(mark)});
                sockets.arrive(&person, wish)?;
            }
            Opponents::Together { x, o } => {
                sockets.arrive(&x, json!({"action": "together", "x": x, "o": o}))?;
                sockets.people.insert(o, 0);
            }
            Opponents::People { x, o } => {
                let action = if table.by_invitation {
                    "invite"
                } else {
                    "search"
                };
                sockets.arrive(&x, json!({ "action": action }))?;
                let waiting = sockets.client(&x)?.hear()?;
                hear(&mut sockets.screen(&x)?.view, &waiting.to_string())?;
                sockets.code = waiting["code"].clone();
                if !table.is_x_alone {
                    sockets.join(&o, Reply::Arrives)?;
                }
            }
        }
        Ok(Box::new(sockets))
    }

    fn has_keys(&self) -> bool {
        self.table.is_x_alone || self.table.move_time.is_some()
    }

    /// Connects a new screen, which asks for a game under the table's rules.
    fn arrive(&mut self, name: &str, mut wish: Value) -> Result<()> {
        self.people.insert(name.to_owned(), self.screens.len());
        self.screens.push(Screen::default());
        self.connect(name)?;
        let rules = self.table.rules;
        (wish["name"], wish["size"]) = (name.into(), self.table.size().into());
        (wish["win"], wish["first"]) = (
            rules.line_length().into(),
            json!(mark_symbol(rules.first())),
        );
        self.client(name)?.send(wish)
    }

    fn connect(&mut self, name: &str) -> Result<()> {
        let path = match self.has_keys() {
            true => format!("/ws?client=the-key-of-screen-{}", self.people[name]),
            false => "/ws".to_owned(),
        };
        let client = self.server.connect_to(&path)?;
        self.screen(name)?.client = Some(client);
        Ok(())
    }

    fn join(&mut self, name: &str, reply: Reply) -> Result<()> {
        let action = if self.table.by_invitation {
            "join"
        } else {
            "search"
        };
        self.arrive(name, json!({"action": action, "code": self.code}))?;
        if reply == Reply::IsLost {
            self.client(name)?.hear()?;
            self.come_back(name)?;
        }
        Ok(())
    }

    /// Forgets the game, so that what is seen afterwards must come from the server. Only the score
    /// is kept, which the server does not say again in mid-game.
    fn come_back(&mut self, name: &str) -> Result<()> {
        let screen = self.screen(name)?;
        let Screen { token, view, .. } = std::mem::take(screen);
        (screen.view.players, screen.view.score) = (view.players, view.score);
        self.connect(name)?;
        match self.has_keys() {
            true => Ok(()),
            false => self
                .client(name)?
                .send(json!({"action": "resume", "token": token})),
        }
    }

    fn screen(&mut self, name: &str) -> Result<&mut Screen> {
        let index = self
            .people
            .get(name)
            .with_context(|| format!("{name} is not playing."))?;
        Ok(&mut self.screens[*index])
    }

    fn client(&mut self, name: &str) -> Result<&mut Client> {
        self.screen(name)?
            .client
            .as_mut()
            .with_context(|| format!("{name} is not connected."))
    }

    fn ask(&mut self, name: &str, action: &str) -> Result<()> {
        self.client(name)?.send(json!({ "action": action }))
    }

    /// One person at each screen that is connected.
    fn everyone(&self) -> Vec<String> {
        let by_screen = self
            .people
            .iter()
            .map(|(name, &screen)| (screen, name.clone()));
        let mut by_screen = HashMap::<_, _>::from_iter(by_screen);
        by_screen.retain(|&screen, _| self.screens[screen].client.is_some());
        by_screen.into_values().collect()
    }
}

impl Driver for Sockets {
    fn act(&mut self, action: Action) -> Result<()> {
        let mut everyone = self.everyone().into_iter();
        match action {
            Action::Play(name, position) => self
                .client(&name)?
                .send(json!({"action": "move", "position": position.number()})),
            Action::PlayAgain => everyone.try_for_each(|name| self.ask(&name, "rematch")),
            Action::Hint(name) => self.ask(&name, "hint"),
            Action::Undo(name) => self.ask(&name, "undo"),
            Action::Retry(name) => self.ask(&name, "retry"),
            Action::Restart(name) => self.ask(&name, "restart"),
            Action::Resign(name) => self.ask(&name, "resign"),
            Action::Claim(name) => self.ask(&name, "claim"),
            Action::Join(name, reply) => self.join(&name, reply),
            Action::Leave(name) => self.screen(&name).map(|screen| screen.client = None),
            Action::ComeBack(name) | Action::DropLine(name, Ends::Both) => self.come_back(&name),
            Action::DropLine(name, Ends::OnlyThePlayer) => {
                let client = self.screen(&name)?.client.take();
                self.forgotten.extend(client);
                self.come_back(&name)
            }
            Action::KillServer => {
                self.server.kill_and_restart()?;
                everyone.try_for_each(|name| self.come_back(&name))
            }
            _ => bail!("This step cannot be done over the socket. docs/features.md has its tag."),
        }
    }

    fn view(&mut self, player: &str) -> Result<View> {
        let lines = self.client(player)?.arrived()?;
        let screen = self.screen(player)?;
        for line in lines {
            if let Some(token) = hear(&mut screen.view, &line)?.get("token") {
                screen.token = token.clone();
            }
        }
        Ok(screen.view.clone())
    }

    fn clear_the_transcript(&mut self) {
        for screen in &mut self.screens {
            screen.view.transcript.clear();
        }
    }

    fn patience(&self) -> Duration {
        SHORT_PATIENCE
    }
}
