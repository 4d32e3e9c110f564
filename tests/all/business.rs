//! The business games, from the command line.

use serde_json::{Value, json};

use crate::support::{Place, assert_has};

fn column<'a>(results: &'a Value, key: &str) -> Vec<&'a Value> {
    results["standings"].as_array().unwrap().iter().map(|standing| &standing[key]).collect()
}

fn rank_of(results: &Value, name: &str) -> usize {
    1 + column(results, "name").iter().position(|other| *other == name).unwrap()
}

#[test]
fn one_bundled_field_is_won_by_undercutting_and_the_other_by_hitting_back() {
    let place = Place::new();
    assert_eq!(rank_of(&place.json("tournament easy-prey"), "Undercutter"), 1);
    let results = place.json("tournament eye-for-an-eye");
    assert!(
        column(&results, "name")[..5]
            .iter()
            .all(|name| ["unisher", "Matcher"].iter().any(|part| name.as_str().unwrap().contains(part)))
    );
    assert_has(
        &place.stdout("tournament eye-for-an-eye"),
        &["Nobody wins more duels than", "each earns 1200", "each earns 1600"],
    );
}

#[test]
fn each_bundled_scenario_has_the_winner_that_the_manual_names() {
    let place = Place::new();
    let winner =
        |scenario| place.json(&format!("tournament price-war --scenario {scenario}"))["standings"][0]["name"].clone();
    assert_eq!(
        ["standard", "strong-brands", "recession", "cost-shock"].map(winner),
        ["Never-forgiving punisher", "Best reply", "Best reply", "Undercutter"]
    );
}

