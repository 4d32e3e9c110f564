//! Starts a real browser, and speaks WebDriver to it.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::server::agent;
use crate::support::{Display, Owned};

const DOWNLOADS: &str = "downloads";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    /// As a touch screen of this size.
    TouchChromium(u32, u32),
    Chromium,
    Firefox,
    WebKit,
}

pub struct WebDriver {
    session: String,
    _driver: Owned,
    _display: Option<Display>,
    home: tempfile::TempDir,
}

impl Drop for WebDriver {
    fn drop(&mut self) {
        let _ = agent().delete(&self.session).call();
    }
}

impl WebDriver {
    pub fn start(engine: Engine) -> Self {
        let home = tempfile::tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let program = match engine {
            Engine::TouchChromium(..) | Engine::Chromium => "chromedriver",
            Engine::Firefox => "geckodriver",
            Engine::WebKit => "WebKitWebDriver",
        };
        let mut command = Command::new(program);
        command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        command.env("HOME", home.path()).env("LANGUAGE", "en").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        for proxy in ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"] {
            command.env_remove(proxy);
        }
        // WebKit has no headless mode.
        let display = (engine == Engine::WebKit).then(|| Display::start(1400, 900));
        if let Some(display) = &display {
            command.env("DISPLAY", &display.name);
        }
        let driver = Owned(command.spawn().unwrap_or_else(|error| panic!("{program} is not installed: {error}")));
        let has_started = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        assert!(has_started, "{program} does not answer");
        let capabilities = capabilities(engine, &home.path().join(DOWNLOADS));
        let session = format!("http://127.0.0.1:{port}/session");
        let mut started = Self { session, _driver: driver, _display: display, home };
        let answer = started.call("", json!({"capabilities": {"alwaysMatch": capabilities}}));
        started.session += &format!("/{}", answer["sessionId"].as_str().unwrap());
        if !matches!(engine, Engine::TouchChromium(..)) {
            started.call("/window/rect", json!({"width": 1366, "height": 860}));
        }
        started
    }

    #[track_caller]
    pub fn call(&self, route: &str, body: Value) -> Value {
        let mut response = agent().post(format!("{}{route}", self.session)).send(body.to_string()).unwrap();
        let answer = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{route}: {answer}");
        serde_json::from_str::<Value>(&answer).unwrap()["value"].take()
    }

    pub fn ask(&self, route: &str) -> Value {
        let answer = agent().get(format!("{}{route}", self.session)).call().unwrap().body_mut().read_to_string();
        serde_json::from_str::<Value>(&answer.unwrap()).unwrap()["value"].take()
    }

    /// Only in Chromium. It takes the first finished download whose name ends so.
    pub fn take_download(&self, ending: &str) -> Option<Vec<u8>> {
        let mut files = std::fs::read_dir(self.home.path().join(DOWNLOADS)).ok()?.map(|entry| entry.unwrap().path());
        let file = files.find(|file| file.to_string_lossy().ends_with(ending))?;
        let bytes = std::fs::read(&file).ok().filter(|bytes| !bytes.is_empty())?;
        std::fs::remove_file(file).unwrap();
        Some(bytes)
    }

    /// `script` is a function's body. It may return a promise.
    #[track_caller]
    pub fn run(&self, script: &str, arguments: Value) -> Value {
        self.call("/execute/sync", json!({"script": script, "args": arguments}))
    }
}

fn capabilities(engine: Engine, downloads: &Path) -> Value {
    let mut flags =
        vec!["--headless", "--no-proxy-server", "--disable-dev-shm-usage", "--disable-background-networking"];
    if is_root() {
        // Chromium does not start for root without it.
        flags.push("--no-sandbox");
    }
    let mut chromium = json!({"args": flags, "prefs": {"download.default_directory": downloads}});
    match engine {
        Engine::TouchChromium(width, height) => {
            let screen = json!({"width": width, "height": height, "pixelRatio": 1, "touch": true, "mobile": true});
            chromium["mobileEmulation"] = json!({"deviceMetrics": screen});
            json!({"goog:chromeOptions": chromium, "timeouts": {"script": 120_000}})
        }
        Engine::Chromium => json!({"goog:chromeOptions": chromium, "timeouts": {"script": 120_000}}),
        Engine::Firefox => json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": {"network.proxy.type": 0}}}),
        Engine::WebKit => json!({}),
    }
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}
