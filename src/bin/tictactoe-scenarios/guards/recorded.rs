//! Whatever `tictactoe --scenario` writes must pass, and must fail once a check in it is altered.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use assert_cmd::Command;
use libtest_mimic::Trial;
use tictactoe::adapters::computer::{Coach, Computer, Seats, Thinking};
use tictactoe::adapters::notation::{read_player, read_request};
use tictactoe::adapters::random::Dice;
use tictactoe::adapters::scenario::Feature;
use tictactoe::boundaries::{Chance, Event, InputSource, Presenter, Question, Request};
use tictactoe::entities::{Mark, Rules, Size};
use tictactoe::interactors::{PlayMatch, Setup, Stop};

use super::guard;
use super::tester::Tester;
use crate::drivers::WAYS;

const SESSIONS: u64 = 16;
const FILE: &str = "recorded.feature";

const PEOPLE: [&str; 9] = [
    "Red",
    "Blue",
    "Mary Ann",
    "O'Neil",
    "\"Al\" d'Or",
    "龍",
    "<b> #1 | \\",
    "someone",
    "they",
];
const COMPUTERS: [&str; 3] = ["computer:easy", "computer:medium", "computer:hard"];
const COMMANDS: [&str; 6] = ["hint", "undo", "undo", "retry", "restart", "resign"];
const OTHER_LINES: [&[u8]; 7] = [
    b"help",
    b"board",
    b"",
    b"0",
    b"5",
    b"a \"b\" \\",
    b"\xff\t?",
];

/// Flags and lines for the real binary: two people apart, at one screen, and with each tag.
const FOR_EVERY_DRIVER: [(&str, &str); 4] = [
    ("--x Red --o Blue", "5 5 resign y"),
    ("--x Abcdefghijklmnopqrstuv --o Blue --size 9", "i9 retry"),
    ("--x O'Neil --o Zoë --first o", "undo 5 restart"),
    ("--x 龍 --o computer:easy", "udno 1"),
];

/// Between them, these have each of the checks below.
const TO_ALTER: [(&str, &str); 3] = [
    ("--x Red --o Blue", "1 1 4 2 5 hint 3 y 5"),
    ("--x Red --o computer:hard", "1 2 4"),
    ("--x computer:hard --o computer:hard", ""),
];

/// Some words of a check, and others that make it false.
const ALTERATIONS: [(&str, &str); 12] = [
    ("| X |", "| O |"),
    ("Red wins", "Blue wins"),
    ("the computer wins", "Red wins"),
    ("the game is a draw", "First wins"),
    ("line is 1,", "line is 9,"),
    ("Blue holds X", "Red holds X"),
    ("has won 1 game", "has won 2 games"),
    ("shows 1 draw", "shows 2 draws"),
    ("the cell is taken", "there is nothing to undo"),
    ("the hint is 3", "the hint is 6"),
    ("the computer plays 5", "the computer plays 9"),
    ("it is Red's turn", "it is Blue's turn"),
];

pub fn trials() -> Vec<Trial> {
    vec![
        guard("recorded::any_session_passes", any_session_passes),
        guard("recorded::on_every_driver", passes_on_every_driver),
        guard("recorded::a_resumed_match_passes", a_resumed_match_passes),
        guard("recorded::a_long_match_passes", a_long_match_passes),
        guard("recorded::an_altered_check_fails", an_altered_check_fails),
        guard("recorded::by_a_release", what_a_release_recorded_passes),
    ]
}

fn any_session_passes() -> Result<()> {
    let tester = Tester(tempfile::tempdir()?);
    for seed in 0..SESSIONS {
        let path = tester.0.path().join(format!("seed-{seed}.feature"));
        fs::write(path, record_a_random_session(seed)?)?;
    }
    tester.passes(&[".", "--strict", "--driver", "interactors"])?;
    Ok(())
}

fn passes_on_every_driver() -> Result<()> {
    // A browser takes longer to start than all the rest take to finish.
    let names = WAYS.iter().map(|way| way.name);
    let drivers = Vec::from_iter(names.filter(|&name| name != "browser")).join(",");
    let arguments = [FILE, "--strict", "--driver", &drivers];
    for (flags, lines) in FOR_EVERY_DRIVER {
        Tester::with(FILE, record(flags, lines)?)?.passes(&arguments)?;
    }
    Ok(())
}

fn what_a_release_recorded_passes() -> Result<()> {
    for text in [
        include_str!("../../../../tests/formats/stored/people.feature"),
        include_str!("../../../../tests/formats/stored/computer.feature"),
    ] {
        let arguments = [FILE, "--strict", "--driver", "interactors,console,json"];
        Tester::with(FILE, text)?.passes(&arguments)?;
    }
    Ok(())
}

fn a_resumed_match_passes() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let saved = folder.path().join("saved.sgf").display().to_string();
    let flags = format!("--x Red --o computer:hard --save {saved}");
    record(&flags, "resign y")?;
    let text = record(&format!("--resume {saved}"), "undo 1 2 3 4 5 6 7 8 9")?;
    Tester::with(FILE, text)?.passes(&[FILE, "--strict", "--driver", "interactors"])?;
    Ok(())
}

