//! Dots and boxes, the net and the coach, through the command line.

use serde_json::json;

use crate::mutation::mutated;
use crate::support::{Place, assert_has, project};

#[test]
fn advice_gives_every_move_its_figures_and_a_reason() {
    let here = Place::new();
    let advice = here.json("advise --game dots-and-boxes --moves a1-a2,a1-b1,b1-b2 --player net:3000");
    let moves = advice["moves"].as_array().unwrap();
    assert_eq!((&advice["best"], moves.len(), advice["avoid"].as_array().unwrap().len()), (&json!("a2-b2"), 57, 4));
    assert_eq!(moves.iter().map(|one| one["visits"].as_u64().unwrap()).sum::<u64>(), 3000);
    assert_has(moves[0]["why"].as_str().unwrap(), &["You could close 1 box", "guesses"]);
    assert_has(&here.stdout("advise --moves 4455 --lang de"), &["Empfohlen", "Doppeldrohung", "Zeig warum"]);
    assert_eq!(here.json("advise --game dots-and-boxes:2x2")["player"], "mcts:70000");
}

#[test]
fn a_player_that_cannot_play_says_why() {
    let here = Place::new();
    here.write("junk.safetensors", "junk");
    for (line, cause) in [
        ("advise --player net:10", "no trained net for connect-four"),
        ("advise --game dots-and-boxes:2x3 --player net:10", "5x5"),
        ("advise --game dots-and-boxes --player net:10:junk.safetensors", "not a net"),
        ("advise --game dots-and-boxes --player net:10:gone.safetensors", "gone.safetensors"),
        ("advise --game dots-and-boxes --player perfect", "too large"),
        ("position --game dots-and-boxes:6x6", "from 1x1 to 5x5"),
        ("grade keeper", "no test positions"),
    ] {
        assert_has(&here.refusal(1, line), &[cause]);
    }
}

#[test]
fn the_bundled_graphs_rise_in_strength_and_the_net_beats_playouts() {
    let here = Place::new();
    for pair in ["keeper grabber", "chain-master keeper", "net:1000 mcts:1000"] {
        assert_eq!(
            here.json(&format!("compare {pair} --game dots-and-boxes --games 60"))["verdict"],
            "better",
            "{pair}"
        );
    }
}

#[test]
fn results_keep_their_boards_size_and_their_net() {
    let here = Place::new();
    here.write("Mine.safetensors", std::fs::read(project("src/games/dots_and_boxes/net.safetensors")).unwrap());
    here.write("net.yaml", "game: dots-and-boxes\ngames: 2\nplayers: ['net:20:Mine.safetensors', own.yaml]");
    here.write("small.yaml", "game: dots-and-boxes:2x2\ngames: 2\nplayers: [perfect, own.yaml]");
    here.write("own.yaml", "game: dots-and-boxes:3x3\nstart: a\nnodes: {a: {block: chain-given}}");
    assert_eq!(here.json("tournament small.yaml --out small")["game"], "dots-and-boxes:2x2");
    here.stdout("tournament net.yaml --out net");
    std::fs::remove_file(here.path("Mine.safetensors")).unwrap();
    for (folder, name) in [("small", "perfect"), ("net", "net:20:Mine.safetensors")] {
        here.stdout(&format!("progress {folder} {folder}"));
        assert_has(&here.read(&format!("{folder}/standings.csv")), &[name]);
    }
}

#[test]
fn the_coach_finds_a_careless_strategys_mistakes_and_none_in_perfect_play() {
    let here = Place::new();
    let found = here.json("disagree starter --game tic-tac-toe");
    let first = &found["disagreements"][0];
    let moves: Vec<&str> = first["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    let best = here.json(&format!("score starter --game tic-tac-toe --moves ,{}", moves.join(",")))["best"].clone();
    assert!(best.as_array().unwrap().contains(&first["played"]) && first["loss"].as_f64().unwrap() >= 0.5, "{first}");
    here.write("deep.yaml", "game: tic-tac-toe\nstart: a\nnodes:\n  a: {block: look-ahead, with: {plies: 8}, exits: {me: b, opponent: c}}\n  b: {block: change-score, with: {value: 1}}\n  c: {block: veto}");
    let sure = here.json("disagree deep.yaml");
    assert!(
        sure["positions"].as_u64().unwrap() > 10
            && sure["disagreements"].as_array().unwrap().iter().all(|one| one["loss"].as_f64().unwrap() < 0.5)
    );
}

/// `OPEN_SPIEL` names a Python that has it.
#[test]
#[ignore = "needs OpenSpiel"]
fn the_rules_agree_with_open_spiel_over_a_thousand_random_games() {
    let here = Place::new();
    let mut files = Vec::new();
    for (size, games) in [("5x5", 1000), ("2x3", 200), ("4x1", 200)] {
        here.write("cup.yaml", format!("game: dots-and-boxes:{size}\ngames: {games}\nplayers: [random, random]"));
        here.stdout(&format!("tournament cup.yaml --out {size}"));
        files.push(here.path(size));
    }
    let mut check = std::process::Command::new(std::env::var("OPEN_SPIEL").unwrap());
    let output = check
        .arg(project("tests/open_spiel_rules.py"))
        .arg(env!("CARGO_BIN_EXE_playgraph"))
        .args(files)
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "1000\n200\n200\n",
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn solve_answers_or_names_every_damaged_line_and_holds_none_past_its_limits() {
    let (here, valid) = (Place::new(), "121212 18");
    let mut lines = vec!["4".repeat(1001)];
    for seed in 0..200 {
        let line = String::from_utf8_lossy(&mutated(valid.as_bytes(), seed)).replace('\n', " ");
        // What is left of a game that is cut short would take long to solve.
        lines.extend(
            (line.starts_with("121212 ") || line.starts_with(|letter: char| letter.is_alphabetic())).then_some(line),
        );
    }
    lines.extend(std::iter::repeat_n("8".to_owned(), 100).chain([valid.to_owned()]));
    let output = here.fed("solve", &lines.join("\n"));
    let [answers, complaints] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_has(&complaints, &["stdin:1: The line is longer than the limit of 1000 bytes"]);
    assert_eq!((output.status.code(), answers.lines().last(), complaints.lines().count()), (Some(1), Some(valid), 101));
    let unnamed: usize = complaints.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
    assert_eq!(answers.lines().count() + 100 + unnamed, lines.len());
}
