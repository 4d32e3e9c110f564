//! A class that has worked in browsers, as format 1 stores it, opens whole in every later release.
//!
//! The samples' keys and one-time codes are plain words, of which `class.json` has the hashes.

use std::time::Duration;

use serde_json::{Value, json};

use super::class::request;
use super::{CLASS_FILE, Class, Tab, serve};
use crate::support::{Place, assert_has, files_under, project};

const SAMPLES: &str = "tests/formats/1-browser";

/// A server changes its folder, so it gets a copy.
fn serve_samples(place: &Place) -> Class {
    for (path, content) in files_under(&project(SAMPLES)) {
        place.write(&format!("work/{}", path.strip_prefix(project(SAMPLES)).unwrap().display()), content);
    }
    serve(place, "")
}

/// A later release may add keys.
#[track_caller]
fn assert_kept(sample: &Value, saved: &Value, path: &str) {
    match sample {
        Value::Object(keys) => {
            for (key, value) in keys {
                assert_kept(value, &saved[key], &format!("{path}/{key}"));
            }
        }
        Value::Array(items) => {
            for (place, item) in items.iter().enumerate() {
                assert_kept(item, &saved[place], &format!("{path}/{place}"));
            }
        }
        _ => assert_eq!(sample, saved, "{path}"),
    }
}

#[test]
fn the_list_loses_nothing_when_it_is_saved_again() {
    let place = Place::new();
    let class = serve_samples(&place);
    class.leader().press("Tournament").see("Pairings and games").press("Close hand-ins").see("Open hand-ins");
    let has_renamed = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        !place.read(CLASS_FILE).contains("Wasps")
    });
    assert!(has_renamed, "the server takes a struck name out in the background");
    let sample = std::fs::read_to_string(project(SAMPLES).join(".playgraph/class/class.json")).unwrap();
    let mut sample: Value = serde_json::from_str(&sample).unwrap();
    sample["is-closed"] = json!(true);
    // Others could read the copy, so the start has made new keys.
    sample["leader-key"] = class.key("leader").into();
    sample["projector-key"] = class.key("projector").into();
    // The start has taken that name out of the results, and so forgets it.
    assert_eq!(sample["struck"].take(), json!([[2, "Wasps"]]));
    sample["struck"] = json!([]);
    assert_kept(&sample, &serde_json::from_str(&place.read(CLASS_FILE)).unwrap(), "");
    assert_has(&place.read("work/results/001-sample/tournament.json"), &["Bees"]);
    assert!(files_under(&place.path("work")).iter().all(|(_, content)| !content.contains("Wasps")));
    assert!(!place.path("work/hand-ins/team-1-2.yaml").exists(), "the mark shows whose the entries are");
}

#[test]
fn its_keys_codes_and_unfinished_game_mean_what_they_did() {
    let place = Place::new();
    let class = serve_samples(&place);
    class.team("BEES").press("Play").see("game 1 of 12").see("Moves: 2");
    for (key, end) in
        [("GONE", "signed-out"), ("REMOVED", "team-removed"), ("LOST", "let-back-in"), ("OLDEST", "pushed-out")]
    {
        assert_eq!(Tab::knock(class.host(), json!({"key": key})).notice("ended"), end);
    }
    for (code, words) in [("USED", "used already"), ("CANCELLED", "was cancelled"), ("EXPIRED", "they are over")] {
        assert_has(class.try_join(code, "").1["message"].as_str().unwrap(), &[words]);
    }
    let again = json!({"code": class.fact("code"), "name": "Ants", "attempt": "ATTEMPT0ATTEMPT0ATTEMPT0"});
    assert_eq!(request(class.host(), "join", "", Some(again.to_string().as_bytes())).unwrap().1["team"], 1);
}

/// Each line of the file beside the samples is a tab's name, and words that its page shows.
#[test]
fn each_tab_returns_to_where_it_was() {
    let place = Place::new();
    let class = serve_samples(&place);
    // Or Play would show the study's game.
    class.leader().press("Study").press("End the study …").press("End the study").see_no("A study is open");
    let expected = std::fs::read_to_string(project(SAMPLES).with_extension("txt")).unwrap();
    let tabs = files_under(&project(SAMPLES).join(".playgraph/class/work/1/.playgraph/tabs"));
    assert_eq!(expected.lines().count(), tabs.len());
    for line in expected.lines() {
        let (name, shown) = line.split_once(": ").unwrap();
        let mut tab = Tab::resume(class.host(), "team", "ANTS", name);
        for words in shown.split("; ") {
            tab.until(words, |tab| tab.html().contains(words).then_some(()));
        }
    }
}
