//! The class's tournament: run in the background, and published as it goes.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::class::{Class, Store};
use super::hall::Hall;
use super::lanes::blocking;
use super::pages::results::Rendered;
use super::refusal::{Answer, Ground, Refusal};
use crate::archive::{self, Dialect, Folder, Saved};
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result};
use crate::base::store;
use crate::base::text::{say, text};
use crate::catalog::HouseRules;
use crate::player::{Fixture, Record};
use crate::report::save_page;
use crate::tournament::{self, Candidate, HAND_INS, Ledger, Lineup, Results, Setup, WORKSHOP_FILE};

const BETWEEN_UPDATES: Duration = Duration::from_millis(400);

pub struct Contest {
    /// Under the teams' present names, so that one that the leader has struck is gone from every page.
    pub results: Results,
    /// As the tournament had them. Its seeds go by these.
    played: Arc<Results>,
    pub rendered: Rendered,
}

impl Contest {
    fn of(played: Arc<Results>, class: &Class) -> Arc<Self> {
        let mut results = Results::clone(&played);
        for entrant in &mut results.lineup.entrants {
            match class.teams.iter().find(|team| Store::entry_file(team.id) == entrant.file) {
                Some(team) => entrant.name.clone_from(&team.name),
                None if class.has_removed(&entrant.file) => entrant.name = say!("team-removed"),
                None => {}
            }
        }
        Arc::new(Self { rendered: Rendered::of(&results), results, played })
    }

    pub fn as_played(&self) -> &Results {
        &self.played
    }
}

fn publish(hall: &Hall, played: Arc<Results>) {
    let contest = Contest::of(played, &hall.now().class);
    hall.now.send_modify(|now| now.contest = Some(contest));
}

/// Call it after a team is renamed or removed.
pub fn take_new_names(hall: &Hall) {
    if let Some(contest) = hall.now().contest {
        publish(hall, contest.played.clone());
    }
}

/// Brings back the tournament that was shown before a restart.
pub async fn reopen(hall: Arc<Hall>) {
    let reopen = move || -> Option<()> {
        let saved = Saved::load(&hall.store.results_path(hall.now().class.results.last()?)).ok()?;
        let results =
            tournament::recount(&saved.setup, &saved.lineup, &Job::default(), &mut saved.games().ok()?).ok()?;
        let now = hall.now();
        (now.contest.is_none() && now.running.is_none() && !now.class.results.is_empty())
            .then(|| publish(&hall, Arc::new(results)))
    };
    let _ = blocking(reopen).await;
}

/// Returns once it is under way.
pub async fn start(hall: &Arc<Hall>, setup: Setup) -> Answer<()> {
    let (job, shared) = (Job::default(), hall.clone());
    let (setup, lineup) = blocking(move || line_up(&shared, setup)).await??;
    let is_first = hall.now.send_if_modified(|now| {
        let is_free = now.running.is_none();
        if is_free {
            (now.running, now.contest, now.trouble) = (Some(job.clone()), None, None);
        }
        is_free
    });
    if !is_first {
        return Err(Ground::Conflict.because(text!("tournament-running")));
    }
    let hall = hall.clone();
    tokio::spawn(async move {
        let shared = hall.clone();
        let trouble = blocking(move || run(&shared, &setup, &lineup, &job)).await.flatten().err();
        hall.now
            .send_modify(|now| (now.running, now.trouble) = (None, trouble.map(|refusal| refusal.message.to_string())));
    });
    Ok(())
}

/// All that is in the folder for hand-ins, and whoever else the workshop's tournament file names.
fn line_up(hall: &Hall, setup: Setup) -> Answer<(Setup, Lineup)> {
    let folder = &hall.store.workshop;
    // Only the leader asks for this, and may know where in the folder's files a mistake is.
    let mistaken =
        |error: Error| Refusal { problems: error.problems, ..Ground::Conflict.because(text!("mend-files-first")) };
    let setup =
        Setup { rules: HouseRules { max_steps: hall.rules().map_err(mistaken)?.max_steps, ..setup.rules }, ..setup };
    let mut candidates =
        if folder.join(HAND_INS).is_dir() { Candidate::named(HAND_INS, folder, Problem::from) } else { Vec::new() };
    let file = folder.join(WORKSHOP_FILE);
    let listed = if file.exists() { tournament::load(&file).map_err(mistaken)?.1 } else { Vec::new() };
    let is_handed_in = |one: &Candidate| Path::new(&one.file).starts_with(HAND_INS);
    candidates.extend(listed.into_iter().filter(|other| !is_handed_in(other)));
    let lineup = Lineup::new(&setup, candidates);
    let size = lineup.check_playable(&setup);
    let causes = || lineup.rejected.iter().flat_map(|one| one.causes().take(1)).collect();
    size.map_err(|cause| Refusal { problems: causes(), ..Ground::Conflict.because(cause) })?;
    Ok((setup, lineup))
}

fn run(hall: &Hall, setup: &Setup, lineup: &Lineup, job: &Job) -> Answer<()> {
    let path = archive::place_for(&hall.store.workshop, setup, lineup);
    let name = store::file_name(&path);
    hall.change_now(|class, _| {
        class.results.retain(|earlier| *earlier != name);
        class.results.push(name);
        Ok(())
    })?;
    // One core stays free for those who are playing.
    let threads = Some((hall.cores - 1).max(1));
    let mut live = Live { folder: Folder::open(&path, setup, lineup, false)?, hall, due: Instant::now() };
    let results = Arc::new(tournament::run(setup, lineup, threads, job, &mut live)?);
    publish(hall, results.clone());
    live.folder.finish(&results, Dialect::of_language())?;
    Ok(save_page(&results, None, &path.join(archive::PAGE), threads, job)?)
}

struct Live<'a> {
    folder: Folder<'a>,
    hall: &'a Hall,
    due: Instant,
}

impl Ledger for Live<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.folder.recall(fixture)
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        self.folder.keep(pairing, records, are_new)
    }

    fn watch(&mut self, so_far: &Results) {
        let start = Instant::now();
        if start >= self.due {
            let mut results = so_far.clone();
            results.is_complete = false;
            publish(self.hall, Arc::new(results.concluded()));
            // A large table must not take longer than its games.
            self.due = Instant::now() + BETWEEN_UPDATES.max(10 * start.elapsed());
        }
    }
}
