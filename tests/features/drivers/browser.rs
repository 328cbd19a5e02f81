//! Drives the real page in Chromium, with one window for each person. It reads what a screen reader would.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fantoccini::key::Key;
use fantoccini::wd::WindowHandle;
use serde::Deserialize;
use tictactoe::adapters::notation::mark_symbol;
use tictactoe::entities::{Mark, PerMark, Refusal, Score};

use super::chromium::Chromium;
use crate::driver::{Action, Driver, Opponents, Table};
use crate::served::{PATIENCE, Served};
use crate::view::{Outcome, View};

pub struct Browser {
    chromium: Chromium,
    server: Served,
    windows: HashMap<String, WindowHandle>,
}

impl Browser {
    pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
        let mut browser = Self {
            chromium: Chromium::start()?,
            server: table.serve()?,
            windows: HashMap::new(),
        };
        let (home, board) = (
            browser.home(),
            format!("{}/{}", table.size(), table.rules.line_length()),
        );
        match table.opponents()? {
            Opponents::Computer { person, .. } if table.play_now => {
                browser.arrive(&person, &home)?.click("#play-now")?
            }
            Opponents::Computer {
                person,
                mark,
                level,
            } => {
                let page = browser.arrive(&person, &home)?;
                page.choose("#level", &level)?;
                page.choose("#mark", &mark_symbol(mark).to_string())?;
                page.choose("#computer-board", &board)?;
                page.click("#start")?;
            }
            Opponents::People { x, o } => {
                let host = browser.arrive(&x, &home)?;
                if table.by_invitation {
                    seek(host, &x, &board, "#invite")?;
                    let link = host.value_of("#link")?;
                    let guest = browser.arrive(&o, &link)?;
                    guest.fill("#guest-name", &o)?;
                    guest.click("#accept")?;
                } else {
                    seek(host, &x, &board, "#search")?;
                    host.value_of("#cancel")?;
                    seek(browser.arrive(&o, &home)?, &o, &board, "#search")?;
                }
            }
        }
        Ok(Box::new(browser))
    }

    fn home(&self) -> String {
        format!("http://{}/", self.server.address)
    }

    fn arrive(&mut self, name: &str, address: &str) -> Result<&Chromium> {
        self.windows
            .insert(name.to_owned(), self.chromium.new_window()?);
        self.window_of(name)?.open(address)?;
        Ok(&self.chromium)
    }

    fn window_of(&self, name: &str) -> Result<&Chromium> {
        self.chromium.switch_to(
            self.windows
                .get(name)
                .with_context(|| format!("{name} is not playing"))?,
        )?;
        Ok(&self.chromium)
    }
}

fn seek(page: &Chromium, name: &str, board: &str, button: &str) -> Result<()> {
    page.fill("#name", name)?;
    page.choose("#online-board", board)?;
    page.click(button)
}

impl Driver for Browser {
    fn act(&mut self, action: Action) -> Result<()> {
        let everyone = Vec::from_iter(self.windows.keys().cloned());
        match action {
            Action::Play(name, position) => self
                .window_of(&name)?
                .click(&format!("#board button:nth-child({})", position.number())),
            Action::PlayAgain => everyone
                .iter()
                .try_for_each(|name| self.window_of(name)?.click("#rematch")),
            Action::Resign(name) => {
                let page = self.window_of(&name)?;
                page.click("#resign")?;
                page.click("#really-resign")
            }
            Action::Leave(name) => self.window_of(&name)?.open("about:blank"),
            Action::ComeBack(name) => self.window_of(&name)?.open(&self.home()),
            Action::Press(name, key) => self.window_of(&name)?.press(key_named(&key)?),
            Action::KillServer => {
                // The pages must find their own way back.
                for name in &everyone {
                    self.window_of(name)?.run(NOTE_THE_NEXT_DROP)?;
                }
                self.server.kill_and_restart()
            }
            other => bail!(
                "{other:?} cannot be done on the page; tag the scenario as docs/features.md says for this step"
            ),
        }
    }

