//! The real server over real sockets: its limits, its headers, and how it starts and stops.
#![cfg(test)]

mod syncing;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use rstest::rstest;
use serde_json::json;
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::{Client, Served};
#[cfg(unix)]
use tictactoe::adapters::harness::signals;
use tungstenite::Message;

fn server() -> Served {
    Served::start(&[]).unwrap()
}

/// A server that runs under a shell's `ulimit`.
#[cfg(unix)]
fn limited(limit: &str) -> Served {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit {limit} && exec \"$0\" \"$@\""),
        &game::binary().to_string_lossy(),
    ]);
    Served::through(shell, &[]).unwrap()
}

fn pair(server: &Served) -> [Client; 2] {
    ["waiting", "started"].map(|answer| {
        let mut client = server.connect().unwrap();
        client
            .send(json!({"action": "search", "name": "Sam"}))
            .unwrap();
        client.hear_until(answer).unwrap();
        client
    })
}

/// The head of the answer to a request with these extra header lines.
fn head(server: &Served, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: {}\r\n{headers}\r\n",
        server.address
    );
    stream.write_all(request.as_bytes()).unwrap();
    let (mut head, mut byte) = (String::new(), [0]);
    while !head.ends_with("\r\n\r\n") {
        stream.read_exact(&mut byte).unwrap();
        head.push(byte[0].into());
    }
    head
}

#[test]
fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let server = server();
    for file in std::fs::read_dir("src/adapters/web/page").unwrap() {
        let path = format!("/{}", file.unwrap().file_name().display()).replace("index.html", "");
        let head = head(&server, &path, "");
        assert!(head.starts_with("HTTP/1.1 200"), "{path}: {head}");
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
        let own_socket = format!("connect-src 'self' ws://{0} wss://{0};", server.address);
        assert!(head.contains(&own_socket), "{path}: {head}");
    }
}

#[test]
fn a_socket_opens_from_the_servers_own_page_and_no_other() {
    let server = server();
    let handshake = |origin: &str| {
        let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n";
        head(
            &server,
            "/ws",
            &format!(
                "{upgrade}Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nOrigin: {origin}\r\n"
            ),
        )
    };
    assert!(handshake(&format!("http://{}", server.address)).starts_with("HTTP/1.1 101"));
    assert!(handshake("https://other.test").starts_with("HTTP/1.1 403"));
}

#[rstest]
#[case::malformed(Message::text("{"), "unreadable")]
#[case::binary(Message::binary(br#"{"action":"resign"}"#.to_vec()), "unreadable")]
#[case::too_long(Message::text("x".repeat(5_000)), "too_long")]
fn a_bad_message_is_rejected_and_play_goes_on(#[case] message: Message, #[case] reason: &str) {
    let server = server();
    let [mut x, mut o] = pair(&server);
    x.0.send(message).unwrap();
    assert_eq!(x.hear_until("rejected").unwrap()["reason"], reason);
    x.send(json!({"action": "move", "position": 5})).unwrap();
    assert_eq!(o.hear().unwrap()["event"], "moved");
}

#[rstest]
#[case::far_too_long(vec![Message::text("x".repeat(20_000))])]
#[case::a_flood(vec![Message::Pong(Default::default()); 20_000])]
fn abuse_closes_that_socket_and_no_other(#[case] messages: Vec<Message>) {
    let server = server();
    let [mut x, mut o] = pair(&server);
    messages
        .into_iter()
        .try_for_each(|message| x.0.write(message))
        .and_then(|()| x.0.flush())
        .ok();
    assert_eq!(o.hear().unwrap()["event"], "opponent_left");
}

#[test]
fn tokens_do_not_come_from_the_seed() {
    let tokens = [(); 2].map(|()| {
        let server = Served::start(&["--seed", "1"]).unwrap();
        let [mut x, _o] = pair(&server);
        x.hear_until("seated").unwrap()["token"].clone()
    });
    assert_ne!(tokens[0], tokens[1]);
}

