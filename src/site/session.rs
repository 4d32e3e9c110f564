//! One tab's session, with its timers and jobs. The worker calls it in steps, all on one thread.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use serde::Deserialize;

use super::screen::{Hello, Message, Screen};
use super::storage::{Mirror, Piece, PieceKind};
use super::update::Update;
use super::workers::Pool;
use crate::base::job::{self, Job};
use crate::base::storage::Location;
use crate::studio::reply::{Effect, Slices};
use crate::studio::shell;
use crate::web::{self, Patch, Tab, Task};

/// Changes that the browser has refused are offered again so often.
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

/// What the page reports.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Event {
    Page(web::Event),
    /// The address's fragment.
    Link {
        link: String,
    },
    Update {
        update: Update,
    },
}

pub struct Session {
    files: Mirror,
    folder: Location,
    screen: Screen,
    tab: Tab,
    /// For timers. It only adds up the time that passes, so neither a clock that is put back nor a file from the
    /// future holds them up.
    now: SystemTime,
    /// What the device's clock said last.
    device_time: SystemTime,
    /// Each with the time at which it is due.
    timers: Vec<(SystemTime, Message)>,
    /// The next to get a slice is first.
    jobs: VecDeque<(Job, Slices<Message>)>,
    workers: Pool,
    /// What other tabs have changed since the last step.
    changed: Vec<Location>,
    /// How many of the page's events have been applied.
    heard: u64,
    needs_painting: bool,
}

impl Session {
    /// `files` has all that the browser keeps, and the time.
    pub fn start(files: Mirror, hello: Hello) -> Self {
        let folder = files.folder();
        let now = folder.now();
        let workers = Pool::new(hello.device, now);
        let (screen, effects) = Screen::start(folder.clone(), hello);
        let mut session = Self {
            files,
            folder,
            screen,
            tab: Tab::default(),
            now,
            device_time: now,
            timers: Vec::new(),
            jobs: VecDeque::new(),
            workers,
            changed: Vec::new(),
            heard: 0,
            needs_painting: true,
        };
        session.carry_out(effects);
        session
    }

    /// Call it before each step.
    pub fn set_time(&mut self, device_time: SystemTime) {
        self.now += device_time.duration_since(self.device_time).unwrap_or_default();
        self.device_time = device_time;
        self.files.set_time(device_time);
        self.workers.set_time(self.now);
    }

    /// The files have it already.
    pub fn note_change_elsewhere(&mut self, piece: &Piece) {
        // Tabs note their own places in JSON, and would wake one another for ever.
        let file = self.folder.at(&piece.path);
        if file.is_yaml() || piece.kind == PieceKind::Removed {
            self.changed.push(file);
        }
    }

    /// Takes in what other tabs have changed, and rings the timers that are due.
    pub fn catch_up(&mut self) {
        if !self.changed.is_empty() {
            let removed = self.changed.drain(..).filter(|file| !file.exists()).collect();
            self.update(Message::FilesChanged(removed));
        }
        let now = self.now;
        let rung: Vec<_> = self.timers.extract_if(.., |(due, _)| *due <= now).collect();
        for (_, message) in rung {
            self.update(message);
        }
    }

    /// One that cannot be read changes nothing.
    pub fn hear(&mut self, event: &str) {
        self.heard += 1;
        self.needs_painting = true;
        match serde_json::from_str(event) {
            Ok(Event::Page(event)) => {
                let inputs = self.tab.hear(&self.screen.view(), event);
                for input in inputs {
                    self.update(input.into());
                }
            }
            Ok(Event::Update { update }) => self.update(Message::Update(update)),
            Ok(Event::Link { link }) => self.update(Message::Studio(shell::Message::OpenLink(link))),
            Err(_) => {}
        }
    }

    /// Runs one slice of one job. Gives whether there is more to do.
    pub fn work(&mut self) -> bool {
        let Some((job, mut slices)) = self.first_awake().and_then(|place| self.jobs.remove(place)) else {
            return false;
        };
        match job::run_slice(slices.as_mut()) {
            None => self.jobs.push_back((job, slices)),
            Some(None) => {}
            Some(Some(message)) => self.update(message),
        }
        self.first_awake().is_some()
    }

    /// A job sleeps while further workers play its games.
    fn first_awake(&self) -> Option<usize> {
        self.jobs.iter().position(|(job, _)| !job.is_asleep())
    }

    pub fn workers(&self) -> &Pool {
        &self.workers
    }

    /// Whether the browser has taken the changes of this step.
    pub fn note_stored(&mut self, is_stored: bool) {
        if is_stored {
            self.files.confirm();
        }
        if self.screen.is_stored() != is_stored {
            self.update(Message::Stored(is_stored));
        }
    }

    /// How long it can wait, if the page reports nothing.
    pub fn next_step(&self) -> Option<Duration> {
        if self.first_awake().is_some() {
            return Some(Duration::ZERO);
        }
        let timers = self.timers.iter().map(|(due, _)| due.duration_since(self.now).unwrap_or_default());
        timers.chain((!self.screen.is_stored()).then_some(BETWEEN_TRIES)).min()
    }

    /// There is none until the page has said how large it is.
    pub fn patch(&mut self) -> Option<Patch> {
        if self.heard == 0 || !std::mem::take(&mut self.needs_painting) {
            return None;
        }
        Some(Patch { heard: self.heard, ..self.tab.patch(&self.screen.view(), self.screen.head()) })
    }

    fn update(&mut self, message: Message) {
        self.needs_painting = true;
        let effects = self.screen.update(message);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect<Message>>) {
        for effect in effects {
            match self.tab.carry_out(effect) {
                Some(Task::Work(work)) => {
                    let slices = (work.begin)(self.workers.lend_to(&work.job));
                    self.jobs.push_back((work.job, slices));
                }
                Some(Task::After(delay, message)) => self.timers.push((self.now + delay, message)),
                Some(Task::Send(message)) => self.update(message),
                // Other tabs learn of changes from the files.
                Some(Task::Broadcast(_)) | None => {}
            }
        }
    }
}
