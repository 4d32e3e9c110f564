//! The versions that the strategy has gone through, each measured as long work.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::arena::analysis::{Estimate, Scorecard, meter};
use crate::base::chance::Seed;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::Document;
use crate::studio::editor::Editor;
use crate::studio::reply::Reply;
use crate::studio::running::Running;

const MOST_KEPT: usize = 30;
/// A version that is left sooner was only a keystroke on the way to another.
const TIME_TO_SETTLE: Duration = Duration::from_millis(900);

#[derive(Clone, Debug)]
pub enum Message {
    /// The version with this number has lasted long enough to be kept.
    Settled(u64),
    /// Of the version with this fingerprint. It has no scorecard if it could not play.
    Measured(Seed, Option<Scorecard>),
}

pub struct Version {
    number: u64,
    fingerprint: Seed,
    pub document: Arc<Document>,
    /// The version that it was made from, and how that one fared.
    pub before: Option<(Arc<Document>, Scorecard)>,
    pub scorecard: Scorecard,
    is_measured: bool,
    is_settled: bool,
}

impl Version {
    pub fn gain(&self) -> Option<Estimate> {
        let (_, scorecard_before) = self.before.as_ref()?;
        self.scorecard.gain_over(scorecard_before)
    }
}

/// Of the current version.
struct Measuring {
    running: Running,
    scorecard_so_far: Arc<Mutex<Scorecard>>,
}

#[derive(Default)]
pub struct History {
    /// The oldest first.
    pub versions: Vec<Version>,
    versions_made: u64,
    /// A fingerprint. `None` while the strategy has errors.
    current: Option<Seed>,
    /// That of the last version that had none.
    last_sound: Option<Seed>,
    measuring: Option<Measuring>,
}

impl History {
    fn index_of(&self, fingerprint: Option<Seed>) -> Option<usize> {
        self.versions.iter().position(|version| Some(version.fingerprint) == fingerprint)
    }

    pub fn current(&self) -> Option<&Version> {
        self.versions.get(self.index_of(self.current)?)
    }

    pub fn is_current(&self, version: &Version) -> bool {
        self.current == Some(version.fingerprint)
    }

    /// `None` unless the current version is being measured.
    pub fn share_measured(&self) -> Option<f32> {
        self.measuring.as_ref().map(|measuring| measuring.running.share_done())
    }

    /// Makes the editor's strategy, which has this fingerprint, the current version.
    pub fn follow(&mut self, fingerprint: Option<Seed>, editor: &Editor) -> Reply<Message> {
        if fingerprint == self.current {
            // Moving blocks about makes no new version, but going back should not undo it.
            if let Some(index) = self.index_of(fingerprint) {
                self.versions[index].document = editor.document().clone();
            }
            return Reply::none();
        }
        self.take_reading();
        self.measuring = None;
        self.current = fingerprint;
        let Some(fingerprint) = fingerprint else { return Reply::none() };

        let before = self.leave_last_sound();
        self.last_sound = Some(fingerprint);
        let mut reply = Reply::none();
        if self.current().is_none() {
            reply = self.add(fingerprint, editor.document().clone(), before);
        }
        if self.current().is_some_and(|version| !version.is_measured) {
            reply = reply.and(self.measure(fingerprint, editor));
        }
        reply
    }

    /// Gives what the next version is compared with. A version that has not settled is forgotten.
    fn leave_last_sound(&mut self) -> Option<(Arc<Document>, Scorecard)> {
        let index = self.index_of(self.last_sound)?;
        let left = &self.versions[index];
        if left.is_settled || left.before.is_none() {
            Some((left.document.clone(), left.scorecard.clone()))
        } else {
            self.versions.remove(index).before
        }
    }

    fn add(
        &mut self,
        fingerprint: Seed,
        document: Arc<Document>,
        before: Option<(Arc<Document>, Scorecard)>,
    ) -> Reply<Message> {
        self.versions_made += 1;
        let number = self.versions_made;
        let scorecard = Scorecard::default();
        self.versions.push(Version {
            number,
            fingerprint,
            document,
            before,
            scorecard,
            is_measured: false,
            is_settled: false,
        });
        if self.versions.len() > MOST_KEPT {
            self.versions.remove(0);
        }
        Reply::after(TIME_TO_SETTLE, Message::Settled(number))
    }

    fn measure(&mut self, fingerprint: Seed, editor: &Editor) -> Reply<Message> {
        let Some(strategy) = editor.report().checked.clone() else { return Reply::none() };
        let game = editor.game.clone();
        let measuring =
            self.measuring.insert(Measuring { running: Running::default(), scorecard_so_far: Arc::default() });
        let scorecard_so_far = measuring.scorecard_so_far.clone();
        Reply::work(&measuring.running.job, move |job| async move {
            let share = |scorecard: &Scorecard| {
                if let Ok(mut shared) = scorecard_so_far.lock() {
                    shared.clone_from(scorecard);
                }
            };
            match meter::measure(&game, &PlayerSpec::Graph(strategy), &job, share).await {
                Ok(true) => Some(Message::Measured(
                    fingerprint,
                    scorecard_so_far.lock().ok().map(|scorecard| scorecard.clone()),
                )),
                _ if job.is_cancelled() => None,
                _ => Some(Message::Measured(fingerprint, None)),
            }
        })
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Settled(number) => {
                if let Some(version) = self.versions.iter_mut().find(|version| version.number == number) {
                    version.is_settled = true;
                }
            }
            Message::Measured(fingerprint, scorecard) => {
                if self.current == Some(fingerprint) {
                    self.measuring = None;
                }
                if let Some(index) = self.index_of(Some(fingerprint))
                    && let Some(scorecard) = scorecard
                {
                    self.versions[index].scorecard = scorecard;
                    self.versions[index].is_measured = true;
                }
            }
        }
    }

    /// Takes over the current version's scorecard as it stands.
    pub fn take_reading(&mut self) {
        let Some(measuring) = &self.measuring else { return };
        let Some(index) = self.index_of(self.current) else { return };
        let version = &mut self.versions[index];
        // A version that is measured anew keeps its old figures until the new ones overtake them.
        if let Ok(scorecard) = measuring.scorecard_so_far.lock()
            && scorecard.games() > version.scorecard.games()
        {
            version.scorecard = scorecard.clone();
        }
    }
}
