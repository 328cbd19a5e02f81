//! What earlier releases offered, which must go on working. Add to these tests, and never change them.
#![cfg(test)]
// An item that has been deprecated is still released, so it is still tested here.
#![allow(deprecated)]

mod dispatch;
#[path = "../support/game.rs"]
mod game;
mod library;
mod replay;
mod samples;
#[path = "../support/served.rs"]
mod served;
mod transcripts;
