//! All that touches the world. It belongs to the program, so the library cannot know it.

pub mod console;
pub mod http;
pub mod mail_folder;
pub mod outbox;
pub mod sqlite;
pub mod words;

use lending::boundaries::Failure;

fn failure(file: &str, error: impl std::fmt::Display) -> Failure {
    Failure(format!("cannot use {file}: {error}"))
}
