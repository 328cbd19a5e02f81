//! The board and the line that a game was played with.

use anyhow::{Context, Result};
use sgf_parse::unknown_game::Prop;

use super::properties::{Properties, shown};
use super::{GOMOKU, LINE_LENGTH};
use crate::entities::{Rules, Size};

/// SGF's number for Go, which many programs for five in a row write too.
const GO: i64 = 1;
/// The number that ZJRenju writes.
const ZJ_RENJU: i64 = 5;
/// The usual board for five in a row. Go does not use it.
const USUAL: Prop = Prop::SZ((15, 15));
const USUAL_FOR_GO: Prop = Prop::SZ((19, 19));

/// Why a game may not be five in a row, unless it surely is.
pub fn doubt(game: &Properties) -> Option<String> {
    let is_sure = match game.get("GM") {
        Some(Prop::GM(GOMOKU)) => true,
        Some(Prop::GM(GO | ZJ_RENJU)) | None => *size(game) == USUAL,
        Some(_) => false,
    };
    if is_sure {
        return None;
    }
    let label = game.get("GM").map_or("no GM".to_owned(), shown);
    let size = game.get("SZ").map_or("no SZ".to_owned(), shown);
    Some(format!(
        "it is ambiguous: with {label} and {size}, it could be Go or another game; \
         if it is K in a row, give --win K, as in --win 5"
    ))
}

/// `win` is the length of the line, where the game does not give its own.
pub fn rules(game: &Properties, win: Option<usize>) -> Result<Rules> {
    let size = size(game);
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
    let (length, source) = match (game.get(LINE_LENGTH), win) {
        (Some(own @ Prop::Unknown(_, values)), _) => {
            let length = values.first().and_then(|value| value.trim().parse().ok());
            (length, shown(own))
        }
        (_, Some(win)) => (Some(win), format!("--win {win}")),
        (_, None) => return Ok(usual),
    };
    let (least, most) = usual.line_lengths().into_inner();
    length
        .and_then(|length| usual.with_line_length(length))
        .with_context(|| format!("{source} is no length from {least} to {most}"))
}

fn size<'a>(game: &'a Properties) -> &'a Prop {
    match (game.get("SZ"), game.get("GM")) {
        (Some(given), _) => given,
        (None, Some(Prop::GM(GOMOKU | ZJ_RENJU))) => &USUAL,
        (None, _) => &USUAL_FOR_GO,
    }
}
