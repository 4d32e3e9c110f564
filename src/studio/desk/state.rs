//! What the desk keeps, and how it follows the folder.

use std::collections::HashMap;
use std::sync::Arc;

use super::cards::Thumbnail;
use super::mending::Mending;
use super::message::Message;
use super::parts::Renaming;
use crate::arena::analysis::{Estimate, meter};
use crate::arena::tournament::Setup;
use crate::arena::workshop::{Participant, Register};
use crate::base::job::Job;
use crate::base::storage::Location;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog::{self, AnyGame, Snapshot};
use crate::studio::graph;
use crate::studio::reply::{Focus, Reply};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::running::Running;
use crate::studio::view::{DIALOG_FIELD, Mood};

pub struct Desk {
    pub(super) workshop: Location,
    pub(super) setup: Setup,
    /// A browser opens a hand-in only as a copy.
    pub(super) is_in_browser: bool,
    /// `None` until it has been read.
    pub(super) register: Option<Arc<Register>>,
    files_seen: Option<Snapshot>,
    /// Each with its number. Measuring goes on through a reading, or a busy class would never get its figures.
    reading: Option<(u64, Running)>,
    measuring: Option<(u64, Running)>,
    works_begun: u64,
    /// By each participant's place.
    pub(super) thumbnails: HashMap<Location, Thumbnail>,
    strengths: Vec<(Arc<Document>, Option<Estimate>)>,
    pub(super) dialog: Option<OpenDialog>,
}

pub(super) enum OpenDialog {
    /// Each of the first two is about the participant with this place.
    Details(Location, Option<Mending>),
    Rename(Location, Renaming),
    Likenesses,
}

