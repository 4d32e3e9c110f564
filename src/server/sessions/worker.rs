//! The thread that runs all sessions of one user, one event at a time.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;

use super::jobs::{self, Order};
use crate::native::threads;
use crate::server::class::User;
use crate::server::screens::{self, Message, Screen, Visitor};
use crate::server::state::ServerState;
use crate::studio::reply::Effect;
use crate::web::{Command, Download, Event, Patch, Tab};

/// The page makes it up, and keeps it through a reload.
pub type SessionId = String;

pub enum Call {
    Connect(SessionId, Visitor, UnboundedSender<Patch>),
    Event(SessionId, Event),
    /// From long work.
    Message(SessionId, Box<Message>),
    ClassChanged(SessionId),
    Stop,
}

struct Session {
    screen: Screen,
    tab: Tab,
    outbox: UnboundedSender<Patch>,
    /// Each with the time at which it is due.
    timers: Vec<(Instant, Message)>,
    needs_painting: bool,
}

struct Worker {
    state: Arc<ServerState>,
    user: Option<User>,
    sessions: HashMap<SessionId, Session>,
    calls: Sender<Call>,
    jobs: Sender<Order>,
}

pub fn start(state: Arc<ServerState>, user: Option<User>) -> io::Result<Sender<Call>> {
    let (sender, receiver) = mpsc::channel();
    let calls = sender.clone();
    let jobs = jobs::start()?;
    threads::builder().spawn(move || Worker { state, user, sessions: HashMap::new(), calls, jobs }.run(&receiver))?;
    Ok(sender)
}

impl Worker {
    fn run(mut self, calls: &Receiver<Call>) {
        loop {
            let first = match calls.recv_timeout(self.time_to_next_timer()) {
                Ok(call) => Some(call),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            // A rush of events is painted once.
            for call in first.into_iter().chain(calls.try_iter()) {
                match call {
                    Call::Connect(id, visitor, outbox) => self.connect(id, visitor, outbox),
                    Call::Event(id, event) => self.hear(&id, event),
                    Call::Message(id, message) => self.update(&id, *message),
                    Call::ClassChanged(id) => self.update(&id, Message::ClassChanged),
                    Call::Stop => return,
                }
            }
            self.ring_timers();
            self.paint();
        }
    }

    fn connect(&mut self, id: SessionId, visitor: Visitor, outbox: UnboundedSender<Patch>) {
        if let Some(session) = self.sessions.get_mut(&id) {
            session.tab = Tab::default();
            session.outbox = outbox;
            session.needs_painting = true;
            return;
        }
        let (screen, effects) = Screen::start(self.state.clone(), self.user, visitor);
        let session = Session { screen, tab: Tab::default(), outbox, timers: Vec::new(), needs_painting: true };
        self.sessions.insert(id.clone(), session);
        self.carry_out(&id, effects);
    }

    fn hear(&mut self, id: &SessionId, event: Event) {
        let Some(session) = self.sessions.get_mut(id) else { return };
        session.needs_painting = true;
        let inputs = session.tab.hear(&session.screen.view(), event);
        for input in inputs {
            self.update(id, screens::message_for(input));
        }
    }

    fn update(&mut self, id: &SessionId, message: Message) {
        let Some(session) = self.sessions.get_mut(id) else { return };
        session.needs_painting = true;
        let effects = session.screen.update(message);
        self.carry_out(id, effects);
    }

    fn carry_out(&mut self, id: &SessionId, effects: Vec<Effect<Message>>) {
        let Some(session) = self.sessions.get_mut(id) else { return };
        let mut broadcasts = Vec::new();
        for effect in effects {
            match effect {
                Effect::Work(work) => {
                    let (id, calls) = (id.clone(), self.calls.clone());
                    let deliver = move |message| drop(calls.send(Call::Message(id, Box::new(message))));
                    let _ = self.jobs.send(Order { work, deliver: Box::new(deliver) });
                }
                Effect::After(delay, message) => session.timers.push((Instant::now() + delay, message)),
                Effect::Focus(focus) => session.tab.command(Command::Focus(focus)),
                Effect::Copy(content) => session.tab.command(Command::Copy(content)),
                Effect::OpenLink(link, _) => session.tab.command(Command::Open(link)),
                Effect::FillScreen(is_full) => session.tab.command(Command::FillScreen(is_full)),
                Effect::OpenFile(file, on_failure) => match Download::of(&file) {
                    Some(download) => session.tab.command(Command::Download(download)),
                    None => session.timers.extend(on_failure.map(|message| (Instant::now(), message))),
                },
                Effect::KeepPreferences(preferences) => session.tab.command(Command::KeepPreferences(preferences)),
                Effect::Broadcast(message) => broadcasts.push(message),
                Effect::Paste(_) | Effect::Quit => {}
            }
        }
        for message in broadcasts {
            let others: Vec<SessionId> = self.sessions.keys().filter(|other| *other != id).cloned().collect();
            for other in others {
                self.update(&other, message.clone());
            }
        }
    }

    fn time_to_next_timer(&self) -> Duration {
        let next = self.sessions.values().flat_map(|session| &session.timers).map(|(due, _)| *due).min();
        next.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()))
    }

    fn ring_timers(&mut self) {
        let now = Instant::now();
        let mut rung = Vec::new();
        for (id, session) in &mut self.sessions {
            let due = session.timers.extract_if(.., |(due, _)| *due <= now);
            rung.extend(due.map(|(_, message)| (id.clone(), message)));
        }
        for (id, message) in rung {
            self.update(&id, message);
        }
    }

    fn paint(&mut self) {
        for session in self.sessions.values_mut() {
            if std::mem::take(&mut session.needs_painting) && !session.outbox.is_closed() {
                let patch = session.tab.patch(&session.screen.view(), session.screen.head());
                let _ = session.outbox.send(patch);
            }
        }
    }
}
