//! No model: `verify` shows that a library of wording, however well tested, holds no rule.

#![no_std]

extern crate alloc;

use alloc::{format, string::String};

// Nor does a number that the program takes from here, even one that is written as a sum.
pub const LOAN_DAYS: u64 = 6 + 1;
pub fn daily_fine() -> u64 {
    3 - 1
}
#[test]
fn numbers() {
    assert_eq!((LOAN_DAYS, daily_fine()), (7, 2));
}

pub fn added(item: &str) -> String {
    format!("added {item}")
}
pub fn due(day: u64) -> String {
    format!("due on day {day}")
}
pub fn fine(amount: u64) -> String {
    format!("fine {amount}")
}
pub fn sent(count: usize) -> String {
    format!("sent {count}")
}
pub fn refused(why: &str) -> String {
    format!("refused: {why}")
}
pub fn loan(to: &str, due: u64) -> String {
    format!("{to} {due}")
}
#[test]
fn words() {
    let all = [
        added("a"),
        due(1),
        fine(2),
        sent(3),
        refused("b"),
        loan("c", 4),
    ];
    assert_eq!(
        all,
        [
            "added a",
            "due on day 1",
            "fine 2",
            "sent 3",
            "refused: b",
            "c 4"
        ]
    );
}
