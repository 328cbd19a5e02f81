//! The one trait between the steps and the ways of playing.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tictactoe::adapters::harness::served::Served;
use tictactoe::entities::{Mark, PerMark, Position, Rules};

use crate::view::{View, is_computer};

/// How long a check waits on a driver that answers in milliseconds, even on a busy machine.
pub const SHORT_PATIENCE: Duration = Duration::from_secs(10);

/// Plays the game in one way, as its players would, and reports what they can see.
pub trait Driver {
    /// Does what a player does. An action that this way of playing lacks is an error.
    fn act(&mut self, action: Action) -> Result<()>;

    /// What this player sees now. Players at one screen all see the same.
    fn view(&mut self, player: &str) -> Result<View>;

    /// Called after the last step, for a driver that checks how the game ends.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    /// A `When` begins. A screen that is drawn afresh each time has nothing to clear.
    fn clear_the_transcript(&mut self) {}

    /// How long a check may wait for its state. Zero where an action is complete when it returns.
    fn patience(&self) -> Duration {
        Duration::ZERO
    }

    /// One change may reach a screen in several pieces. They all come within this time.
    fn time_to_settle(&self) -> Duration {
        self.patience() / 20
    }
}

/// A way of playing: its name, the tags of the scenarios that fit it, and how to sit down to it.
#[derive(Debug)]
pub struct Way {
    pub name: &'static str,
    pub tags: &'static [&'static str],
    pub start: fn(&Table) -> Result<Box<dyn Driver>>,
}

/// What the `Given` steps have settled.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// As `--x` and `--o` name them. With none, the game asks.
    pub players: Option<PerMark<String>>,
    /// Two people at one keyboard or connection, even on a driver that could seat them apart.
    pub shares_a_screen: bool,
    pub rules: Rules,
    /// Otherwise a given board brings its own size.
    pub has_a_chosen_size: bool,
    pub games: Option<u32>,
    pub seed: u64,
    pub dino: bool,
    pub by_invitation: bool,
    pub play_now: bool,
    /// In seconds.
    pub grace: Option<u32>,
    /// In seconds.
    pub move_time: Option<u32>,
    /// X has invited or is searching, and O has not come yet.
    pub is_x_alone: bool,
    pub on_phones: bool,
    pub browsers: Browsers,
    /// Whether a later step resumes the match, so that it must be kept from the start.
    pub will_be_resumed: bool,
    /// A new file to keep the match in.
    pub save_to: Option<PathBuf>,
    pub resumed: Option<Saved>,
}

/// How the players' browsers differ from the usual.
#[derive(Clone, Debug, Default)]
#[allow(dead_code, reason = "only the browser's driver reads them")]
pub struct Browsers {
    pub display: Option<Display>,
    pub block_cookies: bool,
    /// The server is reached by a name, so a browser does not trust it as it does `127.0.0.1`.
    pub use_plain_http: bool,
}

/// The size of a screen, in CSS pixels, and of its text.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "only the browser's driver reads them")]
pub struct Display {
    pub width: u32,
    pub height: u32,
    pub text_percent: u32,
}

/// A match that was left.
#[derive(Clone, Debug)]
pub struct Saved {
    pub record: PathBuf,
    /// How it stood.
    pub view: View,
}

/// The kinds of game that a server offers.
pub enum Opponents {
    People {
        x: String,
        o: String,
    },
    Together {
        x: String,
        o: String,
    },
    Computer {
        person: String,
        mark: Mark,
        level: String,
    },
}

/// A `String` is the player who acts.
#[derive(Debug)]
#[allow(dead_code, reason = "at one screen, it does not matter who asks")]
pub enum Action {
    Play(String, Position),
    Type(Vec<u8>),
    PlayAgain,
    Hint(String),
    Undo(String),
    Retry(String),
    Restart(String),
    Resign(String),
    /// The program ends, and another starts from its record.
    SaveAndResume,
    /// `tictactoe review`, of the match so far.
    Review,
    Leave(String),
    /// Their tab stops, and its socket stays open.
    Freeze(String),
    /// Nothing gets through, and neither end is told.
    LoseTheSignal(String),
    ComeBack(String),
    KillServer,
    /// Follow the invitation, or search.
    Join(String, Reply),
    DropLine(String, Ends),
    Claim(String),
    OnThePage(String, PageAction),
}

