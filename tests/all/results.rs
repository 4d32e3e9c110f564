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
    here.write("cup.yaml", "game: price-war\ngames: 2\nscenario: {rounds: 1, cost: 2.25}\nplayers: [premium, matcher]");
    here.stdout("tournament cup.yaml --out cup --csv semicolon");
    assert_has(&here.read("cup/standings.csv"), &["rank;name;points", "Premium;23,75;2;"]);
}

#[test]
fn a_csv_that_is_held_open_holds_up_no_other_file() {
    let here = class();
    here.stdout("tournament class --out out");
    std::fs::remove_file(here.path("out/report.html")).unwrap();
    let mut permissions = std::fs::metadata(here.path("out/standings.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(here.path("out/standings.csv"), permissions).unwrap();
    assert_has(&here.refusal(1, "tournament class --out out"), &["standings.csv", "open in another program"]);
    assert_has(&here.read("out/report.html"), &["Füchse"]);
    assert_has(&here.read("out/results.json"), &["\"complete\": true"]);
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
fn a_killed_run_keeps_its_finished_games_and_the_same_command_ends_it() {
    let here = Place::new();
    here.write("long.yaml", "games: 600\nplayers: [mcts:50, random]");
    let mut run = here.command("tournament long.yaml --out out --threads 1").spawn().unwrap();
    while !std::fs::read_to_string(here.path("out/games.jsonl")).is_ok_and(|games| games.lines().count() > 3) {
        assert!(run.try_wait().unwrap().is_none_or(|status| status.success()));
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    let first: Value = serde_json::from_str(here.read("out/games.jsonl").lines().next().unwrap()).unwrap();
    assert_eq!(first["first"], "mcts:50");
    here.stdout("tournament long.yaml --out out");
    here.stdout("tournament long.yaml --out unbroken");
    for file in ["games.jsonl", "results.json", "report.html"] {
        assert!(here.read(&format!("out/{file}")) == here.read(&format!("unbroken/{file}")), "{file}");
    }
}

#[test]
fn a_new_workshop_keeps_its_rules_and_follows_its_teams() {
    let here = Place::new();
    here.stdout("new week");
    assert_has(&here.refusal(1, "new week"), &["house-rules.yaml", "nothing was changed"]);
    here.write("week/hand-ins/a.yaml", fond_of(1, "Ants"));
    here.write("week/hand-ins/b.yaml", fond_of(2, "Bees"));
    here.write("week/hand-ins/c.yaml", "start: a\nnodes:\n  a: {block: look-ahead}");
    assert_has(&here.stdout("tournament week/tournament.yaml --out week/results/1"), &["c.yaml:3", "house rules"]);
    here.write(
        "week/hand-ins/a.yaml",
        "name: Ants\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: watchdog}}",
    );
    here.stdout("tournament week/tournament.yaml --out week/results/2");
    let teams = &here.json("progress week")["teams"];
    let share = |team: usize, day: usize| teams[team]["results"][day]["share"].as_f64().unwrap();
    assert_eq!(teams[0]["name"], "Ants");
    assert!(share(0, 1) > share(0, 0) + 0.2 && share(1, 0) == share(1, 1));
    assert_has(&here.refusal(1, "progress week/hand-ins"), &["no saved results"]);
    here.write("week/results/1/tournament.json", "{\"format\": 1");
    assert_has(&here.refusal(1, "progress week/results/1"), &["tournament.json", "damaged"]);
}

#[test]
fn a_new_workshop_of_any_game_has_examples_that_keep_its_rules() {
    for game in ["connect-four", "tic-tac-toe", "achi", "dots-and-boxes:2x3", "chess", "price-war", "prisoners-dilemma"]
    {
        let here = Place::new();
        here.stdout(&format!("new club --game {game}"));
        assert!(!here.stdout("check club/examples").contains("warning"), "{game}");
        assert_has(&here.stdout("check club"), &["warning: There are no entrants"]);
        let results = here.json("tournament club/examples");
        assert!(results["game"] == game && results["rejected"] == serde_json::json!([]), "{results}");
    }
}

#[test]
fn teams_can_hand_in_through_a_shared_folder_as_the_guide_says() {
    let guide = std::fs::read_to_string(crate::support::project("docs/leaders.md")).unwrap();
    assert_has(&guide, &["firewall", "shared folder", "asks for the folder"]);
    let here = Place::new();
    here.stdout("new shared");
    for (column, name, file) in [(1, "a:b", "a-b"), (4, "CON", "con-strategy")] {
        here.write(&format!("{file}/helper.yaml"), fond_of(column, "Helper"));
        here.write(
            &format!("{file}/own.yaml"),
            format!("name: '{name}'\nstart: a\nnodes: {{a: {{block: use-strategy, with: {{strategy: helper}}}}}}"),
        );
        here.stdout(&format!("export {file}/own.yaml --out shared/hand-ins/{file}.yaml"));
    }
    ["a", "b"].iter().for_each(|draft| here.write(&format!("shared/{draft}.yaml"), fond_of(1, draft)));
    let table = &here.json("tournament shared")["standings"];
    assert!(["CON", "a:b"].iter().all(|name| table[0]["name"] == *name || table[1]["name"] == *name), "{table}");
}

#[test]
fn a_forfeit_is_a_loss_with_its_reason_in_every_file() {
    let here = Place::new();
    here.write("mute.yaml", "name: Mute\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}");
    here.write("cup.yaml", "system: league\nplayers: [mute.yaml, random]");
    let last = &here.json("tournament cup.yaml --out out")["standings"][1];
    assert!(last["name"] == "Mute" && last["lost"] == 2 && last["drawn"] == 0, "{last}");
    let game: Value = serde_json::from_str(here.read("out/games.jsonl").lines().next().unwrap()).unwrap();
    let reason = game["reason"].as_str().unwrap().strip_prefix("forfeit: ").unwrap();
    ["results.json", "report.html"].iter().for_each(|file| assert_has(&here.read(&format!("out/{file}")), &[reason]));
}

#[test]
fn results_of_a_newer_playgraph_are_not_played_over() {
    let here = class();
    here.write("out/tournament.json", "{\"format\": 2}");
    assert_has(&here.refusal(1, "tournament class --out out"), &["tournament.json", "Install a newer playgraph"]);
}

#[test]
fn of_two_that_play_alike_neither_is_called_better() {
    let here = Place::new();
    ["a", "b"]
        .iter()
        .for_each(|name| here.write(&format!("f/{name}.yaml"), "start: a\nnodes: {a: {block: prefer-center}}"));
    let said = here.stdout("tournament f");
    assert!(said.contains("exactly alike") && !said.contains("more than chance"), "{said}");
}

#[test]
fn results_that_are_cut_short_are_called_damaged() {
    let here = Place::new();
    here.write("cup.yaml", "games: 2\nplayers: [starter, random]");
    here.stdout("tournament cup.yaml --out out");
    let cut = &here.read("out/tournament.json")[..200];
    here.write("out/tournament.json", cut);
    assert_has(&here.refusal(1, "tournament cup.yaml --out out"), &["tournament.json", "damaged", "--overwrite"]);
    assert_eq!(here.read("out/tournament.json"), cut);
    here.stdout("tournament cup.yaml --out out --overwrite");
}

#[test]
fn progress_names_a_workshops_damaged_results_and_measures_the_rest() {
    let here = Place::new();
    here.write("own.yaml", "game: tic-tac-toe\nstart: a\nnodes: {a: {block: prefer-center}}");
    here.write("cup.yaml", "game: tic-tac-toe\ngames: 2\nplayers: [own.yaml, random]");
    here.write("week/results/1/tournament.json", "{");
    assert_has(&here.refusal(1, "progress week"), &["tournament.json", "damaged"]);
    here.stdout("tournament cup.yaml --out week/results/2");
    assert_has(&here.stdout("progress week"), &["1: cup", "Left out", "damaged"]);
    assert_has(here.json("progress week")["rejected"][0]["file"].as_str().unwrap(), &["tournament.json"]);
}

#[test]
fn check_names_a_folders_strategies_for_another_game() {
    let here = Place::new();
    for (stem, game) in [("a", "achi"), ("b", "achi"), ("c", "tic-tac-toe")] {
        here.write(&format!("f/{stem}.yaml"), format!("game: {game}\nstart: a\nnodes: {{a: {{block: sudden-death}}}}"));
    }
    assert_has(&here.stdout("check f"), &["is in achi, so it would leave out c.yaml."]);
}
