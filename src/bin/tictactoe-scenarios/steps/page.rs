//! Steps that only the page has.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use tictactoe::entities::{Mark, PerMark};

use super::given::a_person;
use super::online::online;
use super::parameters::{Cell, Name, unquote};
use super::then::{expect_the_words, looking_for};
use crate::driver::{Action, Display, PageAction};
use crate::glossary::{Definition, given, then, when};
use crate::world::World;

pub fn steps() -> Vec<Definition> {
    vec![
        given("{name} has pressed Play now", play_now),
        given("they play on phones", phones),
        given(
            "they play on screens of {int} by {int}, with the text at {int}%",
            screens,
        )
        .for_example("they play on screens of 640 by 360, with the text at 150%"),
        given("their browsers block cookies", block_cookies),
        given("the page is served over plain http", plain_http),
        when("{name} presses the keys {}", presses_keys)
            .for_example("Red presses the keys Right, Down, Enter"),
        when("{name} presses the button {string}", presses_a_button)
            .for_example(r#"Red presses the button "Undo""#),
        when("{name} double-clicks the button {string}", double_clicks)
            .for_example(r#"Red double-clicks the button "Undo""#),
        when(
            "{name} presses Enter twice on the button {string}",
            presses_enter_twice,
        )
        .for_example(r#"Red presses Enter twice on the button "Undo""#),
        when("{name} fills in {string} with {string}", fills_in)
            .for_example(r#"Red fills in "Your name" with "Red""#),
        when("{name} goes back in the browser", goes_back),
        when("{name} reads for {int} second(s)", reads),
        when("{name} taps {cell}", taps),
        when("{name} opens the invitation link", opens_the_link),
        when(
            "{name} opens the invitation link followed by {string}",
            opens_a_longer_link,
        )
        .for_example(r#"Blue opens the invitation link followed by ").""#),
        when(
            "{name} opens the home screen in another tab",
            opens_the_menu,
        ),
        when("{name} goes offline", goes_offline),
        when("{name} duplicates the tab", duplicates),
        when("{name} closes the tab", closes),
        then("{name} sees the words {string}", sees_words),
        then("{name} does not see the words {string}", does_not_see),
        then("{name} sees {string} without scrolling", sees_at_once),
        then("{name} has heard {string} {int} time(s)", has_heard),
    ]
}

fn play_now(world: &mut World, player: Name) -> Result<()> {
    world.needs(&["page"])?;
    a_person(&player)?;
    let (table, x) = (world.set_table()?, "computer:easy".to_owned());
    table.rules = table.rules.with_first(Mark::O);
    (table.players, table.play_now) = (Some(PerMark { x, o: player.0 }), true);
    Ok(())
}

fn phones(world: &mut World) -> Result<()> {
    world.needs(&["page"])?;
    world.set_table()?.on_phones = true;
    Ok(())
}

fn screens(world: &mut World, width: u32, height: u32, text_percent: u32) -> Result<()> {
    world.needs(&["page"])?;
    ensure!(
        width > 0 && height > 0 && text_percent > 0,
        "A size must be more than 0."
    );
    world.set_table()?.browsers.display = Some(Display {
        width,
        height,
        text_percent,
    });
    Ok(())
}

fn block_cookies(world: &mut World) -> Result<()> {
    world.needs(&["page"])?;
    world.set_table()?.browsers.block_cookies = true;
    Ok(())
}

fn plain_http(world: &mut World) -> Result<()> {
    world.needs(&["page"])?;
    world.set_table()?.browsers.use_plain_http = true;
    Ok(())
}

fn presses_keys(world: &mut World, player: Name, keys: String) -> Result<()> {
    let mut keys = keys
        .split(',')
        .map(|key| PageAction::Key(key.trim().to_owned()));
    keys.try_for_each(|key| in_a_game(world, &player, key))
}

fn presses_a_button(world: &mut World, player: Name, words: String) -> Result<()> {
    anywhere(world, &player, PageAction::Button(unquote(&words)?))
}

fn double_clicks(world: &mut World, player: Name, words: String) -> Result<()> {
    anywhere(world, &player, PageAction::DoubleClick(unquote(&words)?))
}

fn presses_enter_twice(world: &mut World, player: Name, words: String) -> Result<()> {
    anywhere(world, &player, PageAction::EnterTwice(unquote(&words)?))
}

fn fills_in(world: &mut World, player: Name, label: String, text: String) -> Result<()> {
    let (label, text) = (unquote(&label)?, unquote(&text)?);
    anywhere(world, &player, PageAction::FillIn { label, text })
}

fn goes_back(world: &mut World, player: Name) -> Result<()> {
    in_a_game(world, &player, PageAction::GoBack)
}

/// The time is what the player does, and not a wait for something to happen.
fn reads(world: &mut World, player: Name, seconds: u64) -> Result<()> {
    world.needs(&["page"])?;
    online(world, &player)?;
    ensure!(seconds > 0, "Reading for 0 seconds does nothing.");
    thread::sleep(Duration::from_secs(seconds));
    Ok(())
}

fn taps(world: &mut World, player: Name, cell: Cell) -> Result<()> {
    let position = cell.on(world.table().rules.size())?;
    anywhere(world, &player, PageAction::Tap(position))
}

fn opens_the_link(world: &mut World, player: Name) -> Result<()> {
    opens_a_longer_link(world, player, String::new())
}

fn opens_a_longer_link(world: &mut World, player: Name, tail: String) -> Result<()> {
    anywhere(world, &player, PageAction::OpenTheInvitation(tail))
}

fn opens_the_menu(world: &mut World, player: Name) -> Result<()> {
    in_a_game(world, &player, PageAction::OpenTheMenuBehind)
}

fn goes_offline(world: &mut World, player: Name) -> Result<()> {
    in_a_game(world, &player, PageAction::GoOffline)
}

fn duplicates(world: &mut World, player: Name) -> Result<()> {
    in_a_game(world, &player, PageAction::DuplicateTab)
}

fn closes(world: &mut World, player: Name) -> Result<()> {
    in_a_game(world, &player, PageAction::CloseTab)
}

fn sees_words(world: &mut World, player: Name, words: String) -> Result<()> {
    world.needs(&["words", "page"])?;
    let player = world.person(&player.0)?;
    expect_the_words(world, &player, &words)
}

fn does_not_see(world: &mut World, player: Name, words: String) -> Result<()> {
    world.needs(&["page"])?;
    let player = world.person(&player.0)?;
    let (present, seen) = looking_for(&words)?;
    let absent = format!("a page without {present}");
    world.expect_of(&player, &absent, |view| match seen(view) == present {
        true => present.clone(),
        false => absent.clone(),
    })
}

fn sees_at_once(world: &mut World, player: Name, words: String) -> Result<()> {
    world.needs(&["page"])?;
    let (words, player) = (unquote(&words)?, world.person(&player.0)?);
    let expected = format!("the words {words:?} in sight");
    world.expect_of(&player, &expected, |view| {
        match view.in_sight.contains(&words) {
            true => expected.clone(),
            false => format!("only {:?}", view.in_sight),
        }
    })?;
    world.check_off_the_words(&player, &words)
}

fn has_heard(world: &mut World, player: Name, words: String, times: usize) -> Result<()> {
    world.needs(&["page"])?;
    let (words, player) = (unquote(&words)?, world.person(&player.0)?);
    let expected = format!("{words:?} read aloud {times} time(s)");
    world.expect_of(&player, &expected, |view| {
        let matching = view.spoken.iter().filter(|it| it.contains(&words));
        match matching.count() == times {
            true => expected.clone(),
            false => format!("{:?} read aloud", view.spoken),
        }
    })
}

/// Waits until there is a game or a wait to act on.
fn in_a_game(world: &mut World, player: &Name, action: PageAction) -> Result<()> {
    world.needs(&["page"])?;
    online(world, player)?;
    anywhere(world, player, action)
}

fn anywhere(world: &mut World, player: &Name, action: PageAction) -> Result<()> {
    world.needs(&["page"])?;
    let player = world.person(&player.0)?;
    world.act(Action::OnThePage(player, action))
}
