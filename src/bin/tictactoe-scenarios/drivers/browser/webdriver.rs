//! A browser, driven through WebDriver, with calls that wait until they are done.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tictactoe::adapters::harness::served::PATIENCE;
use tokio::runtime::Runtime;

use super::devtools::DevTools;
use super::engine::{DriverProcess, Engine};
use crate::driver::Display;

/// The size of text in a browser whose user has not changed it.
const USUAL_TEXT_PX: u32 = 16;
/// Two taps that are quicker than this may be one double tap, whose second half the page ignores.
const BETWEEN_TAPS: Duration = Duration::from_millis(500);

pub struct WebDriver {
    runtime: Runtime,
    client: Client,
    /// It stays open and empty, since a browser ends with its last window.
    first_window: WindowHandle,
    is_a_phone: bool,
    last_click: Mutex<Instant>,
    _driver: DriverProcess,
}

impl WebDriver {
    pub fn start(is_a_phone: bool) -> Result<Self> {
        let engine = Engine::chosen()?;
        let (driver, port) = engine.start_driver()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let client = runtime.block_on(
            ClientBuilder::new(HttpConnector::new())
                .capabilities(engine.capabilities(is_a_phone))
                .connect(&format!("http://127.0.0.1:{port}")),
        )?;
        let first_window = runtime.block_on(client.window())?;
        Ok(Self {
            runtime,
            client,
            first_window,
            is_a_phone,
            last_click: Mutex::new(Instant::now()),
            _driver: driver,
        })
    }

    /// Leaves the browser with the one window that it started with.
    pub fn close_opened_windows(&self) -> Result<()> {
        for window in self.windows()? {
            if window != self.first_window {
                self.switch_to(&window)?;
                self.close_window()?;
            }
        }
        self.switch_to(&self.first_window)
    }

    pub fn new_window(&self) -> Result<WindowHandle> {
        Ok(self.runtime.block_on(self.client.new_window(false))?.handle)
    }

    pub fn switch_to(&self, window: &WindowHandle) -> Result<()> {
        Ok(self
            .runtime
            .block_on(self.client.switch_to_window(window.clone()))?)
    }

    pub fn windows(&self) -> Result<Vec<WindowHandle>> {
        Ok(self.runtime.block_on(self.client.windows())?)
    }

    pub fn close_window(&self) -> Result<()> {
        Ok(self.runtime.block_on(self.client.close_window())?)
    }

    /// Clicks the button in sight whose words start so.
    pub fn click_on(&self, words: &str) -> Result<()> {
        self.click_once(&self.button(words)?)
    }

    /// The second click lands on whatever is under the pointer by then.
    pub fn double_click_on(&self, words: &str) -> Result<()> {
        let button = MOUSE_BUTTON_LEFT;
        let mouse = MouseActions::new("mouse".to_owned())
            .then(PointerAction::MoveToElement {
                element: self.button(words)?,
                duration: None,
                x: 0.0,
                y: 0.0,
            })
            .then(PointerAction::Down { button })
            .then(PointerAction::Up { button })
            .then(PointerAction::Down { button })
            .then(PointerAction::Up { button });
        Ok(self.runtime.block_on(self.client.perform_actions(mouse))?)
    }

    /// The second press goes to whatever has the focus by then.
    pub fn press_enter_twice_on(&self, words: &str) -> Result<()> {
        self.runtime
            .block_on(self.button(words)?.send_keys(&Key::Enter))?;
        self.press(Key::Enter)
    }

    fn button(&self, words: &str) -> Result<Element> {
        let path = format!(
            "//button[starts-with(normalize-space(), \"{words}\")][not(ancestor-or-self::*[@hidden])]"
        );
        self.wait_for(Locator::XPath(&path))
            .with_context(|| format!("The page has no button {words:?}."))
    }

    pub fn open(&self, address: &str) -> Result<()> {
        Ok(self.runtime.block_on(self.client.goto(address))?)
    }

    pub fn go_back(&self) -> Result<()> {
        Ok(self.runtime.block_on(self.client.back())?)
    }

    pub fn click(&self, selector: &str) -> Result<()> {
        self.click_once(&self.find(selector)?)
    }

