//! The class server: teams build, hand in, watch the tournament and play, from a browser and with no accounts.
//!
//! `class` holds the data and its rules, `state` shares them between connections, `screens` shows them,
//! `sessions` runs those screens, and `http` is the only part that knows the network.

mod blocking;
mod class;
#[cfg(feature = "gui")]
pub mod client;
mod commands;
mod debriefing;
mod hand_in;
mod hand_in_queue;
mod http;
mod invitation;
mod latest_results;
mod limits;
mod live;
mod live_debrief;
mod network;
mod refusal;
mod renaming;
mod room;
mod screens;
mod secret;
mod sessions;
mod show;
mod snapshot;
mod state;
mod study;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tournament;
mod watcher;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[cfg(test)]
pub use class::Store;
pub use invitation::Invitation;

use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::base::scene::Layer;
use crate::base::storage::{Location, LockedFile};
use crate::base::text::{Language, Text, text};
use crate::native::threads;
use crate::studio::host::{ClassServer, ServerStatus};
use limits::locked;
use state::ServerState;

const USUAL_PORT: u16 = 7650;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// `None` takes the usual one, or the next that is free.
    pub port: Option<u16>,
    /// Without, only this computer can connect.
    pub is_open_to_room: bool,
    pub threads: Option<usize>,
}

/// It stops when dropped.
pub struct Server {
    state: Arc<ServerState>,
    language: Arc<Mutex<Language>>,
    runtime: Option<tokio::runtime::Runtime>,
    _lock: Box<dyn LockedFile>,
}

impl Server {
    /// `setup` gives the game, its scenario and the tournaments' usual settings.
    pub fn start(folder: &Location, setup: Setup, options: Options) -> Result<Self> {
        let failed = |error: std::io::Error| text!("server-failed", detail = error.to_string());
        let class::Opened { store, class, lock } = class::open(folder)?;
        let listener = listen(options)?;
        let addresses = network::addresses(options.is_open_to_room, listener.local_addr().map_err(failed)?.port());
        let state = Arc::new(ServerState::new(store, class, setup, addresses, options.threads)?);
        let language = Arc::new(Mutex::new(Language::current()));
        let runtime = runtime(&language).map_err(failed)?;
        let listener = {
            let _inside = runtime.enter();
            listener.set_nonblocking(true).and_then(|()| tokio::net::TcpListener::from_std(listener)).map_err(failed)?
        };
        runtime.spawn(http::serve(listener, state.clone()));
        runtime.spawn(watcher::watch(state.clone(), options.is_open_to_room));
        runtime.spawn(live::keep_time(state.clone()));
        runtime.spawn(debriefing::keep_up(state.clone()));
        runtime.spawn(renaming::keep_trying(state.clone()));
        let shared = state.clone();
        runtime.spawn_blocking(move || latest_results::reopen(&shared));
        Ok(Self { state, language, runtime: Some(runtime), _lock: lock })
    }

    pub fn invitation(&self) -> Invitation {
        self.state.invitation()
    }
}

impl ClassServer for Server {
    fn status(&self) -> ServerStatus {
        let invitation = self.invitation();
        let [teams, entries] = self.state.snapshot().class.head_count();
        ServerStatus {
            leader_link: invitation.leader_link(),
            projector_link: invitation.projector_link(),
            reaches_room: invitation.reaches_room(),
            game: self.state.snapshot().setup.game.clone(),
            addresses: invitation.addresses,
            code: invitation.code,
            teams,
            entries,
            kept_elsewhere: self.state.kept_elsewhere(),
        }
    }

    fn qr_code(&self, side: f32) -> Layer {
        self.invitation().qr_code(side).0
    }

    fn follow(&self, setup: Setup) {
        self.state.follow(setup);
    }

    fn prefer(&self, address: SocketAddr) {
        self.state.prefer(address);
    }

    fn speak(&self, language: Language) {
        *locked(&self.language) = language;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(running) = self.state.snapshot().running {
            running.cancel();
        }
        // Long enough for a hand-in that is being written.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(2));
        }
        self.state.stop_changing();
        // A tournament has a thread of its own, and the next server may want its folder.
        drop(locked(&self.state.writing_results));
    }
}

/// Its threads take `language` on whenever they start or wake.
fn runtime(language: &Arc<Mutex<Language>>) -> std::io::Result<tokio::runtime::Runtime> {
    let language = language.clone();
    let speak = move || locked(&language).make_current();
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(2).thread_stack_size(threads::STACK_BYTES);
    builder.on_thread_start(speak.clone()).on_thread_unpark(speak).enable_all().build()
}

fn listen(Options { port, is_open_to_room, .. }: Options) -> Result<TcpListener, Text> {
    let address = if is_open_to_room { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let first = port.unwrap_or(USUAL_PORT);
    let error = match TcpListener::bind((address, first)) {
        Ok(listener) => return Ok(listener),
        Err(error) => error,
    };
    if port.is_none()
        && let Some(listener) = (1..10).find_map(|step| TcpListener::bind((address, first + step)).ok())
    {
        return Ok(listener);
    }
    Err(text!("port-unavailable", port = u32::from(first), detail = error.to_string()))
}
