use alloc::string::String;

use super::Refusal;

/// What a person is called: 1 to 32 characters, none of which can steer a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 32;
    /// No name starts with this, so nobody can pass for the computer.
    pub const RESERVED_PREFIX: &str = "computer:";

    /// A name, without the space around it.
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let fits = (1..=Self::LONGEST).contains(&text.chars().count());
        let reserved = text.to_ascii_lowercase().starts_with(Self::RESERVED_PREFIX);
        if !fits || reserved || text.chars().any(Self::is_control) {
            return Err(Refusal::BadName);
        }
        Ok(Self(text.into()))
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Escape codes, and Unicode's ways to break a line or turn the text after it around.
    pub(crate) fn is_control(character: char) -> bool {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::plain("Red", "Red")]
    #[case::spaces_around(" Mary Ann\t", "Mary Ann")]
    #[case::markup_is_only_text("<b>Red</b>", "<b>Red</b>")]
    #[case::the_bare_word("computer", "computer")]
    fn a_name_is_kept_without_the_space_around_it(#[case] given: &str, #[case] kept: &str) {
        assert_eq!(Name::new(given).unwrap().as_str(), kept);
    }

    #[test]
    fn a_name_has_at_most_32_characters_however_many_bytes_they_take() {
        assert!(Name::new(&"龍".repeat(32)).is_ok());
        assert_eq!(Name::new(&"a".repeat(33)), Err(Refusal::BadName));
    }

    #[rstest]
    #[case::empty("")]
    #[case::only_spaces("  ")]
    #[case::an_escape_code("\u{1b}[31mRed")]
    #[case::an_eight_bit_escape_code("\u{9b}31mRed")]
    #[case::a_line_break("Red\nBlue")]
    #[case::a_change_of_direction("Red\u{202e}")]
    #[case::the_reserved_prefix("computer:hard")]
    #[case::the_reserved_prefix_in_capitals("COMPUTER:x")]
    fn a_name_that_breaks_a_rule_is_refused(#[case] given: &str) {
        assert_eq!(Name::new(given), Err(Refusal::BadName));
    }
}