    fn view(&mut self, player: &str) -> Result<View> {
        let page: Page = serde_json::from_value(self.window_of(player)?.run(READ_THE_PAGE)?)?;
        Ok(page.seen_by(player))
    }

    fn patience(&self) -> Duration {
        PATIENCE
    }
}

fn key_named(name: &str) -> Result<Key> {
    Ok(match name {
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        _ => bail!("the keys are Up, Down, Left, Right, Tab and Enter"),
    })
}

/// A page is not read again until it has noticed the drop and recovered from it.
const NOTE_THE_NEXT_DROP: &str = "
    const banner = document.getElementById('offline');
    window.awaitsDrop = true;
    new MutationObserver(() => (window.awaitsDrop &&= banner.hidden)).observe(banner, { attributes: true });";

const READ_THE_PAGE: &str = "
    const get = (id) => document.getElementById(id);
    const player = (mark) => [get(`name-${mark}`).textContent, get(`about-${mark}`).textContent];
    const isLive = get('offline').hidden && !get('game').hidden && !window.awaitsDrop;
    return {
        text: document.body.innerText,
        players: [player('X'), player('O')],
        labels: isLive ? [...get('board').children].map((cell) => cell.ariaLabel) : [],
        status: isLive ? get('status').textContent : '',
        tally: get('tally').textContent,
    };";

#[derive(Deserialize)]
struct Page {
    text: String,
    /// For X and then O, the name and the small print under it.
    players: [(String, String); 2],
    labels: Vec<String>,
    status: String,
    tally: String,
}

impl Page {
    fn seen_by(self, me: &str) -> View {
        let [x, o] = self.players.map(|(name, about)| match name.as_str() {
            "You" => me.to_owned(),
            "Computer" => format!("computer:{about}"),
            _ => name,
        });
        let mine = if x == me { Mark::X } else { Mark::O };
        let (turn, outcome) = match self.status.as_str() {
            "" => (None, None),
            "Your turn" => (Some(mine), None),
            "YOU WON!!!" => (None, Some(Outcome::WonBy(mine))),
            "It’s a tie!" => (None, Some(Outcome::Draw)),
            theirs if theirs.ends_with(" turn") => (Some(mine.other()), None),
            _ => (None, Some(Outcome::WonBy(mine.other()))),
        };
        let refusals = [
            ("that one is taken", Refusal::Taken),
            ("Not yet.", Refusal::NotYourTurn),
        ];
        let winning = (1..)
            .zip(&self.labels)
            .filter(|(_, label)| label.contains("winning line"));
        View {
            players: PerMark { x, o },
            board: rows(&self.labels),
            turn,
            outcome,
            winning_line: winning.map(|(number, _)| number).collect(),
            score: score(&self.tally, mine),
            refusal: refusals
                .into_iter()
                .find(|(words, _)| self.text.contains(words))
                .map(|(_, refusal)| refusal),
            opponent_is_away: self.text.contains("not connected"),
            transcript: self.text,
            ..View::default()
        }
    }
}

/// From labels such as `row 1, column 2, X, last move`.
fn rows(labels: &[String]) -> String {
    let cell = |label: &String| {
        let start = if label.contains("column 1,") { "/" } else { "" };
        start.to_owned()
            + &label
                .split(", ")
                .nth(2)
                .unwrap_or_default()
                .replace("empty", ".")
    };
    String::from_iter(labels.iter().map(cell))
        .trim_start_matches('/')
        .to_owned()
}

/// From `You 1 · Blue 0 · Ties 2`.
fn score(tally: &str, mine: Mark) -> Option<Score> {
    let mut counts = tally
        .split(" · ")
        .map(|part| part.rsplit(' ').next()?.parse().ok());
    let mut score = Score::default();
    (score.wins[mine], score.wins[mine.other()], score.draws) =
        (counts.next()??, counts.next()??, counts.next()??);
    Some(score)
}
