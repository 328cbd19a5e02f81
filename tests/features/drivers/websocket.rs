//! Drives the real server through its socket, with one connection for each person.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tictactoe::adapters::notation::mark_symbol;

use super::json::hear;
use crate::driver::{Action, Driver, Opponents, SHORT_PATIENCE, Table};
use crate::served::{Client, Served};
use crate::view::View;

pub struct Sockets {
    server: Served,
    people: HashMap<String, Person>,
}

#[derive(Default)]
struct Person {
    client: Option<Client>,
    token: Value,
    view: View,
}

impl Sockets {
    pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
        let mut sockets = Self {
            server: table.serve()?,
            people: HashMap::new(),
        };
        let (size, win) = (table.size(), table.rules.line_length());
        match table.opponents()? {
            Opponents::Computer {
                person,
                mark,
                level,
            } => {
                let wish = json!({"action": "computer", "name": person, "level": level, "mark": mark_symbol(mark), "size": size, "win": win});
                sockets.arrive(&person)?.send(wish)?;
            }
            Opponents::People { x, o } => {
                let (first, second) = if table.by_invitation {
                    ("invite", "join")
                } else {
                    ("search", "search")
                };
                let host = sockets.arrive(&x)?;
                host.send(json!({"action": first, "name": x, "size": size, "win": win}))?;
                let code = &host.hear_until("waiting")?["code"];
                sockets.arrive(&o)?.send(
                    json!({"action": second, "name": o, "size": size, "win": win, "code": code}),
                )?;
            }
        }
        Ok(Box::new(sockets))
    }

    fn arrive(&mut self, name: &str) -> Result<&mut Client> {
        Ok(self
            .people
            .entry(name.to_owned())
            .or_default()
            .client
            .insert(self.server.connect()?))
    }

    /// Forgets all but the token, so that what is seen afterwards must come from the server.
    fn come_back(&mut self, name: &str) -> Result<()> {
        let person = self.person(name)?;
        let token = std::mem::take(person).token;
        self.arrive(name)?
            .send(json!({"action": "resume", "token": token}))
    }

    fn person(&mut self, name: &str) -> Result<&mut Person> {
        self.people
            .get_mut(name)
            .with_context(|| format!("{name} is not playing"))
    }

    fn send(&mut self, name: &str, message: Value) -> Result<()> {
        self.person(name)?
            .client
            .as_mut()
            .with_context(|| format!("{name} is not connected"))?
            .send(message)
    }
}

impl Driver for Sockets {
    fn act(&mut self, action: Action) -> Result<()> {
        let everyone = Vec::from_iter(self.people.keys().cloned());
        match action {
            Action::Play(name, position) => self.send(
                &name,
                json!({"action": "move", "position": position.number()}),
            ),
            Action::PlayAgain => everyone
                .iter()
                .try_for_each(|name| self.send(name, json!({"action": "rematch"}))),
            Action::Resign(name) => self.send(&name, json!({"action": "resign"})),
            Action::Leave(name) => self.person(&name).map(|person| person.client = None),
            Action::ComeBack(name) => self.come_back(&name),
            Action::KillServer => {
                self.server.kill_and_restart()?;
                everyone.iter().try_for_each(|name| self.come_back(name))
            }
            other => bail!(
                "{other:?} cannot be done over the socket; tag the scenario as docs/features.md says for this step"
            ),
        }
    }

    fn view(&mut self, player: &str) -> Result<View> {
        let Person {
            client,
            token,
            view,
        } = self.person(player)?;
        for line in client
            .as_mut()
            .with_context(|| format!("{player} is not connected"))?
            .arrived()?
        {
            if let Some(given) = hear(view, &line)?.get("token") {
                *token = given.clone();
            }
        }
        Ok(view.clone())
    }

    fn patience(&self) -> Duration {
        SHORT_PATIENCE
    }
}
