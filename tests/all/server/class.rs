//! A real server on loopback, and clients for it. The load benchmark uses this file too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::tab::Tab;

/// It is killed when dropped, as by a power cut.
pub struct Class {
    pub process: Child,
    pub facts: Value,
}

impl Drop for Class {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Class {
    /// `command` is a `serve --json`.
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, facts: serde_json::from_str(&line).unwrap() }
    }

    pub fn fact(&self, name: &str) -> &str {
        self.facts[name].as_str().unwrap()
    }

    pub fn host(&self) -> &str {
        self.fact("address").trim_start_matches("http://")
    }

    pub fn key(&self, role: &str) -> &str {
        self.fact(role).split("#key=").nth(1).unwrap()
    }

    pub fn join(&self, name: &str) -> String {
        let (status, answer) = self.try_join(self.fact("code"), name);
        assert_eq!(status, 200, "{answer}");
        answer["token"].as_str().unwrap().to_owned()
    }

    pub fn try_join(&self, code: &str, name: &str) -> (u16, Value) {
        request(self.host(), "join", "", Some(json!({"code": code, "name": name}).to_string().as_bytes())).unwrap()
    }

    /// A new team goes past the welcome, to Build.
    pub fn team(&self, key: &str) -> Tab {
        let mut tab = Tab::open(self.host(), "team", key);
        if tab.shows("Teach a computer to win") && tab.press_of("Build").is_some() {
            tab.press("Build");
        }
        tab
    }

    pub fn leader(&self) -> Tab {
        Tab::open(self.host(), "leader", self.key("leader"))
    }

    pub fn projector(&self) -> Tab {
        Tab::open(self.host(), "projector", self.key("projector"))
    }
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent()
}

/// A POST with a body, or else a GET. `None` if the server is gone.
pub fn request(host: &str, route: &str, token: &str, body: Option<&[u8]>) -> Option<(u16, Value)> {
    let (address, token) = (format!("http://{host}/api/{route}"), format!("Bearer {token}"));
    let sent = match body {
        Some(body) => agent().post(address).header("authorization", token).send(body),
        None => agent().get(address).header("authorization", token).call(),
    };
    let mut response = sent.ok()?;
    let content = response.body_mut().read_to_string().ok()?;
    Some((response.status().as_u16(), serde_json::from_str(&content).unwrap_or(content.into())))
}
