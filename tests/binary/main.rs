//! Runs the real binary as a shell or another program would: flags, pipes and exit statuses.
#![cfg(test)]

mod analyze;
mod computer;
mod flags;
mod manual;
mod pipes;
mod review;
mod run;
mod saving;
mod scenario;
mod trace;
