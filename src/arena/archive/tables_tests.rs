//! Saved results of markets with more than two firms.

use serde_json::{Value, json};

use super::*;
use crate::arena::tournament::{self, Lineup, Results, Setup};
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::testing::{file, user_of};

const QUITTER: &str = "name: Rude\ngame: price-war\nno-move: forfeit\nstart: a\nnodes:
  a: {block: turn-is, with: {turn: 2}, exits: {yes: b}}\n  b: {block: veto}";

fn prepare(folder: &Location) -> (Setup, Lineup) {
    file(folder, "quitter.yaml", QUITTER);
    file(folder, "own.yaml", &format!("name: Jörg\ngame: price-war\n{}", user_of("matcher")));
    let yaml = "game: price-war\nscenario: {firms: 4, rounds: 3, noise: 10}\ngames: 15
players: [quitter.yaml, own.yaml, random, premium, undercutter, cost-plus]";
    let (setup, candidates) = tournament::load(&file(folder, "cup.yaml", yaml)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

fn play(out: &Location, setup: &Setup, lineup: &Lineup) -> Results {
    let options = SaveOptions { writes_page: false, ..SaveOptions::in_folder(out.clone()) };
    finish(run_and_save(setup, lineup, options, &mut (), &Job::default())).unwrap().results
}

fn reopened(out: &Location) -> Results {
    finish(Saved::load(out).unwrap().results(&mut (), &Job::default())).unwrap()
}

fn files(out: &Location) -> [String; 3] {
    [GAMES, RESULTS, STANDINGS].map(|name| out.join(name).read_text().unwrap())
}

#[test]
fn the_files_name_every_firm_and_agree_on_the_profits() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (prepare(&folder), folder.join("out"));
    play(&out, &setup, &lineup);
    let [games, results, standings] = files(&out);
    let games: Vec<Value> = games.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let results: Value = serde_json::from_str(&results).unwrap();
    assert_eq!((games.len(), results["pairings"].as_array().unwrap().len(), standings.lines().count()), (24, 15, 7));
    assert!(games.iter().all(|game| (&game["first"], &game["second"]) == (&game["players"][0], &game["players"][1])));
    for standing in results["standings"].as_array().unwrap() {
        let profit = |game: &Value| {
            let seat = game["players"].as_array()?.iter().position(|name| *name == standing["name"])?;
            game["points"][seat].as_f64()
        };
        let mean = games.iter().filter_map(profit).sum::<f64>() / 16.0;
        assert!((mean - standing["points"].as_f64().unwrap()).abs() < 1e-6 && standing["played"] == 16);
    }
}

#[test]
fn results_open_as_they_were_and_a_run_that_was_cut_off_ends_with_the_same_files() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (prepare(&folder), folder.join("out"));
    let played = play(&out, &setup, &lineup);
    assert_eq!(json!(ResultsJson(&reopened(&out))), json!(ResultsJson(&played)));
    let whole = files(&out);
    for length in (0..whole[0].len()).step_by(whole[0].len() / 5) {
        out.join(GAMES).write(&whole[0].as_bytes()[..length]).unwrap();
        assert!(!reopened(&out).is_complete);
        play(&out, &setup, &lineup);
        assert!(files(&out) == whole, "cut at {length}");
    }
    for (true_words, false_words) in
        [("\"after\":", "\"after\":1"), ("\"seat\":", "\"seat\":1"), ("\"],\"points", "x\"],\"points")]
    {
        out.join(GAMES).write(whole[0].replace(true_words, false_words)).unwrap();
        assert!(reopened(&out).damage.is_some(), "{false_words}");
    }
}

#[cfg(feature = "server")]
#[test]
fn a_renamed_firm_is_gone_from_every_seat_and_the_markets_stay() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (prepare(&folder), folder.join("out"));
    let played = play(&out, &setup, &lineup);
    finish(rename(&out, &Renaming { file: "quitter.yaml", old: "Rude", new: "Ants" }, &Job::default())).unwrap();
    for name in FILES {
        let content = out.join(name).read_whole().unwrap();
        let content = String::from_utf8_lossy(&content);
        assert!(!content.contains("Rude") && content.contains("Ants"), "{name}");
    }
    let opened = reopened(&out);
    assert!(opened.is_complete && opened.standings == played.standings);
}