/// The checksums are of the games of the release whose firms still named their prices.
#[test]
fn the_bundled_firms_play_the_two_firm_scenarios_as_they_always_have() {
    let known = [
        ("price-war", "standard", 0x17d0_2f38),
        ("price-war", "strong-brands", 0x16f5_be93),
        ("price-war", "recession", 0x94a8_339b),
        ("price-war", "cost-shock", 0x2c4f_7afd),
        ("easy-prey", "standard", 0xaf36_b321),
        ("eye-for-an-eye", "standard", 0xb051_5742),
        ("prisoners-dilemma", "standard", 0xa644_e642),
        ("prisoners-dilemma", "misunderstandings", 0x69b3_b273),
    ];
    let place = Place::new();
    for (tournament, scenario, checksum) in known {
        place.json(&format!("tournament {tournament} --scenario {scenario} --out games --overwrite"));
        let mut games = String::new();
        for line in place.read("games/games.jsonl").lines() {
            let game: Value = serde_json::from_str(line).unwrap();
            let [first, second] = ["first", "second"].map(|seat| game[seat].as_str().unwrap());
            let moves: Vec<&str> = game["moves"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
            games += &format!("{first}, {second}: {}\n", moves.join(" "));
        }
        assert_eq!(crc32fast::hash(games.as_bytes()), checksum, "{tournament} in {scenario}");
    }
}

#[test]
fn market_gives_one_firms_yardsticks_for_one_round() {
    let place = Place::new();
    let found = place.json("market quantity-war:firms=3");
    assert_eq!(found["equilibrium"], json!({"choice": 15, "profit": 225, "price": 15, "choices": [15, 15, 15]}));
    assert_eq!(found["best_common"], json!({"choice": 10, "profit": 300, "price": 30, "choices": [10, 10, 10]}));
    assert_eq!(place.json("market price-war --scenario recession")["after_shock"]["best_common"]["choice"], 5);
    assert_has(&place.stdout("market price-war:three-bakeries"), &["price 2.50", "best for all", "The list price"]);
    assert_has(&place.stdout("market quantity-war:firms=6"), &["quantity 8 for 2 firms / quantity 9 for 4 firms"]);
    assert_eq!(place.json("market quantity-war:firms=3 --scenario demand=80")["equilibrium"]["choice"], 20);
    assert_has(&place.stdout("market price-war:highest-price=3"), &["outside"]);
    assert_has(&place.refusal(1, "market chess"), &["chess has no equilibrium"]);
}

#[test]
fn mean_profit_takes_the_place_of_points_in_every_system() {
    let place = Place::new();
    let run = |system: &str, players: &str| {
        place.write("cup.yaml", format!("game: prisoners-dilemma\nsystem: {system}\ngames: 2\nplayers: [{players}]"));
        place.json("tournament cup.yaml")
    };
    for system in ["all-vs-all", "league"] {
        let results = run(system, "always-defect, tit-for-tat, grudger");
        assert_eq!(
            json!([column(&results, "points"), column(&results, "rank"), column(&results, "won")]),
            json!([[399.5, 399.5, 204], [1, 1, 3], [0, 0, 4]])
        );
    }
    let duel = run("knockout", "always-defect, tit-for-tat");
    assert_eq!(
        json!([column(&duel, "points"), duel["pairings"][0]["profit"], duel["pairings"][0]["winner"]]),
        json!([[204, 199], [204, 199], "Always defect"])
    );
    let level = run("knockout", "grudger, tit-for-tat");
    assert_eq!(json!([level["pairings"][0]["by_lot"], level["pairings"][0]["drawn"]]), json!([true, 12]));
}

#[test]
fn a_forfeit_never_pays_and_costs_the_rival_nothing() {
    let place = Place::new();
    let quitter = |round: u32| {
        format!(
            "name: Quitter\ngame: price-war\nno-move: forfeit\nstart: a\nnodes:\n  a: {{block: turn-is, with: {{turn: {round}}}, exits: {{yes: b, no: c}}}}\n  b: {{block: veto}}\n  c: {{block: set-price}}"
        )
    };
    place.write("cup.yaml", "game: price-war\nsystem: knockout\nplayers: [premium, quitter.yaml]");
    for (round, premiums_profit) in [(1, 20 * 80), (10, 11 * 80)] {
        place.write("quitter.yaml", quitter(round));
        let pairing = &place.json("tournament cup.yaml")["pairings"][0];
        assert_eq!(json!([pairing["winner"], pairing["profit"]]), json!(["Premium", [premiums_profit, 0]]));
    }
    place.write("quitter.yaml", quitter(1));
    place.write("cup.yaml", "game: price-war\nscenario: recession\nplayers: [premium, matcher, quitter.yaml]");
    assert_eq!(rank_of(&place.json("tournament cup.yaml"), "Quitter"), 3);
}

#[test]
fn a_scenario_with_luck_gives_everyone_the_same_markets_and_resumes_to_the_same_files() {
    let place = Place::new();
    let scenario = "scenario:\n  based-on: cost-shock\n  mistakes: 5 %\n  second-cost: 2,5";
    place
        .write("cup.yaml", format!("game: price-war\ngames: 20\n{scenario}\nplayers: [matcher, premium, undercutter]"));
    let results = place.json("tournament cup.yaml --out one --threads 1");
    assert_eq!(json!([results["scenario"]["second-cost"], results["scenario"]["most-rounds"]]), json!([2.5, 25]));
    assert!(results["standings"][0]["profit_margin"].as_f64().unwrap() > 0.0);
    let games = place.read("one/games.jsonl");
    let lengths: Vec<usize> = games
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["moves"].as_array().unwrap().len())
        .collect();
    assert!(
        lengths[..20] == lengths[20..40]
            && lengths[..20] == lengths[40..]
            && lengths[..20].iter().any(|length| *length != lengths[0])
    );

    place.json("tournament cup.yaml --out two --threads 3");
    place.write("two/games.jsonl", &games[..games.len() / 2]);
    assert_eq!((place.json("tournament cup.yaml --out two"), place.read("two/games.jsonl")), (results, games));
    assert_has(&place.refusal(1, "tournament cup.yaml --out two --scenario recession"), &["two"]);
    assert_eq!(place.json("what-if one"), place.json("what-if cup.yaml --threads 1"));
}

