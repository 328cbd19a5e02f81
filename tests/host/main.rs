//! Online play, with no socket, no thread and no clock: first its use cases, then the whole host.
#![cfg(test)]

mod at_table;
mod lobby;

mod club;
#[path = "../support/examples.rs"]
mod examples;
mod keys;
mod meeting;
mod playing;
mod searches;
mod view;
mod walk;
