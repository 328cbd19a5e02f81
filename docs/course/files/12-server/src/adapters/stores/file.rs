use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::Load;
use crate::adapters::message::read_position;
use crate::boundaries::RecordStore;
use crate::entities::{
    Concession, Game, Mark, Match, Name, PerMark, Player, Record, Rules, Status,
};

/// Keeps a match between two people on the 3x3 board in a file, one game to a line.
///
/// A line has four fields, with tabs between them: X's name, O's name, the moves, and a note.
pub struct FileStore {
    pub path: PathBuf,
}

impl RecordStore for FileStore {
    fn keep(&mut self, record: &Record) -> Result<()> {
        let mut text = String::new();
        for contest in record.games() {
            text += &write_line(contest)?;
        }
        // A rename is all or nothing, so a failed write cannot spoil what was kept before.
        let draft = self.path.with_extension("draft");
        fs::write(&draft, text)?;
        Ok(fs::rename(draft, &self.path)?)
    }

    /// This server has no command to save under a name.
    fn keep_as(&mut self, _: Option<String>, _: &Record) -> Result<Option<String>> {
        Ok(None)
    }
}

impl Load for FileStore {
    fn load(&self) -> Result<Record> {
        let text = fs::read_to_string(&self.path)?;
        let mut lines = text.lines();
        let (players, game) = read_line(lines.next().context("the file is empty")?)?;
        let mut record = Record::new(Match::new(Rules::default(), players));
        record.replace_game(game);
        for line in lines {
            let (players, game) = read_line(line)?;
            record.add(players, game);
        }
        Ok(record)
    }
}

/// What the moves alone do not say about a game.
fn write_note(game: &Game) -> String {
    let Status::Conceded { winner, .. } = game.status() else {
        return String::new();
    };
    match winner {
        Mark::X => "O resigned".to_owned(),
        Mark::O => "X resigned".to_owned(),
    }
}

/// Does to the game what the note says. Its moves have been played already.
fn read_note(note: &str, game: &mut Game) -> Result<()> {
    match note {
        "" => {}
        "X resigned" => game.concede(Mark::X, Concession::Resignation)?,
        "O resigned" => game.concede(Mark::O, Concession::Resignation)?,
        _ => bail!("{note:?} is not a note"),
    }
    Ok(())
}

fn write_line(contest: &Match) -> Result<String> {
    let (Player::Person(x), Player::Person(o)) = (&contest.players().x, &contest.players().o)
    else {
        bail!("this store keeps only matches between people");
    };
    let game = contest.game();
    let numbers = game.moves().iter().map(|cell| cell.number().to_string());
    let moves = Vec::from_iter(numbers).join(" ");
    let fields = [x.as_str(), o.as_str(), &moves, &write_note(game)];
    Ok(fields.join("\t") + "\n")
}

fn read_line(line: &str) -> Result<(PerMark<Player>, Game)> {
    let [x, o, moves, note] = Vec::from_iter(line.split('\t'))[..] else {
        bail!("{line:?} does not have four fields");
    };
    let players = PerMark {
        x: Player::Person(Name::new(x)?),
        o: Player::Person(Name::new(o)?),
    };
    let mut game = Game::new(Rules::default());
    for number in moves.split_whitespace() {
        let mark = game.to_move().context("there is a move after the end")?;
        let position = read_position(number).context("a move is not a cell")?;
        game.play(mark, position)?;
    }
    read_note(note, &mut game)?;
    Ok((players, game))
}
