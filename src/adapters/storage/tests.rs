//! Both stores keep the published contract, and what the host asks beyond it.

use rstest::rstest;

use super::*;
use crate::entities::examples::*;
use crate::entities::{Mark, Match, Rotation, Rules, Size};
use crate::online::examples::*;
use crate::online::{
    Code, HostStore, Invitation, MockGameStore, Reservation, ReservedSeat, Table, TableId, Token,
    Visitor,
};

type Store = Box<dyn HostStore>;

const ANN: Visitor = Visitor(u64::MAX);
const BOB: Visitor = Visitor(u64::MAX - 1);

fn memory() -> Store {
    Box::new(MemoryStore::default())
}

fn sqlite() -> Store {
    Box::new(SqliteStore::in_memory().unwrap())
}

fn keep(store: &mut Store, contest: Match, at: u64) -> Table {
    let table = Table::new(store.new_id(), contest, SECRETS);
    store.save(&table, second(at)).unwrap();
    table
}

fn invitation() -> Invitation {
    let rules = Rules::new(Size::new(7, 6).unwrap()).with_line_length(4);
    Invitation {
        player: person("(computer:hard)"),
        rules: rules.unwrap(),
        code: Code(u64::MAX),
    }
}

fn seat(token: Token, is_awaited: bool) -> ReservedSeat {
    ReservedSeat { token, is_awaited }
}

fn reserve(store: &mut Store, visitor: Visitor, reservation: Reservation, at: u64) {
    store
        .reserve(&[(visitor, Some(reservation))], second(at))
        .unwrap();
}

#[test]
fn both_stores_keep_the_contract() {
    check_contract(MemoryStore::default).unwrap();
    check_contract(|| SqliteStore::in_memory().unwrap()).unwrap();
}

#[test]
fn a_store_that_forgets_breaks_the_contract() {
    let forgetful = || {
        let mut store = MockGameStore::new();
        store.expect_new_id().return_const(TableId(1));
        store.expect_save().returning(|_, _| Ok(()));
        store.expect_load().returning(|_| Ok(None));
        store
    };
    let complaint = check_contract(forgetful).unwrap_err().to_string();
    assert!(complaint.contains("must come back"), "{complaint}");
}

#[rstest]
fn a_match_still_keeps_its_marks(#[values(memory(), sqlite())] mut store: Store) {
    let table = keep(
        &mut store,
        match_after(&[5]).with_rotation(Rotation::KeepMarks),
        1,
    );
    assert_eq!(store.load(table.id()).unwrap(), Some(table));
}

#[rstest]
fn a_reservation_is_found_until_it_is_replaced(#[values(memory(), sqlite())] mut store: Store) {
    let token = keep(&mut store, match_after(&[]), 1).token(Mark::O);
    let code = invitation().code;

    let inviting = Reservation::Invitation(invitation());
    reserve(&mut store, ANN, inviting.clone(), 1);
    assert_eq!(store.reservation_of(ANN).unwrap(), Some(inviting));
    assert_eq!(
        store.find_invitation(code).unwrap(),
        Some((ANN, invitation()))
    );
    assert_eq!(store.find_seat(token).unwrap(), None);

    for seat in [seat(token, true), seat(token, false)] {
        reserve(&mut store, ANN, Reservation::Seat(seat), 1);
        assert_eq!(
            store.reservation_of(ANN).unwrap(),
            Some(Reservation::Seat(seat))
        );
        assert_eq!(store.find_invitation(code).unwrap(), None);
        assert_eq!(store.find_seat(token).unwrap(), Some((ANN, seat)));
    }

    store.reserve(&[(ANN, None)], second(1)).unwrap();
    assert_eq!(store.reservation_of(ANN).unwrap(), None);
    assert_eq!(store.find_invitation(code).unwrap(), None);
    assert_eq!(store.find_seat(token).unwrap(), None);
}

#[rstest]
fn an_invitation_is_cleared_by_its_age_and_a_seat_with_its_table(
    #[values(memory(), sqlite())] mut store: Store,
) {
    let token = keep(&mut store, match_after(&[]), 20).token(Mark::X);
    reserve(&mut store, ANN, Reservation::Invitation(invitation()), 10);
    reserve(&mut store, BOB, Reservation::Seat(seat(token, false)), 1);
    for (moment, known) in [
        (10, [true, true]),
        (11, [false, true]),
        (21, [false, false]),
    ] {
        store.clear_before(second(moment)).unwrap();
        let is_known = |visitor| store.reservation_of(visitor).unwrap().is_some();
        assert_eq!([ANN, BOB].map(is_known), known);
    }
}

#[rstest]
#[case::nothing_if_there_is_room(5, true, [true, true, true, true])]
#[case::a_finished_game_first(4, true, [true, true, true, false])]
#[case::then_the_longest_abandoned(3, true, [true, true, false, false])]
#[case::never_one_in_use(1, false, [true, false, false, false])]
fn making_room_forgets(
    #[values(memory(), sqlite())] mut store: Store,
    #[case] most: usize,
    #[case] has_room: bool,
    #[case] kept: [bool; 4],
) {
    let games = [(DRAWN, 1), (&[5], 3), (&[5], 2), (FIRST_WINS, 4)];
    let ids = games.map(|(moves, at)| keep(&mut store, match_after(moves), at).id());
    assert_eq!(store.make_room(most, &|id| id == ids[0]).unwrap(), has_room);
    assert_eq!(ids.map(|id| store.load(id).unwrap().is_some()), kept);
}
