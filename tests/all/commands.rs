//! What scripts outside the project rely on: JSON shapes, exit statuses and messages.

use serde_json::{Value, json};

use crate::support::{Place, assert_has, fond_of};

#[test]
fn score_gives_the_papers_1100_and_its_account() {
    let here = Place::new();
    let answer = here.json("score average-joe --moves 4,4,5,3,1,4,5");
    assert_eq!(answer["scores"], json!({"1": 0, "2": 100, "3": 300, "4": 1000, "5": 1100, "6": 0, "7": 0}));
    assert_eq!(answer["best"], json!(["5"]));
    assert_has(&here.stdout("score average-joe --moves 4453145 --trace"), &["south-west", "+1000", "+100"]);
    assert_has(&here.stdout("score average-joe --moves 4453145 --trace --lang de"), &["Spalte 5"]);
}

#[test]
fn a_veto_is_null() {
    let here = Place::new();
    here.write("no.yaml", "game: any\nstart: a\nnodes: {a: {block: veto}}");
    assert_eq!(here.json("score no.yaml --game tic-tac-toe --moves 12354687")["scores"], json!({"9": null}));
}

#[test]
fn position_and_perft() {
    let here = Place::new();
    let answer = here.json("position --moves 1212121");
    assert_eq!([&answer["legal"], &answer["over"], &answer["winner"]], [&json!([]), &json!(true), &json!(1)]);
    let answer = here.json("position --game tic-tac-toe --moves 5");
    assert_eq!([&answer["legal"][4], &answer["to_move"], &answer["winner"]], [&json!("6"), &json!(2), &Value::Null]);
    assert_eq!(here.json("perft --depth 3")["nodes"], json!([7, 49, 343]));
}

#[test]
fn advise_follows_its_seed_and_its_shares_add_up() {
    let here = Place::new();
    let answer = here.json("advise --moves 121212 --player mcts:500");
    assert_eq!(answer["best"], "1");
    let open = here.json("advise --player mcts:500 --seed 3");
    assert_eq!(open, here.json("advise --player mcts:500 --seed 3 --threads 1"));
    assert_ne!(open, here.json("advise --player mcts:500 --seed 4"));
    for line in open["moves"].as_array().unwrap() {
        let sum: f64 = ["win", "draw", "loss"].iter().map(|key| line[key].as_f64().unwrap()).sum();
        assert!((sum - 1.0).abs() < 1e-3 && line["visits"].is_u64() && line["why"].is_string(), "{line}");
    }
}

#[test]
fn check_lists_every_problem_and_a_broken_pin() {
    let here = Place::new();
    here.write("bad.yaml", "start: a\nnodes:\n  a: {block: vetto}\n  b: {block: sudden-death, exits: {nxt: a}}\n");
    assert_has(&here.refusal(1, "check bad.yaml"), &["bad.yaml:3", "Did you mean “veto”", "bad.yaml:4", "“next”"]);
    let listed: Value =
        serde_json::from_slice(&here.command("check bad.yaml --json").output().unwrap().stdout).unwrap();
    assert_eq!([&listed[0]["file"], &listed[0]["errors"][0]["line"]], [&json!("bad.yaml"), &json!(3)]);

    here.write("pinned.yaml", fond_of(1, "Left") + "pins:\n- {moves: '4', play: 1}\n- {moves: '5', play: 2}\n");
    let warnings = &here.json("check pinned.yaml")[0]["warnings"];
    assert_eq!((warnings.as_array().unwrap().len(), &warnings[0]["line"]), (1, &json!(8)));
}

