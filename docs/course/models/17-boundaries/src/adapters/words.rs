//! The words that the command line and the server have in common.

use lending::entities::Refusal;

pub fn is_a_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(char::is_alphanumeric)
}

pub fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::AlreadyThere => "already there",
        Refusal::UnknownItem => "unknown item",
        Refusal::OnLoan => "on loan",
        Refusal::Overdue => "overdue",
        Refusal::TooMany => "too many",
        Refusal::NotOnLoan => "not on loan",
        Refusal::Reserved => "reserved",
    }
}
