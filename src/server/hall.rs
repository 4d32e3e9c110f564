//! What all connections share. Readers take a snapshot, and a change is published only once it is on disk.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use super::Invitation;
use super::class::{Class, Store, Team, TeamId, Terms, Who};
use super::contest::Contest;
use super::lanes::{Lanes, blocking};
use super::limits::{self, Allowance, Seats, locked};
use super::refusal::{Answer, Ground};
use super::study::Bouts;
use super::{network, secret};
use crate::arena::tournament::Setup;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::games::catalog::HouseRules;

/// Everything that a page can show.
#[derive(Clone)]
pub struct Now {
    pub class: Arc<Class>,
    pub setup: Arc<Setup>,
    /// The latest tournament, as far as it has come.
    pub contest: Option<Arc<Contest>>,
    pub running: Option<Job>,
    /// Why the latest tournament stopped short.
    pub trouble: Option<String>,
    /// Why a name that the leader has struck is still in some saved results.
    pub name_trouble: Option<String>,
    /// The one for the invitation first. There is always one.
    pub addresses: Vec<SocketAddr>,
    /// Whether a caller has been refused for being in another network.
    pub has_turned_away: bool,
}

impl Now {
    /// A table from another game says nothing about this one.
    pub fn shown_contest(&self) -> Option<&Arc<Contest>> {
        self.contest.as_ref().filter(|contest| self.running.is_some() || contest.results.setup.game == self.setup.game)
    }
}

pub struct Hall {
    pub store: Store,
    pub cores: usize,
    pub lanes: Lanes,
    pub now: watch::Sender<Now>,
    pub sockets: Seats<Who>,
    pub messages: Allowance<Who>,
    pub bouts: Bouts,
    /// Rung when entries must be judged anew.
    pub new_terms: Notify,
    /// Held while results folders are written or deleted.
    pub writing_results: Mutex<()>,
    /// Held for each change. False once the server has stopped, since the next one may then have the folder.
    may_change: Mutex<bool>,
    /// Apart, so that pages with stale tokens cannot lock a room out of joining.
    wrong_codes: Allowance<IpAddr>,
    wrong_tokens: Allowance<IpAddr>,
    joins: Allowance<IpAddr>,
    uploads: Allowance<TeamId>,
}

impl Hall {
    pub fn new(
        store: Store,
        class: Class,
        setup: Setup,
        addresses: Vec<SocketAddr>,
        threads: Option<usize>,
    ) -> Result<Self> {
        let cores = threads.or(std::thread::available_parallelism().ok().map(Into::into)).unwrap_or(1).min(256);
        let (class, setup) = (Arc::new(class), Arc::new(setup));
        let now = Now {
            class,
            setup,
            contest: None,
            running: None,
            trouble: None,
            name_trouble: None,
            addresses,
            has_turned_away: false,
        };
        Ok(Self {
            store,
            cores,
            lanes: Lanes::new(cores),
            now: watch::Sender::new(now),
            sockets: Seats::default(),
            messages: Allowance::new(limits::MESSAGES),
            bouts: Bouts::new()?,
            new_terms: Notify::new(),
            writing_results: Mutex::default(),
            may_change: Mutex::new(true),
            wrong_codes: Allowance::new(limits::WRONG_GUESSES),
            wrong_tokens: Allowance::new(limits::WRONG_GUESSES),
            joins: Allowance::new(limits::JOINS),
            uploads: Allowance::new(limits::UPLOADS),
        })
    }

    pub fn now(&self) -> Now {
        self.now.borrow().clone()
    }

    pub fn invitation(&self) -> Invitation {
        let Now { class, addresses, .. } = self.now();
        let [code, leader_key, projector_key] =
            [&class.code, &class.leader_key, &class.projector_key].map(String::clone);
        Invitation { addresses, code, leader_key, projector_key }
    }

    pub fn prefer(&self, address: SocketAddr) {
        self.now.send_modify(|now| now.addresses.sort_by_key(|own| *own != address));
    }

