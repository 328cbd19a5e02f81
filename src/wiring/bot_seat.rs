//! Gives a bot its seat back in a resumed match. A record has the bot's name, and never its command.

use anyhow::{Result, bail};
use tictactoe::adapters::notation::player_label;
use tictactoe::entities::{Mark, Match, Player, Record};

use super::flags::PlayFlags;

/// Seats the bot of `--bot`. It fails if a bot's seat stays empty.
pub fn fill(flags: &PlayFlags, mut record: Record) -> Result<Record> {
    let bot = flags.bot_player();
    if let Some(Player::Bot(name)) = &bot
        && !record.seat_bot(name)
    {
        let [x, o] = Mark::BOTH.map(|mark| player_label(&record.current().players()[mark]));
        bail!("this match is between {x} and {o}, so --bot needs one of those names");
    }
    if let Some(advice) = missing(record.current(), bot.as_ref()) {
        bail!(advice);
    }
    Ok(record)
}

/// What to say of a match that needs a bot other than this one.
pub fn missing(contest: &Match, given: Option<&Player>) -> Option<String> {
    match (&contest.players().x, &contest.players().o) {
        (Player::Bot(_), Player::Bot(_)) => {
            Some("A match between two bots cannot be resumed, but review shows its games.".into())
        }
        (bot @ Player::Bot(name), _) | (_, bot @ Player::Bot(name)) if given != Some(bot) => {
            let name = name.as_str();
            Some(format!(
                "{name} is a bot. To go on, use --resume in the console, with --bot \"{name}=COMMAND\"."
            ))
        }
        _ => None,
    }
}
