//! The program. It is the one place that chooses adapters, and plugs them into the core.

mod adapters;

use std::io::{self, BufRead, ErrorKind, Write};

use adapters::{ConsoleInput, ConsolePresenter, Dice};
use anyhow::{Error, Result};
use tictactoe::interactors::PlayGame;

fn main() -> Result<()> {
    play(io::stdin().lock(), io::stdout())
}

fn play(keyboard: impl BufRead, screen: impl Write) -> Result<()> {
    let mut play_game = PlayGame {
        input: &mut ConsoleInput(keyboard),
        presenter: &mut ConsolePresenter(screen),
        chance: &mut Dice(rand::rng()),
    };
    match play_game.run() {
        Err(error) if is_a_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

/// Whether the program that reads our output has stopped, as `head` does when it has enough.
fn is_a_closed_pipe(error: &Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_game_is_played_from_keyboard_to_screen() {
        let keyboard = "Red\nBlue\nO\n1\n4\n2\n5\n3\n".as_bytes();
        let mut screen = Vec::new();

        play(keyboard, &mut screen).unwrap();

        let screen = String::from_utf8(screen).unwrap();
        let questions = "Who is X?\nWho is O?\nWho starts?";
        assert!(screen.starts_with(questions), "{screen}");
        assert!(screen.ends_with("Blue wins!\n"), "{screen}");
    }

    #[test]
    fn a_closed_pipe_ends_the_game_quietly() {
        let (reader, screen) = io::pipe().unwrap();
        drop(reader);
        assert!(play("Red\n".as_bytes(), screen).is_ok());
    }

    #[test]
    fn any_other_failure_is_reported() {
        let screen_with_no_room: &mut [u8] = &mut [];
        assert!(play("Red\n".as_bytes(), screen_with_no_room).is_err());
    }
}
