//! Drives the real page in a browser. Each screen has a window, and a line of its own to the server.

mod devtools;
mod engine;
mod page;
mod pool;
mod webdriver;

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fantoccini::key::Key;
use fantoccini::wd::WindowHandle;
use tictactoe::adapters::harness::relay::Relay;
use tictactoe::adapters::harness::served::{PATIENCE, Served};
use tictactoe::adapters::notation::mark_symbol;
use tictactoe::entities::Position;

use crate::driver::{Action, Driver, Ends, Opponents, PageAction, Reply, Table};
use crate::view::View;
use engine::{CLASSROOM, Engine};
use page::Page;
use pool::Loan;
use webdriver::WebDriver;

pub use pool::close_browsers;

/// The braces keep the names in the two scripts apart.
const WATCH: &str = concat!(
    "{",
    include_str!("layout.js"),
    "}",
    include_str!("watch.js")
);
const BLOCK_COOKIES: &str = include_str!("block_cookies.js");
/// A page is not read again until it has noticed the drop and recovered from it.
const AWAIT_A_DROP: &str = "window.awaitsDrop = document.getElementById('offline')?.hidden";

pub struct Browser {
    webdriver: Loan,
    server: Served,
    table: Table,
    screens: Vec<Screen>,
    /// Which screen each person is at.
    people: HashMap<String, usize>,
    /// The end of the invitation link, from its `#`.
    invitation: String,
}

struct Screen {
    /// The last is the one in front.
    tabs: Vec<WindowHandle>,
    relay: Relay,
    is_frozen: bool,
}

impl Browser {
    pub fn start(table: &Table) -> Result<Box<dyn Driver>> {
        let mut browser = Self {
            webdriver: Loan::take(table.on_phones)?,
            server: table.serve()?,
            table: table.clone(),
            screens: Vec::new(),
            people: HashMap::new(),
            invitation: String::new(),
        };
        let (board, first) = (
            browser.board(),
            mark_symbol(table.rules.first()).to_string(),
        );
        match table.opponents()? {
            Opponents::Computer { person, .. } if table.play_now => {
                browser.arrive(&person, "")?.click("#play-now")?
            }
            Opponents::Computer {
                person,
                mark,
                level,
            } => {
                let page = browser.arrive(&person, "")?;
                page.click("#choose-computer")?;
                page.choose("#level", &level)?;
                page.choose("#mark", &mark_symbol(mark).to_string())?;
                page.choose("#first", &first)?;
                page.choose("#rules", &board)?;
                if table.dino {
                    page.click("#as-dino")?;
                }
                page.click("#start")?;
            }
            Opponents::Together { x, o } => {
                let page = browser.arrive(&x, "")?;
                page.click("#choose-together")?;
                page.fill("#name-of-x", &x)?;
                page.fill("#name-of-o", &o)?;
                page.choose("#together-first", &first)?;
                page.choose("#rules", &board)?;
                page.click("#start-together")?;
                browser.people.insert(o, 0);
            }
            Opponents::People { x, o } => {
                let page = browser.fill_in(&x, "")?;
                page.click(if table.by_invitation {
                    "#invite"
                } else {
                    "#search"
                })?;
                page.value_of("#cancel")?;
                if table.by_invitation {
                    let link = page.value_of("#link")?;
                    browser.invitation =
                        link[link.find('#').context("The link has no code.")?..].to_owned();
                }
                if !table.is_x_alone {
                    browser.join(&o, Reply::Arrives)?;
                }
            }
        }
        Ok(Box::new(browser))
    }

    fn board(&self) -> String {
        format!("{}/{}", self.table.size(), self.table.rules.line_length())
    }

    fn arrive(&mut self, name: &str, link: &str) -> Result<&WebDriver> {
        self.people.insert(name.to_owned(), self.screens.len());
        let (tabs, relay) = (
            vec![self.webdriver.new_window()?],
            self.webdriver.fresh_relay(&self.server.address)?,
        );
        self.screens.push(Screen {
            tabs,
            relay,
            is_frozen: false,
        });
        self.open(name, link)
    }

