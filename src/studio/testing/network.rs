//! A class server that exists only in memory, for the screens that lead to one.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::base::scene::Layer;
use crate::base::storage::Location;
use crate::base::text::{Language, text};
use crate::games::catalog::AnyGame;
use crate::studio::host::{AnswerKind, Ask, ClassServer, Membership, Network, ServerAnswer, ServerStatus};

#[derive(Default)]
pub struct FakeNetwork {
    /// The strategies that went in, each with its team.
    pub entries: Mutex<Vec<(String, String)>>,
    pub kept: Mutex<Option<Membership>>,
    /// The language of the server, while it runs.
    pub serving: Arc<Mutex<Option<Language>>>,
    /// The server's. Setting it is choosing one on the leader's page.
    pub game: Arc<Mutex<Option<AnyGame>>>,
}

impl FakeNetwork {
    /// The only one at which a class answers.
    pub const ADDRESS: &str = "10.0.0.5:7650";
    pub const CODE: &str = "BCD234";
}

impl Network for FakeNetwork {
    fn serve(&self, _: &Location, setup: Setup, _: Option<u16>, is_open_to_room: bool) -> Result<Box<dyn ClassServer>> {
        *self.serving.lock().unwrap() = Some(Language::current());
        *self.game.lock().unwrap() = Some(setup.game);
        let address = if is_open_to_room { Self::ADDRESS } else { "127.0.0.1:7650" };
        Ok(Box::new(FakeServer {
            address: address.parse().unwrap(),
            serving: self.serving.clone(),
            game: self.game.clone(),
        }))
    }

    fn join(&self, address: &str, _: &str, name: &str) -> Result<Membership, ServerAnswer> {
        if address != Self::ADDRESS {
            return Err(ServerAnswer::new(AnswerKind::NoClass, text!("server-unreachable", address = address)));
        }
        Ok(Membership { address: address.to_owned(), name: name.to_owned(), token: "key".to_owned(), news: None })
    }

    fn hand_in(&self, membership: &mut Membership, strategy: &str, ask: Ask) -> Result<ServerAnswer, ServerAnswer> {
        let answer = |kind, message: &str| ServerAnswer { kind, message: message.to_owned(), problems: Vec::new() };
        if ask == Ask::Always {
            return Err(answer(AnswerKind::AsksWho, "Is that you?"));
        }
        self.entries.lock().unwrap().push((membership.name.clone(), strategy.to_owned()));
        Ok(answer(AnswerKind::Plain, "It is in."))
    }

    fn sign_out(&self, _: Membership) {}

    fn read_address(&self, typed: &str) -> Result<String, ServerAnswer> {
        Ok(typed.to_owned())
    }

    fn recall_membership(&self) -> Option<Membership> {
        self.kept.lock().unwrap().clone()
    }

    fn keep_membership(&self, membership: Option<&Membership>) {
        *self.kept.lock().unwrap() = membership.cloned();
    }
}

struct FakeServer {
    address: SocketAddr,
    game: Arc<Mutex<Option<AnyGame>>>,
    serving: Arc<Mutex<Option<Language>>>,
}

impl ClassServer for FakeServer {
    fn status(&self) -> ServerStatus {
        ServerStatus {
            addresses: vec![self.address],
            reaches_room: !self.address.ip().is_loopback(),
            game: self.game.lock().unwrap().clone().unwrap(),
            code: FakeNetwork::CODE.to_owned(),
            leader_link: "leader-link".to_owned(),
            projector_link: "projector-link".to_owned(),
            teams: 0,
            entries: 0,
            kept_elsewhere: None,
        }
    }

    fn qr_code(&self, _: f32) -> Layer {
        Layer::default()
    }

    fn follow(&self, setup: Setup) {
        *self.game.lock().unwrap() = Some(setup.game);
    }

    fn prefer(&self, _: SocketAddr) {}

    fn speak(&self, language: Language) {
        *self.serving.lock().unwrap() = Some(language);
    }
}

impl Drop for FakeServer {
    fn drop(&mut self) {
        *self.serving.lock().unwrap() = None;
    }
}
