//! A trainer's market as a file, on the command line.

use serde_json::json;

use crate::support::{Place, assert_has, project};

const STORY: &str =
    "Three cafés share the station square: \"Bean\", \"Brew\" and yours.\nEach morning you set the price of a cup.";
const PLAYERS: &str = "games: 2\nplayers: [matcher, premium, undercutter]";

/// With the frozen sample, which is never edited.
fn with_cafes() -> Place {
    let place = Place::new();
    place.write("markets/cafes.yaml", std::fs::read(project("tests/formats/1-markets/markets/cafes.yaml")).unwrap());
    place
}

#[test]
fn the_frozen_sample_opens_whole_and_a_newer_one_is_refused() {
    let place = with_cafes();
    let round = place.json("position --game markets/cafes.yaml --moves 2.80,2.80,2.80");
    assert_eq!((round["points"][2].as_f64(), round["legal"].as_array().unwrap().len()), (Some(380.0), 21));
    assert!(!place.stdout("check markets/cafes.yaml").contains("warning"));
    assert_eq!(place.json("market markets/cafes.yaml")["equilibrium"]["choice"], json!(2.8));
    place.write("markets/new.yaml", place.read("markets/cafes.yaml").replace("format: 1", "format: 2\nmood: sunny"));
    assert_has(&place.refusal(1, "check markets/new.yaml"), &["has format 2", "newer"]);
}

#[test]
fn a_market_is_named_wherever_a_game_or_a_scenario_is() {
    let place = with_cafes();
    let scenario = |file: &str, flags: &str| {
        place.write("cup.yaml", format!("{file}\n{PLAYERS}"));
        place.json(&format!("tournament cup.yaml {flags}"))["scenario"].clone()
    };
    let mut whole = scenario("game: markets/cafes.yaml", "");
    assert_eq!(json!([whole["story"], whole["currency"], whole["firms"]]), json!([STORY, "€", 3]));
    whole["rounds"] = json!(2);
    for (file, flags) in [
        ("scenario: markets/cafes.yaml,rounds=2", ""),
        ("game: cafes\nscenario: rounds=2", ""),
        ("game: price-war\nscenario: {based-on: cafes, rounds: 2}", ""),
        ("game: price-war", "--scenario cafes,rounds=2"),
        ("scenario: cafes", "--scenario rounds=2"),
        ("game: price-war", "--game markets/cafes.yaml --scenario rounds=2"),
    ] {
        assert_eq!(scenario(file, flags), whole, "{file} {flags}");
    }
    assert_has(&place.refusal(1, "position --game quantity-war --scenario cafes"), &["another game"]);

    place.stdout("new club --game markets/cafes.yaml");
    for (file, strategy) in [("a", "matcher"), ("b", "premium"), ("c", "undercutter")] {
        place.stdout(&format!("export {strategy} --out club/hand-ins/{file}.yaml"));
    }
    assert_eq!(place.json("tournament club/hand-ins --scenario rounds=2")["scenario"], whole);
}

#[test]
fn words_change_no_game_and_results_outlast_the_file() {
    let place = with_cafes();
    place.write("cup.yaml", format!("game: cafes\nscenario: {{rounds: 3, noise: 10}}\n{PLAYERS}"));
    place.stdout("tournament cup.yaml --out one");
    let words = "name: <script>a</script>, story: '<img src=x>', product: '=1+1', currency: '<b>'";
    place.write("cup.yaml", format!("game: cafes\nscenario: {{rounds: 3, noise: 10, {words}}}\n{PLAYERS}"));
    place.stdout("tournament cup.yaml --out two");
    assert_eq!(place.read("one/games.jsonl"), place.read("two/games.jsonl"));
    let report = place.read("two/report.html");
    assert_has(&report, &["&lt;img src=x&gt;", "&lt;script&gt;a"]);
    assert!(["<img src=x", "<script>a", "<b>\u{a0}"].iter().all(|markup| !report.contains(markup)));
    assert_has(&place.read("one/report.html"), &["Each morning you set the price", "€2.80"]);
    assert!(!place.read("one/tournament.json").contains("cafes.yaml"));
    assert_has(&place.read("one/tournament.json"), &["today-price", "station square"]);
}

#[test]
fn a_fault_has_its_line_also_from_another_file_and_an_oddity_is_a_warning() {
    let place = Place::new();
    place.write("markets/a.yaml", "name: A\nprice-step: 10 cents\nfirmz: 3");
    assert_has(&place.refusal(1, "position --game a"), &["a.yaml:3:", "Did you mean “firms”"]);
    place.write("markets/a.yaml", "name: A\nprice-step: 10 cents");
    place.write("cup.yaml", format!("scenario: a\n{PLAYERS}"));
    assert_has(&place.refusal(1, "tournament cup.yaml"), &["cup.yaml:1:", "a.yaml:2:", "such as 0.10"]);
    assert_has(&place.refusal(1, "position --game gone.yaml"), &["gone.yaml"]);
    place.write("markets/a.yaml", "highest-price: 3");
    assert_has(&place.json("check markets/a.yaml")[0]["warnings"].to_string(), &["outside your range"]);
}
