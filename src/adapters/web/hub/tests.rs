//! The protocol, with no socket and on made-up time.

use std::time::Duration;

use anyhow::anyhow;
use rstest::rstest;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::*;
use crate::adapters::random::Dice;
use crate::adapters::storage::MemoryStore;
use crate::boundaries::GameStore;
use crate::boundaries::mocks::MockGameStore;
use crate::entities::examples::{cell, second};
use crate::entities::online::TableId;

const GRACE: Duration = Duration::from_secs(60);
const NOTHING: [&str; 0] = [];

struct Server {
    hub: Hub,
    turns: UnboundedReceiver<(ComputerTurn, Dice)>,
}

struct Client {
    visitor: Visitor,
    outbox: Outbox,
    token: Value,
}

impl Server {
    fn new() -> Self {
        Self::on(MemoryStore::default())
    }

    fn on(store: impl GameStore + Send + 'static) -> Self {
        let (computer, turns) = unbounded_channel();
        Self {
            hub: Hub::new(Tables::new(Box::new(store), Dice::seeded(1), computer)),
            turns,
        }
    }

    fn connect(&mut self, notices: Notices) -> Client {
        let (visitor, outbox) = self.hub.connect(notices);
        Client {
            visitor,
            outbox,
            token: Value::Null,
        }
    }

    /// A new client that has sent this message.
    fn client(&mut self, message: Value) -> Client {
        let client = self.connect(Notices::Unwanted);
        self.send(&client, message);
        client
    }

    fn send(&mut self, client: &Client, message: Value) {
        self.hub.receive(
            client.visitor,
            Message::read(message.to_string().as_bytes()),
            second(0),
        );
    }

    /// X and O in a new game, having heard all there is to hear.
    fn pair(&mut self) -> (Client, Client) {
        let (mut x, mut o) = (self.client(search()), self.client(search()));
        assert_eq!(x.hears(), ["waiting", "seated", "started"]);
        assert_eq!(o.hears(), ["seated", "started"]);
        (x, o)
    }

    fn finished_pair(&mut self) -> (Client, Client) {
        let (mut x, mut o) = self.pair();
        self.send(&x, action("resign"));
        assert_eq!([x.hears(), o.hears()], [["ended", "score"]; 2]);
        (x, o)
    }
}

impl Client {
    /// The kind of each new event, or for a refusal its reason.
    fn hears(&mut self) -> Vec<String> {
        let mut kinds = Vec::new();
        while let Ok(line) = self.outbox.try_recv() {
            let event: Value = serde_json::from_str(&line).unwrap();
            if let Some(token) = event.get("token") {
                self.token = token.clone();
            }
            kinds.push(
                event
                    .get("reason")
                    .unwrap_or(&event["event"])
                    .as_str()
                    .unwrap()
                    .to_owned(),
            );
        }
        kinds
    }

    fn resume(&self) -> Value {
        json!({"action": "resume", "token": self.token})
    }
}

fn action(name: &str) -> Value {
    json!({ "action": name })
}

fn search() -> Value {
    json!({"action": "search", "name": "Sam"})
}

fn computer_first() -> Value {
    json!({"action": "computer", "level": "easy", "mark": "O"})
}

fn move_to(position: usize) -> Value {
    json!({"action": "move", "position": position})
}

#[test]
fn a_move_goes_to_both_players_a_refusal_to_one_and_nothing_to_other_games() {
    let mut server = Server::new();
    let ((mut x, mut o), (mut other, _)) = (server.pair(), server.pair());
    for position in [10, 5, 5] {
        server.send(&x, move_to(position));
    }
    assert_eq!(x.hears(), ["off_board", "moved", "not_your_turn"]);
    assert_eq!(o.hears(), ["moved"]);
    assert_eq!(other.hears(), NOTHING);
}

#[rstest]
#[case(move_to(1), "no_game")]
#[case(action("resign"), "no_game")]
#[case(action("rematch"), "no_game")]
#[case(action("cancel"), "no_game")]
#[case(json!({"action": "resume", "token": "guess"}), "unknown_token")]
#[case(json!({"action": "resume", "token": format!("{:033}", 1)}), "unknown_token")]
#[case(json!({"action": "join", "name": "Sam", "code": "guess"}), "unknown_code")]
fn a_stranger_can_act_on_nothing(#[case] message: Value, #[case] reason: &str) {
    let mut server = Server::new();
    let _in_play = server.pair();
    assert_eq!(server.client(message).hears(), [reason]);
}

#[rstest]
fn nothing_can_be_started_while_waiting_or_playing(
    #[values(search(), computer_first(), action("rematch"))] message: Value,
) {
    let mut server = Server::new();
    let ((mut playing, _), mut waiting) = (server.pair(), server.client(search()));
    server.send(&playing, message.clone());
    server.send(&waiting, message);
    assert_eq!(playing.hears(), ["busy"]);
    assert_eq!(waiting.hears(), ["waiting", "busy"]);
}

