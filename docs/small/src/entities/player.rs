use alloc::string::String;

/// Someone who plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
}

impl Player {
    pub fn named(name: &str) -> Self {
        Self { name: name.into() }
    }
}
