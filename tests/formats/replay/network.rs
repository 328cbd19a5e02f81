//! Conversations with a server, over its socket and through `tictactoe join`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use serde_json::{Value, json};
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::{Client, PATIENCE, Served};
use tungstenite::Message;

use super::{Secrets, assert_same};

/// A line is a name, what they do, and with what. A client of the socket `connects`, `sends`,
/// `hears`, `closes`, `is-closed` or `is-refused`. A run of `join` `joins`, `types`, `prints` or `exits`.
pub fn replay_network(transcript: &str, mut server: Served) {
    let mut clients = HashMap::new();
    let mut guests = HashMap::new();
    let mut secrets = Secrets::new();
    secrets.insert(
        "$server".into(),
        json!(format!("http://{}", server.address)),
    );

    for line in transcript.lines() {
        // Shown when the test fails, to say how far it got.
        println!("{line}");
        match Vec::from_iter(line.splitn(3, ' '))[..] {
            ["server", "restarts"] => server.kill_and_restart().unwrap(),
            [name, "connects", path] => {
                clients.insert(name, server.connect_to(path).unwrap());
            }
            [_, "is-refused", path] => {
                let error = server.connect_to(path).err().unwrap();
                assert!(error.to_string().contains("400"), "{error}");
            }
            [name, "sends", message] => {
                let client = clients.get_mut(name).unwrap();
                client.send(reveal(message, &secrets)).unwrap();
            }
            [name, "hears", recorded] => {
                let heard = next_event(clients.get_mut(name).unwrap());
                assert_same(recorded, &heard, &mut secrets);
            }
            [name, "closes"] => {
                clients.remove(name);
            }
            [name, "is-closed", code] => {
                let client = clients.remove(name).unwrap();
                assert_eq!(closing_code(client).to_string(), code);
            }
            [name, "joins", arguments] => {
                let (link, flags) = arguments.split_once(' ').unwrap();
                guests.insert(name, Guest::join(secrets[link].as_str().unwrap(), flags));
            }
            [name, "types", text] => guests.get_mut(name).unwrap().type_line(text),
            [name, "prints", recorded] => {
                let printed = guests[name].printed.recv_timeout(PATIENCE).unwrap();
                assert_same(recorded, &printed.parse().unwrap(), &mut secrets);
            }
            [name, "exits", status] => {
                let guest = guests.remove(name).unwrap();
                assert_eq!(guest.exit_status().to_string(), status);
            }
            _ => panic!("cannot read {line}"),
        }
    }
}

/// The message, with each secret in place of its name.
fn reveal(message: &str, secrets: &Secrets) -> Value {
    let mut message = message.to_owned();
    for (name, secret) in secrets {
        message = message.replace(&json!(name).to_string(), &secret.to_string());
    }
    message.parse().unwrap()
}

fn next_event(client: &mut Client) -> Value {
    loop {
        let event = client.hear().unwrap();
        // On a slow machine, a ping may come at any point.
        if event["event"] != "alive" {
            return event;
        }
    }
}

fn closing_code(mut client: Client) -> u16 {
    loop {
        if let Message::Close(frame) = client.0.read().unwrap() {
            return frame.unwrap().code.into();
        }
    }
}

/// A run of `tictactoe join --output json`.
struct Guest {
    process: Child,
    printed: Receiver<String>,
}

impl Guest {
    fn join(link: &str, flags: &str) -> Self {
        let mut process = Command::new(game::binary())
            .args(["join", link, "--output=json"])
            .args(flags.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // A pipe has no timeout and a channel has, so a missing line fails the test and does not hang it.
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, printed) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines() {
                sender.send(line.unwrap()).ok();
            }
        });
        Self { process, printed }
    }

    fn type_line(&mut self, text: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{text}").unwrap();
    }

    fn exit_status(mut self) -> i32 {
        let more = self.printed.recv_timeout(PATIENCE);
        assert_eq!(more, Err(RecvTimeoutError::Disconnected));
        self.process.wait().unwrap().code().unwrap()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
