//! Steps for players who are apart.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tictactoe::adapters::harness::served::PATIENCE;

use super::given::two_people;
use super::parameters::{Cell, Name};
use super::then::expect_in_a_game;
use crate::driver::{Action, Ends, Reply};
use crate::glossary::{Definition, given, then, when};
use crate::view::View;
use crate::world::{World, wait::Wait};

/// More often than this would pass the server's limit on messages.
const BETWEEN_CLAIMS: Duration = Duration::from_millis(50);
/// Time for the server to act on a limit that has run out.
const MARGIN: Duration = Duration::from_secs(1);
const CONNECTED: &str = "an opponent who is connected";
const GONE: &str = "an opponent who has gone";

pub fn steps() -> Vec<Definition> {
    vec![
        given("{name} has invited {name}", invited),
        given("the grace time is {int} second(s)", grace),
        given("{name} has sent {name} an invitation", has_sent),
        given("{name} is searching, and {name} is not yet", is_searching),
        given("the time for a move is {int} second(s)", move_time),
        when("{name} joins", joins),
        when("{name} joins, and the reply is lost", joins_unheard),
        when("{name}'s line drops for a moment", line_drops),
        when(
            "{name}'s line drops, and the server does not notice",
            line_half_drops,
        ),
        when("{name} claims the win when the time is up", claims),
        when("{name} tries {cell} out of turn", out_of_turn),
        when("{name} loses the connection", leaves),
        when("{name} loses the signal", loses_the_signal),
        when("{name}'s tab freezes", freezes),
        when("the server notices the silence", silence_is_noticed),
        when("the time allowed goes by", time_goes_by),
        when("{name} comes back", comes_back),
        when("{name} reloads the page", reloads),
        when("the server is killed and started again", killed),
        then("{name} is waiting for an opponent", waits),
        then("{name} sees that the opponent has gone", gone),
        then("both players are connected", connected),
    ]
}

fn invited(world: &mut World, x: Name, o: Name) -> Result<()> {
    world.needs(&["online"])?;
    world.set_table()?.by_invitation = true;
    two_people(world, x, o)
}

fn grace(world: &mut World, seconds: u32) -> Result<()> {
    world.needs(&["online"])?;
    world.set_table()?.grace = Some(seconds);
    Ok(())
}

fn has_sent(world: &mut World, x: Name, o: Name) -> Result<()> {
    world.set_table()?.by_invitation = true;
    is_searching(world, x, o)
}

fn is_searching(world: &mut World, x: Name, o: Name) -> Result<()> {
    world.needs(&["online"])?;
    world.keep_away(&o.0)?;
    two_people(world, x, o)
}

fn move_time(world: &mut World, seconds: u32) -> Result<()> {
    world.needs(&["online"])?;
    world.set_table()?.move_time = Some(seconds);
    Ok(())
}

fn joins(world: &mut World, player: Name) -> Result<()> {
    join(world, &player, Reply::Arrives)
}

fn joins_unheard(world: &mut World, player: Name) -> Result<()> {
    join(world, &player, Reply::IsLost)
}

fn line_drops(world: &mut World, player: Name) -> Result<()> {
    let player = online(world, &player)?;
    world.act(Action::DropLine(player, Ends::Both))
}

fn line_half_drops(world: &mut World, player: Name) -> Result<()> {
    let player = online(world, &player)?;
    world.act(Action::DropLine(player, Ends::OnlyThePlayer))
}

/// It is claimed again and again, until the time has run out.
fn claims(world: &mut World, player: Name) -> Result<()> {
    let (player, wait) = (online(world, &player)?, Wait::up_to(PATIENCE));
    world.sees(&player, "the other player's turn", |view| {
        !view.is_turn_of(&player) || view.opponent_is_away
    })?;
    while world.sees(&player, "a game", |_| true)?.outcome.is_none() {
        ensure!(
            wait.goes_on(),
            "The time never ran out. Set it with `the time for a move is`."
        );
        world.act(Action::Claim(player.clone()))?;
        std::thread::sleep(BETWEEN_CLAIMS);
    }
    world.expect_of(&player, &format!("a win for {player}"), View::state)
}