impl Desk {
    pub fn new(workshop: &Location, setup: &Setup, is_in_browser: bool) -> Self {
        Self {
            workshop: workshop.clone(),
            setup: setup.clone(),
            is_in_browser,
            register: None,
            files_seen: None,
            reading: None,
            measuring: None,
            works_begun: 0,
            thumbnails: HashMap::new(),
            strengths: Vec::new(),
            dialog: None,
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }

    pub fn has_changed_files(&self) -> bool {
        self.files_seen.as_ref() != Some(&Register::snapshot(&self.workshop))
    }

    /// Reads the folder again.
    pub fn follow(&mut self, workshop: &Location, setup: &Setup) -> Reply<Message> {
        if *workshop != self.workshop || setup.game != self.setup.game {
            *self = Self { works_begun: self.works_begun, ..Self::new(workshop, setup, self.is_in_browser) };
        }
        self.setup = setup.clone();
        self.files_seen = Some(Register::snapshot(&self.workshop));
        self.works_begun += 1;
        let (number, workshop, setup) = (self.works_begun, self.workshop.clone(), self.setup.clone());
        let (_, running) = self.reading.insert((number, Running::default()));
        Reply::work(&running.job, move |job| async move {
            Some(Message::Read(number, Arc::new(Register::read(&workshop, &setup, &job).await)))
        })
    }

    /// Stops reading and measuring.
    pub fn rest(&mut self) {
        self.reading = None;
        self.measuring = None;
        self.dialog = None;
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match (message, &mut self.dialog) {
            (Message::Read(number, register), _) if has_number(&self.reading, number) => {
                self.take_in(register);
                return self.measure_next();
            }
            (Message::Measured(number, document, strength), _) if has_number(&self.measuring, number) => {
                self.measuring = None;
                self.strengths.push((document, strength));
                return self.measure_next();
            }
            (Message::Show(place), _) => self.show(place),
            (Message::ShowLikenesses, _) => self.dialog = Some(OpenDialog::Likenesses),
            (Message::Close, _) => self.dialog = None,
            (Message::OpenInBuild, _) => return self.open_in_build(),
            (Message::AskForName, _) => {
                if let Some((place, shown)) = self.shown() {
                    self.dialog = Some(OpenDialog::Rename(place.clone(), Renaming::to(shown.name.clone())));
                    return Focus::Field(DIALOG_FIELD).into();
                }
            }
            (Message::TypeName(typed), Some(OpenDialog::Rename(_, renaming))) => *renaming = Renaming::to(typed),
            (Message::Rename, _) => return self.rename(),
            (Message::ChooseLine(number), Some(OpenDialog::Details(_, Some(mending)))) => mending.choose(number),
            (Message::TypeLine(typed), Some(OpenDialog::Details(_, Some(mending)))) => mending.typed = typed,
            (Message::SaveLine, _) => return self.save_line(),
            _ => {}
        }
        Reply::none()
    }

    pub(super) fn participants(&self) -> &[Participant] {
        self.register.as_ref().map_or(&[], |register| &register.participants)
    }

    fn participant(&self, place: &Location) -> Option<&Participant> {
        self.participants().iter().find(|one| one.place() == Some(place))
    }

    /// The one that the open dialog is about.
    pub(super) fn shown(&self) -> Option<(&Location, &Participant)> {
        match self.dialog.as_ref()? {
            OpenDialog::Details(place, _) | OpenDialog::Rename(place, _) => Some((place, self.participant(place)?)),
            OpenDialog::Likenesses => None,
        }
    }

    pub(super) fn strength_of(&self, participant: &Participant) -> Option<Estimate> {
        self.measured(participant.strategy.as_ref()?)?
    }

    fn measured(&self, source: &Source) -> Option<Option<Estimate>> {
        self.strengths.iter().find(|(document, _)| *document == source.document).map(|(_, strength)| *strength)
    }

    fn take_in(&mut self, register: Arc<Register>) {
        let mut before = std::mem::take(&mut self.thumbnails);
        for participant in &register.participants {
            let (Some(place), Some(source)) = (participant.place(), &participant.strategy) else { continue };
            let kept = before.remove(place).filter(|kept| kept.shows(source));
            let thumbnail = kept.unwrap_or_else(|| Thumbnail::new(source, &graph::library_of(source)));
            self.thumbnails.insert(place.clone(), thumbnail);
        }
        let sources = || register.participants.iter().filter_map(|one| one.strategy.as_ref());
        self.strengths.retain(|(document, _)| sources().any(|source| source.document == *document));

        let problems = |desk: &Self| Some(desk.shown()?.1.entry.as_ref()?.problems.clone());
        let problems_before = problems(self);
        self.register = Some(register);
        match &self.dialog {
            Some(OpenDialog::Details(..) | OpenDialog::Rename(..)) if self.shown().is_none() => self.dialog = None,
            // A line that is being typed stays while other teams hand in.
            Some(OpenDialog::Details(place, mending)) if mending.is_none() || problems(self) != problems_before => {
                self.show(place.clone());
            }
            _ => {}
        }
    }

    /// One at a time, so that the screen stays quick.
    fn measure_next(&mut self) -> Reply<Message> {
        if self.measuring.is_some() {
            return Reply::none();
        }
        let mut sources = self.participants().iter().filter_map(|one| one.strategy.as_ref());
        let Some(source) = sources.find(|source| self.measured(source).is_none()).cloned() else {
            return Reply::none();
        };
        self.works_begun += 1;
        let (number, game) = (self.works_begun, self.setup.game.clone());
        let (_, running) = self.measuring.insert((number, Running::default()));
        Reply::work(&running.job, move |job| async move {
            let strength = strength(&game, source.clone(), &job).await;
            (!job.is_cancelled()).then(|| Message::Measured(number, source.document.clone(), strength))
        })
    }

    fn show(&mut self, place: Location) {
        let Some(participant) = self.participant(&place) else { return };
        let is_readable = participant.strategy.as_ref().is_some_and(|source| source.problems.is_empty());
        let mending = participant.entry.as_ref().filter(|_| !is_readable).and_then(Mending::of);
        self.dialog = Some(OpenDialog::Details(place, mending));
    }

    fn open_in_build(&mut self) -> Reply<Message> {
        let Some(source) = self.shown().and_then(|(_, shown)| shown.strategy.clone()) else { return Reply::none() };
        self.dialog = None;
        let intent = match &source.origin {
            Origin::File(file) if !self.is_in_browser => Intent::OpenFile(file.clone()),
            _ => Intent::OpenLearned(source.document.clone(), Screen::Build, Seat::First),
        };
        Request::Do(intent).into()
    }

    fn rename(&mut self) -> Reply<Message> {
        let (Some(register), Some(OpenDialog::Rename(place, renaming))) = (&self.register, &mut self.dialog) else {
            return Reply::none();
        };
        let Some(renamed) = register.participants.iter().find(|one| one.place() == Some(place)) else {
            return Reply::none();
        };
        match register.rename(renamed, &renaming.typed) {
            Ok(()) => self.dialog = None,
            Err(problem) => renaming.complaint = Some(problem.message),
        }
        Request::Refresh.into()
    }

    fn save_line(&mut self) -> Reply<Message> {
        let entry = self.shown().and_then(|(_, shown)| shown.entry.clone());
        let (Some(entry), Some(OpenDialog::Details(_, mending))) = (entry, &mut self.dialog) else {
            return Reply::none();
        };
        match mending.take().map(|mending| mending.save(&entry)) {
            Some(Err(problem)) => Reply::tell(Mood::Bad, problem).and(Request::Refresh),
            _ => Request::Refresh.into(),
        }
    }
}

fn has_number(work: &Option<(u64, Running)>, number: u64) -> bool {
    work.as_ref().is_some_and(|(own, _)| *own == number)
}

/// The same figure as the team sees in Build.
async fn strength(game: &AnyGame, source: Arc<Source>, job: &Job) -> Option<Estimate> {
    let spec = PlayerSpec::Graph(catalog::check(source).checked?);
    game.players.admit(&spec).ok()?;
    let mut strength = None;
    meter::measure(game, &spec, job, |scorecard| strength = scorecard.mean()).await.ok()?;
    strength
}