/// What becomes of the server's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Arrives,
    IsLost,
}

/// Who notices that a line has dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    Both,
    OnlyThePlayer,
}

#[derive(Debug)]
#[allow(dead_code, reason = "only the browser's driver reads them")]
pub enum PageAction {
    Key(String),
    /// The button whose words start so.
    Button(String),
    DoubleClick(String),
    EnterTwice(String),
    FillIn {
        label: String,
        text: String,
    },
    GoBack,
    Tap(Position),
    /// With this after the link.
    OpenTheInvitation(String),
    OpenTheMenuBehind,
    GoOffline,
    DuplicateTab,
    CloseTab,
}

impl Table {
    /// False if the computer plays, or if nobody has a name yet.
    pub fn seats_two_people(&self) -> bool {
        matches!(&self.players, Some(PerMark { x, o }) if !is_computer(x) && !is_computer(o))
    }

    /// Such as `5x4`.
    pub fn size(&self) -> String {
        format!(
            "{}x{}",
            self.rules.size().width(),
            self.rules.size().height()
        )
    }

    pub fn opponents(&self) -> Result<Opponents> {
        let players = (self.players.clone())
            .context("Say who is playing, as in `Given Red is X and Blue is O`.")?;
        let against_the_computer = Mark::BOTH.into_iter().find_map(|mark| {
            let level = players[mark.other()].strip_prefix("computer:")?.to_owned();
            Some(Opponents::Computer {
                person: players[mark].clone(),
                mark,
                level,
            })
        });
        let PerMark { x, o } = players;
        match against_the_computer {
            Some(computer) => Ok(computer),
            None if self.shares_a_screen => Ok(Opponents::Together { x, o }),
            None if self.rules.first() == Mark::X => Ok(Opponents::People { x, o }),
            None => bail!("Between people who are apart, X starts. Have them share a screen."),
        }
    }

    pub fn serve(&self) -> Result<Served> {
        let mut flags = vec![format!("--seed={}", self.seed)];
        flags.extend(self.grace.map(|seconds| format!("--grace={seconds}")));
        flags.extend(
            self.move_time
                .map(|seconds| format!("--move-time={seconds}")),
        );
        Served::start(&Vec::from_iter(flags.iter().map(String::as_str)))
    }

    /// A record does not hold the number that was agreed, and `--games` counts from the resumed game.
    pub fn games_left(&self) -> Option<u32> {
        let played = self
            .resumed
            .as_ref()
            .map_or(0, |it| it.view.earlier_games());
        self.games.map(|games| games.saturating_sub(played))
    }

    /// The command-line flags that say the same.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = match &self.resumed {
            Some(saved) => vec![format!("--resume={}", saved.record.display())],
            None => self.flags_of_the_rules(),
        };
        flags.push(format!("--seed={}", self.seed));
        flags.extend(self.games_left().map(|games| format!("--games={games}")));
        flags.extend(self.dino.then(|| "--theme=dino".to_owned()));
        if let (Some(PerMark { x, o }), None) = (&self.players, &self.resumed) {
            flags.extend([format!("--x={x}"), format!("--o={o}")]);
        }
        if let Some(file) = &self.save_to {
            flags.push(format!("--save={}", file.display()));
        }
        flags
    }

    fn flags_of_the_rules(&self) -> Vec<String> {
        let first = match self.rules.first() {
            Mark::X => 'x',
            Mark::O => 'o',
        };
        vec![
            format!("--size={}", self.size()),
            format!("--win={}", self.rules.line_length()),
            format!("--first={first}"),
        ]
    }
}
