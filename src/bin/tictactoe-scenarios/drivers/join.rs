//! Drives the real server through `tictactoe join --output json`, one process for each person.

use std::collections::HashMap;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::joined::{Joined, Notices};
use tictactoe::adapters::harness::relay::Relay;
use tictactoe::adapters::harness::served::{PATIENCE, Served};

use super::json::hear;
use super::typist::line_for;
use crate::driver::{Action, Driver, Ends, Opponents, Reply, SHORT_PATIENCE, Table};
use crate::view::View;

pub const NAME: &str = "join";
/// Words of the steps that it has no way to do: it plays only a distant person, and only when asked.
pub const BEYOND_IT: [&str; 10] = [
    "computer",
    "share a screen",
    "moves first",
    "out of turn",
    "resigns",
    "hint",
    "undo",
    "tries again",
    "restarts",
    "theme",
];

pub struct Guests {
    people: HashMap<String, Guest>,
    server: Served,
    table: Table,
    /// The end of the invitation link, from its `#`.
    invitation: String,
}

struct Guest {
    program: Joined,
    relay: Relay,
    view: View,
    /// Nothing is seen from a drop until the program says that it is connected again.
    is_cut_off: bool,
}

impl Guests {
    pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
        let Opponents::People { x, o } = table.opponents()? else {
            bail!("`join` plays only against a person at another screen.")
        };
        let (people, server, invitation) = (HashMap::new(), table.serve()?, String::new());
        let mut guests = Self {
            people,
            server,
            table: table.clone(),
            invitation,
        };
        let first = guests.arrive(&x, table.by_invitation, Reply::Arrives)?;
        let waiting = hear(
            &mut first.view,
            &first.program.lines.recv_timeout(PATIENCE)?,
        )?;
        let link = waiting["link"].as_str().unwrap_or_default();
        guests.invitation = link.find('#').map_or("", |start| &link[start..]).to_owned();
        if !table.is_x_alone {
            guests.arrive(&o, false, Reply::Arrives)?;
        }
        Ok(Box::new(guests))
    }

    fn arrive(&mut self, name: &str, invites: bool, reply: Reply) -> Result<&mut Guest> {
        let relay = Relay::to(&self.server.address)?;
        if reply == Reply::IsLost {
            relay.lose_the_next_reply();
        }
        let link = format!("http://{}/{}", relay.address, self.invitation);
        let flags = [
            format!("--name={name}"),
            format!("--size={}", self.table.size()),
            format!("--win={}", self.table.rules.line_length()),
        ];
        let mut flags = Vec::from_iter(flags.iter().map(String::as_str));
        flags.extend(invites.then_some("--invite"));
        let command = Command::new(game::binary());
        let guest = Guest {
            program: Joined::through(command, &link, &flags, Notices::AmongTheLines)?,
            relay,
            view: View::default(),
            is_cut_off: false,
        };
        Ok(self
            .people
            .entry(name.to_owned())
            .insert_entry(guest)
            .into_mut())
    }

    fn guest(&mut self, name: &str) -> Result<&mut Guest> {
        self.people
            .get_mut(name)
            .with_context(|| format!("{name} is not playing."))
    }
}

impl Guest {
    fn lose_the_line(&mut self, cut: impl FnOnce(&Relay)) {
        self.is_cut_off = true;
        cut(&self.relay);
    }
}

impl Driver for Guests {
    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Play(ref name, _) => self
                .guest(&name.clone())?
                .program
                .type_line(&line_for(action)?)?,
            Action::PlayAgain => self
                .people
                .values_mut()
                .try_for_each(|it| it.program.type_line(b"y"))?,
            Action::Claim(name) => self.guest(&name)?.program.type_line(b"claim")?,
            Action::Join(name, reply) => _ = self.arrive(&name, false, reply)?,
            Action::Leave(name) => self.guest(&name)?.lose_the_line(|it| it.set_down(true)),
            Action::ComeBack(name) => self.guest(&name)?.lose_the_line(|it| it.set_down(false)),
            Action::DropLine(name, Ends::Both) => self.guest(&name)?.lose_the_line(Relay::cut),
            Action::DropLine(name, _) => self.guest(&name)?.lose_the_line(Relay::cut_at_the_client),
            Action::KillServer => {
                self.people.values_mut().for_each(|it| it.is_cut_off = true);
                self.server.kill_and_restart()?;
            }
            _ => bail!("`join` has no way to do this step."),
        }
        Ok(())
    }

    fn view(&mut self, player: &str) -> Result<View> {
        let guest = self.guest(player)?;
        for line in guest.program.lines.try_iter() {
            match line.as_str() {
                "Connected again." => guest.is_cut_off = false,
                event if event.starts_with('{') => drop(hear(&mut guest.view, event)?),
                words => guest.view.transcript += &format!("{words}\n"),
            }
        }
        Ok(match guest.is_cut_off {
            true => View {
                transcript: guest.view.transcript.clone(),
                ..View::default()
            },
            false => guest.view.clone(),
        })
    }

    fn clear_the_transcript(&mut self) {
        for guest in self.people.values_mut() {
            guest.view.transcript.clear();
        }
    }

    fn patience(&self) -> Duration {
        SHORT_PATIENCE
    }
}
