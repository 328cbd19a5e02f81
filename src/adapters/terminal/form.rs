//! The start screen's choices, and how keys change them.

use ratatui::crossterm::event::KeyCode;

use crate::adapters::notation::{LEVELS, read_name};
use crate::entities::{Level, Mark, Match, Name, Player, Refusal, Rules, Size};
use crate::interactors::{Setup, StartGame};

const MARKS: [Option<Mark>; 3] = [Some(Mark::X), Some(Mark::O), None];

/// A line of the start screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The offer to go on with the last match.
    LastMatch,
    /// The first player's name.
    Name,
    /// The computer, or a friend.
    Opponent,
    /// The computer's strength.
    Level,
    /// The friend's name.
    Friend,
    /// The first player's mark.
    Mark,
    /// The mark that moves first.
    First,
    /// The board's size.
    Size,
    /// How many in a row win.
    Line,
}

/// What Enter asks for.
#[derive(Clone, Debug)]
pub enum Choice {
    /// A new match.
    Start(StartGame),
    /// The last one.
    GoOn,
}

/// A name as far as it has been typed.
#[derive(Clone, Debug)]
pub struct Draft {
    /// What has been typed.
    pub typed: String,
    /// The name of someone who types none.
    pub fallback: &'static str,
}

/// What has been chosen so far. Every line has a default, so Enter alone starts a game.
#[derive(Clone, Debug)]
pub struct Form {
    /// The line that keys change.
    pub focus: Field,
    /// The match that can be gone on with.
    pub last: Option<Match>,
    /// The first player.
    pub name: Draft,
    /// The second player, unless that is the computer.
    pub friend: Draft,
    /// Whether the second player is the computer.
    pub against_computer: bool,
    /// The computer's strength.
    pub level: Level,
    /// The first player's mark, or `None` to toss a coin.
    pub mark: Option<Mark>,
    /// The board and the line.
    pub rules: Rules,
    /// Why the last Enter started nothing.
    pub refusal: Option<Refusal>,
}

impl Form {
    /// A form filled in with whatever the flags have settled.
    pub fn new(setup: &Setup) -> Self {
        let (mut player, mut opponent) = (setup.player.as_ref(), setup.opponent.as_ref());
        let mut mark = setup.mark.unwrap_or(Mark::X);
        // The first line is always a person's.
        if player.is_some_and(|player| !player.is_person()) {
            (player, opponent, mark) = (opponent, player, mark.other());
        }
        Self {
            focus: Field::Name,
            last: None,
            name: Draft::of(player, "Player 1"),
            friend: Draft::of(opponent, "Player 2"),
            against_computer: !opponent.is_some_and(Player::is_person),
            level: match opponent {
                Some(Player::Computer(level)) => *level,
                _ => Level::default(),
            },
            mark: Some(mark),
            rules: setup.rules,
            refusal: None,
        }
    }

    /// The lines, from the top.
    pub fn fields(&self) -> Vec<Field> {
        let detail = if self.against_computer {
            Field::Level
        } else {
            Field::Friend
        };
        let mut fields = vec![
            Field::Name,
            Field::Opponent,
            detail,
            Field::Mark,
            Field::First,
            Field::Size,
            Field::Line,
        ];
        if self.last.is_some() {
            fields.insert(0, Field::LastMatch);
        }
        fields
    }

    /// Whether letters go into a name.
    pub fn is_typing(&self) -> bool {
        matches!(self.focus, Field::Name | Field::Friend)
    }

    /// Takes in a key, and returns what to play if that key leaves the start screen.
    pub fn press(&mut self, key: KeyCode) -> Option<Choice> {
        self.refusal = None;
        match key {
            KeyCode::Enter if self.focus == Field::LastMatch => return Some(Choice::GoOn),
            KeyCode::Enter => return self.submit().map(Choice::Start),
            KeyCode::Char(_) | KeyCode::Backspace if self.is_typing() => match self.focus {
                Field::Friend => self.friend.edit(key),
                _ => self.name.edit(key),
            },
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => self.move_focus(-1),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => self.move_focus(1),
            KeyCode::Left | KeyCode::Char('h') => self.change(-1),
            KeyCode::Right | KeyCode::Char('l' | ' ') => self.change(1),
            _ => {}
        }
        None
    }

    fn move_focus(&mut self, by: isize) {
        self.focus = cycle(self.fields(), self.focus, by);
    }

