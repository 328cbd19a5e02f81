//! From SGF to games. Every move is played, so the game's own rules are the judge of a record.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfProp};

use super::main_line::main_lines;
use super::write::colour;
use super::{GOMOKU, LARGEST, LINE_LENGTH, REPLACES};
use crate::adapters::notation::read_label;
use crate::adapters::wording;
use crate::entities::{
    Concession, Game, Mark, Match, Name, PerMark, Player, Position, Record, Refusal, Rules, Score,
    Size,
};

/// The side of the board in a record that gives none, as is usual for five in a row.
const USUAL_SIDE: u8 = 15;

/// Reads a record, whether [`write`](super::write()) or another program wrote it.
///
/// It fails if there is no game, or more than [`LARGEST`] bytes, or a game that cannot have been
/// played. The error then names the game and the move.
pub fn read(bytes: &[u8]) -> Result<Record> {
    ensure!(
        bytes.len() <= LARGEST,
        "it is larger than {} MiB, the most that a record may be; split it into several files",
        LARGEST >> 20
    );
    let mut record = None;
    for (number, line) in (1..).zip(main_lines(&decoded(&without_utf16(bytes)))) {
        line.and_then(|line| add(&mut record, &parsed(&line)?))
            .with_context(|| format!("game {number}"))?;
    }
    record.context("it holds no game; a record is SGF text, which starts like (;FF[4]GM[4]")
}

/// The same bytes, or as UTF-8 if they were UTF-16 with a byte-order mark, as Windows can save.
pub fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    let unit_of = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return bytes.into(),
    };
    let units = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit_of));
    String::from_utf16_lossy(&units).into_bytes().into()
}

/// What is not UTF-8 is taken as Latin-1, which is SGF's default.
fn decoded(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

fn parsed(main_line: &str) -> Result<Vec<Prop>> {
    // A root of our own keeps the parser from reading any game by the rules of Go.
    let trees = sgf_parse::parse(&format!("(;GM[{GOMOKU}];{main_line})"));
    let node = match trees.ok().and_then(|mut trees| trees.pop()) {
        Some(GameTree::Unknown(mut root)) => root.children.pop(),
        _ => None,
    };
    Ok(node.context("it has text that is not SGF")?.properties)
}

fn add(record: &mut Option<Record>, properties: &[Prop]) -> Result<()> {
    let get = |name: &str| properties.iter().find(|it| it.identifier() == name);
    match get("GM") {
        Some(Prop::GM(GOMOKU)) => {}
        Some(other) => bail!(
            "{} is another game; five in a row is GM[{GOMOKU}]",
            shown(other)
        ),
        None => bail!("with no GM it is a game of Go; five in a row is GM[{GOMOKU}]"),
    }
    let first = match (properties.iter().find_map(mover), get("PL")) {
        (Some(mark), _) => mark,
        (None, Some(Prop::PL(Color::White))) => Mark::O,
        (None, _) => Mark::X,
    };
    let mut game = Game::new(rules(get("SZ"), get(LINE_LENGTH))?.with_first(first));
    for property in properties {
        let number = game.moves().len() + 1;
        play(&mut game, property).with_context(|| format!("move {number}, {}", shown(property)))?;
    }
    if let Some(Prop::RE(result)) = get("RE") {
        // If the moves have ended the game, they decide, whatever the result says.
        end(&mut game, &result.text).ok();
    }
    let (x, o) = (player(get("PB"), "Black")?, player(get("PW"), "White")?);
    let players = PerMark { x, o };
    match record {
        Some(record) if get(REPLACES).is_some() => record.replace_game(game),
        Some(record) => record.add(players, game),
        None => *record = Some(Record::new(Match::resumed(players, game, Score::default()))),
    }
    Ok(())
}

fn rules(size: Option<&Prop>, line_length: Option<&Prop>) -> Result<Rules> {
    let size = size.unwrap_or(&Prop::SZ((USUAL_SIDE, USUAL_SIDE)));
    let fitting = match *size {
        Prop::SZ((width, height)) => Size::new(width.into(), height.into()),
        _ => None,
    };
    let (least, most) = Size::SIDES.into_inner();
    let usual = Rules::new(fitting.with_context(|| {
        format!(
            "{} is no board with sides from {least} to {most}",
            shown(size)
        )
    })?);
    let Some(given @ Prop::Unknown(_, values)) = line_length else {
        return Ok(usual);
    };
    let (least, most) = usual.line_lengths().into_inner();
    let length = values.first().and_then(|value| value.trim().parse().ok());
    length
        .and_then(|length| usual.with_line_length(length))
        .with_context(|| format!("{} is no length from {least} to {most}", shown(given)))
}

/// The mark that a property moves, if it is a move.
fn mover(property: &Prop) -> Option<Mark> {
    let name = property.identifier();
    Mark::BOTH
        .into_iter()
        .find(|&mark| name.chars().eq([colour(mark)]))
}

fn play(game: &mut Game, property: &Prop) -> Result<()> {
    ensure!(
        !matches!(property.identifier().as_str(), "AB" | "AW" | "AE"),
        "these are set-up stones, and a game here is made of moves alone"
    );
    let Some(mark) = mover(property) else {
        return Ok(());
    };
    let position = match property {
        Prop::B(point) | Prop::W(point) => position(point.trim(), game.board().size()),
        _ => None,
    };
    let position = position.context("it is no cell of the board, and there is no passing")?;
    game.play(mark, position)
        .map_err(|refusal| anyhow!(wording::illegal_move(refusal)))
}

/// A point is two letters: its column, and then its row from the top.
fn position(point: &str, size: Size) -> Option<Position> {
    let count = |letter: u8| Some(usize::from(letter.checked_sub(b'a')?) + 1);
    let &[column, row] = point.as_bytes() else {
        return None;
    };
    Position::at(count(row)?, count(column)?, size)
}

/// Ends a game as its result says. One such as `?` or `Void` leaves it unfinished.
fn end(game: &mut Game, result: &str) -> Result<(), Refusal> {
    let result = result.trim().to_ascii_uppercase();
    match concession(&result) {
        Some((loser, by)) => game.concede(loser, by),
        None if result == "0" || result == "DRAW" => game.agree_draw(),
        None => Ok(()),
    }
}

/// Who lost and how, if a result such as `B+R` names a winner.
fn concession(result: &str) -> Option<(Mark, Concession)> {
    let (winner, how) = result.split_once('+')?;
    let winner = Mark::BOTH
        .into_iter()
        .find(|&mark| winner.starts_with(colour(mark)))?;
    let by = match how.chars().next() {
        Some('F') => Concession::Absence,
        Some('T') => Concession::Time,
        _ => Concession::Resignation,
    };
    Some((winner.other(), by))
}

/// A legal name comes back as it is. Another program's is made legal, so that its game can be read.
fn player(property: Option<&Prop>, unnamed: &str) -> Result<Player> {
    let text = match property {
        Some(Prop::PB(name) | Prop::PW(name)) => name.text.as_str(),
        _ => unnamed,
    };
    if let Ok(player) = read_label(text) {
        return Ok(player);
    }
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let shortened = String::from_iter(words.chars().take(Name::LONGEST));
    let name = Name::new(text)
        .or(Name::new(&shortened))
        .or(Name::new(unnamed))?;
    Ok(Player::Person(name))
}

/// The start of a property, for a message.
fn shown(property: &Prop) -> String {
    const LONGEST: usize = 20;
    let start = String::from_iter(property.to_string().chars().take(LONGEST));
    wording::printable(&start.replace('\n', " "))
}