#[test]
fn a_faulty_scenario_is_refused_with_its_line() {
    let place = Place::new();
    place.write("cup.yaml", "game: price-war\nscenario:\n  rounds: 20\n  most-rounds: 10\nplayers: [matcher, premium]");
    assert_has(&place.refusal(1, "tournament cup.yaml"), &["cup.yaml:4:", "fewer than the 20"]);
    place.write("cup.yaml", "scenario: recession\nplayers: [starter, random]");
    assert_has(&place.refusal(1, "tournament cup.yaml"), &["cup.yaml:1:", "no scenarios"]);
}

#[test]
fn what_if_agrees_with_the_tournaments_that_it_stands_for() {
    let place = Place::new();
    let cases = place.json("what-if price-war")["cases"].as_array().unwrap().clone();
    let ranks = |title: &str| cases.iter().find(|case| case["title"] == title).unwrap()["ranks"].as_array().unwrap();
    for (title, scenario) in [("As set", "standard"), ("Recession", "recession"), ("3 rounds", "rounds=3")] {
        let results = place.json(&format!("tournament price-war --scenario {scenario}"));
        for firm in ranks(title) {
            let standing = &results["standings"][rank_of(&results, firm["name"].as_str().unwrap()) - 1];
            assert!((firm["profit"].as_f64().unwrap() - standing["points"].as_f64().unwrap()).abs() < 1e-6);
            assert_eq!(firm["interval"], json!([standing["rank"], standing["rank"]]));
        }
    }
    let is_wide = |firm: &Value| firm["interval"][0] != firm["interval"][1];
    assert!(ranks("Any mix").iter().any(is_wide) && ranks("Demand ± 30%").iter().any(is_wide));
    assert_ne!(ranks("Mostly tough")[0]["rank"], ranks("Mostly gentle")[0]["rank"]);
}

#[test]
fn the_strength_tools_measure_profit_or_say_why_not() {
    let place = Place::new();
    let duel = place.json("compare always-defect tit-for-tat");
    assert_eq!(json!([duel["verdict"], duel["profit"]]), json!(["better", [204.0, 199.0]]));
    assert!(duel["lead_in_field"]["value"].as_f64().unwrap() < 0.0);
    assert_eq!(place.json("compare matcher undercutter --games 2 --scenario noise=50")["verdict"], "undecided");

    let sweep = place.json("sweep premium --against matcher --points 7");
    assert_eq!(sweep["points"][4], json!({"value": 0, "profit": 1600.0, "interval": [1600.0, 1600.0]}));
    let tuned = place.json("tune premium --against matcher");
    assert!(tuned["confirmed"] == true && tuned["knobs"]["extra"].as_f64().unwrap().abs() <= 12.5);
    assert!(place.json("worth undercutter")[0]["gain"]["value"].as_f64().unwrap() > 100.0);
    assert_has(
        &place.stdout("score forgiving-punisher --moves 65 --trace"),
        &["Set price to the fighting price (I was undercut in the last 2 rounds) +100"],
    );

    for tool in [
        "grade matcher",
        "review --game price-war",
        "exam --game price-war",
        "advise --game price-war --player perfect",
    ] {
        assert_has(&place.refusal(1, tool), &["all choose at once"]);
    }
    assert_has(&place.refusal(1, "prove matcher --seat 1"), &["a lost duel is no mistake"]);
    assert_has(&place.refusal(1, "what-if league"), &["no market"]);
}

#[test]
fn what_if_names_the_winner_of_the_standings_and_is_as_sure_of_it() {
    let (place, mut verdicts) = (Place::new(), Vec::new());
    let scenario = "scenario: {loyalty: 50, noise: 10, mistakes: 10, rounds: 4}";
    for (games, seed) in [(2, 1), (4, 2), (4, 3), (100, 0)] {
        let players = "players: [matcher, forgiving-punisher, best-reply]";
        place.write("cup.yaml", format!("game: price-war\ngames: {games}\nseed: {seed}\n{scenario}\n{players}"));
        let (results, what_if) = (place.json("tournament cup.yaml"), place.json("what-if cup.yaml"));
        let cases = what_if["cases"].as_array().unwrap();
        for case in [&cases[0], cases.last().unwrap()] {
            for (firm, standing) in
                case["ranks"].as_array().unwrap().iter().zip(results["standings"].as_array().unwrap())
            {
                assert_eq!([&firm["name"], &firm["rank"]], [&standing["name"], &standing["rank"]]);
                assert!((firm["profit"].as_f64().unwrap() - standing["points"].as_f64().unwrap()).abs() < 1e-6);
            }
        }
        assert_eq!(what_if["lead_is_clear"], results["lead_is_clear"]);
        verdicts.push(what_if["findings"][0].as_str().unwrap().contains("cannot tell"));
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false), "{verdicts:?}");

    place.write("cup.yaml", "game: price-war:rounds=4\nsystem: knockout\nplayers: [matcher, premium, undercutter]");
    let winner = place.json("tournament cup.yaml")["standings"][0]["name"].clone();
    assert_has(&place.stdout("what-if cup.yaml"), &[&format!("{} wins the knockout", winner.as_str().unwrap())]);
}

