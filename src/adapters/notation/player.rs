use super::symbols::{LEVELS, level_word, read_level};
use super::tidy::{is_blank, tidy};
use crate::entities::{Name, Player, Refusal};

/// It starts with [`Name::RESERVED_PREFIX`], so no person's name can be taken for a bot's.
const BOT_PREFIX: &str = "computer:bot:";

/// A player as flags, events and records name them.
///
/// [`read_player`] gives back the same person or computer. A bot's label is just its name, and so
/// comes back as a person: to keep any kind of player, write [`player_text`].
pub fn player_label(player: &Player) -> String {
    match player {
        Player::Person(name) | Player::Bot(name) => name.as_str().to_owned(),
        Player::Computer(level) => format!("{}{}", Name::RESERVED_PREFIX, level_word(*level)),
    }
}

/// A player written so that [`read_player`] gives back the same player, of whatever kind.
///
/// ```
/// use tictactoe::adapters::notation::{player_text, read_player};
/// use tictactoe::entities::{Name, Player};
/// let bot = Player::Bot(Name::new("Ada")?);
///
/// assert_eq!(player_text(&bot), "computer:bot:Ada");
/// assert_eq!(read_player(&player_text(&bot))?, bot);
/// # Ok::<(), tictactoe::anyhow::Error>(())
/// ```
pub fn player_text(player: &Player) -> String {
    match player {
        Player::Bot(name) => format!("{BOT_PREFIX}{}", name.as_str()),
        Player::Person(_) | Player::Computer(_) => player_label(player),
    }
}

/// Reads what [`player_label`] or [`player_text`] wrote, or a computer such as `Computer:HARD`.
///
/// Whatever can be a [`Name`] is a person.
pub fn read_player(text: &str) -> Result<Player, Refusal> {
    match text.strip_prefix(BOT_PREFIX) {
        Some(name) => Name::new(name).map(Player::Bot),
        None => read_label(text).or_else(|_| read_typed_player(text)),
    }
}

/// Reads exactly what [`player_label`] wrote, for the formats that store a label.
pub fn read_label(text: &str) -> Result<Player, Refusal> {
    let mut computers = LEVELS.into_iter().map(Player::Computer);
    match computers.find(|computer| player_label(computer) == text) {
        Some(computer) => Ok(computer),
        None => Name::new(text).map(Player::Person),
    }
}

/// Reads a player as someone may type one, who by `"computer:hard"` in quotes means the computer.
pub fn read_typed_player(text: &str) -> Result<Player, Refusal> {
    let tidied = tidy(text);
    let level = tidied.strip_prefix(Name::RESERVED_PREFIX);
    match level.and_then(read_level) {
        Some(level) => Ok(Player::Computer(level)),
        None => read_name(text).map(Player::Person),
    }
}

/// Reads a name that someone has given, which must have something in it to see.
pub fn read_name(text: &str) -> Result<Name, Refusal> {
    if text.chars().all(is_blank) {
        return Err(Refusal::BadName);
    }
    Name::new(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{Strategy, any};
    use proptest::test_runner::{Config, RngSeed};
    use proptest::{collection, prop_assert_eq, prop_oneof, proptest, sample};
    use rstest::rstest;

    use super::*;
    use crate::entities::Level;

    /// Names made of what a reader might take for something else, and of any character at all.
    fn names() -> impl Strategy<Value = Name> {
        let snares = "computer:hard|computer:|bot:|Computer:Easy|ｃomputer:hard|(|)|\"| |\u{200b}";
        let snares: Vec<String> = snares.split('|').map(String::from).collect();
        let piece = prop_oneof![
            4 => sample::select(snares),
            1 => any::<char>().prop_map(String::from),
        ];
        collection::vec(piece, 1..4)
            .prop_filter_map("no name", |pieces| Name::new(&pieces.concat()).ok())
    }

    fn players() -> impl Strategy<Value = Player> {
        prop_oneof![
            4 => names().prop_map(Player::Person),
            2 => names().prop_map(Player::Bot),
            1 => sample::select(LEVELS.to_vec()).prop_map(Player::Computer),
        ]
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn a_player_who_is_written_and_read_back_is_the_same_player(player in players()) {
            prop_assert_eq!(read_player(&player_text(&player)), Ok(player.clone()));
            if !matches!(player, Player::Bot(_)) {
                prop_assert_eq!(read_player(&player_label(&player)), Ok(player));
            }
        }
    }

    #[rstest]
    #[case::in_quotes("\"computer:hard\"", Ok(Player::Computer(Level::Hard)))]
    #[case::in_brackets("(computer:hard)", Ok(Player::Computer(Level::Hard)))]
    #[case::nothing_to_see("\u{200b}", Err(Refusal::BadName))]
    #[case::a_bot_needs_a_command("computer:bot:Ada", Err(Refusal::BadName))]
    fn what_is_typed_is_read_as_it_was_meant(
        #[case] typed: &str,
        #[case] player: Result<Player, Refusal>,
    ) {
        assert_eq!(read_typed_player(typed), player);
    }

    #[rstest]
    #[case("Red", "Red")]
    #[case("computer:easy", "computer:easy")]
    #[case(" Computer:HARD", "computer:hard")]
    fn a_player_is_a_name_or_a_level_of_computer(#[case] typed: &str, #[case] label: &str) {
        assert_eq!(player_label(&read_player(typed).unwrap()), label);
    }

    #[rstest]
    #[case("(computer:hard)")]
    #[case("\"computer:easy\"")]
    #[case("ｃomputer:hard")]
    #[case("\u{200b}")]
    fn a_stored_person_comes_back_as_a_person(#[case] name: &str) {
        let person = Player::Person(Name::new(name).unwrap());
        assert_eq!(read_label(&player_label(&person)), Ok(person.clone()));
        assert_eq!(read_player(&player_label(&person)), Ok(person));
    }

    #[rstest]
    #[case("\u{200b}")]
    #[case("\u{2060} \u{200d}\u{fe0f}")]
    #[case("\u{3164}\u{2800}")]
    fn a_name_with_nothing_to_see_is_refused(#[case] name: &str) {
        assert_eq!(read_name(name), Err(Refusal::BadName));
    }
}
