//! Chooses the adapters for a match, and plays it.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use tictactoe::adapters::computer::{Coach, Computer, Seats};
use tictactoe::adapters::console::{ConsoleInput, ConsolePresenter, Editor, NearMiss};
use tictactoe::adapters::ending;
use tictactoe::adapters::json::JsonPresenter;
use tictactoe::adapters::notation::{player_label, read_level};
use tictactoe::adapters::wording;
use tictactoe::boundaries::{InputSource, Presenter};
use tictactoe::entities::{Level, Player};
use tictactoe::interactors::{PlayMatch, Stop};

use super::bot_seat;
use super::flags::{Format, PlayFlags};
use super::keeping;
use super::machine::{at_a_terminal, dice, screen};
use super::scenario::Scribe;

/// Asks at once whether a name such as `hard` meant the computer. A script is taken at its word.
pub fn clear_up_names(flags: &mut PlayFlags) -> Result<(), Stop> {
    let is_asked = at_a_terminal() && flags.output == Format::Text;
    for player in [&mut flags.x, &mut flags.o]
        .into_iter()
        .flatten()
        .filter(|_| is_asked)
    {
        let name = player_label(player);
        let usual = name.eq_ignore_ascii_case("computer").then(Level::default);
        if let Some(level) = read_level(&name).or(usual) {
            let question = format!("Is \"{name}\" the computer? (y/n, Enter for yes)");
            if Editor::new(Default::default(), NearMiss::default())?.agrees(&question)? {
                *player = Player::Computer(level);
            }
        }
    }
    Ok(())
}

pub fn in_the_console(flags: &PlayFlags) -> Result<()> {
    let (voice, near_miss) = (flags.voice(), NearMiss::default());
    let text = ConsolePresenter::speaking(screen(), voice, near_miss.clone());
    let lines = || ConsoleInput::new(io::stdin().lock()).noting(near_miss.clone());
    let scribe = Scribe::new(flags, near_miss.clone())?;
    match flags.output {
        Format::Json => play(flags, lines(), scribe.beside(JsonPresenter(io::stdout()))),
        Format::Text if at_a_terminal() => play(
            flags,
            Editor::new(voice, near_miss.clone())?,
            scribe.beside(text.without_prompts()),
        ),
        Format::Text => play(flags, lines(), scribe.beside(text)),
    }
}

fn play(flags: &PlayFlags, people: impl InputSource, mut presenter: impl Presenter) -> Result<()> {
    let (setup, mut dice) = (flags.setup()?, dice(flags.seed)?);
    let (mut files, resumed) = keeping::open(flags)?;
    let resumed = resumed.map(|it| bot_seat::fill(flags, it)).transpose()?;
    if flags.output == Format::Text
        && let Some(last) = keeping::last_match(flags, &files)?
    {
        let reminder =
            keeping::obstacle_to(&last).unwrap_or_else(|| wording::last_match(&last.contest));
        writeln!(io::stdout(), "{reminder}")?;
    }
    let trace = flags.trace();
    let mut computers_dice = dice.split();
    let computer = Computer::new(trace.around(&mut computers_dice), flags.thinking());
    let computer = computer.watched(at_a_terminal());
    let mut seats = Seats { people, computer };
    let mut coach = Coach::new(flags.thinking());
    let played = with_any_bot(flags, &mut seats, &mut presenter, |input, presenter| {
        let input = &mut trace.around(input);
        let presenter = &mut trace.around(presenter);
        let chance = &mut trace.around(&mut dice);
        let adviser = &mut trace.around(&mut coach);
        let store = &mut trace.around(&mut files);
        let mut sitting = PlayMatch::new(input, presenter, chance).advised_by(adviser);
        match resumed {
            Some(record) => sitting.resume(record, setup.games, store),
            None => sitting.run_and_save(setup, store),
        }
    });
    let played = match played {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
        Err(_) => Err(anyhow!(
            "the input ended before the game did; to leave in mid-game, use quit"
        )),
    };
    ending::both(played, files.finish())
}

/// Plays through these boundaries, with the bot of `--bot` added to both if there is one.
#[cfg_attr(not(feature = "bots"), expect(unused_variables))]
fn with_any_bot(
    flags: &PlayFlags,
    input: &mut dyn InputSource,
    presenter: &mut dyn Presenter,
    play: impl FnOnce(&mut dyn InputSource, &mut dyn Presenter) -> Result<(), Stop>,
) -> Result<(), Stop> {
    #[cfg(feature = "bots")]
    if let Some(bot) = flags.bot.clone() {
        let think = std::time::Duration::from_millis(flags.think);
        let report = |forfeit| drop(write!(io::stderr(), "{forfeit}"));
        let bots = tictactoe::adapters::bots::Bots::new(&[bot], think, report)?;
        return play(&mut bots.beside(input), &mut bots.beside(presenter));
    }
    play(input, presenter)
}
