//! A command as it is typed.

/// Splits a command as a shell would, but expands nothing. `None` if a quote is not closed.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        split_keeping_backslashes(command)
    } else {
        shlex::split(command)
    }
}

/// NUL stands in for them meanwhile, as no argument can hold one.
fn split_keeping_backslashes(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|it| it.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_in_any_quotes() {
        let words = split_keeping_backslashes(r#".\bot.exe "C:\My Bots\" '\\host\a b'"#);
        assert_eq!(
            words.unwrap(),
            [r".\bot.exe", r"C:\My Bots\", r"\\host\a b"]
        );
    }
}
