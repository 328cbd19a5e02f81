//! What a request's body must be. A handler gets at its names only if all of them are sound.

use std::ops::Deref;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use serde::Deserialize;

use crate::adapters::words::is_a_name;

pub type Body<T> = Result<Json<T>, JsonRejection>;

#[derive(Deserialize)]
pub struct ForItem {
    pub item: Name,
}

#[derive(Deserialize)]
pub struct ForMember {
    pub item: Name,
    pub member: Name,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        if is_a_name(&word) {
            Ok(Self(word))
        } else {
            Err("a name is one word of letters and digits")
        }
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