#[test]
fn a_busy_port_gets_a_plain_message() {
    let server = server();
    let second = Command::new(game::binary())
        .args(["serve", "--bind", &server.address])
        .output()
        .unwrap();
    let complaint = String::from_utf8(second.stderr).unwrap();
    assert!(
        complaint.contains("already in use") && complaint.lines().count() == 1,
        "{complaint}"
    );
    assert_eq!(second.status.code(), Some(1));
}

#[cfg(unix)]
#[rstest]
fn a_signal_stops_the_server_cleanly(#[values("INT", "TERM", "HUP")] signal: &str) {
    if signal == "HUP" && !cfg!(target_os = "linux") {
        return eprintln!(
            "Left out: here, a server whose output is piped seems to be under nohup."
        );
    }
    signals::restore_for_children().unwrap();
    let mut server = server();
    let _playing = pair(&server);
    Command::new("sh")
        .args(["-c", &format!("kill -{signal} {}", server.process.id())])
        .status()
        .unwrap();
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    let files = std::fs::read_dir(server.data.path()).unwrap();
    assert_eq!(
        Vec::from_iter(files.map(|file| file.unwrap().file_name())),
        ["games.sqlite"]
    );
}

#[cfg(unix)]
#[test]
fn a_full_server_turns_a_newcomer_away() {
    let server = limited("-n 36");
    let _all_four_places = [pair(&server), pair(&server)];
    let mut answer = String::new();
    TcpStream::connect(&server.address)
        .unwrap()
        .read_to_string(&mut answer)
        .unwrap();
    assert!(answer.starts_with("HTTP/1.1 503"), "{answer}");
}

#[cfg(unix)]
#[test]
fn when_the_disk_is_full_a_move_is_refused_and_the_earlier_ones_are_kept() {
    let mut server = limited("-f 40");
    let mut clients = [(); 2].map(|()| server.connect().unwrap());
    for (client, answer) in clients.iter_mut().zip(["waiting", "seated"]) {
        client
            .send(json!({"action": "search", "name": "Sam", "size": "19x19", "win": 19}))
            .unwrap();
        client.hear_until(answer).unwrap();
    }
    let token = clients[0].hear_until("seated").unwrap()["token"].clone();
    let mut last_seen = clients
        .each_mut()
        .map(|client| client.hear_until("started").unwrap())[0]
        .clone();
    let refusal = (0..100).find_map(|turn| {
        clients[turn % 2]
            .send(json!({"action": "move", "position": turn + 1}))
            .unwrap();
        let answer = clients[turn % 2].hear().unwrap();
        if answer["event"] != "moved" {
            return Some(answer["reason"].clone());
        }
        last_seen = clients[1 - turn % 2].hear().unwrap();
        None
    });
    assert_eq!(refusal, Some(json!("not_saved")));
    server.kill_and_restart().unwrap();
    let mut returned = server.connect().unwrap();
    returned
        .send(json!({"action": "resume", "token": token}))
        .unwrap();
    assert_eq!(
        returned.hear_until("started").unwrap()["board"],
        last_seen["board"]
    );
}

#[rstest]
#[case::too_large(vec![b'x'; 20_000], 1009)]
#[case::not_utf8(vec![0xff], 1007)]
fn a_frame_that_cannot_be_read_has_its_close_code(#[case] text: Vec<u8>, #[case] code: u16) {
    use tungstenite::protocol::frame::{Frame, coding::Data, coding::OpCode};
    let server = server();
    let mut client = server.connect().unwrap();
    let frame = Frame::message(text, OpCode::Data(Data::Text), true);
    client.0.send(Message::Frame(frame)).unwrap();
    assert_eq!(client.close_code().unwrap(), code);
}

#[rstest]
#[case::not_masked(&[0x81, 0x00])]
#[case::a_reserved_bit(&[0xc1, 0x80, 0, 0, 0, 0])]
#[case::an_unknown_opcode(&[0x83, 0x80, 0, 0, 0, 0])]
#[case::continuing_nothing(&[0x80, 0x80, 0, 0, 0, 0])]
fn a_frame_that_breaks_the_protocol_closes_with_1002(#[case] frame: &[u8]) {
    let server = server();
    let mut client = server.connect().unwrap();
    client.0.get_mut().write_all(frame).unwrap();
    assert_eq!(client.close_code().unwrap(), 1002);
}

