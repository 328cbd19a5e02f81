//! The real `join` and the real server, with a relay between them that cuts the line.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::thread;

use rstest::rstest;
use serde_json::{Value, json};
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::joined::{Joined, Notices};
use tictactoe::adapters::harness::relay::{Cut, Relay, Way};
use tictactoe::adapters::harness::served::{PATIENCE, Served};

/// One `tictactoe join --output json`, and the events that have been read from it.
struct Player {
    program: Joined,
    events: Vec<Value>,
}

impl Player {
    fn join(address: &str, flags: &[&str]) -> Self {
        Self::join_with(Command::new(game::binary()), address, flags)
    }

    fn join_with(game: Command, address: &str, flags: &[&str]) -> Self {
        Self {
            program: Joined::through(game, address, flags, Notices::Dropped).unwrap(),
            events: Vec::new(),
        }
    }

    /// Pipes in each word as a line, without waiting to be asked.
    fn types(&mut self, words: &str) {
        let lines = words.replace(' ', "\n");
        self.program.type_line(lines.as_bytes()).unwrap();
    }

    fn next_event(&self) -> Result<Value, RecvTimeoutError> {
        let line = self.program.lines.recv_timeout(PATIENCE)?;
        Ok(line.parse().unwrap())
    }

    /// Waits for an event of this kind.
    fn hears(&mut self, kind: &str) -> Value {
        loop {
            let heard = self.next_event();
            let event = heard.unwrap_or_else(|_| panic!("no {kind} after {:?}", self.events));
            self.events.push(event.clone());
            if event["event"] == kind {
                return event;
            }
        }
    }

    /// Waits for the program to end well, and returns all that it wrote.
    fn ends(mut self) -> Vec<Value> {
        loop {
            match self.next_event() {
                Ok(event) => self.events.push(event),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("no end after {:?}", self.events),
            }
        }
        let status = self.program.process.wait().unwrap();
        assert!(status.success(), "{:?}", self.events);
        self.events
    }
}

fn kinds(events: &[Value]) -> Vec<&str> {
    let kinds = events.iter().map(|event| event["event"].as_str());
    kinds.map(Option::unwrap).collect()
}

/// Red invites Blue, and wins the first game by a line. Blue tries a taken cell, offers a second
/// game, and resigns it. Returns the events of the player whose line goes through the relay.
fn play_a_match(server: &Served, relay: &Relay, is_red_relayed: bool) -> Vec<Value> {
    let mut addresses = [&server.address, &relay.address];
    if is_red_relayed {
        addresses.reverse();
    }
    let mut red = Player::join(addresses[0], &["--name=Red", "--invite"]);
    let waiting = red.hears("waiting");
    let link = format!(
        "{}#join={}",
        addresses[1],
        waiting["code"].as_str().unwrap()
    );
    let mut blue = Player::join(&link, &["--name=Blue"]);
    red.types("1 2 3");
    blue.types("1 4 5 y 5 resign");
    red.hears("rematch_offered");
    red.types("y 1");

    // The other player stays, so that their leaving is no part of the story.
    let (mut relayed, _other) = if is_red_relayed {
        (red, blue)
    } else {
        (blue, red)
    };
    relayed.types("n");
    let mut events = relayed.ends();
    for event in &mut events {
        if event["event"] == "waiting" {
            // Each invitation has its own code.
            *event = json!({"event": "waiting"});
        }
    }
    events
}

/// Each is two processes, so many more would starve a busy machine until the matches timed out.
const MATCHES_AT_ONCE: usize = 8;

#[rstest]
fn a_cut_at_any_point_of_a_match_changes_no_event(
    #[values(true, false)] is_red_relayed: bool,
    #[values(true, false)] does_server_notice: bool,
) {
    let server = Served::start(&[]).unwrap();
    let uncut = Relay::counting(&server.address, None).unwrap();
    let expected = play_a_match(&server, &uncut, is_red_relayed);
    let count = |kind| kinds(&expected).iter().filter(|it| **it == kind).count();
    assert_eq!(count("moved"), 7);
    assert_eq!(count("ended"), 2);

    let try_a_cut = |cut| {
        let relay = Relay::counting(&server.address, Some(cut)).unwrap();
        let events = play_a_match(&server, &relay, is_red_relayed);
        assert!(relay.has_cut(), "{cut:?}");
        assert_eq!(events, expected, "{cut:?}");
    };
    let mut cuts = Vec::new();
    for way in [Way::ToServer, Way::ToClient] {
        // Nobody waits long for the farewell, its answer, or a reading of the clock near them.
        let last = if way == Way::ToServer { 1 } else { 4 };
        cuts.extend((0..uncut.count(way) - last).map(|after| Cut {
            way,
            after,
            does_server_notice,
        }));
    }
    for batch in cuts.chunks(MATCHES_AT_ONCE) {
        thread::scope(|scope| {
            for &cut in batch {
                scope.spawn(move || try_a_cut(cut));
            }
        });
    }
}

