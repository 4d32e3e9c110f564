//! What all connections share. Readers take a snapshot, and a change is published only once it is on disk.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use super::class::{Admission, Class, JoinForm, Requirements, Store, TeamId, User};
use super::hand_in_queue::HandInQueue;
use super::invitation::Invitation;
use super::limits::{self, RateLimiter, locked};
use super::refusal::Refusal;
use super::room::Room;
use super::snapshot::Snapshot;
use super::{network, secret};
use crate::arena::live::LiveMarket;
use crate::arena::tournament::Setup;
use crate::arena::workshop::Settings;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::games::catalog::HouseRules;
use crate::studio::links::{built_in_site, site_address};

pub struct ServerState {
    pub store: Store,
    pub cores: usize,
    pub hand_ins: HandInQueue,
    pub snapshots: watch::Sender<Snapshot>,
    pub room: Room,
    /// It is never stored. With it, the opponent's replies in a study's game would tell which team played that.
    pub study_seed: Seed,
    /// Notified when entries must be judged anew.
    pub requirements_changed: Notify,
    /// Held while results folders are written or deleted.
    pub writing_results: Mutex<()>,
    /// Held for each change. False once the server has stopped, since the next one may then have the folder.
    may_change: Mutex<bool>,
    /// Apart, so that pages with stale tokens cannot lock a room out of joining.
    wrong_codes: RateLimiter<IpAddr>,
    wrong_tokens: RateLimiter<IpAddr>,
    joins: RateLimiter<IpAddr>,
    uploads: RateLimiter<TeamId>,
    choices: RateLimiter<TeamId>,
}

