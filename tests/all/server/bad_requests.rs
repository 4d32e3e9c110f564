//! Damaged requests get an answer in words, and do the server no harm.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use super::class::request;
use super::{Class, Tab, teams};
use crate::mutation::mutated;
use crate::support::{Place, fond_of};

const EVENTS: u64 = 40;
/// Fewer than the server lets one sender make at once.
const UPLOADS: u64 = 8;

/// Each on a new server, which must not panic meanwhile.
fn with_server(game: &str, test: impl FnOnce(&Class, &str)) {
    let place = Place::new();
    let mut command = place.command(&format!("serve work --json --port 0 --game {game}"));
    command.stderr(std::fs::File::create(place.path("stderr.txt")).unwrap());
    let class = Class::start(command);
    let token = if game == "connect-four" { teams(&class, ["Ants", "Bees"])[0].clone() } else { class.join("Ants") };
    test(&class, &token);
    class.team(&class.join("Last")).see("Build");
    assert_eq!(place.read("stderr.txt"), "");
}

fn is_worded(answer: &Value) -> bool {
    answer["message"].as_str().is_some_and(|words| words.contains(' '))
}

fn attribute(tab: &Tab, name: &str) -> Vec<String> {
    let elements = tab.elements().into_iter().filter(|element| !element.is_inert);
    elements.filter_map(|mut element| element.attributes.remove(name)).collect()
}

#[test]
fn a_damaged_event_does_no_harm() {
    with_server("connect-four", |class, token| {
        let mut tab = class.team(token);
        let (field, pictures) = (tab.field("Name"), attribute(&tab, "data-picture"));
        let spot = json!({"x": 10, "y": 200});
        let gesture = json!({"world": 1, "scale": 1, "shift": spot, "act": {"box": {"from": spot, "to": spot}}});
        let mut events = vec![
            json!({"type": [field, "Fox 1000"]}),
            json!({"key": {"key": "z", "code": "KeyZ"}}),
            json!({"paste": fond_of(3, "Idea")}),
            json!({"window": {"size": {"width": 1024, "height": 768}, "is_dark": true}}),
        ];
        for picture in pictures {
            events.push(json!({"picture": [picture, {"resized": {"width": 300, "height": 200}}]}));
            events.push(json!({"picture": [picture, {"hover": spot}]}));
            events.push(json!({"canvas": [picture, {"made": gesture}]}));
        }
        for whole in events {
            for seed in 0..EVENTS {
                // With a space, since an empty message only answers a beat.
                tab.post(&format!(" {}", String::from_utf8_lossy(&mutated(whole.to_string().as_bytes(), seed))));
            }
            tab.send(whole);
        }
        assert!(tab.notices.iter().any(|notice| notice["tell"] == "The server cannot read this request."));
        tab.send(json!("dismiss")).press("Play").see("Swap seats");
    });
}

#[test]
fn pressing_anything_in_any_order_does_no_harm() {
    for (seed, game) in ["connect-four", "price-war", "dots-and-boxes:2x2"].into_iter().enumerate() {
        with_server(game, |class, token| {
            let mut tab = class.team(token);
            let (mut chance, mut pressed) = (Xoshiro256PlusPlus::seed_from_u64(seed as u64), HashSet::new());
            for _ in 0..120 {
                let leaving = tab.press_of("Yes, sign out");
                let presses = attribute(&tab, "data-press").into_iter().map(|id| json!({"press": id}));
                let mut events: Vec<Value> = presses.filter(|press| Some(press) != leaving.as_ref()).collect();
                events.push(json!("dismiss"));
                let event = events.swap_remove(chance.next_u64() as usize % events.len());
                pressed.insert(event.to_string());
                tab.send(event);
            }
            assert!(pressed.len() > 30);
        });
    }
}

#[test]
fn a_damaged_upload_or_join_is_taken_or_refused_in_words() {
    let check = |(status, answer): (u16, Value)| {
        assert!(
            status == 200 || (400..500).contains(&status) && status != 429 && is_worded(&answer),
            "{status} {answer}"
        );
    };
    with_server("connect-four", |class, _| {
        for team in 0..8 {
            let token = class.join(&format!("Team {team}"));
            for seed in team * UPLOADS..(team + 1) * UPLOADS {
                let upload = mutated(fond_of(3, "Idea").as_bytes(), seed);
                check(request(class.host(), "hand-in", &token, Some(&upload)).unwrap());
            }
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
