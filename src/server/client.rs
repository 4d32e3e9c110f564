//! The room's network as the studio uses it: starting a class server, joining a class, and handing in to it.

use std::sync::Mutex;
use std::time::Duration;

use serde_json::{Value, json};

use super::limits::{UPLOAD_BYTES, locked};
use super::{Options, Server, USUAL_PORT, secret};
use crate::arena::tournament::Setup;
use crate::base::format::{self, FORMAT, JsonError};
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::native::disk;
use crate::studio::host::{AnswerKind, Ask, ClassServer, Membership, Network, ServerAnswer};

/// Of a server's answer.
const ANSWER_BYTES: u64 = 1 << 20;

/// Sent with each try to join until one is answered, so that the server knows a second try from a stranger's.
static ATTEMPT: Mutex<Option<String>> = Mutex::new(None);

pub struct RoomNetwork;

impl Network for RoomNetwork {
    fn serve(
        &self,
        folder: &Location,
        setup: Setup,
        port: Option<u16>,
        is_open_to_room: bool,
    ) -> Result<Box<dyn ClassServer>> {
        Ok(Box::new(Server::start(folder, setup, Options { port, is_open_to_room, threads: None })?))
    }

    fn join(&self, address: &str, code: &str, name: &str) -> Result<Membership, ServerAnswer> {
        let address = self.read_address(address)?;
        let attempt = locked(&ATTEMPT).get_or_insert_with(|| secret::token().unwrap_or_default()).clone();
        let answer = post(&address, "join", "", &json!({"code": code, "name": name, "attempt": attempt}).to_string())?;
        let (Some(name), Some(token)) = (answer["name"].as_str(), answer["token"].as_str()) else {
            return Err(no_class(text!("not-a-class", address = address)));
        };
        *locked(&ATTEMPT) = None;
        let token = token.chars().filter(char::is_ascii_alphanumeric).collect();
        Ok(Membership { address, name: printable(name), token, news: answer["message"].as_str().map(printable) })
    }

    fn hand_in(&self, membership: &mut Membership, strategy: &str, ask: Ask) -> Result<ServerAnswer, ServerAnswer> {
        if strategy.len() > UPLOAD_BYTES {
            return Err(ServerAnswer::new(
                AnswerKind::Plain,
                text!("upload-too-large", kilobytes = UPLOAD_BYTES / 1024),
            ));
        }
        let route = match ask {
            Ask::Always => "hand-in?ask=always",
            Ask::IfWorse => "hand-in",
            Ask::Never => "hand-in?ask=never",
        };
        let news = membership.news.take();
        let with_news = |mut answer: ServerAnswer| {
            answer.problems.extend(news.clone());
            answer
        };
        let answer = post(&membership.address, route, &membership.token, strategy).map_err(with_news)?;
        if let Some(name) = answer["name"].as_str() {
            membership.name = printable(name);
        }
        Ok(with_news(read_answer(&answer)))
    }

    fn sign_out(&self, membership: Membership) {
        let _ = post(&membership.address, "sign-out", &membership.token, "");
    }

    fn read_address(&self, typed: &str) -> Result<String, ServerAnswer> {
        host_of(typed).map_err(no_class)
    }

    fn recall_membership(&self) -> Option<Membership> {
        load_membership(&file()?).ok()
    }

    /// Where the profile cannot be written, the membership lasts until the window closes.
    fn keep_membership(&self, membership: Option<&Membership>) {
        let Some(file) = file() else { return };
        match membership {
            Some(membership) => drop(save_membership(membership, &file)),
            None => drop(file.remove_file()),
        }
    }
}

fn no_class(message: Text) -> ServerAnswer {
    ServerAnswer::new(AnswerKind::NoClass, message)
}

fn read_answer(answer: &Value) -> ServerAnswer {
    let words = |value: &Value| printable(value.as_str().unwrap_or_default());
    let kind = match answer["refused"].as_str() {
        Some("signed-out") => AnswerKind::SignedOut,
        Some("would-hand-in-as") => AnswerKind::AsksWho,
        Some("would-replace-working-entry") => AnswerKind::AsksToWorsen,
        _ => AnswerKind::Plain,
    };
    let problems = answer["problems"].as_array().into_iter().flatten().map(words).collect();
    ServerAnswer { kind, message: words(&answer["message"]), problems }
}

fn file() -> Option<Location> {
    let profile = directories::ProjectDirs::from("", "", "playgraph")?;
    Some(disk::location(profile.config_dir()).join("team.json"))
}

fn unreadable(file: &Location, error: JsonError) -> Problem {
    Problem::with_file(file, error.into_text(|detail| text!("class-damaged", detail = detail)))
}

fn host_of(typed: &str) -> Result<String, Text> {
    let bare = typed.trim().to_lowercase().replace(' ', "");
    let host =
        bare.split_once("://").map_or(bare.as_str(), |(_, rest)| rest).split(['/', '#']).next().unwrap_or_default();
    if host.is_empty() || !host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-:".contains(letter)) {
        return Err(text!("address-unreadable"));
    }
    Ok(if host.contains(':') { host.to_owned() } else { format!("{host}:{USUAL_PORT}") })
}

fn post(host: &str, route: &str, token: &str, body: &str) -> Result<Value, ServerAnswer> {
    // A school's proxy does not know the room's computers.
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
    let config = config.timeout_connect(Some(Duration::from_secs(5))).timeout_global(Some(Duration::from_secs(40)));
    let request = config.build().new_agent().post(format!("http://{host}/api/{route}"));
    let sent = request.header("authorization", format!("Bearer {token}")).send(body);
    let mut response = sent.map_err(|_| no_class(text!("server-unreachable", address = host)))?;
    let body = response.body_mut().with_config().limit(ANSWER_BYTES).read_to_string().ok();
    let answer: Option<Value> = body.and_then(|body| serde_json::from_str(&body).ok());
    let answer = answer.ok_or_else(|| match response.status().as_u16() {
        403 => ServerAnswer::new(AnswerKind::Plain, text!("not-in-the-room")),
        503 => ServerAnswer::new(AnswerKind::Plain, text!("too-many-connections")),
        _ => no_class(text!("not-a-class", address = host)),
    })?;
    if response.status().is_success() { Ok(answer) } else { Err(read_answer(&answer)) }
}

pub fn load_membership(file: &Location) -> Result<Membership, Problem> {
    format::read_json(&file.read_bytes()?).map_err(|error| unreadable(file, error))
}

/// A file from a later release is left as it is.
pub fn save_membership(membership: &Membership, file: &Location) -> Result<(), Problem> {
    if let Ok(bytes) = file.read_bytes()
        && let Err(error @ JsonError::TooNew { .. }) = format::read_json::<Membership>(&bytes)
    {
        return Err(unreadable(file, error));
    }
    let mut form = json!(membership);
    form["format"] = FORMAT.into();
    file.write_private(form.to_string())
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
