use crate::entities::Concession;

/// `resignation`, `absence`, `forfeit` or `time`.
pub fn concession_word(concession: Concession) -> &'static str {
    match concession {
        Concession::Resignation => "resignation",
        Concession::Absence => "absence",
        Concession::Forfeit => "forfeit",
        Concession::Time => "time",
    }
}

/// Reads exactly what [`concession_word`] wrote.
#[cfg(any(feature = "remote", feature = "storage"))]
pub fn read_concession(word: &str) -> Option<Concession> {
    let all = [
        Concession::Resignation,
        Concession::Absence,
        Concession::Forfeit,
        Concession::Time,
    ];
    all.into_iter().find(|&by| concession_word(by) == word)
}