    pub fn fill(&self, selector: &str, text: &str) -> Result<()> {
        self.replace_the_text(&self.find(selector)?, text)
    }

    /// Fills the field in sight whose label starts so.
    pub fn fill_labelled(&self, label: &str, text: &str) -> Result<()> {
        let path = format!(
            "//label[starts-with(normalize-space(), \"{label}\")][not(ancestor::*[@hidden])]/input"
        );
        let field = self
            .wait_for(Locator::XPath(&path))
            .with_context(|| format!("The page has no field {label:?}."))?;
        self.replace_the_text(&field, text)
    }

    fn replace_the_text(&self, field: &Element, text: &str) -> Result<()> {
        self.runtime.block_on(field.clear())?;
        Ok(self.runtime.block_on(field.send_keys(text))?)
    }

    pub fn choose(&self, selector: &str, value: &str) -> Result<()> {
        let chosen = self
            .runtime
            .block_on(self.find(selector)?.select_by_value(value));
        chosen.with_context(|| format!("the page does not offer {value}"))
    }

    pub fn value_of(&self, selector: &str) -> Result<String> {
        Ok(self
            .runtime
            .block_on(self.find(selector)?.prop("value"))?
            .unwrap_or_default())
    }

    /// Presses a key on whatever has the focus.
    pub fn press(&self, key: Key) -> Result<()> {
        Ok(self
            .runtime
            .block_on(async { self.client.active_element().await?.send_keys(&key).await })?)
    }

    pub fn run(&self, script: &str) -> Result<Value> {
        Ok(self
            .runtime
            .block_on(self.client.execute(script, Vec::new()))?)
    }

    /// Stops the page's scripts, as a phone does in a pocket, or lets them go on. Its socket stays open.
    pub fn set_frozen(&self, is_frozen: bool) -> Result<()> {
        let state = if is_frozen { "frozen" } else { "active" };
        self.devtools("Page.setWebLifecycleState", json!({ "state": state }))?;
        // Freezing hides a page, and thawing alone does not show it again.
        if !is_frozen {
            self.devtools(
                "Emulation.setFocusEmulationEnabled",
                json!({"enabled": true}),
            )?;
        }
        Ok(())
    }

    /// Gives this window another size, and its text the size that a user might set.
    pub fn set_display(&self, display: Display) -> Result<()> {
        let metrics = json!({"width": display.width, "height": display.height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", metrics)?;
        let text_px = USUAL_TEXT_PX * display.text_percent / 100;
        self.devtools(
            "Page.setFontSizes",
            json!({"fontSizes": {"standard": text_px}}),
        )?;
        Ok(())
    }

    /// Runs a script in each page that this window loads, before the page's own.
    pub fn run_first(&self, script: &str) -> Result<()> {
        self.devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({"source": script}),
        )?;
        Ok(())
    }

    fn devtools(&self, method: &'static str, parameters: Value) -> Result<Value> {
        let command = DevTools { method, parameters };
        Ok(self.runtime.block_on(self.client.issue_cmd(command))?)
    }

    /// On a phone, it waits as a person does who means a tap of its own.
    fn click_once(&self, element: &Element) -> Result<()> {
        let mut last = self
            .last_click
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if self.is_a_phone {
            thread::sleep(BETWEEN_TAPS.saturating_sub(last.elapsed()));
        }
        self.runtime.block_on(element.click())?;
        *last = Instant::now();
        Ok(())
    }

    /// Waits until there is such an element and it is not hidden.
    fn find(&self, selector: &str) -> Result<Element> {
        let visible = format!("{selector}:not([hidden], [hidden] *)");
        self.wait_for(Locator::Css(&visible))
            .with_context(|| format!("The page does not offer {selector}."))
    }

    fn wait_for(&self, locator: Locator) -> Result<Element> {
        let wait = self
            .client
            .wait()
            .at_most(PATIENCE)
            .every(Duration::from_millis(10));
        Ok(self.runtime.block_on(wait.for_element(locator))?)
    }
}

impl Drop for WebDriver {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.clone().close()).ok();
    }
}
