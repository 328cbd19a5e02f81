//! Splits a list into its moves, or says why it could be split in two ways.

use anyhow::{Result, bail, ensure};

use crate::adapters::notation::{read_position, tidy};
use crate::adapters::wording::printable;
use crate::entities::Size;

const COMMAS: [char; 3] = [',', ';', '、'];
/// What can follow the number of a move.
const STOPS: [char; 3] = ['.', ')', ':'];

/// What is taken for one move.
struct Item {
    text: String,
    has_comma_after: bool,
}

/// The text of each move.
pub fn moves_in(list: &str, size: Size) -> Result<Vec<String>> {
    let list = plain(list);
    let words = without_move_numbers(&Vec::from_iter(list.split_whitespace()))?;
    let mut items: Vec<Item> = Vec::new();
    for word in &words {
        if let Some(previous) = items.last_mut() {
            previous.has_comma_after |= word.starts_with(COMMAS);
        }
        let parts = parts(word.trim_matches(COMMAS), words.len() == 1);
        for (number, part) in (1..).zip(&parts) {
            let has_comma_after = number < parts.len() || word.ends_with(COMMAS);
            let text = part.to_string();
            items.push(Item {
                text,
                has_comma_after,
            });
        }
    }
    if !is_numbered(&list) {
        refuse_bare_numbering(&items)?;
    }
    refuse_split_moves(&items, size)?;
    Ok(items.into_iter().map(|it| it.text).collect())
}

/// The list tidied, and without a full stop at its end unless that could belong to a move's number.
fn plain(list: &str) -> String {
    // The first and last brackets of `(2,2) (1,1)` are not a pair.
    let whole = tidy(list);
    let list = if whole.contains(['(', '[', '"', '\'']) {
        Vec::from_iter(list.split_whitespace().map(tidy)).join(" ")
    } else {
        whole
    };
    if is_numbered(&list) {
        list
    } else {
        list.trim_end_matches('.').to_owned()
    }
}

fn is_numbered(list: &str) -> bool {
    list.split_once(char::is_whitespace)
        .is_some_and(|(first, _)| move_number(first).is_some())
}

/// The number of `2.`, `2...` or `2.h8`, and what follows it.
fn move_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(STOPS)?;
    let rest = rest.trim_start_matches('.');
    if rest.starts_with(char::is_numeric) {
        return None;
    }
    Some((number.parse().ok()?, rest))
}

/// Numbers are skipped only if the list starts with 1, they count on, and each has a move after it.
fn without_move_numbers<'a>(words: &[&'a str]) -> Result<Vec<&'a str>> {
    let mut moves = Vec::new();
    let mut count = 0;
    let mut awaits_a_move = false;
    for (index, &word) in words.iter().enumerate() {
        let is_last = index + 1 == words.len();
        let Some((number, rest)) = move_number(word) else {
            // The 2 of `1. h8 2 h7` may only have lost its dot.
            let is_the_next_number = count > 0 && !awaits_a_move && word.parse() == Ok(count + 1);
            let next_word = words.get(index + 1);
            let is_before_a_letter =
                next_word.is_some_and(|it| it.starts_with(char::is_alphabetic));
            ensure!(
                !(is_the_next_number && is_before_a_letter),
                move_or_number(word)
            );
            moves.push(if is_last {
                word.trim_end_matches('.')
            } else {
                word
            });
            awaits_a_move = false;
            continue;
        };
        let ends_the_list = is_last && rest.is_empty();
        let counts_on = match count {
            0 => index == 0 && number == 1,
            _ => number == count + 1 || (number == count && word.contains("..")),
        };
        if ends_the_list && !counts_on {
            moves.push(word.trim_end_matches('.'));
        } else if counts_on && !awaits_a_move && !ends_the_list {
            count = number;
            awaits_a_move = rest.is_empty();
            moves.push(rest);
        } else {
            bail!(move_or_number(word));
        }
    }
    Ok(moves)
}

