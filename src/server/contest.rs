//! The class's tournament: run in the background, and published as it goes.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::class::Class;
use super::hall::Hall;
use super::lanes::blocking;
use super::limits::locked;
use super::pages::results::Rendered;
use super::refusal::{Answer, Ground, Refusal};
use super::renaming;
use crate::arena::archive::{self, Dialect, Folder, Saved};
use crate::arena::report::save_page;
use crate::arena::tournament::{self, Candidate, HAND_INS, Ledger, Lineup, Results, Setup, WORKSHOP_FILE};
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::player::{Fixture, PlayerSpec, Record};
use crate::games::catalog::HouseRules;
use crate::native::threads;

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
            if let Some(name) = class.new_name_of(entrant) {
                entrant.name = name;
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
pub fn reopen(hall: &Hall) {
    let _alone = locked(&hall.writing_results);
    if hall.now().contest.is_none() {
        read_again(hall);
    }
}

/// Shows the latest tournament as its folder now holds it.
pub fn read_again(hall: &Hall) {
    let saved = hall.now().class.results.last().and_then(|name| Saved::load(&hall.store.results_path(name)).ok());
    let read = saved.and_then(|saved| saved.results().ok());
    let contest = read.map(|results| Contest::of(Arc::new(results), &hall.now().class));
    hall.now.send_modify(|now| {
        if now.running.is_none() {
            now.contest = contest;
        }
    });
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
        // A team may have been renamed while the games were played.
        let _ = blocking(move || renaming::change_saved_results(&hall)).await;
    });
    Ok(())
}

/// All that is in the folder for hand-ins, and whoever else the workshop's tournament file names.
fn line_up(hall: &Hall, setup: Setup) -> Answer<(Setup, Lineup)> {
    let folder = &hall.store.workshop;
    // Only the leader asks for this, and may know where in the folder's files a mistake is.
    let mistaken =
        |error: Error| Refusal { problems: error.problems, ..Ground::Conflict.because(text!("mend-files-first")) };
    let rules = hall.terms().map_err(mistaken)?.rules;
    let setup = Setup { rules: HouseRules { max_steps: rules.max_steps, ..setup.rules }, ..setup };
    hall.restore_entries()?;
    let mut candidates = tournament::hand_ins(folder);
    if hall.store.home != *folder {
        // No file of house rules lies beside these.
        for mut entry in tournament::hand_ins(&hall.store.home) {
            if let Some(Err(breach)) =
                entry.spec.as_ref().ok().and_then(PlayerSpec::checked).map(|one| rules.admit(one))
            {
                entry.spec = Err(breach);
            }
            candidates.push(entry);
        }
    }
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

/// One of the server's own that holds this very tournament, or a new one. It is private, since it gets a copy of each entry.
fn folder_for(hall: &Hall, setup: &Setup, lineup: &Lineup) -> Answer<Location> {
    let mut path = archive::place_for(&hall.store.home, setup, lineup);
    if !hall.store.own_results(&hall.now().class).contains(&path) {
        path = archive::next_place(&hall.store.home, setup);
        let made = path.folder().make_folder().and_then(|()| std::fs::create_dir(&path));
        made.map_err(|error| Problem::cannot_write(&path, &error))?;
        path.restrict();
    }
    let name = path.file_name();
    hall.change_now(|class, _| {
        class.results.retain(|earlier| *earlier != name);
        class.results.push(name);
        Ok(path)
    })
}

fn run(hall: &Hall, setup: &Setup, lineup: &Lineup, job: &Job) -> Answer<()> {
    let _alone = locked(&hall.writing_results);
    let path = folder_for(hall, setup, lineup)?;
    // One core stays free for those who are playing.
    let job = &job.with_threads(Some(threads::pool(Some((hall.cores - 1).max(1)))));
    let mut live = Live { folder: Folder::open(&path, setup, lineup, false)?, hall, due: Instant::now() };
    let results = Arc::new(crate::base::job::finish(tournament::run(setup, lineup, job, &mut live))?);
    publish(hall, results.clone());
    live.folder.finish(&results, Dialect::of_language())?;
    Ok(crate::base::job::finish(save_page(&results, None, &path.join(archive::PAGE), job))?)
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
