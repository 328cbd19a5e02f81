//! A bot as it is entered: `NAME=COMMAND`.

use std::str::FromStr;

use crate::adapters::programs::split_command;
use crate::adapters::wording;
use crate::entities::{Name, Player};

/// A program, and the name that it plays under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    pub(super) name: Name,
    /// The program, and then its arguments.
    pub(super) words: Vec<String>,
}

impl Bot {
    /// The bot as the core knows it.
    pub fn player(&self) -> Player {
        Player::Bot(self.name.clone())
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = "give NAME=COMMAND, such as \"Ada=python3 bot.py\" with the quotes";
        let (name, command) = text.split_once('=').ok_or(form)?;
        let name = Name::new(name).map_err(|refusal| wording::refusal(refusal, None))?;
        let words = split_command(command).ok_or("the command has a quote that is not closed")?;
        if words.is_empty() {
            return Err(form.to_owned());
        }
        Ok(Self { name, words })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn a_command_is_split_as_a_shell_would_but_nothing_is_expanded() {
        let bot: Bot = r#"Ada L = python3 "my bot.py" --depth=2 $HOME"#.parse().unwrap();
        assert_eq!(bot.name.as_str(), "Ada L");
        assert_eq!(bot.words, ["python3", "my bot.py", "--depth=2", "$HOME"]);
    }

    #[rstest]
    #[case("bot.py", "NAME=COMMAND")]
    #[case("Ada= ", "NAME=COMMAND")]
    #[case("=bot", "name will not do")]
    #[case("computer:hard=bot", "name will not do")]
    #[case("Ada=bot 'one", "quote")]
    fn anything_else_is_refused_with_the_reason(#[case] text: &str, #[case] reason: &str) {
        assert!(text.parse::<Bot>().unwrap_err().contains(reason));
    }
}