#[test]
fn a_game_that_was_lost_while_the_line_was_down_is_shown_and_no_search_follows() {
    let server = Served::start(&["--grace", "1"]).unwrap();
    let relay = Relay::counting(&server.address, None).unwrap();
    let mut red = Player::join(&relay.address, &["--name=Red"]);
    red.hears("waiting");
    relay.go_down_at_the_client();
    let mut blue = Player::join(&server.address, &["--name=Blue"]);
    blue.hears("started");
    relay.tell_the_server();
    assert_eq!(blue.hears("ended")["by"], "absence");

    relay.set_down(false);
    assert_eq!(red.hears("asked")["for"], "again");
    red.types("n");
    let events = red.ends();
    assert_eq!(
        kinds(&events),
        ["waiting", "started", "ended", "score", "asked"]
    );
    // The search, the question of where it stands, and the farewell.
    assert_eq!(relay.count(Way::ToServer), 3);
}

#[test]
fn a_search_that_the_server_has_forgotten_is_made_again() {
    let server = Served::start(&[]).unwrap();
    let relay = Relay::to(&server.address).unwrap();
    let mut red = Player::join(&relay.address, &["--name=Red"]);
    red.hears("waiting");
    relay.cut();
    let _blue = Player::join(&server.address, &["--name=Blue"]);
    red.hears("started");
    assert_eq!(kinds(&red.events), ["waiting", "started"]);
}

#[test]
fn a_move_whose_answer_is_lost_is_neither_refused_nor_lost() {
    let server = Served::start(&[]).unwrap();
    let relay = Relay::to(&server.address).unwrap();
    let mut red = Player::join(&relay.address, &["--name=Red"]);
    red.hears("waiting");
    let mut blue = Player::join(&server.address, &["--name=Blue"]);
    red.hears("asked");
    blue.hears("started");
    relay.lose_the_next_reply();
    red.types("1 2 3 n");
    blue.types("4 5");

    let events = red.ends();
    assert!(relay.has_cut());
    let mut kinds = kinds(&events);
    kinds.retain(|kind| !kind.starts_with("opponent_"));
    let expected =
        "waiting started asked moved moved asked moved moved asked moved ended score asked";
    assert_eq!(kinds.join(" "), expected);
}

#[cfg(unix)]
#[test]
fn an_interrupt_withdraws_the_link_of_a_piped_run() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;

    tictactoe::adapters::harness::signals::restore_for_children().unwrap();
    let server = Served::start(&[]).unwrap();
    let mut red = Player::join(&server.address, &["--invite"]);
    let waiting = red.hears("waiting");
    kill_process(Pid::from_child(&red.program.process), Signal::INT).unwrap();
    assert_eq!(
        red.program.process.wait().unwrap().signal(),
        Some(Signal::INT.as_raw())
    );

    let link = waiting["link"].as_str().unwrap();
    let friend = Command::new(game::binary())
        .args(["join", link])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&friend.stderr).contains("withdrawn"));
}

#[cfg(unix)]
#[test]
fn a_run_under_nohup_survives_a_hangup() {
    use rustix::process::{Pid, Signal, kill_process};

    let server = Served::start(&[]).unwrap();
    let mut nohup = Command::new("nohup");
    nohup.arg(game::binary());
    let mut red = Player::join_with(nohup, &server.address, &["--name=Red", "--invite"]);
    let waiting = red.hears("waiting");
    kill_process(Pid::from_child(&red.program.process), Signal::HUP).unwrap();

    let _blue = Player::join(waiting["link"].as_str().unwrap(), &["--name=Blue"]);
    red.types("5");
    assert_eq!(red.hears("moved")["position"], 5);
}

#[test]
fn a_program_whose_reader_has_gone_does_not_resign() {
    let server = Served::start(&[]).unwrap();
    let mut red = Player::join(&server.address, &["--name=Red"]);
    red.hears("waiting");
    let mut blue = Command::new(game::binary())
        .args(["join", &server.address, "--output=json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(blue.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains("started"));
    drop(lines);
    red.types("5");
    red.hears("opponent_left");
    assert!(red.events.iter().all(|event| event["event"] != "ended"));
    blue.wait().unwrap();
}