impl ServerState {
    pub fn new(
        store: Store,
        class: Class,
        setup: Setup,
        addresses: Vec<SocketAddr>,
        threads: Option<usize>,
    ) -> Result<Self> {
        let cores = threads.or(std::thread::available_parallelism().ok().map(Into::into)).unwrap_or(1).min(256);
        let snapshot = Snapshot {
            class: Arc::new(class),
            setup: Arc::new(setup),
            tournament: None,
            running: None,
            tournament_error: None,
            renaming_error: None,
            timer_error: None,
            latest_live_debrief: None,
            addresses,
            has_turned_away: false,
        };
        Ok(Self {
            store,
            cores,
            hand_ins: HandInQueue::new(),
            snapshots: watch::Sender::new(snapshot),
            room: Room::default(),
            study_seed: Seed(0).with_text(&secret::token()?),
            requirements_changed: Notify::new(),
            writing_results: Mutex::default(),
            may_change: Mutex::new(true),
            wrong_codes: RateLimiter::new(limits::WRONG_GUESSES),
            wrong_tokens: RateLimiter::new(limits::WRONG_GUESSES),
            joins: RateLimiter::new(limits::JOINS),
            uploads: RateLimiter::new(limits::UPLOADS),
            choices: RateLimiter::new(limits::CHOICES),
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshots.borrow().clone()
    }

    /// With which links to strategies begin.
    pub fn site_address(&self) -> Option<String> {
        built_in_site().or_else(|| site_address(&Settings::load(&self.store.workshop).site?).ok())
    }

    pub fn invitation(&self) -> Invitation {
        let Snapshot { class, addresses, .. } = self.snapshot();
        Invitation {
            addresses,
            code: class.code.clone(),
            leader_key: class.leader_key.clone(),
            projector_key: class.projector_key.clone(),
        }
    }

    pub fn prefer(&self, address: SocketAddr) {
        self.snapshots.send_modify(|snapshot| snapshot.addresses.sort_by_key(|own| *own != address));
    }

    /// A refusal shows on the leader's page, since a campus may spread one room over several networks.
    pub fn admits(&self, caller: IpAddr, called: IpAddr) -> bool {
        if network::is_near(caller, called) || self.snapshot().class.admits_other_networks {
            return true;
        }
        self.snapshots.send_if_modified(|snapshot| !std::mem::replace(&mut snapshot.has_turned_away, true));
        false
    }

    pub fn kept_elsewhere(&self) -> Option<Text> {
        let Store { home, workshop, .. } = &self.store;
        (home != workshop).then(|| text!("class-kept-elsewhere", folder = home.to_string()))
    }

    pub fn follow(&self, setup: Setup) {
        if *self.snapshot().setup != setup {
            self.snapshots.send_modify(|snapshot| snapshot.setup = Arc::new(setup));
            self.requirements_changed.notify_one();
        }
    }

    /// The class's game, with the folder's rules as they are now, the tournament's, and the leader's limit on steps.
    pub fn requirements(&self) -> Result<Requirements> {
        let snapshot = self.snapshot();
        let steps = HouseRules { max_steps: snapshot.class.max_steps, ..HouseRules::default() };
        let rules = HouseRules::of_folder(&self.store.workshop)?.and(&snapshot.setup.rules).and(&steps);
        Ok(Requirements { game: snapshot.setup.game.clone(), rules })
    }

    /// For what the class's list does not store, or must hold even if the disk fails.
    pub fn change_in_memory(&self, change: impl FnOnce(&mut Class)) {
        let _alone = locked(&self.may_change);
        self.snapshots.send_modify(|snapshot| change(Arc::make_mut(&mut snapshot.class)));
    }

    /// Writes anew the entries that someone has deleted or replaced in `hand-ins`.
    pub fn restore_entries(&self) -> Result<(), Refusal> {
        let _alone = locked(&self.may_change);
        Ok(self.store.restore_entries(&self.snapshot().class)?)
    }

    pub fn stop_changing(&self) {
        *locked(&self.may_change) = false;
    }

    /// One change at a time, on a copy that counts only if it can be saved.
    pub fn change_blocking<T>(
        &self,
        change: impl FnOnce(&mut Class, &Store) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let may_change = locked(&self.may_change);
        if !*may_change {
            return Err(Refusal::ServerLostWork);
        }
        let before = self.snapshot().class;
        let mut class = Class::clone(&before);
        let answer = change(&mut class, &self.store)?;
        self.store.save(&class).inspect_err(|_| self.store.undo(&before, &class))?;
        self.snapshots.send_modify(|snapshot| snapshot.class = Arc::new(class));
        Ok(answer)
    }

    /// The same for the running live market. With none, there is nothing to do.
    pub fn change_live(&self, change: impl FnOnce(&mut LiveMarket) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let may_change = locked(&self.may_change);
        if !*may_change {
            return Err(Refusal::ServerLostWork);
        }
        let class = self.snapshot().class;
        let Some(before) = class.running_market() else { return Ok(()) };
        let mut market = LiveMarket::clone(before);
        change(&mut market)?;
        if market == **before {
            return Ok(());
        }
        self.store.save_live(&market)?;
        self.snapshots.send_modify(|snapshot| {
            let markets = &mut Arc::make_mut(&mut snapshot.class).live_markets.all;
            markets.pop();
            markets.extend((!market.is_void()).then(|| Arc::new(market)));
        });
        Ok(())
    }

    pub fn identify(&self, token: &str, from: IpAddr) -> Result<User, Refusal> {
        let class = self.snapshot().class;
        if let Some(user) = class.identify(token) {
            return Ok(user);
        }
        if let Some(end) = class.end_of(token) {
            return Err(Refusal::KeyEnded(end));
        }
        self.wrong_tokens.spend(from, 1.0).map_err(|seconds| Refusal::TooManyGuesses { seconds })?;
        Err(Refusal::SignedOut)
    }

    /// It waits for the disk.
    pub fn admit(&self, form: &JoinForm, from: IpAddr) -> Result<Admission, Refusal> {
        let checked = self.snapshot().class.check_code(form);
        // Past the limit even the right code is refused, or guessing could go on.
        let wrong_guesses = if checked.is_ok() { 0.0 } else { 1.0 };
        self.wrong_codes.spend(from, wrong_guesses).map_err(|seconds| Refusal::TooManyGuesses { seconds })?;
        checked?;
        if !from.is_loopback() {
            self.joins.spend(from, 1.0).map_err(|seconds| Refusal::TooManyJoins { seconds })?;
        }
        let (admission, is_new_team) = self.change_blocking(|class, store| {
            let before = class.teams.len();
            let admission = class.admit(form, |id| store.is_free(id))?;
            Ok((admission, class.teams.len() > before))
        })?;
        // Otherwise the typing mistakes of a room behind one address would add up, and shut everyone out.
        if is_new_team {
            self.wrong_codes.forgive(&from);
        }
        Ok(admission)
    }

    pub fn expect_choice(&self, team: TeamId) -> Result<(), Refusal> {
        self.choices.spend(team, 1.0).map_err(|seconds| Refusal::TooManyRequests { seconds })
    }

    /// For all else that a team does that writes to the disk.
    pub fn expect_writing(&self, team: TeamId) -> Result<(), Refusal> {
        self.uploads.spend(team, 1.0).map_err(|seconds| Refusal::TooManyUploads { seconds })
    }
}
