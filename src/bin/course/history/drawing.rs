//! Draws a history as rows of lights. A letter says all that its colour does.

use std::env;
use std::io::{self, IsTerminal};

use super::entry::{Change, Entry, Light};

/// So many fit in 80 columns.
const LIGHTS_IN_A_ROW: usize = 35;

const KEY: &str = "\
R a test in your copy fails   ! does not compile   G green   - no tests yet
* changed since the light before   . did not   ? not known";

#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Colour,
}

impl Ink {
    pub fn for_stdout() -> Self {
        let has_colours = env::var("TERM").is_ok_and(|kind| kind != "dumb");
        let is_refused = env::var_os("NO_COLOR").is_some_and(|it| !it.is_empty());
        if io::stdout().is_terminal() && has_colours && !is_refused {
            Self::Colour
        } else {
            Self::Plain
        }
    }

    fn light(self, light: Light) -> String {
        let (letter, colour) = match light {
            Light::Red => ('R', 31),
            Light::Green => ('G', 32),
            Light::NotCompiling => ('!', 33),
            Light::NoTests | Light::Start => ('-', 39),
        };
        match self {
            Self::Plain => format!(" {letter}"),
            Self::Colour => format!(" \x1b[1;{colour}m{letter}\x1b[0m"),
        }
    }
}

pub fn of(entries: &[Entry], ink: Ink) -> String {
    let checks = Vec::from_iter(entries.iter().filter(|it| it.light != Light::Start));
    if checks.is_empty() {
        return "No check has been noted yet. `cargo course check` and `watch` note theirs.".into();
    }
    let mut drawing = String::new();
    for row in checks.chunks(LIGHTS_IN_A_ROW) {
        let lights = String::from_iter(row.iter().map(|it| ink.light(it.light)));
        let tests = marks(row, Change::is_in_tests);
        let code = marks(row, Change::is_in_code);
        drawing += &format!("light {lights}\ntests {tests}\ncode  {code}\n\n");
    }
    drawing + KEY
}

fn marks(row: &[&Entry], has_changed: fn(Change) -> bool) -> String {
    let mark = |entry: &&Entry| match entry.changed.map(has_changed) {
        Some(true) => " *",
        Some(false) => " .",
        None => " ?",
    };
    row.iter().map(mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    #[test]
    fn a_long_history_is_whole_and_fits_the_screen() {
        let entries = vec![Entry::of(Light::Red, &Files::new()); 100];
        let drawing = of(&entries, Ink::Plain);
        assert_eq!(drawing.matches(" R").count(), 100);
        assert!(drawing.lines().all(|line| line.len() <= 80));
    }
}
