//! A front end trusts `Situation` to say what it may offer. This holds it to that, in any match.
#![cfg(test)]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tictactoe::boundaries::{Chance, Event, Intent, NoStore};
use tictactoe::entities::{Level, Mark, Name, Player, Position, Refusal, Rules, Size};
use tictactoe::interactors::{Asker, Next, Session, StartGame};

const ASKERS: [Asker; 3] = [Asker::Screen, Asker::Seat(Mark::X), Asker::Seat(Mark::O)];

struct NoCoin;

impl Chance for NoCoin {
    fn pick(&mut self, _: usize) -> usize {
        panic!("the marks are chosen")
    }
}

fn moves() -> Vec<Intent> {
    Position::all(Size::default()).map(Intent::Move).collect()
}

fn commands() -> Vec<Intent> {
    vec![
        Intent::Hint,
        Intent::Undo,
        Intent::Retry,
        Intent::Restart,
        Intent::Resign,
        Intent::NextGame,
        Intent::Save(None),
        Intent::ShowBoard,
    ]
}

fn any_player() -> impl Strategy<Value = Player> {
    let name = Name::new("Ada").unwrap();
    select(vec![
        Player::Person(name.clone()),
        Player::Bot(name),
        Player::Computer(Level::Easy),
    ])
}

/// Mostly moves, so that games reach their end.
fn any_step() -> impl Strategy<Value = (Asker, Intent)> {
    let intent = prop_oneof![12 => select(moves()), 1 => select(commands())];
    (select(&ASKERS[..]), intent)
}

fn refusal_of(session: &mut Session, asker: Asker, intent: Intent) -> Option<Refusal> {
    let mut events = Vec::new();
    session
        .handle_intent(asker, intent, &mut NoStore, &mut events)
        .unwrap();
    events.into_iter().find_map(|event| match event {
        Event::Rejected(refusal) => Some(refusal),
        _ => None,
    })
}

fn check_everything_that_could_be_asked(session: &Session, asker: Asker) {
    let situation = session.situation(asker);
    let mut not_refused = Vec::new();
    for intent in [commands(), moves()].concat() {
        let refusal = refusal_of(&mut session.clone(), asker, intent.clone());
        assert_eq!(situation.check(&intent).err(), refusal, "{intent:?}");
        if refusal.is_none() {
            not_refused.push(intent);
        }
    }
    let (moves, commands): (Vec<_>, Vec<_>) = not_refused
        .into_iter()
        .partition(|intent| matches!(intent, Intent::Move(_)));
    assert_eq!(situation.allowed(), commands);
    assert_eq!(
        matches!(situation.next(), Next::YourMove(_)),
        !moves.is_empty()
    );
    assert_eq!(
        matches!(situation.next(), Next::GameOffered | Next::GameDue),
        commands.contains(&Intent::NextGame)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_listed_as_allowed_is_exactly_what_is_not_refused(
        player in any_player(),
        opponent in any_player(),
        games in 0..3_u32,
        steps in proptest::collection::vec(any_step(), 60),
    ) {
        let start = StartGame { rules: Rules::default(), player, opponent, mark: Some(Mark::X) };
        let mut session = Session::start(start, &mut NoCoin, &mut NoStore, &mut Vec::new())
            .unwrap()
            .lasting(games.try_into().ok());
        for (asker, intent) in steps {
            check_everything_that_could_be_asked(&session, asker);
            refusal_of(&mut session, asker, intent);
        }
    }
}
