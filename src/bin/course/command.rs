//! The command line. It is read without `clap`, whose build a learner would have to wait for.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::copy::Place;
use crate::language::Language;
use crate::start::Basis;

pub const USAGE: &str = "\
Usage: cargo course COMMAND

  list                  the lessons, and how far you are
  start N               make a working copy of lesson N; with --from-solution, 16 skips 15
  start N --language L  the same in python or typescript, from lesson 14 on
  check [N]             name the next failing test; exit with 0 once there is none
  check [N] --path DIR  the same for a working copy anywhere
  hint [N]              help with the step that you are on
  watch [N]             check again whenever a file is saved
  history [N]           your checks in order, as red and green lights; takes --path DIR too
  solution N            put the solution in a folder beside your working copy; takes --language too
  replay DIR            write the small game to a new folder, with a Git commit for each step
  grade DIR...          mark each student's folder of working copies; --csv FILE saves the marks
  verify [N] [--bless]  prove the lessons against the source; --bless rewrites their listings
  verify replay         prove the replay alone; takes --bless too

Where N is left out, it is the lesson whose folder you are in, or else the last one started.
check --path and grade give each copy 600 seconds, or as many as --limit SECONDS says.";

/// The word for [`Command::Judge`].
pub const JUDGE: &str = "judge";

const USUAL_LIMIT: u32 = 600;

#[derive(Debug, PartialEq)]
pub enum Command {
    Help,
    List,
    Start(usize, Basis, Option<Language>),
    Check(Option<usize>),
    CheckPath {
        place: Place,
        limit: Duration,
    },
    Grade {
        students: Vec<PathBuf>,
        csv: Option<PathBuf>,
        limit: Duration,
    },
    /// How the two above check one copy in a process of its own. It is not for people.
    Judge(Place),
    Hint(Option<usize>),
    Watch(Option<usize>),
    History(Option<usize>),
    HistoryPath(Place),
    Solution(usize, Option<Language>),
    Replay(PathBuf),
    VerifyReplay {
        bless: bool,
    },
    Verify {
        only: Option<usize>,
        bless: bool,
    },
}

impl Command {
    pub fn read(arguments: &[String]) -> Result<Self> {
        let words = Vec::from_iter(arguments.iter().map(String::as_str));
        Ok(match words[..] {
            [] | ["help"] | [.., "--help" | "-h"] => Self::Help,
            ["list"] => Self::List,
            ["start", ref rest @ ..] => Self::start(rest.to_vec())?,
            ["solution", ref rest @ ..] => Self::solution(rest.to_vec())?,
            ["check", ref rest @ ..] => Self::check(rest.to_vec())?,
            ["grade", ref rest @ ..] => Self::grade(rest.to_vec())?,
            [JUDGE, folder, ref rest @ ..] => Self::Judge(Place {
                folder: folder.into(),
                number: optional(rest)?,
            }),
            ["hint", ref rest @ ..] => Self::Hint(optional(rest)?),
            ["watch", ref rest @ ..] => Self::Watch(optional(rest)?),
            ["history", ref rest @ ..] => Self::history(rest.to_vec())?,
            ["replay", folder] if !folder.starts_with('-') => Self::Replay(folder.into()),
            ["replay", ..] => {
                bail!("give one new folder, as in `cargo course replay ../small-game`")
            }
            ["verify", "replay"] => Self::VerifyReplay { bless: false },
            ["verify", "replay", "--bless"] | ["verify", "--bless", "replay"] => {
                Self::VerifyReplay { bless: true }
            }
            ["verify", "--bless", ref rest @ ..] | ["verify", ref rest @ .., "--bless"] => {
                let only = optional(rest)?;
                Self::Verify { only, bless: true }
            }
            ["verify", ref rest @ ..] => {
                let only = optional(rest)?;
                Self::Verify { only, bless: false }
            }
            _ => bail!("{:?} is not a command\n\n{USAGE}", words.join(" ")),
        })
    }

    fn start(mut words: Vec<&str>) -> Result<Self> {
        let language = language(&mut words)?;
        let mut basis = Basis::OwnWork;
        if let Some(at) = words.iter().position(|word| *word == "--from-solution") {
            words.remove(at);
            basis = Basis::Solution;
        }
        Ok(Self::Start(required("start", &words)?, basis, language))
    }

    fn solution(mut words: Vec<&str>) -> Result<Self> {
        let language = language(&mut words)?;
        Ok(Self::Solution(required("solution", &words)?, language))
    }

    fn check(mut words: Vec<&str>) -> Result<Self> {
        let Some(folder) = take("--path", &mut words)?.map(PathBuf::from) else {
            return Ok(Self::Check(optional(&words)?));
        };
        let (limit, number) = (limit(&mut words)?, optional(&words)?);
        let place = Place { folder, number };
        Ok(Self::CheckPath { place, limit })
    }