#[test]
fn bad_input_is_status_1_and_wrong_usage_is_2() {
    let here = Place::new();
    here.write("left.yaml", fond_of(1, "Left"));
    here.write("empty/notes.txt", "");
    for (line, cause) in [
        ("score gone.yaml", "gone.yaml"),
        ("score average-joe --moves 1111111", "Move number 7"),
        ("score average-joe --game tic-tac-toe", "connect-four"),
        ("position --game conect-four", "Did you mean “connect-four”"),
        ("advise --player mcts:10000001", "10000000"),
        ("advise --moves 1212121", "game is over"),
        ("tournament empty", "no entrants"),
        ("no-such-folder", "--help"),
        ("tournament.yaml", "no such file"),
        ("compare random left.yaml --game chess", "left.yaml: "),
        ("worth left.yaml --game chess", "left.yaml: "),
    ] {
        assert_has(&here.refusal(1, line), &[cause]);
    }
    for line in ["perft", "score", "position --threads 0", "check a --nonsense", "left.yaml check fox"] {
        assert_has(&here.refusal(2, line), &["--help"]);
    }
    for line in ["turnament", "turnament league", "--lang de turnament league"] {
        assert_has(&here.refusal(2, line), &["Did you mean 'tournament'"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_the_commands_that_work() {
    assert_has(&Place::new().refusal(1, ""), &["The window cannot open", "check, score"]);
}

#[test]
fn a_graph_is_drawn_as_svg_and_png() {
    let here = Place::new();
    here.stdout("draw chaos-ai --out a.svg");
    assert_has(&here.read("a.svg"), &["<svg", "Decrease score by 200"]);
    here.stdout("draw chaos-ai --out a.png");
    assert!(std::fs::read(here.path("a.png")).unwrap().starts_with(b"\x89PNG"));
    assert_has(&here.refusal(1, "draw chaos-ai --out a.gif"), &[".svg or .png"]);
}

#[test]
fn an_export_needs_no_other_file() {
    let here = Place::new();
    here.write("home/helper.yaml", fond_of(2, "Helper"));
    here.write("home/team.yaml", "start: a\nnodes: {a: {block: use-strategy, with: {strategy: helper}}}");
    here.stdout("export home/team.yaml --out away/team.yaml");
    assert_eq!(here.json("score away/team.yaml")["best"], json!(["2"]));
    assert_has(&here.refusal(1, "export home/team.yaml --out home/helper.yaml"), &["another name"]);
    here.write("mine.yaml", fond_of(3, "Starter"));
    assert_has(&here.refusal(1, "export starter --out mine.yaml"), &["--overwrite"]);
    assert_eq!(here.read("mine.yaml"), fond_of(3, "Starter"));
}

#[test]
fn check_reads_all_that_is_in_a_workshop_and_fails_if_any_of_it_does() {
    let chess = "game: chess\nstart: a\nnodes: {a: {block: veto}}";
    for (file, content) in [
        ("hand-ins/x.yaml", "nodes: ["),
        ("hand-ins/x.yaml.txt", "nodes: ["),
        ("hand-ins/ants/x.yaml", "nodes: ["),
        ("hand-ins/ants/blocks/x.yaml", "script: '('"),
        ("hand-ins/x.yaml", chess),
        ("examples/x.yaml", "nodes: ["),
        ("x.yaml.txt", "nodes: ["),
    ] {
        let here = Place::new();
        here.write("club/tournament.yaml", "players: [hand-ins/]");
        here.write("club/hand-ins/a.yaml", fond_of(1, "A"));
        here.write("club/hand-ins/b/b.yaml", fond_of(2, "B"));
        assert_eq!(here.json("check club").as_array().unwrap().len(), 3);
        here.write(&format!("club/{file}"), content);
        assert_has(&here.refusal(1, "check club"), &["x.yaml"]);
    }
}

#[test]
fn a_folder_of_nothing_but_skipped_files_says_so() {
    let here = Place::new();
    here.write("in/ants.zip", "");
    assert_has(&here.refusal(1, "tournament in"), &["Skipped: ants.zip. Unpack it", "no entrants"]);
    here.write("in/a.yaml", fond_of(1, "A"));
    assert_has(&here.stdout("check in"), &["Skipped: ants.zip"]);
}

#[test]
fn check_says_that_eight_loops_or_a_growing_script_would_forfeit() {
    let here = Place::new();
    let loops: String =
        (0..8).map(|at| format!("  n{at}: {{block: for-each-direction, exits: {{each: n{}}}}}\n", at + 1)).collect();
    here.write("loops.yaml", format!("start: n0\nnodes:\n{loops}  n8: {{block: board-empty}}\n"));
    here.write("script.yaml", include_str!("../faults/growing-script.yaml"));
    for file in ["loops.yaml", "script.yaml"] {
        let said = here.stdout(&format!("check {file}"));
        assert!(said.contains("would forfeit at its first move") && !said.contains(": ok"), "{said}");
    }
}

#[test]
fn check_names_the_games_that_a_strategy_for_any_game_can_play() {
    let here = Place::new();
    here.write("a.yaml", "game: any\nstart: a\nnodes: {a: {block: mock-throw-in}}");
    let games = here.json("check a.yaml")[0]["games"].as_array().unwrap().clone();
    assert!(games.contains(&json!("chess")) && !games.contains(&json!("price-war")), "{games:?}");
    assert_has(&here.stdout("check a.yaml"), &["works in connect-four, ", "cannot play price-war, quantity-war, "]);
    assert_eq!(here.json("check fox")[0]["games"], json!(["connect-four"]));
    assert_has(&here.stdout("check starter"), &["prefer-center can never do anything in price-war", "starter: ok\n"]);
    here.write("b.yaml", "game: any\nstart: a\nnodes: {a: {block: veto}}");
    assert_eq!(here.stdout("check b.yaml"), "b.yaml: ok\n");
}
