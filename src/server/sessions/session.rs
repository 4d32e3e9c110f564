//! One page's session: its screen, its timers and jobs, and its connection while it has one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::OwnedSemaphorePermit;

use super::jobs::Jobs;
use super::protocol::{Connection, JobEnd, Notice, Outgoing, Owner};
use crate::base::text::{Language, Text, text};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::screens::{self, Message, Screen, Visitor};
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::web::{Event, Patch, Tab, Task};

/// Timers go on for so long after the page has gone, for whatever was about to be done.
const LAST_TIMERS: Duration = Duration::from_secs(5);
/// A session may begin the same job at each start, so a job's panic starts it again only this often.
const BETWEEN_RESTARTS: Duration = Duration::from_secs(60);

pub struct Session {
    state: Arc<ServerState>,
    owner: Owner,
    pub visitor: Visitor,
    pub screen: Screen,
    tab: Tab,
    pub jobs: Jobs,
    /// Each with the time at which it is due.
    timers: Vec<(Instant, Message)>,
    /// For the owner's other sessions.
    pub broadcasts: Vec<Message>,

    pub connection: Option<Connection>,
    /// While there is no connection.
    pub idle_since: Option<Instant>,
    /// The page that connected last, and how many of its events have been applied.
    page: String,
    heard: u64,
    needs_painting: bool,
    last_empty_patch: Option<String>,
    /// Of the words that the page has for itself.
    words_language: Option<Language>,

    must_restart: bool,
    restarted: Option<Instant>,
    /// Keeps it counted.
    _place: Option<OwnedSemaphorePermit>,
}

impl Session {
    pub fn start(
        state: Arc<ServerState>,
        owner: Owner,
        visitor: Visitor,
        jobs: Jobs,
        place: Option<OwnedSemaphorePermit>,
    ) -> Self {
        let (screen, effects) = Screen::start(state.clone(), owner.user(), visitor.clone());
        let mut session = Self {
            state,
            owner,
            visitor,
            screen,
            tab: Tab::default(),
            jobs,
            timers: Vec::new(),
            broadcasts: Vec::new(),
            connection: None,
            idle_since: None,
            page: String::new(),
            heard: 0,
            needs_painting: true,
            last_empty_patch: None,
            words_language: None,
            must_restart: false,
            restarted: None,
            _place: place,
        };
        session.carry_out(effects);
        session
    }

    /// After a panic in `work` the session starts again. False if that fails too.
    pub fn guarded(&mut self, work: impl FnOnce(&mut Self)) -> bool {
        let has_worked = catch_unwind(AssertUnwindSafe(|| work(self))).is_ok() && !self.must_restart;
        has_worked || (catch_unwind(AssertUnwindSafe(|| self.restart())).is_ok() && !self.must_restart)
    }

    fn restart(&mut self) {
        self.must_restart = false;
        self.restarted = Some(Instant::now());
        self.jobs.stop_all();
        self.timers.clear();
        let effects;
        (self.screen, effects) = Screen::start(self.state.clone(), self.owner.user(), self.visitor.clone());
        self.carry_out(effects);
        // The page says again how large it is.
        self.tab = Tab::default();
        self.notify(Notice::Restarted(true));
        if self.connection.is_none() {
            self.page.clear();
        }
        self.needs_painting = true;
        self.paint();
        self.tell(&text!("line-restarted"));
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.screen.has_unsaved_work()
    }

    /// Its page has gone, and it has edits that exist nowhere else.
    pub fn waits_to_save(&self) -> bool {
        self.idle_since.is_some() && self.has_unsaved_work()
    }

    /// When it is dropped, unless its page comes back.
    pub fn end(&self) -> Option<Instant> {
        let patience = match self.owner.user() {
            None => limits::IDLE_GUEST_SESSION,
            Some(_) if self.has_unsaved_work() => limits::IDLE_UNSAVED_SESSION,
            Some(_) => limits::IDLE_SESSION,
        };
        Some(self.idle_since? + patience)
    }

    pub fn knows(&self, page: &str) -> bool {
        self.page == page
    }

