//! Tournaments with stand-ins for the browser's workers.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;

use super::crew::Order;
use super::{Device, Pool};
use crate::arena::archive::{FinishedRun, SaveOptions, run_and_save};
use crate::arena::tournament::{self, Lineup, RemotePlayers};
use crate::base::chance::{Chance, Seed};
use crate::base::job::{Job, finish, run_slice};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::games::catalog;
use crate::site::testing::{Database, Tab};
use crate::testing::{THREE, adding, cases, file, user_of};

const LONG: &str = "game: tic-tac-toe\ngames: 40\nplayers: [random, 'mcts:10', starter]";
const SAVED: [&str; 3] = ["games.jsonl", "results.json", "standings.csv"];

type Work = Pin<Box<dyn Future<Output = Result<FinishedRun>>>>;

/// Does what `players.js` and `player.js` do, at moments that chance picks.
struct StandIns {
    pool: Pool,
    /// Each with the tasks that it is to answer. It has none to answer when it starts.
    workers: BTreeMap<u32, (Option<RemotePlayers>, Option<Vec<String>>)>,
    chance: Chance,
    /// In percent, at each answer.
    risk_of_failure: usize,
    started: usize,
    answered: usize,
}

impl StandIns {
    fn new(pool: &Pool, seed: u64) -> Self {
        let chance = Seed(seed).chance();
        Self { pool: pool.clone(), workers: BTreeMap::new(), chance, risk_of_failure: 0, started: 0, answered: 0 }
    }

    fn with_cores(cores: usize, seed: u64) -> Self {
        Self::new(&Pool::new(Device { cores, gigabytes: None }, SystemTime::UNIX_EPOCH), seed)
    }

    fn carry_out_orders(&mut self) {
        for order in self.pool.take_orders() {
            match order {
                Order::Start { worker, description } => {
                    self.started += 1;
                    self.workers.insert(worker, (RemotePlayers::new(&description), Some(Vec::new())));
                }
                Order::Send { worker, tasks } => {
                    assert_eq!(self.workers.get_mut(&worker).unwrap().1.replace(tasks), None);
                }
                Order::End { worker } => _ = self.workers.remove(&worker),
            }
        }
    }

    /// Gives whether any worker had something to say.
    fn let_one_answer(&mut self) -> bool {
        self.carry_out_orders();
        let busy = self.workers.iter().filter(|(_, (_, tasks))| tasks.is_some()).map(|(id, _)| *id);
        let Some(id) = self.chance.pick(&busy.collect::<Vec<_>>()) else { return false };
        let (players, tasks) = self.workers.get_mut(&id).unwrap();
        let mut tasks = tasks.take().unwrap();
        match players {
            Some(players) if self.chance.below(100) >= self.risk_of_failure => {
                tasks.truncate(1 + self.chance.below(tasks.len()));
                self.answered += tasks.len();
                self.pool.hear(id, tasks.iter().map(|task| players.play(task).unwrap()).collect());
            }
            _ => self.pool.lose(id),
        }
        true
    }

    /// Gives the work's job, and the work after its first slice, by when it has lasted long enough for workers.
    fn begin(&mut self, folder: &Location, yaml: &str) -> (Job, Work) {
        let job = self.pool.lend_to(&Job::default());
        let mut work = play(folder, yaml, &job);
        assert!(run_slice(work.as_mut()).is_none());
        self.pool.set_time(SystemTime::UNIX_EPOCH + Duration::from_secs(1));
        (job, work)
    }

    fn finish(&mut self, job: &Job, mut work: Work) -> FinishedRun {
        loop {
            let has_news = self.let_one_answer();
            assert!(has_news || !job.is_asleep(), "it would wait for ever");
            if !job.is_asleep()
                && let Some(finished) = run_slice(work.as_mut())
            {
                self.carry_out_orders();
                assert!(self.workers.is_empty());
                return finished.unwrap();
            }
        }
    }
}

