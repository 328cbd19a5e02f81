//! What every `RecordStore` must do.

use anyhow::{Context, Result, ensure};

use crate::boundaries::RecordStore;
use crate::entities::{
    Concession, Game, Level, Mark, Match, Name, PerMark, Player, Position, Record, Rules, Size,
};

/// Checks that a kind of store gives back, whole, each match that it was told to keep.
///
/// `new_store` makes an empty store that is ready to keep one match. [`RecordStore`] only writes, so
/// `load` says how that match is read back. The error names the first thing that was lost.
///
/// ```
/// # #[cfg(feature = "records")] {
/// use tictactoe::adapters::storage::{check_record_contract, sgf};
/// use tictactoe::anyhow::Result;
/// use tictactoe::boundaries::RecordStore;
/// use tictactoe::entities::Record;
///
/// #[derive(Default)]
/// struct Row {
///     text: String,
/// }
///
/// impl RecordStore for Row {
///     fn keep(&mut self, record: &Record) -> Result<()> {
///         self.text = sgf::write(record);
///         Ok(())
///     }
///
///     fn keep_as(&mut self, _: Option<String>, record: &Record) -> Result<Option<String>> {
///         self.keep(record)?;
///         Ok(Some("the row".to_owned()))
///     }
/// }
///
/// check_record_contract(Row::default, |row| sgf::read(row.text.as_bytes()))?;
/// # }
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
pub fn check_record_contract<S: RecordStore>(
    mut new_store: impl FnMut() -> S,
    mut load: impl FnMut(&mut S) -> Result<Record>,
) -> Result<()> {
    for (what, record) in examples()? {
        // Two moves are kept first, so the store must also replace what it has.
        let mut store = new_store();
        let players = record.games().next().context("no game")?.players();
        store.keep(&record_of(players, game(&[1, 20])?))?;
        store.keep(&record)?;

        let loaded = load(&mut store).with_context(|| format!("{what} could not be loaded"))?;
        ensure!(
            loaded == record,
            "{what} must come back as it was kept\nexpected: {record:?}\n  loaded: {loaded:?}"
        );
    }
    Ok(())
}

/// Each thing that a store must not lose, and a record that has it.
fn examples() -> Result<Vec<(&'static str, Record)>> {
    let people = PerMark {
        x: Player::Person(Name::new("Zoë")?),
        o: Player::Person(Name::new("Blue")?),
    };
    let programs = PerMark {
        x: Player::Bot(Name::new("Ada")?),
        o: Player::Computer(Level::Easy),
    };
    let won = game(&[1, 20, 2, 21, 3])?;
    let given_up = |by| -> Result<Record> {
        let mut game = game(&[1, 20])?;
        game.concede(Mark::X, by)?;
        Ok(record_of(&people, game))
    };
    let mut agreed = game(&[1, 20])?;
    agreed.agree_draw()?;
    let mut swapped = people.clone();
    swapped.swap();
    let mut two_games = record_of(&people, won.clone());
    two_games.add(swapped, game(&[5])?);

    Ok(vec![
        ("a game in play", record_of(&people, game(&[1, 20, 76])?)),
        ("an undone move", record_of(&people, game(&[1])?)),
        ("a restarted game", record_of(&people, game(&[])?)),
        ("a victory", record_of(&people, won)),
        ("a resignation", given_up(Concession::Resignation)?),
        ("a forfeit", given_up(Concession::Forfeit)?),
        ("a loss on time", given_up(Concession::Time)?),
        ("an agreed draw", record_of(&people, agreed)),
        ("a bot and a level", record_of(&programs, game(&[1])?)),
        ("an earlier game and its score", two_games),
    ])
}

fn record_of(players: &PerMark<Player>, game: Game) -> Record {
    let mut record = Record::new(Match::new(game.rules(), players.clone()));
    record.replace_game(game);
    record
}

/// A game in which no rule has its usual value, so that a store which drops one is caught.
pub(super) fn game(numbers: &[usize]) -> Result<Game> {
    let size = Size::new(19, 4).context("no such size")?;
    let rules = Rules::new(size)
        .with_line_length(3)
        .context("no such line")?;
    let mut moves = Vec::new();
    for &number in numbers {
        moves.push(Position::numbered(number, size).context("no such cell")?);
    }
    Ok(Game::replay(rules.with_first(Mark::O), &moves)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps the players and the moves of the current game, and nothing else.
    #[derive(Default)]
    struct MovesOnly(Option<Record>);

    impl RecordStore for MovesOnly {
        fn keep(&mut self, record: &Record) -> Result<()> {
            let contest = record.current();
            let game = Game::replay(contest.game().rules(), contest.game().moves())?;
            self.0 = Some(record_of(contest.players(), game));
            Ok(())
        }

        fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
            Ok(None)
        }
    }

    #[test]
    fn a_store_that_keeps_only_players_and_moves_is_caught_losing_a_resignation() {
        let load = |store: &mut MovesOnly| store.0.clone().context("nothing was kept");

        let error = check_record_contract(MovesOnly::default, load).unwrap_err();

        let message = error.to_string();
        assert!(message.starts_with("a resignation must"), "{message}");
    }
}
