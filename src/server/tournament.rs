//! The class's tournament: run in the background, and published as it goes.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::latest_results::publish;
use super::limits::locked;
use super::refusal::Refusal;
use super::renaming;
use super::state::ServerState;
use crate::arena::archive::{self, Observer, SaveOptions};
use crate::arena::tournament::{self, Candidate, HAND_INS, Lineup, Results, Setup, WORKSHOP_FILE};
use crate::base::job::{self, Job};
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, HouseRules};
use crate::native::threads;

const BETWEEN_UPDATES: Duration = Duration::from_millis(400);

/// Returns once it is under way.
pub fn start(state: &Arc<ServerState>, setup: Setup, as_show: bool) -> Result<(), Refusal> {
    let job = Job::default();
    let (setup, lineup) = line_up(state, setup)?;
    let is_first = state.snapshots.send_if_modified(|snapshot| {
        let is_free = snapshot.running.is_none();
        if is_free {
            snapshot.running = Some(job.clone());
            snapshot.tournament = None;
            snapshot.tournament_error = None;
        }
        is_free
    });
    if !is_first {
        return Err(Refusal::TournamentRunning);
    }
    // A team's work would hide the tournament.
    state.room.put_on_projector(None);
    state.room.end_show();
    let shared = state.clone();
    let language = Language::current();
    let spawned = threads::builder().spawn(move || {
        language.make_current();
        // Whatever goes wrong, the class must be able to start another.
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(&shared, &setup, &lineup, as_show, &job)));
        finish(&shared, outcome.unwrap_or(Err(Refusal::ServerLostWork)).err());
        // A team may have been renamed while the games were played.
        renaming::change_saved_results(&shared);
    });
    if spawned.is_err() {
        finish(state, None);
        return Err(Refusal::ServerLostWork);
    }
    Ok(())
}

fn finish(state: &ServerState, failure: Option<Refusal>) {
    state.snapshots.send_modify(|snapshot| {
        snapshot.running = None;
        snapshot.tournament_error = failure.map(|refusal| refusal.message().to_string());
    });
}

