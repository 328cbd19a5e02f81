//! Plays the sessions of an examples file through a program.
//!
//! `## Title` starts one in an empty folder. `$ command` is followed by the lines that it prints,
//! and by `[exit N]` unless N is 0.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};
use wait_timeout::ChildExt;
use walkdir::WalkDir;

use crate::check::Program;
use crate::cut::text::indent;
use crate::files;

const MOST_LINES: usize = 40;
const SPOIL: &str = "spoil";

pub fn first_mismatch(
    text: &str,
    program: &Program,
    room: &Path,
    patience: Duration,
) -> Result<Option<String>> {
    for session in text.split("\n## ").skip(1) {
        clear(room)?;
        let mut turns = session.trim_end().split("\n$ ");
        let mut so_far = format!("{}\n", turns.next().unwrap_or_default());
        for turn in turns {
            let (command, expected) = turn.split_once('\n').unwrap_or((turn, ""));
            so_far += &shown(command);
            let (printed, complaints) = obey(command, program, room, patience)?;
            if !is_match(expected, &printed) {
                return Ok(Some(so_far + &difference(expected, &printed, &complaints)));
            }
        }
    }
    Ok(None)
}

pub fn clear(room: &Path) -> io::Result<()> {
    fs::remove_dir_all(room).ok();
    fs::create_dir_all(room)
}

/// Makes the room hold just what the scene does.
pub fn restore(scene: &Path, room: &Path) -> Result<()> {
    clear(room)?;
    for entry in WalkDir::new(scene).min_depth(1) {
        let entry = entry?;
        let copy = room.join(entry.path().strip_prefix(scene)?);
        if entry.file_type().is_dir() {
            fs::create_dir(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// A command as a line of a report.
pub fn shown(command: &str) -> String {
    match command {
        SPOIL => "    (each file that it wrote is now replaced by a folder of that name)\n".into(),
        _ => format!("    $ {command}\n"),
    }
}

pub fn difference(expected: &str, printed: &str, complaints: &str) -> String {
    let [expected, printed, complaints] = [expected, printed, complaints].map(quote);
    format!("That should print:\n{expected}It printed:\n{printed}On stderr:\n{complaints}")
}

/// Whether `obey` does this itself, and does not run the program.
pub fn is_built_in(command: &str) -> bool {
    let verb = command.split(' ').next().unwrap_or_default();
    ["cat", "mkdir", "rmdir", SPOIL].contains(&verb)
}

/// Makes every file unreadable. Taking away permissions would not stop the superuser.
fn spoil(room: &Path) -> io::Result<()> {
    for entry in Vec::from_iter(WalkDir::new(room)) {
        let path = entry?.into_path();
        if path.is_file() {
            fs::remove_file(&path)?;
            fs::create_dir(&path)?;
        }
    }
    Ok(())
}

/// The last lines, which are those nearest to what went wrong.
pub fn quote(text: &str) -> String {
    let lines = Vec::from_iter(text.lines());
    let last = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
    indent(if last.is_empty() { "(nothing)" } else { &last }, "    ")
}

/// What a command prints, followed by how it ends; and what it writes to stderr.
pub fn obey(
    command: &str,
    program: &Program,
    room: &Path,
    patience: Duration,
) -> Result<(String, String)> {
    let (command, typed) = command.split_once(" < ").unwrap_or((command, ""));
    let words = Vec::from_iter(command.split(' '));
    let as_a_shell = |result: Result<String>| (result.unwrap_or("[exit 1]".into()), String::new());
    let silent =
        |result: io::Result<()>| as_a_shell(result.map(|()| String::new()).map_err(Into::into));
    match words[..] {
        ["cat", file] => return Ok(as_a_shell(files::read_start(&room.join(file)))),
        ["mkdir", folder] => return Ok(silent(fs::create_dir(room.join(folder)))),
        ["rmdir", folder] => return Ok(silent(fs::remove_dir(room.join(folder)))),
        [SPOIL] => return Ok(silent(spoil(room))),
        _ => {}
    }
    let [input, output, errors] = ["in", "out", "err"].map(|it| room.with_extension(it));
    let lines = typed
        .split_whitespace()
        .map(|word| word.replace('_', "") + "\n");
    fs::write(&input, String::from_iter(lines))?;
    let mut child = program
        .command(room)
        .args(&words[1..])
        .stdin(Stdio::from(File::open(input)?))
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?)
        .spawn()
        .with_context(|| program.why_it_may_not_start())?;
    let ending = match child.wait_timeout(patience)?.map(|status| status.code()) {
        Some(Some(0)) => String::new(),
        Some(Some(code)) => format!("[exit {code}]"),
        Some(None) => "[killed]".to_owned(),
        None => {
            child.kill()?;
            child.wait()?;
            format!("[stopped after {} seconds]", patience.as_secs())
        }
    };
    let printed = indent(&files::read_start(&output)?, "");
    Ok((printed + &ending, files::read_start(&errors)?))
}

/// A first line of `...` stands for any first lines, and a final `*` for the rest of its line.
pub fn is_match(expected: &str, printed: &str) -> bool {
    let (expected, printed) = (
        Vec::from_iter(expected.lines()),
        Vec::from_iter(printed.lines()),
    );
    let (expected, printed) = match &expected[..] {
        ["...", last @ ..] => (last, &printed[printed.len().saturating_sub(last.len())..]),
        all => (all, &printed[..]),
    };
    let is_alike = |(expected, printed): (&&str, &&str)| match expected.strip_suffix('*') {
        Some(start) => printed.starts_with(start),
        None => expected == printed,
    };
    expected.len() == printed.len() && expected.iter().zip(printed).all(is_alike)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("a\nb", "a\nb\n", true)]
    #[case("a", "a\n[exit 1]", false)]
    #[case("", "a\n", false)]
    #[case("...\nb", "a\nb\n", true)]
    #[case("...\nb", "b\na\n", false)]
    #[case("...\nb", "", false)]
    #[case("day *", "day 7\n", true)]
    #[case("day *", "night 7\n", false)]
    fn what_is_printed_must_match(
        #[case] expected: &str,
        #[case] printed: &str,
        #[case] is_match: bool,
    ) {
        assert_eq!(super::is_match(expected, printed), is_match);
    }
}