    pub fn is_connected_by(&self, number: u64) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.number == number)
    }

    pub fn connect(&mut self, connection: Connection) {
        if !self.knows(&connection.page) {
            self.notify(Notice::Taken(true));
        }
        // Until an event has come, the page may not have got the first welcome.
        let is_known = self.knows(&connection.page) && self.heard > 0;
        if is_known {
            self.tab.send_all_again();
        } else {
            self.tab = Tab::default();
            self.page = connection.page.clone();
            self.heard = 0;
        }
        connection.notify(Notice::welcome(is_known.then_some(self.heard)));
        self.connection = Some(connection);
        self.idle_since = None;
        self.words_language = None;
        self.update(Message::ClassChanged);
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
        self.idle_since = Some(Instant::now());
    }

    pub fn notify(&self, notice: Notice) {
        if let Some(connection) = &self.connection {
            connection.notify(notice);
        }
    }

    fn tell(&self, words: &Text) {
        self.notify(Notice::Tell(words.in_language(self.words_language.unwrap_or(self.visitor.spoken()))));
    }

    pub fn hear(&mut self, event: Result<Event, Refusal>) {
        // Counted first, so that an event that causes a panic is not sent again.
        self.heard += 1;
        self.needs_painting = true;
        let inputs = match event {
            Ok(event) => self.tab.hear(&self.screen.view(), event),
            Err(refusal) => return self.tell(&refusal.message()),
        };
        for input in inputs {
            self.update(screens::message_for(input));
        }
    }

    pub fn update(&mut self, message: Message) {
        self.needs_painting = true;
        let effects = self.screen.update(message);
        self.carry_out(effects);
    }

    pub fn end_job(&mut self, number: u64, end: JobEnd) {
        if !self.jobs.forget(number) {
            return;
        }
        match end {
            JobEnd::Done(Some(message)) => self.update(*message),
            JobEnd::Done(None) => {}
            JobEnd::Panicked if self.restarted.is_some_and(|time| time.elapsed() < BETWEEN_RESTARTS) => {
                self.tell(&Refusal::ServerLostWork.message());
            }
            // The screen would wait for it for ever.
            JobEnd::Panicked => self.must_restart = true,
        }
    }

    pub fn begin_waiting_jobs(&mut self, now: Instant) {
        self.must_restart |= self.jobs.begin_waiting().is_err();
        if self.jobs.time_to_tell().is_some_and(|time| time <= now) {
            self.jobs.count_as_told();
            self.tell(&text!("team-has-most-jobs", limit = limits::RUNNING_JOBS_OF_USER));
        }
    }

    pub fn carry_out(&mut self, effects: Vec<Effect<Message>>) {
        for effect in effects {
            if let Effect::KeepPreferences(preferences) = &effect {
                self.visitor.preferences = preferences.clone();
            }
            match self.tab.carry_out(effect) {
                Some(Task::Work(work)) => self.must_restart |= self.jobs.add(work).is_err(),
                Some(Task::After(delay, message)) => self.timers.push((Instant::now() + delay, message)),
                Some(Task::Send(message)) => self.update(message),
                Some(Task::Broadcast(message)) => self.broadcasts.push(message),
                None => {}
            }
        }
    }

    /// Later ones wait until the page is back.
    pub fn next_timer(&self) -> Option<Instant> {
        let next = self.timers.iter().map(|(due, _)| *due).min()?;
        self.idle_since.is_none_or(|since| next <= since + LAST_TIMERS).then_some(next)
    }

    pub fn ring_timers(&mut self, now: Instant) {
        if self.next_timer().is_none() {
            return;
        }
        let rung: Vec<_> = self.timers.extract_if(.., |(due, _)| *due <= now).collect();
        for (_, message) in rung {
            self.update(message);
        }
    }

    /// A page that reads slowly gets fewer patches, each with more in it.
    pub fn is_behind(&self) -> bool {
        self.needs_painting && self.connection.is_some()
    }

    pub fn paint(&mut self) {
        let Some(connection) = &self.connection else { return };
        if !self.needs_painting || !connection.has_room_for_patch() {
            return;
        }
        self.needs_painting = false;
        let patch = Patch { heard: self.heard, ..self.tab.patch(&self.screen.view(), self.screen.head()) };
        let language = Language::current();
        if self.words_language.replace(language) != Some(language) {
            connection.notify(Notice::words());
        }
        // Most changes to the class change nothing on this page.
        let is_empty = patch.parts.is_empty() && patch.commands.is_empty();
        let empty_patch = if is_empty { serde_json::to_string(&patch).ok() } else { None };
        if empty_patch.is_none() || empty_patch != self.last_empty_patch {
            self.last_empty_patch = empty_patch;
            let _ = connection.outbox.try_send(Outgoing::Patch(patch));
        }
        if let Some(key) = self.screen.new_key() {
            connection.notify(Notice::Key(key.to_owned()));
        }
    }
}