/// All that is in the folder for hand-ins, and whoever else the workshop's tournament file names.
fn line_up(state: &ServerState, setup: Setup) -> Result<(Setup, Lineup), Refusal> {
    let folder = &state.store.workshop;
    // Only the leader asks for this, and may know where in the folder's files a mistake is.
    let mistaken = |error: Error| Refusal::MendFilesFirst(error.problems);
    let rules = state.requirements().map_err(mistaken)?.rules;
    let setup = Setup { rules: HouseRules { max_steps: rules.max_steps, ..setup.rules }, ..setup };
    state.restore_entries()?;
    let mut candidates = tournament::hand_ins(folder);
    if state.store.home != *folder {
        // No file of house rules lies beside these.
        for mut entry in tournament::hand_ins(&state.store.home) {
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
    let players = candidates.iter().filter(|one| !one.is_skipped && one.admitted(&setup).is_ok()).take(2).count();
    let lacks_rival = players == 1 && !setup.has_tables();
    if setup.ranks_by_profit() && (candidates.is_empty() || lacks_rival) {
        let mut firms = bundled_firms(&setup);
        firms.retain(|firm| candidates.iter().all(|listed| listed.file != firm.file));
        candidates.extend(firms);
    }
    candidates.extend(tournament::fillers(&setup, &candidates));
    // The entries may lie away from the workshop's house rules.
    let lineup = Lineup { folder_forbid: rules.forbid, ..Lineup::new(&setup, candidates) };
    let size = lineup.check_playable(&setup);
    let causes = || lineup.rejected.iter().flat_map(|one| one.causes().take(1)).collect();
    size.map_err(|cause| Refusal::Unplayable { cause, rejected: causes() })?;
    Ok((setup, lineup))
}

/// With them, a trainer can try a market and its debrief before anyone has handed in, and a lone hand-in has rivals.
fn bundled_firms(setup: &Setup) -> Vec<Candidate> {
    let as_candidate = |spec: PlayerSpec| Some(Candidate::new(spec.checked()?.source.label(), Ok(spec)));
    catalog::rungs(&setup.game).filter_map(as_candidate).filter(|firm| firm.admitted(setup).is_ok()).collect()
}

/// One of the server's own that holds this very tournament, or a new one. It is private, since it gets a copy of each entry.
fn folder_for(state: &ServerState, setup: &Setup, lineup: &Lineup, as_show: bool) -> Result<Location, Refusal> {
    let mut path = archive::place_for(&state.store.home, setup, lineup);
    if !state.store.own_results(&state.snapshot().class).contains(&path) {
        path = archive::next_place(&state.store.home, setup);
        let made = path.folder().make_folder().and_then(|()| std::fs::create_dir(&path));
        made.map_err(|error| Problem::cannot_write(&path, &error))?;
        path.restrict();
    }
    let name = path.file_name();
    state.change_blocking(|class, _| {
        class.results.retain(|earlier| *earlier != name);
        class.results.push(name);
        class.is_kept_for_show = as_show;
        Ok(path)
    })
}

fn run(state: &ServerState, setup: &Setup, lineup: &Lineup, as_show: bool, job: &Job) -> Result<(), Refusal> {
    let _alone = locked(&state.writing_results);
    let path = folder_for(state, setup, lineup, as_show)?;
    // One core stays free for those who are playing.
    let job = &job.with_threads(Some(threads::pool(Some((state.cores - 1).max(1)))));
    let mut publisher = Publisher { state, due: Instant::now() };
    let run = job::finish(archive::run_and_save(setup, lineup, SaveOptions::in_folder(path), &mut publisher, job))?;
    match run.save_error {
        Some(error) => Err(error.into()),
        None => Ok(()),
    }
}

/// Puts the results on the pages as they come in.
struct Publisher<'a> {
    state: &'a ServerState,
    /// When the next update is.
    due: Instant,
}

impl Observer for Publisher<'_> {
    fn on_results(&mut self, results: &Results) {
        publish(self.state, Arc::new(results.clone()));
    }

    fn on_progress(&mut self, so_far: &Results) {
        let start = Instant::now();
        if start >= self.due {
            let mut results = so_far.clone();
            results.is_complete = false;
            publish(self.state, Arc::new(results.concluded()));
            // A large table must not take longer than its games.
            self.due = Instant::now() + BETWEEN_UPDATES.max(10 * start.elapsed());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::workshop;
    use crate::server::testing::state_in;
    use crate::testing::{DiskFolder, file};

    #[test]
    fn a_lone_hand_in_meets_the_bundled_firms_and_two_meet_each_other() {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        let game = catalog::game("price-war").unwrap();
        let entrants = || line_up(&state, workshop::setup_for(&folder, &game).unwrap()).unwrap().1.entrants.len();
        let firm = |name: &str| format!("name: {name}\ngame: price-war\nstart: a\nnodes: {{a: {{block: set-price}}}}");
        file(&folder, "hand-ins/ants.yaml", &firm("Ants"));
        file(&folder, "hand-ins/broken.yaml", "nodes: [");
        assert_eq!(entrants(), 1 + catalog::rungs(&game).count());
        file(&folder, "hand-ins/bees.yaml", &firm("Bees"));
        assert_eq!(entrants(), 2);
    }

    #[test]
    fn with_no_entries_the_bundled_firms_play_a_market_but_nobody_a_board_game() {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        let usual = workshop::setup_for(&folder, &catalog::default_game()).unwrap();
        assert!(line_up(&state, usual.clone()).is_err());
        for market in ["price-war", "price-war:firms=3", "price-war:firms=12", "venture"] {
            let game = catalog::game(market).unwrap();
            let least = catalog::rungs(&game).count();
            let (setup, lineup) = line_up(&state, Setup { game, opening: 0, ..usual.clone() }).unwrap();
            assert_eq!(lineup.entrants.len(), least.max(setup.seats()), "{market}");
        }
    }
}