#[test]
fn a_page_has_the_record_of_a_finished_game_without_a_review() {
    let server = server();
    let mut page = server.connect_to("/ws?page").unwrap();
    for message in [
        json!({"action": "together", "x": "Ann", "o": "Sam", "size": "19x19"}),
        json!({"action": "move", "position": 1}),
        json!({"action": "resign"}),
    ] {
        page.send(message).unwrap();
    }
    let mut games = std::iter::repeat_with(|| page.hear().unwrap()["game"].take());
    let finished = games.find(|game| game["result"].is_object()).unwrap();
    let record = finished["record"].as_str().unwrap();
    assert!(record.contains("B[aa]"), "{record}");
}

#[test]
fn a_second_connection_with_a_key_replaces_the_first() {
    let (server, path) = (server(), "/ws?client=a-key-of-sixteen");
    let mut old = server.connect_to(path).unwrap();
    old.send(json!({"action": "invite", "name": "Sam"}))
        .unwrap();
    let waiting = old.hear().unwrap();
    assert_eq!(server.connect_to(path).unwrap().hear().unwrap(), waiting);
    assert_eq!(old.close_code().unwrap(), 4000);
}

#[test]
fn headers_past_the_limit_are_refused() {
    let padding = format!("X-Padding: {}\r\n", "x".repeat(33 * 1024));
    assert!(head(&server(), "/", &padding).starts_with("HTTP/1.1 431"));
}

#[test]
fn with_no_room_a_game_is_refused() {
    let server = Served::start(&["--max-games=1"]).unwrap();
    let (_playing, mut late) = (pair(&server), server.connect().unwrap());
    late.send(json!({"action": "together", "x": "A", "o": "B"}))
        .unwrap();
    assert_eq!(late.hear().unwrap()["reason"], "full");
}

#[cfg(all(unix, feature = "remote"))]
#[test]
fn the_python_starter_plays_on_a_server_through_a_pair_of_pipes() {
    let python = Command::new("python3").arg("--version").output();
    python.expect("this test needs python3");
    let server = server();
    let script =
        r#"mkfifo $1; "$0" join $2 --games 2 --output json <$1 | tee $1.log | python3 "$3" >$1"#;
    let starter = std::path::absolute("docs/bots/starter.py").unwrap();
    let bots = ["one", "two"].map(|name| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(game::binary());
        shell.args([name, &server.address]).arg(&starter);
        shell.current_dir(&server.data).spawn().unwrap()
    });
    assert!(bots.map(|mut bot| bot.wait().unwrap().success()) == [true; 2]);
    let log = std::fs::read_to_string(server.data.path().join("one.log")).unwrap();
    assert_eq!(log.matches(r#""event":"score""#).count(), 2, "{log}");
}

#[test]
fn a_client_that_asks_for_the_clock_is_told_when_time_starts() {
    let server = server();
    let mut inviter = server
        .connect_to("/ws?client=the-key-of-the-inviter")
        .unwrap();
    inviter
        .send(json!({"action": "invite", "name": "Red"}))
        .unwrap();
    let code = inviter.hear().unwrap()["code"].clone();
    let mut friend = server
        .connect_to("/ws?clock&client=the-key-of-the-friend")
        .unwrap();
    friend
        .send(json!({"action": "join", "name": "Blue", "code": code}))
        .unwrap();
    let held = json!({
        "event": "clock", "seconds_left": null,
        "may_claim": false, "awaits_opponent": true, "may_leave": true,
    });
    assert_eq!(friend.hear_until("clock").unwrap(), held);

    inviter.send(json!({"action": "here"})).unwrap();
    let running = json!({
        "event": "clock", "seconds_left": 120.0,
        "may_claim": false, "awaits_opponent": false, "may_leave": false,
    });
    assert_eq!(friend.hear().unwrap(), running);

    inviter
        .send(json!({"action": "move", "position": 5}))
        .unwrap();
    let heard = [(); 3].map(|()| inviter.hear().unwrap()["event"].clone());
    assert_eq!(heard, ["seated", "started", "moved"]);
}
