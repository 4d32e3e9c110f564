//! Short ways for the server's tests to get a class and its teams.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use super::class::{self, Admission, JoinForm, Opened};
use super::network;
use super::refusal::Refusal;
use super::state::ServerState;
use crate::arena::workshop;
use crate::base::storage::Location;
use crate::games::catalog;

pub const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// As a start of the server finds it.
pub fn state_in(folder: &Location) -> Arc<ServerState> {
    let Opened { store, class, .. } = class::open(folder).unwrap();
    let setup = workshop::setup_for(folder, &catalog::default_game()).unwrap();
    Arc::new(ServerState::new(store, class, setup, network::addresses(false, 1), Some(1)).unwrap())
}

pub fn try_join(state: &ServerState, code: &str, name: &str, from: IpAddr) -> Result<Admission, Refusal> {
    state.admit(&JoinForm { code: code.to_owned(), name: name.to_owned(), ..JoinForm::default() }, from)
}

pub fn join(state: &ServerState, name: &str) -> Admission {
    try_join(state, &state.snapshot().class.code, name, HERE).unwrap()
}
