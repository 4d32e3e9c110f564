//! The screen's long work, and what each piece of it ends with.

use std::sync::Arc;

use super::played::PlayedTournament;
use crate::arena::analysis::progress::{self, Progress};
use crate::arena::archive::{self, Saved};
use crate::arena::report::show::Show;
use crate::arena::report::{Reruns, save_page};
use crate::arena::tournament::{Lineup, Setup};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::studio::host::MakeFolder;
use crate::studio::take_home::TakeHome;

pub enum Work {
    Run { setup: Setup, lineup: Lineup, folder: ResultsFolder, as_show: bool },
    Open(Location),
    MeasureProgress(Vec<Location>),
    WriteReport { played: Arc<PlayedTournament>, reruns: Box<Reruns>, temporary_folder: MakeFolder },
    TakeHome { pages: TakeHome, folder: Location, temporary_folder: MakeFolder },
    PrepareShow(Arc<PlayedTournament>),
}

pub enum ResultsFolder {
    Known(Location),
    /// The one that this workshop has for the tournament, or a new one.
    InWorkshop(Location),
}

#[derive(Clone, Debug)]
pub enum Finished {
    /// With a show, that comes first, so that the standings give nothing away.
    Results(Arc<PlayedTournament>, Option<Arc<Show>>),
    Progress(Progress),
    Show(Arc<PlayedTournament>, Arc<Show>),
    Report(Location),
    Print(Location),
    Cancelled,
}

impl Work {
    /// Shown while it goes on.
    pub fn title(&self) -> Text {
        match self {
            Self::Run { .. } => text!("playing"),
            Self::Open(_) => text!("opening-results"),
            Self::MeasureProgress(_) => text!("measuring-progress"),
            Self::WriteReport { .. } => text!("writing-report"),
            Self::TakeHome { .. } => text!("take-home-writing"),
            Self::PrepareShow(_) => text!("preparing-show"),
        }
    }

    pub async fn run(self, job: &Job) -> Result<Finished> {
        match self {
            Self::Run { setup, lineup, folder, as_show } => {
                let folder = match folder {
                    ResultsFolder::Known(folder) => folder,
                    ResultsFolder::InWorkshop(workshop) => archive::place_for(&workshop, &setup, &lineup),
                };
                let played = PlayedTournament::run(&setup, &lineup, folder, job).await?;
                let show = if as_show { prepare_show(&played, job).await } else { None };
                Ok(Finished::Results(Arc::new(played), show))
            }
            Self::Open(folder) => {
                let played = PlayedTournament::open(&folder, job).await?;
                Ok(if job.is_cancelled() { Finished::Cancelled } else { Finished::Results(Arc::new(played), None) })
            }
            Self::MeasureProgress(folders) => {
                let mut tournaments = Vec::new();
                for folder in &folders {
                    let saved = Saved::load(folder)?;
                    tournaments.push((saved.setup, saved.lineup));
                    job.pause().await;
                }
                Ok(progress::measure(&tournaments, job).await?.map_or(Finished::Cancelled, Finished::Progress))
            }
            Self::WriteReport { played, reruns, temporary_folder } => {
                write_report(&played, &reruns, temporary_folder, job).await.map(Finished::Report)
            }
            Self::TakeHome { pages, folder, temporary_folder } => {
                let file = match pages.save_in(&folder, job).await {
                    Ok(file) => file,
                    Err(_) => pages.save_in(&temporary_folder()?, job).await?,
                };
                Ok(file.map_or(Finished::Cancelled, Finished::Print))
            }
            Self::PrepareShow(played) => match prepare_show(&played, job).await {
                Some(show) => Ok(Finished::Show(played, show)),
                None => Ok(Finished::Cancelled),
            },
        }
    }
}

/// `None` if the job was cancelled.
async fn prepare_show(played: &PlayedTournament, job: &Job) -> Option<Arc<Show>> {
    let everyone: Vec<usize> = (0..played.results.lineup.entrants.len()).collect();
    let show = Show::of(&played.results, &everyone, job).await;
    if job.is_cancelled() { None } else { Some(Arc::new(show)) }
}

/// Beside the results, or else among the temporary files.
async fn write_report(
    played: &PlayedTournament,
    reruns: &Reruns,
    temporary_folder: MakeFolder,
    job: &Job,
) -> Result<Location> {
    let results = &played.results;
    // With damaged results, the page that is there may be all that is left of the later games.
    if let Some(folder) = &played.folder
        && played.results.damage.is_none()
    {
        let path = folder.join(archive::PAGE);
        if save_page(results, Some(reruns), &path, job).await.is_ok() {
            return Ok(path);
        }
    }
    let path = temporary_folder()?.join(archive::PAGE);
    save_page(results, Some(reruns), &path, job).await?;
    Ok(path)
}
