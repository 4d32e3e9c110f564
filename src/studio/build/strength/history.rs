//! The versions that the strategy has gone through, each measured in the background.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::arena::analysis::{Estimate, Marks, meter};
use crate::base::chance::Seed;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::Document;
use crate::studio::editor::Editor;
use crate::window::old::background::Running;

const MOST_KEPT: usize = 30;
/// A version that is left sooner was only a keystroke on the way to another.
const PASSING: Duration = Duration::from_millis(900);

pub struct Version {
    subject: Seed,
    pub document: Arc<Document>,
    /// The version that it was made from, and how that one fared.
    pub before: Option<(Arc<Document>, Marks)>,
    pub marks: Marks,
    is_measured: bool,
    made_at: Instant,
}

impl Version {
    pub fn gain(&self) -> Option<Estimate> {
        self.marks.gain_over(&self.before.as_ref()?.1)
    }
}

struct Measuring {
    running: Running,
    marks: Arc<Mutex<Marks>>,
    thread: JoinHandle<bool>,
}

#[derive(Default)]
pub struct History {
    /// The oldest first.
    pub versions: Vec<Version>,
    /// `None` while the strategy has errors.
    current: Option<Seed>,
    /// The last one that had none.
    latest: Option<Seed>,
    measuring: Option<Measuring>,
}

impl History {
    fn place(&self, subject: Option<Seed>) -> Option<usize> {
        self.versions.iter().position(|version| Some(version.subject) == subject)
    }

    pub fn current(&self) -> Option<&Version> {
        self.versions.get(self.place(self.current)?)
    }

    pub fn is_current(&self, version: &Version) -> bool {
        self.current == Some(version.subject)
    }

    pub fn is_measuring(&self) -> bool {
        self.measuring.is_some()
    }

    pub fn share_measured(&self) -> f32 {
        self.measuring.as_ref().map_or(1.0, |measuring| measuring.running.share_done())
    }

    pub fn follow(&mut self, subject: Option<Seed>, editor: &Editor) {
        if subject == self.current {
            // Moving blocks about makes no new version, but going back should not undo it.
            self.place(subject).into_iter().for_each(|place| self.versions[place].document = editor.document().clone());
            return;
        }
        self.take_reading();
        (self.current, self.measuring) = (subject, None);
        let (Some(subject), Some(strategy)) = (subject, editor.report().checked.clone()) else { return };
        let left = self.place(self.latest);
        self.latest = Some(subject);
        let mut before = left.map(|left| (self.versions[left].document.clone(), self.versions[left].marks.clone()));
        if let Some(passing) = left
            .filter(|left| self.versions[*left].made_at.elapsed() < PASSING && self.versions[*left].before.is_some())
        {
            before = self.versions.remove(passing).before;
        }
        if self.place(self.current).is_none() {
            let (document, marks) = (editor.document().clone(), Marks::default());
            self.versions.push(Version {
                subject,
                document,
                before,
                marks,
                is_measured: false,
                made_at: Instant::now(),
            });
            self.versions.drain(..self.versions.len().saturating_sub(MOST_KEPT));
        }
        if self.current().is_some_and(|version| !version.is_measured) {
            let (running, marks, game) = (Running::default(), Arc::<Mutex<Marks>>::default(), editor.game.clone());
            let (job, shared) = (running.0.clone(), marks.clone());
            let watch = move |now: &Marks| drop(shared.lock().map(|mut shared| shared.clone_from(now)));
            let thread = std::thread::spawn(move || {
                crate::base::job::finish(meter::measure(&game, &PlayerSpec::Graph(strategy), &job, watch))
                    .unwrap_or(false)
            });
            self.measuring = Some(Measuring { running, marks, thread });
        }
    }

    pub fn take_reading(&mut self) {
        let (Some(measuring), Some(place)) = (&self.measuring, self.place(self.current)) else { return };
        let (version, is_over) = (&mut self.versions[place], measuring.thread.is_finished());
        // A version that is measured anew keeps its old figures until the new ones overtake them.
        if let Some(marks) = measuring.marks.lock().ok().filter(|marks| marks.games() > version.marks.games()) {
            version.marks = marks.clone();
        }
        if let Some(done) = self.measuring.take_if(|_| is_over) {
            version.is_measured = done.thread.join().unwrap_or(false);
        }
    }
}
