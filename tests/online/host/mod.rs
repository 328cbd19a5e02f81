//! Online play, with no socket, no thread and no clock: first its use cases, then the whole host.

mod at_table;
mod lobby;

mod club;
mod keys;
mod meeting;
mod playing;
mod searches;
mod view;
mod walk;
