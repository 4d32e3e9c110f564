//! The thread that runs all sessions of one owner, one event at a time. It ends with the last of them.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::jobs::Jobs;
use super::protocol::{Call, Connection, Notice, Owner, ReturnAddress, SessionId};
use super::session::Session;
use super::turns::Turns;
use crate::base::text::text;
use crate::server::class::{Class, KeyEnd, User};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::screens::{Message, Visitor};
use crate::server::state::ServerState;

/// So many calls at most are answered by one patch.
const RUSH: usize = 64;
/// For a page whose outbox is full.
const BETWEEN_TRIES: Duration = Duration::from_millis(100);
/// For a session that could not save, and whose own timers rest because its page has gone.
const BETWEEN_SAVES: Duration = Duration::from_secs(5);

/// What all such threads share.
pub struct Shared {
    pub state: Arc<ServerState>,
    turns: Arc<Turns>,
    /// Apart, so that pages that have not joined cannot keep a team out.
    pub team_places: Arc<Semaphore>,
    guest_places: Arc<Semaphore>,
}

impl Shared {
    pub fn new(state: Arc<ServerState>) -> Self {
        let places = || Arc::new(Semaphore::new(limits::SESSIONS));
        Self { turns: Arc::new(Turns::new(state.cores)), state, team_places: places(), guest_places: places() }
    }
}

pub struct Worker {
    shared: Arc<Shared>,
    owner: Owner,
    calls: Sender<Call>,
    pub sessions: HashMap<SessionId, Session>,
    job_places: Arc<Semaphore>,
    next_save: Instant,
}

impl Worker {
    pub fn new(shared: Arc<Shared>, owner: Owner, calls: Sender<Call>) -> Self {
        let job_places = Arc::new(Semaphore::new(limits::RUNNING_JOBS_OF_USER));
        Self { shared, owner, calls, sessions: HashMap::new(), job_places, next_save: Instant::now() }
    }

    pub fn run(mut self, calls: &Receiver<Call>) {
        loop {
            let first = calls.recv_timeout(self.time_to_sleep(Instant::now())).ok();
            if first.is_none() && self.sessions.is_empty() {
                return;
            }
            for call in first.into_iter().chain(calls.try_iter().take(RUSH)) {
                if matches!(call, Call::Stop) {
                    return;
                }
                self.answer(call);
            }
            self.catch_up(Instant::now());
        }
    }

    pub fn answer(&mut self, call: Call) {
        self.end_sessions_without_key();
        match call {
            Call::Connect(visitor, connection) => self.connect(*visitor, connection),
            Call::Event(id, number, event, _place) => self.with_session(&id, |session| {
                // The page sends again what it sent over an earlier connection and was not heard.
                if session.is_connected_by(number) {
                    session.hear(event);
                }
            }),
            Call::Disconnect(id, number) => self.with_session(&id, |session| {
                if session.is_connected_by(number) {
                    session.disconnect();
                }
            }),
            Call::JobEnded(id, number, end) => self.with_session(&id, |session| session.end_job(number, end)),
            Call::ClassChanged => self.with_each_session(|session| {
                if session.connection.is_some() {
                    session.update(Message::ClassChanged);
                }
            }),
            Call::RoomChanged(id) => self.with_session(&id, |session| session.update(Message::ClassChanged)),
            Call::Stop => {}
        }
    }

    /// Does all that is due.
    pub fn catch_up(&mut self, now: Instant) {
        self.end_sessions_without_key();
        if now >= self.next_save {
            self.next_save = now + BETWEEN_SAVES;
            self.with_each_session(|session| {
                if session.waits_to_save() {
                    session.update(Message::SaveAgain);
                }
            });
        }
        self.sessions.retain(|_, session| session.end().is_none_or(|end| now < end));
        let undo_bytes = limits::UNDO_BYTES_OF_USER / self.sessions.len().max(1);
        self.with_each_session(|session| {
            session.screen.keep_undo_within(undo_bytes);
            session.ring_timers(now);
            session.begin_waiting_jobs(now);
            session.paint();
        });
    }

    pub fn time_to_sleep(&self, now: Instant) -> Duration {
        let mut times = Vec::new();
        for session in self.sessions.values() {
            times.extend(session.next_timer());
            times.extend(session.end());
            times.extend(session.jobs.time_to_tell());
            times.extend(session.waits_to_save().then_some(self.next_save));
            times.extend(session.is_behind().then(|| now + BETWEEN_TRIES));
        }
        // With no session left, it waits a little for the page that is loading again.
        times.into_iter().min().map_or(limits::PATIENCE, |time| time.saturating_duration_since(now))
    }

    pub fn with_session(&mut self, id: &SessionId, work: impl FnOnce(&mut Session)) {
        let Some(session) = self.sessions.get_mut(id) else { return };
        let goes_on = session.guarded(work);
        let broadcasts = std::mem::take(&mut session.broadcasts);
        if !goes_on {
            session.notify(Notice::closing(&Refusal::ServerLostWork, session.visitor.spoken()));
            self.sessions.remove(id);
        }
        for message in broadcasts {
            self.broadcast(&message, id);
        }
    }

