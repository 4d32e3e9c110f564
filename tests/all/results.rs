//! `tournament --out`, and the files that it writes.

use serde_json::Value;

use crate::support::{Place, assert_has, fond_of};

fn class() -> Place {
    let here = Place::new();
    for (file, column, name) in [("a", 1, "=1+1"), ("b", 4, "<b>Tim</b>"), ("c", 5, "Füchse")] {
        here.write(&format!("class/{file}.yaml"), fond_of(column, name));
    }
    here
}

#[test]
fn the_four_files_agree_and_do_not_depend_on_threads() {
    let here = class();
    let answer = here.json("tournament class --out one --threads 1");
    here.stdout("tournament class --out eight --threads 8");
    for file in ["results.json", "standings.csv", "report.html", "games.jsonl"] {
        assert!(here.read(&format!("one/{file}")) == here.read(&format!("eight/{file}")), "{file}");
    }
    let games: Vec<Value> =
        here.read("one/games.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.len(), 300);
    for standing in answer["standings"].as_array().unwrap() {
        let won = |seat: &str, number: u8| {
            games.iter().filter(|game| game[seat] == standing["name"] && game["winner"] == number).count()
        };
        assert_eq!(standing["won"], won("first", 1) + won("second", 2));
        assert_eq!(games.iter().filter(|game| game["first"] == standing["name"]).count(), 100);
    }
}

#[test]
fn names_stay_text_and_german_excel_gets_its_own_csv() {
    let here = class();
    here.stdout("tournament class --out out");
    assert_has(&here.read("out/standings.csv"), &["\u{feff}rank,name,points", ",'=1+1,", ",Füchse,"]);
    let page = here.read("out/report.html");
    assert!(page.contains("&lt;b&gt;Tim") && !page.contains("<b>Tim"));
    here.write("cup.yaml", "game: tic-tac-toe\ngames: 2\nseed: 10\nplayers: [mcts:2000, random]");
    here.stdout("tournament cup.yaml --out cup --csv semicolon");
    assert_has(&here.read("cup/standings.csv"), &["rank;name;points", ",5;2;"]);
}

#[test]
fn a_csv_that_is_held_open_holds_up_no_other_file() {
    let here = class();
    here.write("out/standings.csv", "open in a spreadsheet");
    let mut permissions = std::fs::metadata(here.path("out/standings.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(here.path("out/standings.csv"), permissions).unwrap();
    assert_has(&here.refusal(1, "tournament class --out out"), &["standings.csv", "open in another program"]);
    assert_has(&here.read("out/report.html"), &["Füchse"]);
}

#[test]
fn other_results_are_not_overwritten_unasked() {
    let here = class();
    here.stdout("tournament class --out out");
    let before = here.read("out/games.jsonl");
    assert_has(&here.refusal(1, "tournament class --out out --seed 5"), &["--overwrite"]);
    assert!(here.read("out/games.jsonl") == before);
    here.stdout("tournament class --out out --seed 5 --overwrite");
    assert_has(&here.read("out/results.json"), &["\"seed\": 5"]);
}

#[test]
fn a_killed_run_keeps_its_finished_games() {
    let here = Place::new();
    here.write("long.yaml", "games: 1000000\nplayers: [mcts:50, random]");
    let mut run = here.command("tournament long.yaml --out out").spawn().unwrap();
    while !std::fs::read_to_string(here.path("out/games.jsonl")).is_ok_and(|games| games.lines().count() > 3) {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    let first: Value = serde_json::from_str(here.read("out/games.jsonl").lines().next().unwrap()).unwrap();
    assert_eq!(first["first"], "mcts:50");
}
