//! What the desk needs from the world. The day needs no trait: it is passed in.

use alloc::boxed::Box;
use alloc::string::String;

use crate::entities::{Day, Item, Stock};

/// Why the world could not do what was asked, in words for whoever runs the program.
#[derive(Debug, PartialEq)]
pub struct Failure(pub String);

pub trait Store {
    /// Waits until no other unit of work is open on this store, in any process.
    fn begin(&mut self) -> Result<Box<dyn UnitOfWork + '_>, Failure>;
}

/// Changes that are kept together or not at all. Dropping it without a commit undoes them.
pub trait UnitOfWork {
    fn load(&mut self) -> Result<Stock, Failure>;

    /// Adds the item, or replaces the one of that name.
    fn save(&mut self, name: &str, item: &Item) -> Result<(), Failure>;

    fn commit(self: Box<Self>) -> Result<(), Failure>;
}

pub trait Messenger {
    /// Once this returns, the message counts as sent.
    fn send(&mut self, member: &str, message: Message) -> Result<(), Failure>;
}

#[derive(Debug, PartialEq)]
pub enum Message {
    Overdue { item: String, due: Day },
    Back { item: String },
}
