//! From an upload to an entry, and whether that would play. An upload has no folder, so it can name no file on this computer.

use std::sync::Arc;

use crate::base::encoding;
use crate::base::job::{self, Job};
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::Text;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Origin, Source};
use crate::games::catalog::{self, AnyGame, HouseRules, Trial};
use crate::server::refusal::Refusal;

/// What an entry is judged by.
#[derive(Clone, Debug, PartialEq)]
pub struct Requirements {
    pub game: AnyGame,
    pub rules: HouseRules,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryStatus {
    Plays,
    Forfeits(Text),
    LeftOut(Vec<Text>),
}

/// A team's entry.
#[derive(Clone, Debug)]
pub struct Entry {
    /// A strategy file with all that it uses inside.
    pub content: String,
    /// An earlier release may have accepted what this one does not.
    pub strategy: Result<Arc<Checked>>,
    judged: Option<(Requirements, EntryStatus)>,
    /// How much it has of a forbidden strategy, if that is much. Only the leader is shown it.
    pub near_copy: Option<Text>,
}

pub struct Accepted {
    /// With all that it uses inside.
    pub packed: String,
    pub warnings: Vec<Problem>,
    pub status: EntryStatus,
    pub near_copy: Option<Text>,
}

impl Entry {
    pub fn read(content: String) -> Self {
        Self { strategy: checked(&content), content, judged: None, near_copy: None }
    }

    /// `None` until it has been judged.
    pub fn status(&self) -> Option<&EntryStatus> {
        self.judged.as_ref().map(|(_, status)| status)
    }

    pub fn is_judged_by(&self, requirements: &Requirements) -> bool {
        self.judged.as_ref().is_some_and(|(earlier, _)| earlier == requirements)
    }

    pub fn judge(&self, requirements: &Requirements) -> EntryStatus {
        if self.is_judged_by(requirements)
            && let Some(status) = self.status()
        {
            return status.clone();
        }
        let status =
            self.strategy.clone().and_then(|strategy| job::finish(requirements.try_out(&strategy, &Job::default())));
        // Without their lines, which are those of a file that the team has never seen.
        status.unwrap_or_else(|error| EntryStatus::LeftOut(error.problems.into_iter().map(|one| one.message).collect()))
    }

    pub fn with_status(&self, requirements: &Requirements, status: EntryStatus, near_copy: Option<Text>) -> Arc<Self> {
        Arc::new(Self { judged: Some((requirements.clone(), status)), near_copy, ..self.clone() })
    }
}

impl Requirements {
    pub async fn accept(&self, upload: &[u8], job: &Job) -> Result<Accepted, Refusal> {
        let checked = self.check(upload, job).await;
        // A trial that was cut short has proved nothing.
        if job.is_cancelled() {
            return Err(Refusal::ServerLostWork);
        }
        checked.map_err(|error| Refusal::HandInUnsound(error.problems))
    }

    async fn check(&self, upload: &[u8], job: &Job) -> Result<Accepted> {
        let mut source = Source::parse(Origin::Upload, &encoding::text_of(upload)?)?;
        // A file that was written by hand may name the class's game without carrying its rules.
        if source.document.game == self.game.stem() && catalog::game_of(&source).is_err() {
            catalog::set_game(Arc::make_mut(&mut source.document), &self.game, None);
        }
        let source = Arc::new(source);
        let report = self.rules.apply_to(catalog::check(source.clone()));
        let (errors, mut warnings): (Vec<Problem>, _) = report.problems().into_iter().partition(Problem::is_error);
        Error::unless_none(errors)?;
        let strategy = report.into_checked()?;
        let status = self.try_out(&strategy, job).await?;
        let near_copy = self.near_copy(&strategy);
        if let EntryStatus::Forfeits(failure) = &status {
            warnings.insert(0, failure.clone().into());
        }
        let packed = strategy::to_yaml(&catalog::pack(&source)?);
        checked(&packed)?;
        Ok(Accepted { packed, warnings, status, near_copy })
    }

    pub fn near_copy(&self, strategy: &Checked) -> Option<Text> {
        self.rules.near_copy(strategy, &Trial::of(&self.game))
    }

    async fn try_out(&self, strategy: &Arc<Checked>, job: &Job) -> Result<EntryStatus> {
        self.game.players.admit(&PlayerSpec::Graph(strategy.clone()))?;
        self.rules.admit(strategy)?;
        let failure = Trial::of(&self.game).find_forfeit(strategy, self.rules.max_steps, job).await;
        Ok(failure.map_or(EntryStatus::Plays, EntryStatus::Forfeits))
    }
}

/// An upload that was accepted once, as an entry's file would hold it. One that no longer reads stays as it is.
pub fn packed(upload: String) -> String {
    let packed = checked(&upload).and_then(|strategy| catalog::pack(&strategy.source));
    packed.map_or(upload, |document| strategy::to_yaml(&document))
}

fn checked(content: &str) -> Result<Arc<Checked>> {
    catalog::check(Arc::new(Source::parse(Origin::Upload, content)?)).into_checked()
}
