//! Takes each piece of mail to its room. It never waits for the computer, so no room does.

use std::collections::HashMap;
use std::io::Write;
use std::sync::mpsc::{Receiver, Sender};

use tictactoe::adapters::random::Dice;
use tictactoe::anyhow::{Context, Result};
use tictactoe::boundaries::Found;

use crate::replies::Replies;
use crate::room::Room;
use crate::threads::{Mail, Search};

const HOW_TO_SPEAK: &str = "Start with a room's name, as in: kitchen: play Ann computer:easy";

pub struct Chat<W> {
    rooms: HashMap<String, Room>,
    computer: Sender<Search>,
    dice: Dice,
    out: W,
}

impl<W: Write> Chat<W> {
    pub fn new(computer: Sender<Search>, dice: Dice, out: W) -> Self {
        Self {
            rooms: HashMap::new(),
            computer,
            dice,
            out,
        }
    }

    /// Returns once the input has ended, and the computer has had its last word.
    pub fn run(&mut self, inbox: &Receiver<Mail>) -> Result<()> {
        let mut is_open = true;
        while is_open || self.rooms.values().any(Room::awaits_the_computer) {
            match inbox.recv()? {
                Mail::Line(line) => self.hear(&line)?,
                Mail::Answer(search, found) => self.take_answer(&search, found)?,
                Mail::InputEnded => is_open = false,
                Mail::InputFailed(error) => return Err(error).context("cannot read the input"),
            }
        }
        Ok(())
    }

    pub fn hear(&mut self, line: &str) -> Result<()> {
        let Some((name, text)) = line.split_once(':') else {
            return Ok(writeln!(self.out, "{HOW_TO_SPEAK}")?);
        };
        let name = name.trim();
        let room = self.rooms.entry(name.to_owned()).or_default();
        room.hear(text, &mut self.dice, &mut Replies::to(name, &mut self.out))?;
        self.send_off_work(name)
    }

    pub fn take_answer(&mut self, search: &Search, found: Found) -> Result<()> {
        let name = &search.room;
        if let Some(room) = self.rooms.get_mut(name) {
            room.take_answer(&search.work, found, &mut Replies::to(name, &mut self.out))?;
        }
        self.send_off_work(name)
    }

    fn send_off_work(&mut self, name: &str) -> Result<()> {
        if let Some(work) = self.rooms.get_mut(name).and_then(Room::poll_work) {
            let room = name.to_owned();
            self.computer.send(Search { room, work })?;
        }
        Ok(())
    }
}