    /// Opens the page in a person's tab, and starts to watch it.
    fn open(&self, name: &str, link: &str) -> Result<&WebDriver> {
        let (page, address) = (self.tab_of(name)?, &self.screen(name)?.relay.address);
        let browsers = &self.table.browsers;
        if let Some(display) = browsers.display {
            page.set_display(display)?;
        }
        if browsers.block_cookies {
            page.run_first(BLOCK_COOKIES)?;
        }
        let mut address = address.clone();
        if browsers.use_plain_http {
            address = address.replace("127.0.0.1", CLASSROOM);
        }
        page.open(&format!("http://{address}/{link}"))?;
        page.run(WATCH).map(|_| page)
    }

    /// Arrives, and gives a name and, unless the link has chosen it, a board.
    fn fill_in(&mut self, name: &str, link: &str) -> Result<&WebDriver> {
        let board = self.board();
        let page = self.arrive(name, link)?;
        if link.is_empty() {
            page.click("#choose-online")?;
            page.fill("#name", name)?;
            page.choose("#rules", &board)?;
        } else {
            page.fill("#guest-name", name)?;
        }
        Ok(page)
    }

    fn join(&mut self, name: &str, reply: Reply) -> Result<()> {
        self.fill_in(name, &self.invitation.clone())?;
        if reply == Reply::IsLost {
            self.screen(name)?.relay.lose_the_next_reply();
        }
        self.webdriver.click(if self.table.by_invitation {
            "#accept"
        } else {
            "#search"
        })
    }

    fn screen(&self, name: &str) -> Result<&Screen> {
        let index = self
            .people
            .get(name)
            .with_context(|| format!("{name} is not playing."))?;
        Ok(&self.screens[*index])
    }

    fn tab_of(&self, name: &str) -> Result<&WebDriver> {
        self.webdriver
            .switch_to(self.screen(name)?.tabs.last().context("There is no tab.")?)?;
        Ok(&self.webdriver)
    }

    /// Presses these buttons in turn.
    fn press(&self, name: &str, buttons: &[&str]) -> Result<()> {
        let page = self.tab_of(name)?;
        buttons.iter().try_for_each(|button| page.click(button))
    }

    fn play(&self, name: &str, position: Position) -> Result<()> {
        self.press(name, &[&cell(position)])?;
        match self
            .webdriver
            .run("return Boolean(document.querySelector('.picked'))")?
            .as_bool()
        {
            Some(true) => self.webdriver.click(&cell(position)),
            _ => Ok(()),
        }
    }

    fn on_the_page(&mut self, name: &str, action: PageAction) -> Result<()> {
        if let PageAction::OpenTheInvitation(tail) = &action
            && !self.people.contains_key(name)
        {
            let link = format!("{}{tail}", self.invitation);
            return self.arrive(name, &link).map(drop);
        }
        let (page, index) = (self.tab_of(name)?, self.people[name]);
        match action {
            PageAction::Key(key) => page.press(key_named(&key)?)?,
            PageAction::Button(words) => page.click_on(&words)?,
            PageAction::DoubleClick(words) => page.double_click_on(&words)?,
            PageAction::EnterTwice(words) => page.press_enter_twice_on(&words)?,
            PageAction::FillIn { label, text } => page.fill_labelled(&label, &text)?,
            PageAction::GoBack => page.go_back()?,
            PageAction::Tap(position) => page.click(&cell(position))?,
            PageAction::OpenTheInvitation(tail) => {
                self.open(name, &format!("{}{tail}", self.invitation))?;
            }
            PageAction::OpenTheMenuBehind => {
                let tab = page.new_window()?;
                self.screens[index].tabs.push(tab);
                self.open(name, "")?.value_of("#play-now")?;
                self.screens[index].tabs.rotate_right(1);
            }
            PageAction::GoOffline => self.screen(name)?.relay.set_down(true),
            // A window that a page opens gets a copy of its tab's storage, as a duplicate does.
            PageAction::DuplicateTab => {
                let before = page.windows()?;
                page.run("window.open(location.href)")?;
                let copy = page.windows()?.into_iter().find(|it| !before.contains(it));
                self.screens[index]
                    .tabs
                    .push(copy.context("No tab opened.")?);
                self.tab_of(name)?.value_of("main > section")?;
            }
            // The player is then at their other tab, or opens a new one.
            PageAction::CloseTab => {
                let spare = page.new_window()?;
                page.close_window()?;
                self.screens[index].tabs.pop();
                if self.screens[index].tabs.is_empty() {
                    self.screens[index].tabs.push(spare);
                    self.open(name, "")?;
                }
            }
        }
        Ok(())
    }