/// The moves in a word. One comma between two numbers joins a row to its column.
fn parts(word: &str, is_the_whole_list: bool) -> Vec<&str> {
    let parts = Vec::from_iter(word.split(COMMAS));
    let has_only_numbers = parts.iter().all(|it| is_number(it));
    let is_one_move = match parts[..] {
        [first, second] => has_only_numbers || (is_words(first) && is_words(second)),
        _ => has_only_numbers && !is_the_whole_list,
    };
    if is_one_move {
        vec![word]
    } else {
        parts.into_iter().flat_map(run_together).collect()
    }
}

/// In a word that starts with a letter, each letter after a number starts another move.
fn run_together(mut word: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    while word.starts_with(char::is_alphabetic)
        && let Some(row) = word.find(char::is_numeric)
    {
        let end = word[row..]
            .find(char::is_alphabetic)
            .map_or(word.len(), |next| row + next);
        moves.push(&word[..end]);
        word = &word[end..];
    }
    moves.extend((!word.is_empty()).then_some(word));
    moves
}

/// In `1 h8` and in `h8 2 h7 3 h6`, the numbers could be cells, or could count the moves.
fn refuse_bare_numbering(items: &[Item]) -> Result<()> {
    if let [first, second, rest @ ..] = items
        && first.text == "1"
        && !is_number(&second.text)
    {
        let next_number = rest.iter().find(|it| is_number(&it.text));
        ensure!(
            next_number.is_some_and(|it| it.text != "2"),
            move_or_number("1")
        );
    }
    let labels = items.windows(2).filter(|pair| !is_number(&pair[1].text));
    let numbers = Vec::from_iter(labels.filter_map(|pair| pair[0].text.parse::<u16>().ok()));
    for pair in numbers.windows(2) {
        let counts_on = pair[0].checked_add(1) == Some(pair[1]);
        ensure!(!counts_on, move_or_number(&pair[0].to_string()));
    }
    Ok(())
}

/// `2, 3` and `top left` could each be one cell or two.
fn refuse_split_moves(items: &[Item], size: Size) -> Result<()> {
    let could_be_one = |pair: &[Item]| {
        let [first, second] = pair else {
            return None;
        };
        let (a, b) = (&first.text, &second.text);
        let joined = if first.has_comma_after && is_number(a) && is_number(b) {
            format!("{a}, {b}")
        } else if !first.has_comma_after && is_words(a) && is_words(b) {
            format!("{a} {b}")
        } else {
            return None;
        };
        read_position(&joined, size).is_ok().then_some(joined)
    };
    // Numbers with commas all through are single moves, unless they all make pairs too.
    let has_commas_throughout = items.iter().rev().skip(1).all(|it| it.has_comma_after);
    if has_commas_throughout
        && items.iter().all(|it| is_number(&it.text))
        && !items.chunks(2).all(|pair| could_be_one(pair).is_some())
    {
        return Ok(());
    }
    // In `1,2, 3`, the first comma may separate two moves, as the second does.
    let mut doubtful_pair = None;
    if has_commas_throughout && items.iter().any(|it| is_number(&it.text)) {
        let mut texts = items.iter().map(|it| it.text.clone());
        doubtful_pair = texts.find(|text| text.contains(COMMAS));
    }
    if let Some(joined) = items.windows(2).find_map(could_be_one).or(doubtful_pair) {
        bail!(
            "\"{joined}\" could be one move or two; put no space inside a move, as in 2,3 or \
             top-left, and only spaces between numbers that are moves"
        );
    }
    Ok(())
}

fn move_or_number(word: &str) -> String {
    format!(
        "{} could be a move or a move's number; count the moves from 1 with dots, as in \
         \"1. b2 2. c2\", or give every move as a letter and a row, as in \"b2 c2\"",
        printable(word)
    )
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_words(text: &str) -> bool {
    !text.contains(char::is_numeric)
}