fn out_of_turn(world: &mut World, player: Name, cell: Cell) -> Result<()> {
    let position = cell.on(world.table().rules.size())?;
    let player = online(world, &player)?;
    world.all_see("the other player's turn", |view| {
        view.turn.is_some() && !view.is_turn_of(&player)
    })?;
    world.act(Action::Play(player.clone(), position))?;
    world.comes_to_see(&player, "a refusal", |view| view.refusal.is_some())
}

fn leaves(world: &mut World, player: Name) -> Result<()> {
    let player = online(world, &player)?;
    world.act(Action::Leave(player))
}

fn loses_the_signal(world: &mut World, player: Name) -> Result<()> {
    world.needs(&["page"])?;
    let player = online(world, &player)?;
    world.act(Action::LoseTheSignal(player))
}

fn freezes(world: &mut World, player: Name) -> Result<()> {
    world.needs(&["page"])?;
    let player = online(world, &player)?;
    world.act(Action::Freeze(player))
}

fn silence_is_noticed(world: &mut World) -> Result<()> {
    world.needs(&["page"])?;
    world.all_come_to_see(GONE, |view| view.opponent_is_away)
}

/// This waits for a time, since no state marks the end of a limit that is not running.
fn time_goes_by(world: &mut World) -> Result<()> {
    await_a_game(world)?;
    let longest = world.table().grace.max(world.table().move_time);
    let seconds =
        longest.context("Set it with `the grace time is` or `the time for a move is`.")?;
    std::thread::sleep(Duration::from_secs(seconds.into()) + MARGIN);
    Ok(())
}

fn comes_back(world: &mut World, name: Name) -> Result<()> {
    let player = world.person(&name.0)?;
    ensure!(
        world.absent().contains(&player),
        "{player} is not away, so this step does nothing."
    );
    reloads(world, Name(player))
}

fn reloads(world: &mut World, player: Name) -> Result<()> {
    let player = world.person(&player.0)?;
    if !world.is_offline(&player) {
        await_a_game(world)?;
    }
    world.act(Action::ComeBack(player))
}

fn killed(world: &mut World) -> Result<()> {
    await_a_game(world)?;
    world.act(Action::KillServer)
}

fn waits(world: &mut World, player: Name) -> Result<()> {
    world.needs(&["online"])?;
    // The first to arrive always waits for a moment, and that must not pass for this.
    if !world.table().is_x_alone {
        await_a_game(world)?;
    }
    world.expect_of(&player.0, "a wait for an opponent", View::state)
}

fn gone(world: &mut World, player: Name) -> Result<()> {
    world.needs(&["online"])?;
    world.expect_of(&player.0, GONE, opponent)
}

fn connected(world: &mut World) -> Result<()> {
    world.needs(&["online"])?;
    ensure!(
        world.are_apart(),
        "This check needs two people who are apart, as in `Given Red is X and Blue is O`."
    );
    expect_in_a_game(world, CONNECTED, opponent)
}

fn opponent(view: &View) -> String {
    if view.opponent_is_away {
        GONE
    } else {
        CONNECTED
    }
    .to_owned()
}

fn join(world: &mut World, player: &Name, reply: Reply) -> Result<()> {
    let is_expected = world.table().is_x_alone && !world.present().contains(&player.0);
    ensure!(
        is_expected,
        "{} cannot join. Only the player who was invited, or is not searching yet, can.",
        player.0
    );
    let player = online(world, player)?;
    world.act(Action::Join(player, reply))?;
    world.table_has_filled();
    await_a_game(world)
}

/// The person of this name, once their game or their wait is under way.
pub fn online(world: &mut World, player: &Name) -> Result<String> {
    world.needs(&["online"])?;
    let player = world.person(&player.0)?;
    await_a_game(world).map(|()| player)
}

fn await_a_game(world: &mut World) -> Result<()> {
    world.needs(&["online"])?;
    let may_wait = world.table().is_x_alone;
    world.all_come_to_see("a game", |view| {
        !view.board.is_empty() || view.is_reviewing || (may_wait && view.is_waiting)
    })
}
