//! Running and saving in one go: with no threads, and with a folder that fails.

use std::pin::pin;
use std::sync::Arc;

use super::*;
use crate::arena::report::save_page;
use crate::arena::report::show::Show;
use crate::arena::tournament::{self, Lineup, Results, Setup};
use crate::base::job::{Job, finish, run_slice};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::native::threads;
use crate::testing::{file, user_of};

const QUICK: &str = "game: tic-tac-toe\ngames: 4\nplayers: [random, random, 'mcts:10']";

fn load(yaml: &str) -> (Setup, Lineup) {
    let (setup, candidates) = tournament::load(&file(&Location::in_memory(), "cup.yaml", yaml)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

async fn play(yaml: &str, options: SaveOptions, job: &Job) -> Result<FinishedRun> {
    let (setup, lineup) = load(yaml);
    run_and_save(&setup, &lineup, options, &mut (), job).await
}

fn play_in(out: &Location, yaml: &str, job: &Job) -> FinishedRun {
    finish(play(yaml, SaveOptions::in_folder(out.clone()), job)).unwrap()
}

fn contents(out: &Location) -> [Vec<u8>; 5] {
    FILES.map(|name| out.join(name).read_whole().unwrap())
}

/// What the work gives, and how far the job was at each pause.
fn in_slices<T>(job: &Job, work: impl Future<Output = T>) -> (T, Vec<u64>) {
    let mut work = pin!(work);
    let mut pauses = Vec::new();
    loop {
        match run_slice(work.as_mut()) {
            Some(result) => return (result, pauses),
            None => pauses.push(job.progress().0),
        }
    }
}

#[test]
fn with_no_threads_a_run_stops_midway_and_goes_on_to_the_same_files() {
    for system in ["league", "knockout"] {
        let yaml = format!("system: {system}\n{QUICK}");
        let folder = Location::in_memory();
        let [whole, stopped] = ["whole", "stopped"].map(|name| folder.join(name));
        let all_games = play_in(&whole, &yaml, &threads::job(Some(3))).results.games_played();

        let job = Job::default();
        {
            let mut work = pin!(play(&yaml, SaveOptions::in_folder(stopped.clone()), &job));
            while job.progress().0 < 5 {
                assert!(run_slice(work.as_mut()).is_none());
            }
        }
        let saved = finish(Saved::load(&stopped).unwrap().results(&mut (), &Job::default())).unwrap();
        assert!(!saved.is_complete && (5..all_games).contains(&saved.games_played()));
        play_in(&stopped, &yaml, &Job::default());
        assert!(contents(&stopped) == contents(&whole), "{system}");
    }
}

#[test]
fn a_stopped_run_goes_on_with_the_bundled_firms_that_began_it() {
    let yaml = "game: price-war\ngames: 2\nplayers: [matcher, undercutter, premium]";
    let (setup, mut earlier) = load(yaml);
    let graph =
        "name: Premium\ngame: price-war\nstart: a\nnodes: {a: {block: set-price, with: {to: number, price: 8}}}";
    let source = Source::parse(Origin::Bundled("premium".to_owned()), graph).unwrap();
    earlier.entrants[2].spec = PlayerSpec::Graph(catalog::check(Arc::new(source)).into_checked().unwrap());
    let folder = Location::in_memory();
    let [whole, stopped] = ["whole", "stopped"].map(|name| folder.join(name));
    let job = Job::default();
    finish(run_and_save(&setup, &earlier, SaveOptions::in_folder(whole.clone()), &mut (), &job)).unwrap();
    drop(Folder::open(&stopped, &setup, &earlier, false).unwrap());

    let is_refused =
        |yaml: &str, out: &Location| finish(play(yaml, SaveOptions::in_folder(out.clone()), &job)).is_err();
    assert!(is_refused(&yaml.replace("premium", "cost-plus"), &stopped));
    play_in(&stopped, yaml, &job);
    assert_eq!(contents(&stopped)[..4], contents(&whole)[..4]);
    // Finished results must not pass for those of today's firms.
    assert!(is_refused(yaml, &whole));
}

#[test]
fn a_stopped_run_goes_on_with_the_bundled_firm_that_a_team_used_then() {
    let (folder, job) = (Location::in_memory(), Job::default());
    let cup = file(&folder, "cup.yaml", "game: price-war\ngames: 2\nplayers: [ants.yaml, undercutter, matcher]");
    let ants = format!("name: Ants\ngame: price-war\n{}", user_of("premium"));
    let loaded = || {
        let (setup, candidates) = tournament::load(&cup).unwrap();
        let lineup = Lineup::new(&setup, candidates);
        (setup, lineup)
    };
    let run_in = |out: &Location| {
        let (setup, lineup) = loaded();
        let run = finish(run_and_save(&setup, &lineup, SaveOptions::in_folder(out.clone()), &mut (), &job));
        run.map(|_| ()).map_err(|error| error.to_string())
    };
    // A file of that name is saved just as the bundled firm of an earlier release was.
    let earlier = "game: price-war\nstart: a\nnodes: {a: {block: set-price, with: {to: number, price: 8}}}";
    let earlier = file(&folder, "premium.yaml", earlier);
    file(&folder, "ants.yaml", &ants);
    let [whole, stopped] = ["whole", "stopped"].map(|name| folder.join(name));
    run_in(&whole).unwrap();
    let (setup, lineup) = loaded();
    drop(Folder::open(&stopped, &setup, &lineup, false).unwrap());
    earlier.remove_file().unwrap();

    file(&folder, "ants.yaml", &ants.replace("premium", "premium, weight: -1"));
    let before = stopped.join("tournament.json").read_whole().unwrap();
    assert!(run_in(&stopped).unwrap_err().contains("Ants has changed"));
    assert!(stopped.join("tournament.json").read_whole().unwrap() == before);
    file(&folder, "ants.yaml", &ants);
    run_in(&stopped).unwrap();
    assert!(contents(&stopped)[1..4] == contents(&whole)[1..4]);
    assert!(run_in(&whole).unwrap_err().contains("Ants is or uses a bundled strategy"));
}

#[test]
fn a_long_search_pauses_within_its_game_also_for_the_page_and_the_show() {
    let (setup, lineup) = load("game: tic-tac-toe\ngames: 2\nplayers: [random, 'mcts:5000']");
    let job = Job::default();
    let (results, pauses) = in_slices(&job, tournament::run(&setup, &lineup, &job, &mut ()));
    let results = results.unwrap();
    assert!(pauses.iter().filter(|done| **done == 0).count() > 1, "{pauses:?}");
    let threaded = finish(tournament::run(&setup, &lineup, &threads::job(Some(2)), &mut ())).unwrap();
    assert_eq!(results.pairings, threaded.pairings);

    let (_, pauses) = in_slices(&job, Show::of(&results, &[0, 1], &job));
    assert!(pauses.len() > 2, "{pauses:?}");
    let job = Job::default();
    let page = Location::in_memory().join(PAGE);
    let (_, pauses) = in_slices(&job, save_page(&results, None, &page, &job));
    assert!(pauses.contains(&1) && page.exists(), "{pauses:?}");
}

#[test]
fn saved_games_are_counted_in_slices() {
    let out = Location::in_memory().join("out");
    let played = play_in(&out, "game: tic-tac-toe\ngames: 300\nplayers: [random, random]", &Job::default());
    let job = Job::default();
    let (opened, pauses) = in_slices(&job, Saved::load(&out).unwrap().results(&mut (), &job));
    assert_eq!(pauses, [128, 256, 300]);
    assert_eq!(opened.unwrap().pairings, played.results.pairings);
}

#[test]
fn another_tournaments_folder_stops_a_run_or_is_left_alone_unless_it_is_overwritten() {
    let out = Location::in_memory().join("out");
    let job = Job::default();
    play_in(&out, &format!("seed: 1\n{QUICK}"), &job);
    let before = contents(&out);
    let usual = || SaveOptions::in_folder(out.clone());

    let refusal = finish(play(QUICK, usual(), &job)).unwrap_err();
    let unsaved = finish(play(QUICK, SaveOptions { on_failure: OnFailure::PlayOn, ..usual() }, &job)).unwrap();
    assert!(unsaved.results.is_complete && unsaved.folder.is_none());
    assert_eq!(unsaved.save_error, Some(refusal));
    assert!(contents(&out) == before);

    let saved = finish(play(QUICK, SaveOptions { overwrite: true, ..usual() }, &job)).unwrap();
    assert!(saved.save_error.is_none() && contents(&out) != before);
}

#[test]
fn a_file_that_cannot_be_replaced_holds_up_neither_the_results_nor_the_others() {
    let out = Location::in_memory().join("out");
    out.join(STANDINGS).make_folder().unwrap();
    let options = SaveOptions { overwrite: true, ..SaveOptions::in_folder(out.clone()) };
    let run = finish(play(QUICK, options, &Job::default())).unwrap();
    assert!(run.save_error.unwrap().to_string().contains(STANDINGS));
    assert!(run.results.is_complete && run.folder.is_some() && out.join(PAGE).is_file());
}

#[test]
fn an_observer_sees_the_count_grow_and_the_results_before_the_page_is_written() {
    struct Counts {
        so_far: Vec<u64>,
        at_end: Option<u64>,
        page: Location,
    }
    impl Observer for Counts {
        fn on_progress(&mut self, so_far: &Results) {
            self.so_far.push(so_far.games_played());
        }

        fn on_results(&mut self, results: &Results) {
            assert!(!self.page.exists());
            self.at_end = Some(results.games_played());
        }
    }
    let out = Location::in_memory().join("out");
    let (setup, lineup) = load("game: tic-tac-toe\ngames: 2\nplayers: [random, random, random]");
    let mut counts = Counts { so_far: Vec::new(), at_end: None, page: out.join(PAGE) };
    finish(run_and_save(&setup, &lineup, SaveOptions::in_folder(out), &mut counts, &Job::default())).unwrap();
    assert_eq!(counts.so_far, [2, 4, 6]);
    assert!(counts.at_end == Some(6) && counts.page.exists());
}
