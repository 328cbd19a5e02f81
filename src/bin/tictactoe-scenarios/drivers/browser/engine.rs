//! Which browser the page is tested in, and how its driver is started.

use std::env;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use fantoccini::wd::Capabilities;
use serde_json::json;
use tictactoe::adapters::harness::served::PATIENCE;

use crate::world::wait::Wait;

const VARIABLE: &str = "TICTACTOE_BROWSER";

/// Words of the steps that need Chromium's own tools.
const ONLY_IN_CHROMIUM: [&str; 5] = [
    "play on phones",
    "play on screens",
    "block cookies",
    "plain http",
    "tab freezes",
];

/// Chromium is told that this name is `127.0.0.1`, but does not trust it as it does that address.
pub const CLASSROOM: &str = "classroom.test";

const CHROMIUM_FLAGS: [&str; 10] = [
    "--headless",
    "--window-size=800,900",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    // Each window would load these pages of the browser's own, which cost more than ours does.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    // The page must need nothing but its own server.
    "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

/// A program that takes WebDriver's commands. It is stopped when this is dropped.
pub struct DriverProcess(Child);

impl Engine {
    pub fn chosen() -> Result<Self> {
        match env::var(VARIABLE).unwrap_or_default().as_str() {
            "" | "chromium" => Ok(Self::Chromium),
            "firefox" => Ok(Self::Firefox),
            "webkit" => Ok(Self::WebKit),
            other => bail!("{VARIABLE} is {other:?}. Make it chromium, firefox or webkit."),
        }
    }

    pub fn lacks(self, step: &str) -> bool {
        self != Self::Chromium && ONLY_IN_CHROMIUM.iter().any(|words| step.contains(words))
    }

    /// Starts the driver, and returns it with the port that it listens on.
    pub fn start_driver(self) -> Result<(DriverProcess, u16)> {
        match self {
            Self::Chromium => {
                let mut driver = DriverProcess::start("chromedriver", &["--port=0"])?;
                let port = driver.port_printed_after("successfully on port ")?;
                Ok((driver, port))
            }
            Self::Firefox => {
                let flags = ["--port=0", "--websocket-port=0"];
                let mut driver = DriverProcess::start("geckodriver", &flags)?;
                let port = driver.port_printed_after("Listening on 127.0.0.1:")?;
                Ok((driver, port))
            }
            // This one cannot choose a port, and does not say when it is ready.
            Self::WebKit => {
                let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
                let flag = format!("--port={}", address.port());
                let driver = DriverProcess::start("WebKitWebDriver", &[&flag])?;
                let wait = Wait::up_to(PATIENCE);
                while TcpStream::connect(address).is_err() {
                    ensure!(wait.goes_on(), "WebKitWebDriver did not start");
                }
                Ok((driver, address.port()))
            }
        }
    }

    pub fn capabilities(self, is_a_phone: bool) -> Capabilities {
        let mut capabilities = Capabilities::new();
        match self {
            Self::Chromium => {
                let mut flags = Vec::from(CHROMIUM_FLAGS);
                flags.extend(is_root().then_some("--no-sandbox"));
                let mut options = json!({ "args": flags });
                if is_a_phone {
                    options["mobileEmulation"] =
                        json!({"deviceMetrics": {"width": 360, "height": 640, "touch": true}});
                }
                capabilities.insert("goog:chromeOptions".into(), options);
            }
            Self::Firefox => {
                let options = json!({"args": ["--headless", "--width=800", "--height=900"]});
                capabilities.insert("moz:firefoxOptions".into(), options);
            }
            // A tab is duplicated by a script, which WebKit would take for a pop-up.
            Self::WebKit => {
                let pop_ups = "--javascript-can-open-windows-automatically=true";
                let options = json!({"args": ["--automation", pop_ups]});
                capabilities.insert("webkitgtk:browserOptions".into(), options);
            }
        }
        capabilities
    }
}

impl DriverProcess {
    fn start(program: &str, flags: &[&str]) -> Result<Self> {
        let child = Command::new(program)
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| {
                format!("the browser tests need {program} on the PATH, and its browser")
            })?;
        Ok(Self(child))
    }

    fn port_printed_after(&mut self, words: &str) -> Result<u16> {
        let output = self.0.stdout.take().context("no stdout")?;
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            let (_, port) = line.split_once(words)?;
            port.trim_end_matches('.').parse().ok()
        });
        // A browser that is used for long would fill a pipe that nobody read.
        std::thread::spawn(move || lines.for_each(drop));
        port.context("the browser's driver did not start")
    }
}

impl Drop for DriverProcess {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Chromium will not start as root with its sandbox on.
fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}