    /// A refusal shows on the leader's page, since a campus may spread one room over several networks.
    pub fn admits(&self, caller: IpAddr, called: IpAddr) -> bool {
        if network::is_near(caller, called) || self.now().class.admits_other_networks {
            return true;
        }
        self.now.send_if_modified(|now| !std::mem::replace(&mut now.has_turned_away, true));
        false
    }

    pub fn kept_elsewhere(&self) -> Option<Text> {
        let Store { home, workshop, .. } = &self.store;
        (home != workshop).then(|| text!("class-kept-elsewhere", folder = home.to_string()))
    }

    pub fn follow(&self, setup: Setup) {
        if *self.now().setup != setup {
            self.now.send_modify(|now| now.setup = Arc::new(setup));
            self.new_terms.notify_one();
        }
    }

    /// The class's game, with the folder's rules as they are now, the tournament's, and the leader's limit on steps.
    pub fn terms(&self) -> Result<Terms> {
        let now = self.now();
        let steps = HouseRules { max_steps: now.class.max_steps, ..HouseRules::default() };
        let rules = HouseRules::of_folder(&self.store.workshop)?.and(&now.setup.rules).and(&steps);
        Ok(Terms { game: now.setup.game.clone(), rules })
    }

    /// For what the class's list does not store.
    pub fn change_in_memory(&self, change: impl FnOnce(&mut Class)) {
        let _alone = locked(&self.may_change);
        self.now.send_modify(|now| change(Arc::make_mut(&mut now.class)));
    }

    /// Writes anew the entries that someone has deleted or replaced in `hand-ins`.
    pub fn restore_entries(&self) -> Answer<()> {
        let _alone = locked(&self.may_change);
        Ok(self.store.restore_entries(&self.now().class)?)
    }

    pub fn stop_changing(&self) {
        *locked(&self.may_change) = false;
    }

    /// One change at a time, on a copy that counts only if it can be saved.
    pub fn change_now<T>(&self, change: impl FnOnce(&mut Class, &Store) -> Answer<T>) -> Answer<T> {
        let may_change = locked(&self.may_change);
        if !*may_change {
            return Err(Ground::Failed.because(text!("server-lost-work")));
        }
        let before = self.now().class;
        let mut class = Class::clone(&before);
        let answer = change(&mut class, &self.store)?;
        self.store.save(&class).inspect_err(|_| self.store.undo(&before, &class))?;
        self.now.send_modify(|now| now.class = Arc::new(class));
        Ok(answer)
    }

    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Class, &Store) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let hall = self.clone();
        blocking(move || hall.change_now(change)).await?
    }

    pub fn identify(&self, token: &str, from: IpAddr) -> Answer<Who> {
        self.now().class.identify(token).ok_or_else(|| match self.wrong_tokens.spend(from, 1.0) {
            Ok(()) => Ground::Unknown.because(text!("signed-out")),
            Err(wait) => Ground::TooOften.because(text!("too-many-guesses", seconds = wait)),
        })
    }

    pub async fn join(self: &Arc<Self>, code: String, name: String, from: IpAddr) -> Answer<(Team, String)> {
        let class = self.now().class;
        let is_right = secret::matches(&class.code, &code) || class.returning(&code).is_some();
        // Past the limit even the right code is refused, or guessing could go on.
        let guessed = self.wrong_codes.spend(from, f64::from(!is_right));
        guessed.map_err(|wait| Ground::TooOften.because(text!("too-many-guesses", seconds = wait)))?;
        if !is_right {
            return Err(Ground::Forbidden.because(text!("wrong-code")));
        }
        if !from.is_loopback() {
            self.joins
                .spend(from, 1.0)
                .map_err(|wait| Ground::TooOften.because(text!("too-many-joins", seconds = wait)))?;
        }
        self.change(move |class, store| class.join(&code, &name, |id| store.is_free(id))).await
    }

    /// For all that a team does that writes to the disk.
    pub fn expect_writing(&self, team: TeamId) -> Answer<()> {
        self.uploads
            .spend(team, 1.0)
            .map_err(|wait| Ground::TooOften.because(text!("too-many-uploads", seconds = wait)))
    }
}
