//! The formats that others rely on: the protocol, and the files that the program stores.
//!
//! Add to the transcripts and the sample files, and never change them.
#![cfg(test)]

mod protocol;
mod replay;
mod stored;