    fn history(mut words: Vec<&str>) -> Result<Self> {
        let folder = take("--path", &mut words)?.map(PathBuf::from);
        let number = optional(&words)?;
        Ok(match folder {
            Some(folder) => Self::HistoryPath(Place { folder, number }),
            None => Self::History(number),
        })
    }

    fn grade(mut words: Vec<&str>) -> Result<Self> {
        let csv = take("--csv", &mut words)?.map(PathBuf::from);
        let limit = limit(&mut words)?;
        if let Some(flag) = words.iter().find(|word| word.starts_with("--")) {
            bail!("grade takes --csv and --limit once each, and not {flag:?}");
        }
        ensure!(
            !words.is_empty(),
            "whose work? Give a folder for each student"
        );
        let students = words.into_iter().map(PathBuf::from).collect();
        Ok(Self::Grade {
            students,
            csv,
            limit,
        })
    }
}

/// Takes `--flag VALUE` or `--flag=VALUE` out of the words.
fn take<'a>(flag: &str, words: &mut Vec<&'a str>) -> Result<Option<&'a str>> {
    let Some(at) = words
        .iter()
        .position(|it| it.split('=').next() == Some(flag))
    else {
        return Ok(None);
    };
    if let Some((_, value)) = words.remove(at).split_once('=') {
        return Ok(Some(value));
    }
    ensure!(at < words.len(), "{flag} needs a value after it");
    Ok(Some(words.remove(at)))
}

fn limit(words: &mut Vec<&str>) -> Result<Duration> {
    let seconds = take("--limit", words)?.map_or(Ok(USUAL_LIMIT), str::parse);
    let seconds = seconds.ok().filter(|&seconds| seconds > 0);
    let seconds = seconds.context("--limit needs a whole number of seconds, such as 60")?;
    Ok(Duration::from_secs(seconds.into()))
}

fn language(words: &mut Vec<&str>) -> Result<Option<Language>> {
    take("--language", words)?.map(Language::named).transpose()
}

fn required(command: &str, words: &[&str]) -> Result<usize> {
    if let Some(flag) = words.iter().find(|word| word.starts_with("--")) {
        bail!("{command} does not take {flag:?}; see `cargo course help`");
    }
    let number = optional(words)?;
    number.with_context(|| format!("which lesson? For the first, run `cargo course {command} 1`"))
}

fn optional(words: &[&str]) -> Result<Option<usize>> {
    match words {
        [] => Ok(None),
        [word] => number(word).map(Some),
        _ => bail!("give one lesson at a time, not {:?}", words.join(" ")),
    }
}

fn number(word: &str) -> Result<usize> {
    let number = word.parse().ok();
    number.with_context(|| format!("{word:?} is not a lesson's number; see `cargo course list`"))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn read(line: &str) -> Result<Command> {
        Command::read(&Vec::from_iter(line.split_whitespace().map(String::from)))
    }

    #[rstest]
    #[case("", Command::Help)]
    #[case("start --help", Command::Help)]
    #[case("start 02", Command::Start(2, Basis::OwnWork, None))]
    #[case("start 16 --from-solution", Command::Start(16, Basis::Solution, None))]
    #[case(
        "start --language=Python 15",
        Command::Start(15, Basis::OwnWork, Some(Language::Python))
    )]
    #[case("check", Command::Check(None))]
    #[case("hint 13", Command::Hint(Some(13)))]
    #[case("verify", Command::Verify { only: None, bless: false })]
    #[case("verify 3 --bless", Command::Verify { only: Some(3), bless: true })]
    #[case("verify --bless 3", Command::Verify { only: Some(3), bless: true })]
    #[case("verify replay --bless", Command::VerifyReplay { bless: true })]
    #[case("replay game", Command::Replay("game".into()))]
    fn a_command_is_read(#[case] line: &str, #[case] command: Command) {
        assert_eq!(read(line).unwrap(), command);
    }

    #[rstest]
    #[case("start", "which lesson?")]
    #[case("start two", "\"two\" is not a lesson's number")]
    #[case("start 15 --language go", "rust, python or typescript")]
    #[case("check 1 2", "one lesson at a time")]
    #[case("check --path", "--path needs a value")]
    #[case("check --path=a --limit 0", "whole number of seconds")]
    #[case("grade --csv marks.csv", "whose work?")]
    #[case("grade ann --cvs marks.csv", "not \"--cvs\"")]
    #[case("begin 1", "\"begin 1\" is not a command")]
    #[case("replay", "give one new folder")]
    fn a_mistake_is_explained(#[case] line: &str, #[case] explanation: &str) {
        assert!(read(line).unwrap_err().to_string().contains(explanation));
    }
}