    fn set_frozen(&mut self, name: &str, is_frozen: bool) -> Result<()> {
        self.tab_of(name)?.set_frozen(is_frozen)?;
        self.screens[self.people[name]].is_frozen = is_frozen;
        Ok(())
    }

    /// Ends whatever has kept a person away. If nothing has, they load the page again.
    fn come_back(&mut self, name: &str) -> Result<()> {
        let screen = self.screen(name)?;
        if screen.is_frozen {
            self.set_frozen(name, false)?;
        } else if screen.relay.is_silent() {
            self.tab_of(name)?.run(AWAIT_A_DROP)?;
            screen.relay.end_the_silence();
        } else if screen.relay.is_down() {
            screen.relay.set_down(false);
        } else {
            self.open(name, "")?;
        }
        Ok(())
    }

    /// One person at each screen.
    fn everyone(&self) -> Vec<String> {
        let by_screen = self
            .people
            .iter()
            .map(|(name, screen)| (screen, name.clone()));
        HashMap::<_, _>::from_iter(by_screen)
            .into_values()
            .collect()
    }
}

impl Driver for Browser {
    fn act(&mut self, action: Action) -> Result<()> {
        let mut everyone = self.everyone().into_iter();
        match action {
            Action::Play(name, position) => self.play(&name, position),
            Action::PlayAgain => everyone.try_for_each(|name| self.press(&name, &["#rematch"])),
            Action::Hint(name) => self.press(&name, &["#hint"]),
            Action::Undo(name) => self.press(&name, &["#undo"]),
            Action::Retry(name) => self.press(&name, &["#retry"]),
            Action::Restart(name) => self.press(&name, &["#restart", "#confirm"]),
            Action::Resign(name) => self.press(&name, &["#resign", "#confirm"]),
            Action::Claim(name) => self.press(&name, &["#claim"]),
            Action::Join(name, reply) => self.join(&name, reply),
            Action::Leave(name) => self.tab_of(&name)?.open("about:blank"),
            Action::Freeze(name) => self.set_frozen(&name, true),
            Action::LoseTheSignal(name) => self.screen(&name).map(|it| it.relay.fall_silent()),
            Action::ComeBack(name) => self.come_back(&name),
            Action::DropLine(name, ends) => {
                self.tab_of(&name)?.run(AWAIT_A_DROP)?;
                self.screen(&name).map(|screen| match ends {
                    Ends::Both => screen.relay.cut(),
                    Ends::OnlyThePlayer => screen.relay.cut_at_the_client(),
                })
            }
            Action::KillServer => {
                everyone.try_for_each(|name| self.tab_of(&name)?.run(AWAIT_A_DROP).map(drop))?;
                self.server.kill_and_restart()
            }
            Action::OnThePage(name, action) => self.on_the_page(&name, action),
            Action::Type(_) => bail!("The page has no line to type. Tag the scenario @typed."),
            Action::SaveAndResume | Action::Review => bail!("The page keeps no record."),
        }
    }

    /// Every state since the last look is read, so one that was untrue for a moment fails the scenario.
    fn view(&mut self, player: &str) -> Result<View> {
        // Firefox answers null if the page is reloaded as it is being read.
        let states: Option<Vec<Page>> = serde_json::from_value(self.tab_of(player)?.run(WATCH)?)?;
        let states = states.unwrap_or_default();
        let mut views = states
            .into_iter()
            .map(|state| state.seen_by(player, self.table.rules));
        views.try_fold(View::default(), |_, view| view)
    }

    fn patience(&self) -> Duration {
        PATIENCE
    }
}

/// Whether a step needs something that the chosen browser's driver does not have.
pub fn lacks(step: &str) -> bool {
    Engine::chosen().is_ok_and(|engine| engine.lacks(step))
}

fn cell(position: Position) -> String {
    format!("#board button:nth-child({})", position.number())
}

fn key_named(name: &str) -> Result<Key> {
    Ok(match name {
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        _ => bail!("The keys are Up, Down, Left, Right, Tab, Enter and Escape."),
    })
}
