//! The two things that wait or take time. Each has a thread, and posts to the chat's one inbox.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use tictactoe::adapters::computer::{Computer, Thinking};
use tictactoe::adapters::random::Dice;
use tictactoe::boundaries::{Found, Work};

/// What arrives in the inbox.
pub enum Mail {
    Line(String),
    Answer(Box<Search>, Found),
    InputEnded,
    InputFailed(io::Error),
}

/// A search, and the room that is waiting for it.
pub struct Search {
    pub room: String,
    pub work: Work,
}

/// Posts each line of the input, and then its end.
pub fn start_reader(input: impl BufRead + Send + 'static, post: Sender<Mail>) {
    thread::spawn(move || {
        for line in input.split(b'\n') {
            match line {
                Ok(bytes) => post.send(Mail::Line(String::from_utf8_lossy(&bytes).into()))?,
                Err(error) => return post.send(Mail::InputFailed(error)),
            }
        }
        post.send(Mail::InputEnded)
    });
}

/// Posts the answer to each search that it is sent: a move, a hint or a review alike.
pub fn start_computer(dice: Dice, post: Sender<Mail>) -> Sender<Search> {
    let (searches, queue) = mpsc::channel::<Search>();
    thread::spawn(move || {
        let mut computer = Computer::new(dice, Thinking::for_at_most(Duration::from_secs(1)));
        for search in queue {
            let found = computer.search(&search.work);
            if post.send(Mail::Answer(Box::new(search), found)).is_err() {
                return;
            }
        }
    });
    searches
}
