//! Nobody is told of a change before it is on the disk, and the server goes on while it waits.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rstest::rstest;
use serde_json::{Value, json};
use tictactoe::adapters::harness::disk::Disk;
use tictactoe::adapters::harness::served::{Client, PATIENCE, Served};

use crate::{head, pair};

fn server_on(disk: &Disk) -> Served {
    Served::through(disk.game(), &[]).unwrap()
}

fn a_move() -> Value {
    json!({"action": "move", "position": 5})
}

/// Two players who have heard all that there is to hear.
fn game_on(server: &Served) -> [Client; 2] {
    let [mut x, o] = pair(server);
    x.hear_until("started").unwrap();
    [x, o]
}

fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(1));
    }
}

/// Sends a message, and returns when the sync for it has begun and is being held.
fn send_and_hold(disk: &Disk, client: &mut Client, message: Value) {
    let before = disk.syncs().unwrap();
    disk.hold().unwrap();
    client.send(message).unwrap();
    wait_until(|| disk.syncs().unwrap() > before);
}

/// The server has one thread for its sockets. By the time that it has served the page, it has also
/// sent whatever it was free to send.
fn assert_told_nothing(server: &Served, client: &mut Client) {
    assert!(head(server, "/", "").starts_with("HTTP/1.1 200"));
    assert_eq!(client.arrived().unwrap(), [""; 0]);
}

fn read(server: &Served, file: &str) -> Vec<u8> {
    fs::read(server.data.path().join(file)).unwrap()
}

#[rstest]
#[case::a_move(a_move(), "moved")]
#[case::a_resignation(json!({"action": "resign"}), "ended")]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn both_players_are_told_only_after_the_sync(#[case] message: Value, #[case] event: &str) {
    let disk = Disk::new().unwrap();
    let server = server_on(&disk);
    let [mut x, mut o] = game_on(&server);

    send_and_hold(&disk, &mut x, message);
    assert_told_nothing(&server, &mut x);
    assert_told_nothing(&server, &mut o);

    disk.release().unwrap();
    assert_eq!(x.hear().unwrap()["event"], event);
    assert_eq!(o.hear().unwrap()["event"], event);
}

#[rstest]
#[case::an_invitation(json!({"action": "invite", "name": "Sam"}), "waiting")]
#[case::a_seat(json!({"action": "together", "x": "Ann", "o": "Sam"}), "seated")]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_reservation_is_told_only_after_the_sync(#[case] message: Value, #[case] event: &str) {
    let disk = Disk::new().unwrap();
    let server = server_on(&disk);
    let mut client = server.connect_to("/ws?client=a-key-of-sixteen").unwrap();

    send_and_hold(&disk, &mut client, message);
    assert_told_nothing(&server, &mut client);

    disk.release().unwrap();
    assert_eq!(client.hear().unwrap()["event"], event);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_page_that_reconnects_gets_neither_the_board_nor_the_record_before_the_sync() {
    let disk = Disk::new().unwrap();
    let server = server_on(&disk);
    let path = "/ws?page&client=a-key-of-sixteen";
    let mut page = server.connect_to(path).unwrap();
    page.send(json!({"action": "together", "x": "Ann", "o": "Sam"}))
        .unwrap();
    while page.hear().unwrap()["game"].is_null() {}

    send_and_hold(&disk, &mut page, json!({"action": "resign"}));
    let mut reloaded = server.connect_to(path).unwrap();
    assert_told_nothing(&server, &mut reloaded);

    disk.release().unwrap();
    assert!(reloaded.hear().unwrap()["game"]["record"].is_string());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn moves_that_arrive_during_a_sync_are_stored_meanwhile_and_share_the_next() {
    let disk = Disk::new().unwrap();
    let server = server_on(&disk);
    let [mut first, _opponent] = game_on(&server);
    let mut others = [(); 5].map(|()| game_on(&server));

    send_and_hold(&disk, &mut first, a_move());
    let before = disk.syncs().unwrap();
    for [x, _] in &mut others {
        let log = read(&server, "games.sqlite-wal");
        x.send(a_move()).unwrap();
        wait_until(|| read(&server, "games.sqlite-wal") != log);
        assert_told_nothing(&server, x);
    }
    disk.release().unwrap();

    for [x, _] in &mut others {
        assert_eq!(x.hear().unwrap()["event"], "moved");
    }
    assert_eq!(disk.syncs().unwrap(), before + 1);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn if_a_sync_fails_nobody_is_told_and_the_server_exits_with_1() {
    let disk = Disk::new().unwrap();
    let mut server = server_on(&disk);
    let [mut x, mut o] = game_on(&server);

    disk.fail().unwrap();
    x.send(a_move()).unwrap();

    for client in [&mut x, &mut o] {
        let error = client.hear().unwrap_err();
        assert!(error.to_string().starts_with("closed"), "{error}");
    }
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn what_a_killed_server_had_not_synced_is_synced_before_the_next_one_starts() {
    let disk = Disk::new().unwrap();
    let mut server = server_on(&disk);
    let [mut x, _o] = game_on(&server);
    send_and_hold(&disk, &mut x, a_move());
    server.kill().unwrap();
    disk.release().unwrap();
    let before = disk.syncs().unwrap();

    server.restart_through(disk.game()).unwrap();

    assert!(disk.syncs().unwrap() > before);
}

/// A server with so many games too many that making room for one more calls for a checkpoint.
fn overfull_server_on(disk: &Disk) -> Served {
    let mut server = Served::start(&["--max-games=1"]).unwrap();
    server.kill().unwrap();
    let fill = "WITH RECURSIVE ids(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids LIMIT 30000)
        INSERT INTO games SELECT id, 'Ann', 'Sam', x'', x'', 3, 3, 3, 'X', '', NULL, NULL,
        0, 0, 0, unixepoch(), 0, 0 FROM ids";
    rusqlite::Connection::open(server.data.path().join("games.sqlite"))
        .and_then(|file| file.execute_batch(fill))
        .unwrap();
    server.restart_through(disk.game()).unwrap();
    server
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_checkpoint_makes_no_sync_on_the_thread_of_the_sockets() {
    let disk = Disk::new().unwrap();
    let server = overfull_server_on(&disk);
    let file = read(&server, "games.sqlite");
    let at_the_start = disk.syncs_on_the_main_thread().unwrap();

    let [mut x, mut o] = game_on(&server);
    wait_until(|| read(&server, "games.sqlite") != file);
    x.send(a_move()).unwrap();

    assert_eq!(o.hear().unwrap()["event"], "moved");
    assert_eq!(disk.syncs_on_the_main_thread().unwrap(), at_the_start);
}
