//! A real server on loopback, and clients for it. The load benchmark uses this file too.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::tab::Tab;

/// It is killed when dropped, as by a power cut.
pub struct Class {
    process: Child,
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

    #[allow(dead_code, reason = "Only the benchmark asks")]
    pub fn process_id(&self) -> u32 {
        self.process.id()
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

    pub fn team(&self, key: &str) -> Tab {
        Tab::open(self.host(), "team", key)
    }

    pub fn leader(&self) -> Tab {
        Tab::open(self.host(), "leader", self.key("leader"))
    }

    pub fn projector(&self) -> Tab {
        Tab::open(self.host(), "projector", self.key("projector"))
    }

    pub fn page(&self, token: &str) -> Page {
        let mut page = self.knock(token);
        page.until(|message| message["parts"].is_object());
        page
    }

    /// A page that may not be let in.
    pub fn knock(&self, token: &str) -> Page {
        let stream = TcpStream::connect(self.host()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).and_then(|()| stream.set_nodelay(true)).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{}/api/socket", self.host()), stream).unwrap();
        socket.send(Message::text(token)).unwrap();
        Page { socket, parts: HashMap::new() }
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

pub struct Page {
    socket: WebSocket<TcpStream>,
    pub parts: HashMap<String, String>,
}

impl Page {
    pub fn send(&mut self, action: &impl ToString) {
        self.socket.send(Message::text(action.to_string())).unwrap();
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = std::time::Instant::now();
        loop {
            let message: Value = serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap();
            let parts = message["parts"].as_object().into_iter().flatten();
            self.parts.extend(parts.map(|(id, html)| (id.clone(), html.as_str().unwrap().to_owned())));
            if is_wanted(&message) {
                return message;
            }
            assert!(message["closing"].is_null() && start.elapsed().as_secs() < 300, "{message} {:?}", self.parts);
            if message["beat"] == true {
                self.socket.send(Message::text("")).unwrap();
            }
        }
    }

    pub fn ask(&mut self, action: impl ToString) -> Value {
        self.send(&action);
        self.until(|message| {
            message["parts"].is_null() && message["beat"].is_null() && message["position"]["waiting"] != true
        })
    }

    pub fn see(&mut self, id: &str, words: &str) -> &str {
        if !self.parts.get(id).is_some_and(|html| html.contains(words)) {
            self.until(|message| message["parts"][id].as_str().is_some_and(|html| html.contains(words)));
        }
        &self.parts[id]
    }

    /// The position after the reply, or the refusal.
    pub fn play(&mut self, opponent: &str, starts: bool, moves: &str, chosen: Option<&str>) -> Value {
        let request = json!({"do": "play", "id": 1, "opponent": opponent, "starts": starts, "seed": 5, "moves": moves, "move": chosen, "room": [400, 400]});
        let answer = self.ask(request);
        answer.get("position").unwrap_or(&answer).clone()
    }
}

/// The moves that a position offers.
pub fn offered(position: &Value) -> Vec<String> {
    position["html"]
        .as_str()
        .unwrap()
        .split("data-move=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}