/// A long file is appended to, until something such as `help` changes its tags.
fn a_long_match_passes() -> Result<()> {
    let lines = "1 4 2 5 3 y ".repeat(14) + "5 5 undo help 9";
    let computers = "--x computer:easy --o computer:easy --seed 0 --games 16";
    for (flags, lines, last_words) in [
        (
            "--x Red --o Blue",
            &*lines,
            "9\n    Then it is Blue's turn\n",
        ),
        (computers, "", "the score counts 16 games\n"),
    ] {
        let text = record(flags, lines)?;
        ensure!(text.contains(" against "), "it is not long:\n{text}");
        ensure!(text.ends_with(last_words), "its end is lost:\n{text}");
        Tester::with(FILE, text)?.passes(&[FILE, "--strict", "--driver", "interactors"])?;
    }
    Ok(())
}

fn an_altered_check_fails() -> Result<()> {
    let texts = TO_ALTER.map(|(flags, lines)| record(flags, lines));
    let texts = Result::<Vec<_>>::from_iter(texts)?;
    for (right, wrong) in ALTERATIONS {
        let text = texts.iter().find(|text| text.contains(right));
        let text = text.with_context(|| format!("no sample has {right:?}"))?;
        let tester = Tester::with(FILE, text.replacen(right, wrong, 1))?;
        let printed = tester.fails(&[FILE, "--driver", "interactors"])?;
        printed.says("Expected: ")?;
    }
    Ok(())
}

/// What the real binary writes. It may well end in mid-game, for want of more lines.
fn record(flags: &str, lines: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let output = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .current_dir(folder.path())
        .args(flags.split(' ').chain(["--scenario", FILE]))
        .write_stdin(lines.replace(' ', "\n"))
        .output()?;
    let errors = String::from_utf8(output.stderr)?;
    fs::read_to_string(folder.path().join(FILE)).context(errors)
}

/// The last text of a session that is cut short after any of its later events.
fn record_a_random_session(seed: u64) -> Result<String> {
    let mut monkey = Monkey {
        dice: Dice::seeded(!seed),
        typed: Vec::new(),
        is_clumsy: seed % 2 == 1,
    };
    let setup = monkey.setup()?;
    let mut dice = Dice::seeded(seed);
    let thinking = Thinking::for_at_most(Duration::from_millis(1));
    let mut seats = Seats {
        people: monkey,
        computer: Computer::new(dice.split(), thinking.clone()),
    };
    let mut events = Vec::new();
    let played = PlayMatch::new(&mut seats, &mut events, &mut dice)
        .advised_by(&mut Coach::new(thinking))
        .run(setup);
    ensure!(!matches!(played, Err(Stop::Failed(_))), "{played:?}");

    let Monkey {
        mut dice, typed, ..
    } = seats.people;
    events.truncate(events.len() - dice.pick(4));
    // A resumed match and the full screen have no seed.
    let mut feature = Feature::new(Some(seed).filter(|_| dice.pick(3) > 0));
    let (mut typed, mut text) = (typed.into_iter(), None);
    for event in events {
        if let Event::Asked(_) = event {
            feature.overhear(typed.next().unwrap_or_default());
        }
        feature.present(event)?;
        text = feature.text().or(text);
    }
    text.context("nothing was written")
}

/// Types a line at random, which is a move more often than not.
struct Monkey {
    dice: Dice,
    typed: Vec<Vec<u8>>,
    /// Whether it also types what no key or button could say.
    is_clumsy: bool,
}

impl Monkey {
    const LINES: usize = 24;

    fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.pick(choices.len())]
    }

    fn setup(&mut self) -> Result<Setup> {
        let (width, height) = self.any(&[(3, 3), (3, 3), (3, 3), (4, 3)]);
        let rules = Rules::new(Size::new(width, height).context("no such size")?);
        let rules = rules.with_line_length(3).context("no such line")?;
        let opponents = self.any(&[&PEOPLE[..], &COMPUTERS[..]]);
        let mut setup = Setup::default();
        setup.rules = rules.with_first(self.any(&Mark::BOTH));
        setup.player = Some(read_player(self.any(&PEOPLE))?);
        setup.opponent = Some(read_player(self.any(opponents))?);
        setup.games = self.any(&[0_u32, 0, 2]).try_into().ok();
        Ok(setup)
    }

    fn line(&mut self, question: &Question) -> Vec<u8> {
        match (self.dice.pick(10), question) {
            (0, _) if self.is_clumsy => self.any(&OTHER_LINES).into(),
            (1, _) => self.any(&COMMANDS).into(),
            (_, Question::Move { game, .. }) => {
                let free = Vec::from_iter(game.board().free_positions());
                self.any(&free).number().to_string().into()
            }
            (_, Question::Mark(_)) => self.any(&["x", "o", ""]).into(),
            (2..6, _) => self.any(&COMMANDS).into(),
            _ => "y".into(),
        }
    }
}

impl InputSource for Monkey {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        if self.typed.len() == Self::LINES {
            return Ok(None);
        }
        let line = self.line(question);
        let request = read_request(&line, question);
        self.typed.push(line);
        Ok(Some(request))
    }
}
