//! The editor's side: joining a class, and handing in to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::format::{self, FORMAT, JsonError};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::native::disk;

pub use super::handing_in::Ask;

/// Of a server's answer.
const ANSWER_BYTES: u64 = 1 << 20;

/// A team's place in a class. It is kept in the user's profile, since a whole class may share the workshop's folder.
#[derive(Clone, Debug, Deserialize, Serialize, PartialEq)]
pub struct Membership {
    pub address: String,
    pub name: String,
    token: String,
}

/// What the server said, in its own language.
#[derive(Clone, Debug, Default)]
pub struct Word {
    pub message: String,
    pub problems: Vec<String>,
    pub is_signed_out: bool,
    /// The hand-in was held back, and goes in with [`Ask::Never`].
    pub is_question: bool,
    /// The question is whether to replace an entry that works with one that would forfeit.
    pub is_for_the_worse: bool,
    /// No class answered at the address.
    pub is_astray: bool,
}

impl From<Text> for Word {
    fn from(message: Text) -> Self {
        let is_astray = ["server-unreachable", "not-a-class", "address-unreadable"].contains(&message.key());
        Self { message: message.to_string(), is_astray, ..Self::default() }
    }
}

impl Word {
    fn of(answer: &Value) -> Self {
        let words = |value: &Value| printable(value.as_str().unwrap_or_default());
        let problems = answer["problems"].as_array().into_iter().flatten().map(words).collect();
        let is_for_the_worse = answer["refused"] == "would-replace-working-entry";
        Self {
            message: words(&answer["message"]),
            problems,
            is_signed_out: answer["refused"] == "signed-out",
            is_question: is_for_the_worse || answer["refused"] == "would-hand-in-as",
            is_for_the_worse,
            is_astray: false,
        }
    }
}

fn file() -> Option<Location> {
    let profile = directories::ProjectDirs::from("", "", "playgraph")?;
    Some(disk::location(profile.config_dir()).join("team.json"))
}

fn unreadable(file: &Location, error: JsonError) -> Problem {
    Problem::with_file(file, error.into_text(|detail| text!("class-damaged", detail = detail)))
}

/// Takes an address as people type or paste it, and gives the host and the port.
fn host_of(typed: &str) -> Result<String, Text> {
    let bare = typed.trim().to_lowercase().replace(' ', "");
    let host =
        bare.split_once("://").map_or(bare.as_str(), |(_, rest)| rest).split(['/', '#']).next().unwrap_or_default();
    match host {
        _ if host.is_empty()
            || !host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-:".contains(letter)) =>
        {
            Err(text!("address-unreadable"))
        }
        _ if host.contains(':') => Ok(host.to_owned()),
        _ => Ok(format!("{host}:{}", super::USUAL_PORT)),
    }
}

fn post(host: &str, route: &str, token: &str, body: &str) -> Result<Value, Word> {
    // A school's proxy does not know the room's computers.
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
    let config = config.timeout_connect(Some(Duration::from_secs(5))).timeout_global(Some(Duration::from_secs(40)));
    let request = config.build().new_agent().post(format!("http://{host}/api/{route}"));
    let sent = request.header("authorization", format!("Bearer {token}")).send(body);
    let mut response = sent.map_err(|_| text!("server-unreachable", address = host))?;
    let body = response.body_mut().with_config().limit(ANSWER_BYTES).read_to_string().ok();
    let answer: Option<Value> = body.and_then(|body| serde_json::from_str(&body).ok());
    let answer = answer.ok_or_else(|| match response.status().as_u16() {
        403 => text!("not-in-the-room"),
        503 => text!("too-many-connections"),
        _ => text!("not-a-class", address = host),
    })?;
    if response.status().is_success() { Ok(answer) } else { Err(Word::of(&answer)) }
}

impl Membership {
    pub fn recall() -> Option<Self> {
        Self::load(&file()?).ok()
    }

    pub fn load(path: &Location) -> Result<Self, Problem> {
        format::read_json(&path.read_bytes()?).map_err(|error| unreadable(path, error))
    }

    /// Where the profile cannot be written, it lasts until the window closes.
    pub fn keep(&self) {
        let _ = file().map(|file| self.save(&file));
    }

    pub fn save(&self, path: &Location) -> Result<(), Problem> {
        if let Ok(bytes) = path.read_bytes()
            && let Err(error @ JsonError::TooNew { .. }) = format::read_json::<Self>(&bytes)
        {
            return Err(unreadable(path, error));
        }
        let mut form = json!(self);
        form["format"] = FORMAT.into();
        path.write_private(form.to_string())
    }

    pub fn forget() {
        let _ = file().map(|file| file.remove_file());
    }

    /// Ends its key. If the server cannot be reached, the key stays valid there, but nobody holds it.
    pub fn sign_out(self) {
        let _ = post(&self.address, "sign-out", &self.token, "");
    }

    pub fn join(address: &str, code: &str, name: &str) -> Result<Self, Word> {
        let address = host_of(address)?;
        let answer = post(&address, "join", "", &json!({"code": code, "name": name}).to_string())?;
        let (Some(name), Some(token)) = (answer["name"].as_str(), answer["token"].as_str()) else {
            return Err(text!("not-a-class", address = address).into());
        };
        Ok(Self { address, name: printable(name), token: token.chars().filter(char::is_ascii_alphanumeric).collect() })
    }

    /// For a server that has moved.
    pub fn move_to(&mut self, typed: &str) -> Result<(), Word> {
        self.address = host_of(typed)?;
        Ok(())
    }

    /// Also learns of a new name that the leader has given.
    pub fn hand_in(&mut self, strategy: &str, ask: Ask) -> Result<Word, Word> {
        if strategy.len() > super::limits::UPLOAD_BYTES {
            return Err(text!("upload-too-large", kilobytes = super::limits::UPLOAD_BYTES / 1024).into());
        }
        let route = match ask {
            Ask::Always => "hand-in?ask=always",
            Ask::IfWorse => "hand-in",
            Ask::Never => "hand-in?ask=never",
        };
        let answer = post(&self.address, route, &self.token, strategy)?;
        if let Some(name) = answer["name"].as_str() {
            self.name = printable(name);
        }
        Ok(Word::of(&answer))
    }

    pub fn page(&self) -> String {
        format!("http://{}/#key={}", self.address, self.token)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for typed in ["10.0.0.5", " 10.0.0.5 : 7650", "HTTP://10.0.0.5:7650/", "http://10.0.0.5:7650/#code=BCD234"] {
            assert_eq!(host_of(typed).as_deref(), Ok("10.0.0.5:7650"), "{typed}");
        }
        assert!(["", "a@b", "10,0,0,5"].iter().all(|typed| host_of(typed).is_err()));
    }
}
