//! What each team takes home from a tournament, as one PDF: a certificate, and a sheet with its graph and games.

mod certificate;
mod graph;
mod paper;
mod praise;
mod sheet;
mod team;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::SystemTime;

use self::team::Team;
use crate::arena::archive::GAMES;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::paths;
use crate::base::problem::Result;
use crate::base::scene::{Scene, pdf};
use crate::base::storage::Location;
use crate::base::text::{say, text};

pub struct TakeHome {
    pub results: Arc<Results>,
    /// The entrant whose pages alone are wanted.
    pub only: Option<usize>,
    /// The entrants that get no pages, since their teams have been removed.
    pub without: Vec<usize>,
    /// When the tournament was played.
    pub time: SystemTime,
    /// The site's address. With none, a sheet has no link.
    pub site: Option<String>,
}

/// Whether the tournament is over, and a team has played in it.
pub fn is_on_offer(results: &Results) -> bool {
    results.is_complete && results.lineup.entrants.iter().any(|entrant| entrant.is_team())
}

/// That of the last game in this folder of results, or else now.
pub fn time_of(folder: &Location) -> SystemTime {
    folder.join(GAMES).modified().unwrap_or_else(|| folder.now())
}

impl TakeHome {
    /// Gives the file, or `None` if the job was cancelled.
    pub async fn save_in(&self, folder: &Location, job: &Job) -> Result<Option<Location>> {
        let Some(pages) = self.pages(job).await else { return Ok(None) };
        if pages.is_empty() {
            return Err(text!("take-home-nobody").into());
        }
        let title = match self.only {
            Some(entrant) => format!("{} {}", say!("take-home-certificate"), self.results.name(entrant)),
            None => say!("take-home"),
        };
        let file = folder.join(format!("{}.pdf", paths::safe_stem(&title)));
        file.write(pdf::pdf(&title, &pages))?;
        Ok(Some(file))
    }

    /// Two for each team, so that printing on both sides gives each its own leaf. The best come first.
    async fn pages(&self, job: &Job) -> Option<Vec<Scene>> {
        let mut pages: Vec<Scene> = Vec::new();
        let wanted = self.results.standings.iter().filter(|one| self.only.is_none_or(|only| only == one.entrant));
        let wanted = wanted.filter(|one| !self.without.contains(&one.entrant));
        for team in wanted.filter_map(|standing| Team::of(&self.results, standing, self.time)) {
            pages.extend([certificate::page(&team), sheet::page(&team, self.site.as_deref())]);
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
        pdf::keep_printable_letters(&mut pages);
        Some(pages)
    }
}
