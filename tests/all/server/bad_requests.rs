//! Damaged requests get an answer in words, and do the server no harm.

use serde_json::{Value, json};

use super::class::request;
use super::{Class, start, teams};
use crate::mutation::mutated;
use crate::support::{Place, fond_of};

/// Fewer than the server lets one sender make at once.
const MESSAGES: u64 = 70;
const UPLOADS: u64 = 8;

/// Each on a new server, which must not panic meanwhile.
fn with_server(game: &str, test: impl FnOnce(&Class, &str)) {
    let place = Place::new();
    let mut command = place.command(&format!("serve work --json --port 0 --game {game}"));
    command.stderr(std::fs::File::create(place.path("stderr.txt")).unwrap());
    let class = Class::start(command);
    let token = if game == "connect-four" { teams(&class, ["Ants", "Bees"])[0].clone() } else { class.join("Ants") };
    test(&class, &token);
    assert!(!class.page(&class.join("Last")).parts.is_empty());
    assert_eq!(place.read("stderr.txt"), "");
}

fn is_worded(answer: &Value) -> bool {
    answer["message"].as_str().is_some_and(|words| words.contains(' '))
}

#[test]
fn a_damaged_message_from_a_page_is_answered() {
    let play = |opponent: &str, moves: &str, chosen: &str| json!({"do": "play", "id": 1, "opponent": opponent, "starts": true, "seed": 5, "moves": moves, "move": chosen, "back": false, "room": [400, 400]});
    let requests = [
        ("connect-four", play("team-2", "4 2 5 2", "3")),
        ("price-war", play("Matcher", "5 6 4 5", "3")),
        ("dots-and-boxes:2x2", play("Grabber", "a1-a2 b1-c1", "a1-b1")),
        ("tic-tac-toe", json!({"do": "advice", "id": 1, "moves": "1 5 9", "why": "2"})),
        ("connect-four", json!({"do": "replay", "pairing": 0, "game": 3})),
        ("connect-four", json!({"do": "graph", "team": 1})),
        ("connect-four", json!({"do": "invite", "team": 1})),
        ("connect-four", json!({"do": "rename", "team": 1, "name": "Team 7"})),
        ("connect-four", json!({"do": "remove", "team": 1, "games": "keep"})),
        ("connect-four", json!({"do": "prefer", "address": "127.0.0.1:7650"})),
        ("connect-four", json!({"do": "limit", "steps": "5000"})),
        (
            "connect-four",
            json!({"do": "begin-study", "opponent": "mcts:10", "before": "1", "advised": "2", "after": "1"}),
        ),
        ("connect-four", start("knockout")),
    ];
    for (game, whole) in requests {
        with_server(game, |class, _| {
            let (mut page, mut refused) = (class.page(class.key("leader")), 0);
            if whole["do"] == "replay" {
                page.ask(start("league"));
                page.see("pairings", "Ants");
            }
            for seed in 0..MESSAGES {
                let damaged = String::from_utf8_lossy(&mutated(whole.to_string().as_bytes(), seed)).into_owned();
                // An empty message only answers a beat.
                let answer = page.ask(if damaged.is_empty() { " " } else { &damaged });
                assert!(answer["refusal"].is_null() || is_worded(&answer["refusal"]), "{damaged}: {answer}");
                refused += u64::from(answer["refusal"].is_object());
            }
            assert!(refused > 10, "{whole}");
        });
    }
}

#[test]
fn a_damaged_upload_join_or_address_is_taken_or_refused_in_words() {
    let check = |(status, answer): (u16, Value)| {
        assert!(
            status == 200 || (400..500).contains(&status) && status != 429 && is_worded(&answer),
            "{status} {answer}"
        );
    };
    with_server("connect-four", |class, token| {
        for team in 0..8 {
            let token = class.join(&format!("Team {team}"));
            for seed in team * UPLOADS..(team + 1) * UPLOADS {
                let upload = mutated(fond_of(3, "Idea").as_bytes(), seed);
                check(request(class.host(), "hand-in", &token, Some(&upload)).unwrap());
            }
        }
        for seed in 0..40 {
            let numbers =
                mutated(b"1/1", seed).into_iter().filter(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(byte));
            let route = format!("version/{}", numbers.map(char::from).collect::<String>());
            check(request(class.host(), &route, token, None).unwrap());
        }
    });
    for server in 0..3 {
        with_server("connect-four", |class, _| {
            for seed in 8 * server..8 * (server + 1) {
                let form = json!({"code": class.fact("code"), "name": format!("Team {seed}")}).to_string();
                check(request(class.host(), "join", "", Some(&mutated(form.as_bytes(), seed))).unwrap());
            }
        });
    }
}