fn play(folder: &Location, yaml: &str, job: &Job) -> Work {
    let (setup, candidates) = tournament::load(&file(folder, "cup.yaml", yaml)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    assert_eq!(lineup.rejected, []);
    let options = SaveOptions { writes_page: false, overwrite: true, ..SaveOptions::in_folder(folder.join("out")) };
    let job = job.clone();
    Box::pin(async move { run_and_save(&setup, &lineup, options, &mut (), &job).await })
}

fn saved(folder: &Location) -> [String; 3] {
    SAVED.map(|name| String::from_utf8(folder.join("out").join(name).read_whole().unwrap()).unwrap())
}

fn saved_with_threads(folder: &Location, yaml: &str) -> [String; 3] {
    finish(play(folder, yaml, &crate::native::threads::job(Some(2)))).unwrap();
    saved(folder)
}

/// `own.yaml` uses another file, and a home-made block that now and then loses it the game.
fn workshop() -> Location {
    let folder = Location::in_memory();
    let script = "exits: [next]\nscript: |\n  if turn == 3 && score > 0 { score = 1 / 0; }\n";
    file(&folder, "blocks/risky.yaml", script);
    let inner = "game: any\nstart: a\nnodes:\n  a: {block: chance, with: {percent: 30}, exits: {yes: b}}
  b: {block: change-score, with: {value: 1}, exits: {next: c}}\n  c: {block: risky}";
    file(&folder, "inner.yaml", inner);
    file(&folder, "games/three.yaml", THREE);
    file(&folder, "own.yaml", &format!("name: Füchse 🦊\ngame: any\n{}", user_of("inner")));
    folder.join("net.safetensors").write(include_bytes!("../../games/dots_and_boxes/net.safetensors")).unwrap();
    folder
}

/// The start of a tournament file, and the players that only this game has.
fn games() -> Vec<(String, &'static str)> {
    let mut games: Vec<_> = catalog::usual_games().iter().map(|game| (format!("game: {}", game.name), "")).collect();
    games.extend([
        ("game: tic-tac-toe\nopening: 2".to_owned(), ", perfect, 'mcts:20'"),
        ("game: connect-four\nmax-steps: 60".to_owned(), ", chaos-ai, 'mcts:20'"),
        ("game: dots-and-boxes".to_owned(), ", 'net:2', 'net:2:net.safetensors'"),
        ("game: three:size=5".to_owned(), ", 'mcts:20'"),
        ("game: dots-and-boxes:2x3".to_owned(), ", perfect"),
        ("game: price-war\nscenario: {rounds: 5, most-rounds: 9, noise: 9, cost: 2.123, mistakes: 7}".to_owned(), ""),
    ]);
    games
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn any_number_of_workers_gives_the_same_files(seed: u64, cores in 2_usize..6, has_failures: bool) {
        let folder = workshop();
        let mut chance = Seed(seed).chance();
        for (game, more_players) in games() {
            let system = chance.pick(&tournament::System::ALL).unwrap().name();
            let yaml =
                format!("{game}\nsystem: {system}\ngames: 2\nseed: {seed}\nplayers: [random, random, own.yaml{more_players}]");
            let expected = saved_with_threads(&folder, &yaml);
            for cores in [1, cores] {
                let mut workers = StandIns::with_cores(cores, seed);
                workers.risk_of_failure = if has_failures { 25 } else { 0 };
                let (job, work) = workers.begin(&folder, &yaml);
                let games = workers.finish(&job, work).results.games_played();
                prop_assert_eq!(&saved(&folder), &expected, "{}", yaml);
                prop_assert_eq!(job.progress(), (games, games));
                prop_assert!(has_failures || (workers.answered > 0) == (cores > 1), "{}", yaml);
            }
        }
    }
}

#[test]
fn workers_play_the_same_markets_at_tables_with_the_same_forfeits() {
    let folder = workshop();
    let yaml = "game: price-war\nscenario: {firms: 3, rounds: 4, noise: 9}\ngames: 40\nplayers: [random, matcher, premium, own.yaml]";
    let expected = saved_with_threads(&folder, yaml);
    assert!(expected.iter().any(|file| file.contains("\"forfeits\":[{")));
    let mut workers = StandIns::with_cores(3, 1);
    let (job, work) = workers.begin(&folder, yaml);
    workers.finish(&job, work);
    assert!(saved(&folder) == expected && workers.answered > 0);
}

#[test]
fn workers_start_only_after_a_while_and_only_as_cores_and_memory_allow() {
    let started = |cores, gigabytes, player: &str| {
        let pool = Pool::new(Device { cores, gigabytes }, SystemTime::UNIX_EPOCH);
        let yaml = format!("games: 20\nplayers: [random, '{player}']");
        let mut work = play(&Location::in_memory(), &yaml, &pool.lend_to(&Job::default()));
        assert!(run_slice(work.as_mut()).is_none() && pool.take_orders().is_empty());
        pool.set_time(SystemTime::UNIX_EPOCH + Duration::from_secs(1));
        pool.take_orders().len()
    };
    assert_eq!([0, 1, 2, 4, 64].map(|cores| started(cores, None, "mcts:1000")), [0, 0, 2, 4, 8]);
    assert_eq!([Some(1.0), None, Some(8.0)].map(|memory| started(8, memory, "perfect")), [1, 4, 8]);
    assert_eq!(started(8, None, "mcts:10000000"), 0);
}

#[test]
fn the_job_sleeps_while_workers_play_and_a_cancel_ends_it_and_them_at_once() {
    let (folder, mut workers) = (Location::in_memory(), StandIns::with_cores(2, 0));
    let (job, mut work) = workers.begin(&folder, LONG);
    workers.let_one_answer();
    assert!(run_slice(work.as_mut()).is_none() && job.is_asleep());

    job.cancel();
    assert!(!job.is_asleep());
    assert!(!run_slice(work.as_mut()).unwrap().unwrap().results.is_complete);
    workers.carry_out_orders();
    assert!(workers.started == 2 && workers.workers.is_empty());
}

#[test]
fn if_no_worker_starts_the_session_plays_and_tries_no_more() {
    let (folder, mut workers) = (Location::in_memory(), StandIns::with_cores(3, 0));
    let expected = saved_with_threads(&folder, LONG);
    workers.risk_of_failure = 100;
    let (job, work) = workers.begin(&folder, LONG);
    workers.finish(&job, work);
    assert_eq!((saved(&folder), workers.started), (expected, 3));
}

#[test]
fn a_file_that_changes_after_the_check_changes_no_game() {
    let (folder, mut workers) = (workshop(), StandIns::with_cores(2, 0));
    let yaml = "games: 40\nplayers: [random, own.yaml]";
    let expected = saved_with_threads(&folder, yaml);
    let job = workers.pool.lend_to(&Job::default());
    let mut work = play(&folder, yaml, &job);
    file(&folder, "inner.yaml", &adding(1));
    assert!(run_slice(work.as_mut()).is_none());
    workers.pool.set_time(SystemTime::UNIX_EPOCH + Duration::from_secs(1));
    workers.finish(&job, work);
    assert!(saved(&folder)[0] == expected[0] && workers.started > 0);
}

#[test]
fn a_session_that_waits_for_workers_takes_no_turns_and_keeps_their_games_once_it_can() {
    let database = Database::default();
    let hello = serde_json::from_str(r#"{"tab": "first", "device": {"cores": 2}}"#).unwrap();
    let mut tab = Tab::greeting(&database, hello);
    tab.press("Tournament").press("Starter").press("Lucky").press("Start the tournament");
    let mut pool = None;
    tab.step(|session| pool = Some(session.workers().clone()));
    let mut workers = StandIns::new(&pool.unwrap(), 0);
    tab.step(|session| {
        let mut now = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 32);
        while !workers.let_one_answer() {
            assert!(session.work());
            now += Duration::from_secs(1);
            session.workers().set_time(now);
        }
        while session.work() {}
        assert_ne!(session.next_step(), Some(Duration::ZERO));
    });
    tab.see("Cancel");

    database.set_full(true);
    while workers.let_one_answer() {
        tab.step(|session| while session.work() {});
    }
    tab.see("is not keeping your work").see_no("Cancel");
    database.set_full(false);
    tab.see_no("is not keeping your work");
    let results = crate::arena::archive::results_in(&database.files());
    let kept = crate::arena::archive::Saved::load(&results[0]).unwrap();
    assert!(workers.answered > 0 && finish(kept.results(&mut (), &Job::default())).unwrap().is_complete);
}
