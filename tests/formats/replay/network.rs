//! Conversations with a server, over its socket and through `tictactoe join`.

use std::collections::HashMap;
use std::sync::mpsc::RecvTimeoutError;

use serde_json::{Value, json};
use tictactoe::adapters::harness::joined::Joined;
use tictactoe::adapters::harness::served::{Client, PATIENCE, Served};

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
                let mut client = clients.remove(name).unwrap();
                assert_eq!(client.close_code().unwrap().to_string(), code);
            }
            [name, "joins", arguments] => {
                let (link, flags) = arguments.split_once(' ').unwrap();
                let link = secrets[link].as_str().unwrap();
                let flags = Vec::from_iter(flags.split(' '));
                guests.insert(name, Joined::start(link, &flags).unwrap());
            }
            [name, "types", text] => {
                let guest = guests.get_mut(name).unwrap();
                guest.type_line(text.as_bytes()).unwrap();
            }
            [name, "prints", recorded] => {
                let printed = guests[name].lines.recv_timeout(PATIENCE).unwrap();
                assert_same(recorded, &printed.parse().unwrap(), &mut secrets);
            }
            [name, "exits", status] => {
                let guest = guests.remove(name).unwrap();
                assert_eq!(exit_status(guest).to_string(), status);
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

fn exit_status(mut guest: Joined) -> i32 {
    let more = guest.lines.recv_timeout(PATIENCE);
    assert_eq!(more, Err(RecvTimeoutError::Disconnected));
    guest.process.wait().unwrap().code().unwrap()
}