#[test]
fn a_code_works_once() {
    let mut server = Server::new();
    let mut host = server.client(json!({"action": "invite", "name": "Sam"}));
    let waiting: Value = serde_json::from_str(&host.outbox.try_recv().unwrap()).unwrap();
    let join = json!({"action": "join", "name": "Sam", "code": waiting["code"]});
    assert_eq!(server.client(join.clone()).hears(), ["seated", "started"]);
    assert_eq!(server.client(join).hears(), ["unknown_code"]);
}

#[test]
fn a_search_ends_with_its_connection() {
    let mut server = Server::new();
    let gone = server.client(search());
    server.hub.disconnect(gone.visitor, second(0));
    assert_eq!(server.client(search()).hears(), ["waiting"]);
}

#[test]
fn the_player_who_stayed_hears_of_a_drop_and_a_return_but_not_the_game_again() {
    let mut server = Server::new();
    let (mut x, o) = server.pair();
    server.hub.disconnect(o.visitor, second(0));
    assert_eq!(server.client(o.resume()).hears(), ["seated", "started"]);
    server.hub.tables.forfeit_overdue(second(999), GRACE);
    assert_eq!(x.hears(), ["opponent_left", "opponent_back"]);
}

#[test]
fn the_player_who_stayed_wins_after_the_grace_time() {
    let mut server = Server::new();
    let (mut x, o) = server.pair();
    server.hub.disconnect(o.visitor, second(0));
    server.hub.tables.forfeit_overdue(second(60), GRACE);
    assert_eq!(x.hears(), ["opponent_left", "ended", "score"]);
}

#[test]
fn a_connection_that_lost_its_seat_cannot_move_and_is_not_missed() {
    let mut server = Server::new();
    let (mut old, mut o) = server.pair();
    let _new = server.client(old.resume());
    server.send(&old, move_to(5));
    server.hub.disconnect(old.visitor, second(0));
    server.hub.tables.forfeit_overdue(second(999), GRACE);
    assert_eq!(old.hears(), ["no_game"]);
    assert_eq!(o.hears(), NOTHING);
}

#[test]
fn a_table_that_everyone_has_left_is_out_of_memory_until_someone_returns() {
    let mut server = Server::new();
    let (x, o) = server.pair();
    server.hub.disconnect(x.visitor, second(0));
    server.hub.disconnect(o.visitor, second(0));
    assert_eq!(server.hub.tables.in_memory(), 0);
    assert_eq!(
        server.client(x.resume()).hears(),
        ["seated", "started", "opponent_left"]
    );
}

#[test]
fn starting_another_game_withdraws_an_offer_and_frees_the_old_table() {
    let mut server = Server::new();
    let (mut x, mut o) = server.finished_pair();
    server.send(&x, action("rematch"));
    server.send(&x, search());
    server.send(&o, action("rematch"));
    assert_eq!((x.hears(), o.hears()), (vec!["waiting".to_owned()], vec![]));
    server.send(&o, search());
    assert_eq!(server.hub.tables.in_memory(), 1);
}

#[test]
fn notices_go_only_to_clients_that_want_them() {
    let mut server = Server::new();
    let (x, o) = server.finished_pair();
    let mut page = server.connect(Notices::Wanted);
    server.send(&page, o.resume());
    page.hears();
    server.send(&x, action("rematch"));
    server.send(&x, search());
    server.client(o.resume());
    assert_eq!(
        page.hears(),
        ["rematch_offered", "opponent_left", "unseated"]
    );
}

#[test]
fn a_computer_move_from_an_earlier_game_is_dropped() {
    let mut server = Server::new();
    let mut player = server.client(computer_first());
    let (stale, _) = server.turns.try_recv().unwrap();
    for message in ["resign", "rematch", "resign", "rematch"] {
        server.send(&player, action(message));
    }
    let (fresh, _) = server.turns.try_recv().unwrap();
    player.hears();
    server.hub.tables.computer_moves(&stale, cell(1), second(1));
    assert_eq!(player.hears(), NOTHING);
    server.hub.tables.computer_moves(&fresh, cell(1), second(1));
    assert_eq!(player.hears(), ["moved"]);
}

#[test]
fn the_computer_takes_up_its_turn_when_its_opponent_returns() {
    let mut server = Server::new();
    let mut player = server.client(computer_first());
    player.hears();
    server.turns.try_recv().unwrap();
    server.hub.disconnect(player.visitor, second(0));
    assert_eq!(
        server.client(player.resume()).hears(),
        ["seated", "started"]
    );
    assert!(server.turns.try_recv().is_ok());
}

#[test]
fn whoever_waited_waits_on_if_the_game_cannot_be_saved() {
    let mut store = MockGameStore::new();
    store.expect_new_id().return_const(TableId(1));
    store
        .expect_save()
        .once()
        .returning(|_, _| Err(anyhow!("disk full")));
    store.expect_save().returning(|_, _| Ok(()));
    let mut server = Server::on(store);
    let mut first = server.client(search());
    assert_eq!(server.client(search()).hears(), ["not_saved"]);
    server.client(search());
    assert_eq!(first.hears(), ["waiting", "seated", "started"]);
}

#[test]
fn a_client_that_does_not_read_is_cut_off() {
    let mut server = Server::new();
    let deaf = server.client(search());
    (0..300).for_each(|_| server.send(&deaf, search()));
    assert!(deaf.outbox.is_closed());
}
