//! What all connections share. Readers take a snapshot, and a change is published only once it is on disk.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::Invitation;
use super::class::{self, Accepted, Class, Store, Team, TeamId, Who};
use super::contest::Contest;
use super::lanes::{Lane, Lanes, blocking};
use super::limits::{self, Allowance, Seats, locked};
use super::refusal::{Answer, Ground};
use super::secret;
use super::study::Bouts;
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::text::text;
use crate::catalog::HouseRules;
use crate::tournament::Setup;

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
}

pub struct Hall {
    pub store: Store,
    pub cores: usize,
    pub lanes: Lanes,
    pub now: watch::Sender<Now>,
    pub sockets: Seats<Who>,
    pub messages: Allowance<Who>,
    pub bouts: Bouts,
    addresses: Vec<SocketAddr>,
    changing: Mutex<()>,
    /// Apart, so that pages with stale tokens cannot lock a room out of joining.
    wrong_codes: Allowance<IpAddr>,
    wrong_tokens: Allowance<IpAddr>,
    joins: Allowance<IpAddr>,
    uploads: Allowance<TeamId>,
}

impl Hall {
    pub fn open(store: Store, setup: Setup, addresses: Vec<SocketAddr>, threads: Option<usize>) -> Result<Self> {
        let class = store.load()?;
        store.save(&class)?;
        let cores = threads.or(std::thread::available_parallelism().ok().map(Into::into)).unwrap_or(1).min(256);
        let now = Now { class: Arc::new(class), setup: Arc::new(setup), contest: None, running: None, trouble: None };
        Ok(Self {
            store,
            cores,
            lanes: Lanes::new(cores),
            now: watch::Sender::new(now),
            sockets: Seats::default(),
            messages: Allowance::new(limits::MESSAGES),
            bouts: Bouts::default(),
            addresses,
            changing: Mutex::default(),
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
        let class = self.now().class;
        let [code, leader_key, projector_key] =
            [&class.code, &class.leader_key, &class.projector_key].map(String::clone);
        Invitation { addresses: self.addresses.clone(), code, leader_key, projector_key }
    }

    pub fn follow(&self, setup: Setup) {
        if *self.now().setup != setup {
            self.now.send_modify(|now| now.setup = Arc::new(setup));
        }
    }

    /// The folder's as they are now, the tournament's, and the leader's limit on steps.
    pub fn rules(&self) -> Result<HouseRules> {
        let now = self.now();
        let steps = HouseRules { max_steps: now.class.max_steps, ..HouseRules::default() };
        Ok(HouseRules::of_folder(&self.store.workshop)?.and(&now.setup.rules).and(&steps))
    }

    /// One change at a time, on a copy that counts only if it can be saved.
    pub fn change_now<T>(&self, change: impl FnOnce(&mut Class, &Store) -> Answer<T>) -> Answer<T> {
        let _alone = locked(&self.changing);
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

    /// Gives the version's number and the checker's warnings, once all is on disk.
    pub async fn hand_in(self: &Arc<Self>, team: TeamId, upload: Vec<u8>) -> Answer<(usize, Vec<Problem>)> {
        let hall = self.clone();
        let work = move || {
            let Accepted { packed, warnings } = class::accept(&upload, hall.now().setup.game, &hall.rules()?)?;
            hall.change_now(|class, store| {
                class.check_may_hand_in(team)?;
                let team = class.team_mut(team)?;
                store.hand_in(team, &upload, packed)?;
                Ok((team.versions.len(), warnings))
            })
        };
        self.lanes.run(Lane::Desk, Who::Team(team), work).await?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_computer_cannot_fill_the_class_or_lock_another_out() {
        let folder = tempfile::tempdir().unwrap();
        let setup = crate::workshop::setup_for(folder.path(), crate::catalog::default_game()).unwrap();
        let hall = Arc::new(Hall::open(Store::new(folder.path()), setup, Vec::new(), None).unwrap());
        let (code, [one, other]) = (&hall.now().class.code, [1, 2].map(|last| IpAddr::from([192, 0, 2, last])));
        let mut joined = 0;
        let refusal = loop {
            match hall.join(code.clone(), joined.to_string(), one).await {
                Ok(_) => joined += 1,
                Err(refusal) => break refusal,
            }
        };
        assert!(joined >= 40 && refusal.message.key() == "too-many-joins");
        while hall.join(String::new(), String::new(), one).await.unwrap_err().ground != Ground::TooOften {}
        assert!(hall.join(code.clone(), "Others".to_owned(), other).await.is_ok());
    }
}