    fn change(&mut self, by: isize) {
        let rules = self.rules;
        match self.focus {
            Field::LastMatch | Field::Name | Field::Friend => {}
            Field::Opponent => self.against_computer = !self.against_computer,
            Field::Level => self.level = cycle(LEVELS, self.level, by),
            Field::Mark => self.mark = cycle(MARKS, self.mark, by),
            Field::First => self.rules = rules.with_first(rules.first().other()),
            Field::Size => {
                let side = cycle(Size::SIDES, rules.size().width(), by);
                let size = Size::new(side, side).unwrap_or_default();
                self.rules = Rules::new(size).with_first(rules.first());
            }
            Field::Line => {
                let length = cycle(rules.line_lengths(), rules.line_length(), by);
                self.rules = rules.with_line_length(length).unwrap_or(rules);
            }
        }
    }

    fn submit(&mut self) -> Option<StartGame> {
        let start = self.first_game();
        self.refusal = start.as_ref().err().copied();
        start.ok()
    }

    fn first_game(&self) -> Result<StartGame, Refusal> {
        let opponent = if self.against_computer {
            Player::Computer(self.level)
        } else {
            self.friend.player()?
        };
        Ok(StartGame {
            rules: self.rules,
            player: self.name.player()?,
            opponent,
            mark: self.mark,
        })
    }
}

impl Draft {
    fn of(player: Option<&Player>, fallback: &'static str) -> Self {
        let typed = match player {
            Some(Player::Person(name)) => name.as_str().to_owned(),
            _ => String::new(),
        };
        Self { typed, fallback }
    }

    fn edit(&mut self, key: KeyCode) {
        let has_room = self.typed.chars().count() < Name::LONGEST;
        match key {
            KeyCode::Char(letter) if has_room && !letter.is_control() => self.typed.push(letter),
            KeyCode::Backspace => drop(self.typed.pop()),
            _ => {}
        }
    }

    fn player(&self) -> Result<Player, Refusal> {
        let is_blank = self.typed.trim().is_empty();
        read_name(if is_blank { self.fallback } else { &self.typed }).map(Player::Person)
    }
}

/// The option so many places on from the current one, going round at the ends.
fn cycle<T: Copy + PartialEq>(options: impl IntoIterator<Item = T>, current: T, by: isize) -> T {
    let options = Vec::from_iter(options);
    let index = options.iter().position(|&option| option == current);
    let next = (index.unwrap_or(0) as isize + by).rem_euclid(options.len() as isize);
    options[next as usize]
}

#[cfg(test)]
mod tests {
    use KeyCode::{Backspace, Char, Down, Enter, Left, Right, Up};

    use super::*;
    use crate::entities::examples::person;

    fn start_after(setup: Setup, keys: &[KeyCode]) -> StartGame {
        let mut form = Form::new(&setup);
        keys.iter()
            .for_each(|&key| assert!(form.press(key).is_none()));
        match form.press(Enter) {
            Some(Choice::Start(start)) => start,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn enter_alone_starts_a_game_against_the_computer() {
        let start = start_after(Setup::default(), &[]);
        assert_eq!(start.player, person("Player 1"));
        assert_eq!(start.opponent, Player::Computer(Level::Medium));
        assert_eq!(start.mark, Some(Mark::X));
    }

    #[test]
    fn arrows_change_the_choices_and_go_round_at_the_ends() {
        let keys = [Up, Up, Left, Down, Left, Up, Up, Left, Up, Left, Up, Right];
        let start = start_after(Setup::default(), &keys);
        let rules = Rules::new(Size::new(19, 19).unwrap()).with_line_length(4);
        assert_eq!(start.rules, rules.unwrap().with_first(Mark::O));
        assert_eq!(start.mark, None);
        assert_eq!(start.opponent, Player::Computer(Level::Hard));
    }

    #[test]
    fn in_a_name_every_letter_is_only_a_letter() {
        let keys = [
            Down,
            Right,
            Down,
            Char('j'),
            Char('k'),
            Backspace,
            Char('o'),
        ];
        let start = start_after(Setup::default(), &keys);
        assert_eq!(start.opponent, person("jo"));
    }

    #[test]
    fn a_computer_that_the_flags_made_x_stays_x() {
        let flags = Setup {
            player: Some(Player::Computer(Level::Easy)),
            mark: Some(Mark::X),
            ..Setup::default()
        };
        let start = start_after(flags, &[]);
        assert_eq!(start.opponent, Player::Computer(Level::Easy));
        assert_eq!(start.mark, Some(Mark::O));
    }

    #[test]
    fn a_bad_name_starts_nothing() {
        let mut form = Form::new(&Setup::default());
        form.name.typed = "computer:hard".to_owned();
        assert!(form.press(Enter).is_none());
        assert_eq!(form.refusal, Some(Refusal::BadName));
    }
}
