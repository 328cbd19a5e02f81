//! The command line. It is read without `clap`, whose build a learner would have to wait for.

use anyhow::{Context, Result, bail};

pub const USAGE: &str = "\
Usage: cargo course COMMAND

  list                  the lessons, and how far you are
  start N               make a working copy of lesson N
  check [N]             name the next failing test; exit with 0 once there is none
  hint [N]              help with the step that you are on
  watch [N]             check again whenever a file is saved
  solution N            put the solution in a folder beside your working copy
  verify [N] [--bless]  prove the lessons against the source; --bless rewrites their listings

Without N, check, hint and watch take the lesson whose folder you are in, or the last one started.";

#[derive(Debug, PartialEq)]
pub enum Command {
    Help,
    List,
    Start(usize),
    Check(Option<usize>),
    Hint(Option<usize>),
    Watch(Option<usize>),
    Solution(usize),
    Verify { only: Option<usize>, bless: bool },
}

impl Command {
    pub fn read(arguments: &[String]) -> Result<Self> {
        let words = Vec::from_iter(arguments.iter().map(String::as_str));
        Ok(match words[..] {
            [] | ["help"] | [.., "--help" | "-h"] => Self::Help,
            ["list"] => Self::List,
            ["start", word] => Self::Start(number(word)?),
            ["solution", word] => Self::Solution(number(word)?),
            [name @ ("start" | "solution")] => {
                bail!("which lesson? For the first, run `cargo course {name} 1`")
            }
            ["check", ref rest @ ..] => Self::Check(optional(rest)?),
            ["hint", ref rest @ ..] => Self::Hint(optional(rest)?),
            ["watch", ref rest @ ..] => Self::Watch(optional(rest)?),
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
    #[case("start 02", Command::Start(2))]
    #[case("check", Command::Check(None))]
    #[case("hint 13", Command::Hint(Some(13)))]
    #[case("verify", Command::Verify { only: None, bless: false })]
    #[case("verify 3 --bless", Command::Verify { only: Some(3), bless: true })]
    #[case("verify --bless 3", Command::Verify { only: Some(3), bless: true })]
    fn a_command_is_read(#[case] line: &str, #[case] command: Command) {
        assert_eq!(read(line).unwrap(), command);
    }

    #[rstest]
    #[case("start", "which lesson?")]
    #[case("start two", "\"two\" is not a lesson's number")]
    #[case("check 1 2", "one lesson at a time")]
    #[case("begin 1", "\"begin 1\" is not a command")]
    fn a_mistake_is_explained(#[case] line: &str, #[case] explanation: &str) {
        assert!(read(line).unwrap_err().to_string().contains(explanation));
    }
}