#[test]
fn a_folders_scenario_holds_for_every_command_unless_another_is_named() {
    let place = Place::new();
    let firm = |name: &str| {
        format!("name: {name}\ngame: price-war\nstart: a\nnodes: {{a: {{block: set-price, with: {{to: my-cost}}}}}}")
    };
    place.stdout("new club --game price-war");
    for folder in ["club/hand-ins", "loose"] {
        ["a", "b"].iter().for_each(|name| place.write(&format!("{folder}/{name}.yaml"), firm(name)));
    }
    for folder in ["club", "loose"] {
        place.write(&format!("{folder}/.playgraph/settings.yaml"), "game: price-war:cost=5,rounds=2");
    }
    for path in ["club", "club/tournament.yaml", "club/hand-ins", "loose"] {
        assert_eq!(place.json(&format!("tournament {path}"))["scenario"], json!({"cost": 5, "rounds": 2}), "{path}");
    }
    assert_has(&place.refusal(0, "tournament club"), &["this folder’s scenario"]);
    assert_eq!(place.json("tournament club --scenario rounds=1")["scenario"], json!({"rounds": 1}));
    let best = |more: &str| place.json(&format!("score club/hand-ins/a.yaml {more}"))["best"][0].clone();
    assert_eq!(
        ["", "--game price-war", "--scenario standard", "--game price-war:cost=3"].map(best),
        ["5", "5", "2", "3"]
    );
}

#[test]
fn what_if_at_tables_agrees_with_the_tournaments_that_it_stands_for() {
    let place = Place::new();
    place.write(
        "cup.yaml",
        "game: price-war:firms=3,rounds=4\ngames: 80\nplayers: [matcher, premium, undercutter, best-reply, cost-plus]",
    );
    let cases = place.json("what-if cup.yaml")["cases"].as_array().unwrap().clone();
    for (title, scenario) in [("As set", "firms=3,rounds=4"), ("4 firms", "firms=4,rounds=4")] {
        let results = place.json(&format!("tournament cup.yaml --scenario {scenario}"));
        let case = cases.iter().find(|case| case["title"] == title).unwrap();
        for own in case["ranks"].as_array().unwrap() {
            let standing = &results["standings"][rank_of(&results, own["name"].as_str().unwrap()) - 1];
            assert!((own["profit"].as_f64().unwrap() - standing["points"].as_f64().unwrap()).abs() < 0.01, "{title}");
        }
    }
}

#[test]
fn a_field_breeds_with_a_chart_and_a_board_game_is_refused() {
    let place = Place::new();
    place.write(
        "cup.yaml",
        "game: prisoners-dilemma:rounds=30\nplayers: [always-defect, tit-for-tat, always-cooperate]",
    );
    let found = place.json("survive cup.yaml --chart shares.svg");
    let [first, _, last] = &found["strategies"].as_array().unwrap()[..] else { panic!("{found}") };
    assert!(first["name"] == "Tit for tat" && last["name"] == "Always defect" && last["died_out"].is_u64());
    assert_has(&place.read("shares.svg"), &["<svg"]);
    let crowded = place.json("survive price-war --scenario firms=8,rounds=2 --generations 1");
    assert_eq!(crowded["strategies"].as_array().unwrap().len(), 7);
    assert_has(&place.refusal(1, "survive league"), &["no firms"]);
}
