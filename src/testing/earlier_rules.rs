//! Results from the first edition of the rules open as they were played, and never mix with today's games.

use std::fs;

use serde_json::{Value, json};

use super::mutated;
use super::stored::{copy_of, samples};
use crate::arena::analysis::{progress, what_if};
use crate::arena::archive::{self, Dialect, Folder, Renaming, ResultsJson, Saved};
use crate::arena::tournament::{self, Lineup, Results, Setup};
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::player::{Effort, Opinion};
use crate::testing::DiskFolder;

fn workshop() -> DiskFolder {
    copy_of(&samples(1).with_file_name("first-edition"))
}

fn open(folder: &Location) -> Result<Results> {
    job::finish(Saved::load(folder)?.results(&mut (), &Job::default()))
}

fn rename(folder: &Location, file: &str) -> Result<()> {
    job::finish(archive::rename(folder, &Renaming { file, old: "", new: "Ants" }, &Job::default()))
}

/// The tournament as its file has it today, but with the bundled firms of its time, which have since been rewritten.
fn from_file(workshop: &Location, name: &str) -> (Setup, Lineup) {
    let saved = Saved::load(&workshop.join("results").join(name)).unwrap();
    let (setup, candidates) = tournament::load(&workshop.join(format!("{name}.yaml"))).unwrap();
    let mut lineup = Lineup::new(&setup, candidates);
    for (entrant, then) in lineup.entrants.iter_mut().zip(saved.lineup.entrants) {
        if !entrant.is_team() {
            entrant.spec = then.spec;
        }
    }
    (setup, lineup)
}

fn points(results: &Value) -> Vec<&Value> {
    results["standings"].as_array().unwrap().iter().map(|standing| &standing["points"]).collect()
}

#[test]
fn they_open_with_the_table_of_their_time_also_after_a_renaming() {
    let workshop = workshop();
    for (name, file) in [("brands", "last-round.yaml"), ("numbers", "thousands.yaml")] {
        let folder = workshop.join("results").join(name);
        let then: Value = serde_json::from_slice(&fs::read(folder.join("results.json")).unwrap()).unwrap();
        let opened = open(&folder).unwrap();
        let now = json!(ResultsJson(&opened));
        for key in ["complete", "standings", "pairings"] {
            assert_eq!(now[key], then[key], "{name}: {key}");
        }
        assert!(opened.notes().iter().any(|note| note.key() == "note-earlier-rules"));
        assert!(now["edition"] == 1 && now["equilibrium"].is_null());
        rename(&folder, file).unwrap();
        assert_eq!(points(&json!(ResultsJson(&open(&folder).unwrap()))), points(&then));
    }
}

#[test]
fn only_players_that_play_as_they_did_give_their_reasons() {
    let workshop = workshop();
    let explained = |name: &str| {
        let results = open(&workshop.join("results").join(name)).unwrap();
        let has_reasons = |pairing: &&tournament::Pairing| {
            let opinions = job::finish(results.opinions(&pairing.samples[0], Effort::ANY, &Job::default()));
            opinions.iter().any(|opinion| *opinion != Opinion::None)
        };
        let names = |pairing: &tournament::Pairing| format!("{}, {}", results.name(pairing.a), results.name(pairing.b));
        results.pairings.iter().filter(has_reasons).map(names).collect::<Vec<_>>()
    };
    assert_eq!([explained("numbers"), explained("brands")], [vec!["Average Joe, Starter"], vec![]]);
}

#[test]
fn no_game_is_added_to_them_but_they_can_be_played_afresh() {
    let (workshop, job) = (workshop(), Job::default());
    for name in ["stopped", "brands"] {
        let folder = workshop.join("results").join(name);
        let contents = || archive::FILES.map(|file| fs::read(folder.join(file)).ok());
        let (before, saved) = (contents(), Saved::load(&folder).unwrap());
        assert_eq!(open(&folder).unwrap().is_complete, name == "brands");
        let (setup, lineup) = from_file(&workshop, name);
        let refusals = [
            Folder::open(&folder, &setup, &lineup, false).err(),
            Folder::open(&folder, &saved.setup, &saved.lineup, false).err(),
            job::finish(tournament::run(&saved.setup, &saved.lineup, &job, &mut ())).err(),
        ];
        assert_eq!(
            refusals.map(|refusal| refusal.unwrap().problems[0].message.key().to_owned()),
            ["results-earlier-rules-in-the-way", "results-earlier-rules", "results-earlier-rules"]
        );
        assert!(contents() == before && !archive::place_for(&workshop, &setup, &lineup).exists());

        let mut afresh = Folder::open(&folder, &setup, &lineup, true).unwrap();
        let played = job::finish(tournament::run(&setup, &lineup, &job, &mut afresh)).unwrap();
        afresh.finish(&played, Dialect::Comma).unwrap();
        let opened = open(&folder).unwrap();
        assert!(opened.standings == played.standings && opened.lineup.change_of_rules(&opened.setup).is_none());
    }
}

#[test]
fn what_plays_them_again_uses_todays_rules_and_says_so() {
    let (workshop, job) = (workshop(), Job::default());
    let Saved { setup, lineup, .. } = Saved::load(&workshop.join("results/brands")).unwrap();
    let found = job::finish(what_if::rerun(&setup, &lineup, &job)).unwrap().unwrap();
    assert_eq!(found.findings()[0].key(), "what-if-todays-rules");
    let (today, lineup) = from_file(&workshop, "brands");
    assert_eq!(found.cases, job::finish(what_if::rerun(&today, &lineup, &job)).unwrap().unwrap().cases);

    let Saved { setup, lineup, .. } = Saved::load(&workshop.join("results/numbers")).unwrap();
    let measured = job::finish(progress::measure(&[(setup, lineup)], &job)).unwrap().unwrap();
    assert_eq!(measured.tournaments, ["numbers (under today’s rules)"]);
}

#[test]
fn damaged_ones_are_opened_and_renamed_or_refused() {
    let (mut refused, mut renamed) = (0, 0);
    for file in ["tournament.json", "games.jsonl", "results.json"] {
        for seed in 0..40 {
            let workshop = workshop();
            let folder = workshop.join("results/brands");
            fs::write(folder.join(file), mutated(&fs::read(folder.join(file)).unwrap(), seed)).unwrap();
            let Ok(before) = open(&folder) else {
                assert!(file == "tournament.json" && rename(&folder, "last-round.yaml").is_err(), "{file}, {seed}");
                refused += 1;
                continue;
            };
            let table = fs::read(folder.join("results.json")).unwrap();
            if let Err(error) = rename(&folder, "last-round.yaml") {
                assert!(before.damage.is_some(), "{file}, {seed}: {error}");
                assert!(fs::read(folder.join("results.json")).unwrap() == table, "{file}, {seed}");
            }
            assert!(open(&folder).unwrap().games_played() >= before.games_played(), "{file}, {seed}");
            renamed += 1;
        }
    }
    assert!(refused > 10 && renamed > 80, "{refused}, {renamed}");
}