    fn broadcast(&mut self, message: &Message, from: &SessionId) {
        let others: Vec<SessionId> = self.sessions.keys().filter(|other| *other != from).cloned().collect();
        for other in others {
            self.with_session(&other, |session| session.update(message.clone()));
        }
    }

    /// Those that run the fewest jobs come first, and so get any free place.
    fn with_each_session(&mut self, work: impl Fn(&mut Session)) {
        let mut ids: Vec<SessionId> = self.sessions.keys().cloned().collect();
        ids.sort_by_key(|id| self.sessions.get(id).map(|session| session.jobs.count_running()));
        for id in ids {
            self.with_session(&id, &work);
        }
    }

    fn end_sessions_without_key(&mut self) {
        let Some(user) = self.owner.user() else { return };
        let class = self.shared.state.snapshot().class;
        self.sessions.retain(|_, session| {
            let Some(end) = end_of(&session.visitor.key, user, &class) else { return true };
            session.notify(Notice::Ended(end));
            if session.connection.is_some() {
                session.disconnect();
            }
            // No page can reach it any more, but its edits are still the team's.
            session.has_unsaved_work() && !is_gone(user, &class)
        });
    }

    fn connect(&mut self, visitor: Visitor, connection: Connection) {
        let id = SessionId::of(&visitor);
        // The key may have ended while the call was waiting.
        let class = self.shared.state.snapshot().class;
        if let Some(end) = self.owner.user().and_then(|user| end_of(&visitor.key, user, &class)) {
            return connection.notify(Notice::Ended(end));
        }
        if let Some(session) = self.sessions.get(&id) {
            let is_other_page = !session.knows(&connection.page);
            if is_other_page && connection.yields && session.connection.is_some() {
                return connection.notify(Notice::Taken(true));
            }
            // What the leader may do depends on where they are, and a join page on its link.
            let has_moved = session.visitor.is_this_computer != visitor.is_this_computer && !session.has_unsaved_work();
            if has_moved || (is_other_page && self.owner.user().is_none()) {
                self.sessions.remove(&id);
            }
        }
        let language = visitor.spoken();
        if !self.sessions.contains_key(&id)
            && let Err(refusal) = self.start(visitor)
        {
            return connection.notify(Notice::closing(&refusal, language));
        }
        self.with_session(&id, |session| session.connect(connection));
    }

    fn start(&mut self, visitor: Visitor) -> Result<(), Refusal> {
        let place = loop {
            match self.take_place() {
                Ok(place) => break place,
                Err(refusal) => self.drop_longest_idle().ok_or(refusal)?,
            }
        };
        let id = SessionId::of(&visitor);
        let reply_to = ReturnAddress { session: id.clone(), calls: self.calls.clone() };
        let jobs = Jobs::new(self.shared.turns.clone(), self.job_places.clone(), self.owner, reply_to);
        let start = || Session::start(self.shared.state.clone(), self.owner, visitor, jobs, place);
        let session = catch_unwind(AssertUnwindSafe(start)).map_err(|_| Refusal::ServerLostWork)?;
        self.sessions.insert(id, session);
        Ok(())
    }

    /// The leader and the projector need none, so that a full class never keeps them out.
    fn take_place(&self) -> Result<Option<OwnedSemaphorePermit>, Refusal> {
        let places = match self.owner {
            Owner::Guests(_) if self.sessions.len() >= limits::PEOPLE_AT_ADDRESS => {
                return Err(text!("too-many-guests", limit = limits::PEOPLE_AT_ADDRESS).into());
            }
            Owner::Guests(_) => &self.shared.guest_places,
            Owner::User(_) if self.sessions.len() >= limits::SESSIONS_OF_USER => return Err(Refusal::TooManyPages),
            Owner::User(User::Team(_)) => &self.shared.team_places,
            Owner::User(User::Leader | User::Projector) => return Ok(None),
        };
        let place = places.clone().try_acquire_owned();
        place.map(Some).map_err(|_| text!("too-many-sessions", limit = limits::SESSIONS).into())
    }

    /// One with unsaved work goes last, and only if there are too many of those.
    fn drop_longest_idle(&mut self) -> Option<()> {
        let unsaved = self.sessions.values().filter(|session| session.waits_to_save()).count();
        let mut idle = Vec::new();
        for (id, session) in &self.sessions {
            if let Some(since) = session.idle_since
                && (!session.has_unsaved_work() || unsaved > limits::UNSAVED_SESSIONS)
            {
                idle.push((session.has_unsaved_work(), since, id));
            }
        }
        let id = idle.into_iter().min_by_key(|(is_unsaved, since, _)| (*is_unsaved, *since))?.2.clone();
        self.sessions.remove(&id).map(drop)
    }
}

/// `None` while the key that has been the user's still is.
fn end_of(key: &str, user: User, class: &Class) -> Option<KeyEnd> {
    if class.identify(key) == Some(user) {
        return None;
    }
    // Only a deletion leaves no trace of a team.
    Some(class.end_of(key).unwrap_or(if is_gone(user, class) { KeyEnd::ClassDeleted } else { KeyEnd::Unknown }))
}

fn is_gone(user: User, class: &Class) -> bool {
    matches!(user, User::Team(id) if class.team(id).is_err())
}
