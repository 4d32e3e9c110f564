//! The files in `tests/faults` on the command line. The window's and the server's tests use them too.

use std::fs;

use serde_json::json;

use crate::support::{Place, assert_has, files_under, project};

fn with_faults() -> Place {
    let here = Place::new();
    for (path, _) in files_under(&project("tests/faults")) {
        here.write(&format!("all/{}", path.file_name().unwrap().to_str().unwrap()), fs::read(&path).unwrap());
    }
    here
}

#[test]
fn each_file_is_scored_or_refused_with_its_cause() {
    let here = with_faults();
    assert_has(&here.refusal(1, "score all/nested-wording.yaml"), &["nested-wording.yaml:10", "limit of 200"]);
    assert_has(&here.refusal(1, "score all/growing-script.yaml"), &["mine", "curry"]);
    assert_eq!(here.json("score all/half-point.yaml")["scores"]["1"], 0.5);
    for file in ["hash-name", "many-scripts", "two-paragraphs", "wide-spaces"] {
        assert_eq!(here.json(&format!("score all/{file}.yaml"))["best"], json!(["4"]), "{file}");
    }
    let mut prices: Vec<String> = (0..12)
        .map(|seed| here.json(&format!("score all/coin-price.yaml --seed {seed}"))["best"].to_string())
        .collect();
    prices.sort();
    prices.dedup();
    assert_eq!(prices, [r#"["3"]"#, r#"["7"]"#]);
}

#[test]
fn a_folder_of_them_all_plays_its_tournament_to_the_end() {
    let here = with_faults();
    let results = here.json("tournament all --out out");
    let standings = results["standings"].as_array().unwrap();
    let mut names: Vec<&str> = standings.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!((names.last(), &standings[5]["won"]), (Some(&"Growing script"), &json!(0)));
    names.sort();
    assert_eq!(
        names,
        ["Growing script", "Half a point", "Stars نجوم", "Team #1", "Wide spaces", "نجوم כוכבים 星星 Зірки ⭐"]
    );
    assert_has(&results["rejected"].to_string(), &["coin-price.yaml", "nested-wording.yaml"]);
    assert_has(&here.read("out/results.json"), &["\"complete\": true"]);
    assert_has(&here.read("out/report.html"), &["Team #1", "星星"]);
}

#[test]
fn a_picture_holds_no_character_that_xml_forbids() {
    let here = Place::new();
    let odd = r#""a\uFFFEb\uFFFFc\x01d\Pe""#;
    here.write(
        "a.yaml",
        format!(
            "start: {odd}\nnodes:\n  {odd}: {{block: veto, label: {odd}}}\n  n: {{block: note, with: {{text: {odd}}}}}"
        ),
    );
    here.stdout("draw a.yaml --out a.svg");
    let picture = here.read("a.svg");
    assert!(!picture.contains(['\u{fffe}', '\u{ffff}', '\u{1}', '\u{2029}']));
    assert_has(&picture, &["a b c d e"]);
    here.stdout("draw a.yaml --out a.png");
}
