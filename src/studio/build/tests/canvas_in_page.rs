//! The canvas as a browser is sent it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::base::storage::Location;
use crate::studio::testing::Driver;
use crate::web::{Head, Input, Tab};

struct Browser {
    driver: Driver,
    tab: Tab,
    first: String,
}

impl Browser {
    /// With a chain of so many blocks.
    fn open(count: usize) -> Self {
        let mut file = "format: 1\nname: Mine\ngame: connect-four\nstart: n0\nnodes:\n".to_owned();
        for number in 0..count {
            let next = if number + 1 < count { format!("next: n{}", number + 1) } else { String::new() };
            let at = [number % 50 * 230, number / 50 * 100];
            file += &format!("  n{number}: {{block: prefer-center, at: {at:?}, exits: {{{next}}}}}\n");
        }
        let folder = Location::in_memory();
        let driver = Driver::start_in(&folder, Some(crate::testing::file(&folder, "mine.yaml", &file)));
        let mut browser = Self { driver, tab: Tab::default(), first: String::new() };
        browser.first = browser.patch().into_values().collect();
        browser
    }

    fn patch(&mut self) -> BTreeMap<String, String> {
        self.tab.patch(&self.driver.studio.view(), Head { title: String::new(), prefers_dark: None }).parts
    }

    /// Of the first element that has `marker` before it.
    fn attribute(&self, marker: &str, name: &str) -> String {
        let rest = self.first.split_once(marker).unwrap().1;
        rest.split_once(&format!("{name}=\"")).unwrap().1.split_once('"').unwrap().0.to_owned()
    }

    fn gesture(&self, scale: f64, act: Value) -> Value {
        let world: u64 = self.attribute("<svg class=\"world", "data-world").parse().unwrap();
        json!({"world": world, "scale": scale, "shift": {"x": 0, "y": 0}, "act": act})
    }

    /// Returns how many messages it meant.
    fn send(&mut self, gesture: Value) -> usize {
        let event = json!({"canvas": [self.attribute("<figure class=\"canvas", "data-picture"), gesture]});
        let inputs = self.tab.hear(&self.driver.studio.view(), serde_json::from_value(event).unwrap());
        let count = inputs.len();
        for input in inputs {
            if let Input::Message(message) = input {
                self.driver.send(message);
            }
        }
        count
    }
}

fn pieces_in(parts: &BTreeMap<String, String>) -> usize {
    parts.values().filter(|html| html.contains("data-card=") || html.contains("data-wire=")).count()
}

#[test]
fn panning_sends_no_piece_and_a_move_only_the_block_and_its_wires() {
    let mut browser = Browser::open(60);
    browser.send(json!({"made": browser.gesture(0.2, json!("look"))}));
    assert_eq!(pieces_in(&browser.patch()), 0);
    let before_area = browser.first.split_once("\" data-area=\"230.0 0.0").unwrap().0;
    let card: u64 = before_area.rsplit_once('"').unwrap().1.parse().unwrap();
    let act = json!({"move": {"card": card, "to": {"x": 230, "y": 300}, "with_selection": false, "into": null}});
    browser.send(json!({"made": browser.gesture(0.2, act)}));
    assert_eq!(pieces_in(&browser.patch()), 3);
}

#[test]
fn the_page_of_a_huge_graph_is_of_bounded_size() {
    let bytes = Browser::open(4_000).first.len();
    assert!(bytes < 700_000, "{bytes}");
}

#[test]
fn numbers_that_no_canvas_has_and_drops_from_no_button_are_ignored() {
    let mut browser = Browser::open(1);
    let drop = |x: f64| json!({"drop": {"at": {"x": x, "y": 0}, "into": null}});
    assert_eq!(browser.send(json!({"made": browser.gesture(1e300, json!("look"))})), 0);
    assert_eq!(browser.send(json!({"made": browser.gesture(1.0, drop(1e300))})), 0);
    assert_eq!(browser.send(json!({"carried": ["gone", browser.gesture(1.0, drop(5.0))]})), 0);
    assert_eq!(browser.send(json!({"made": browser.gesture(-1.0, drop(5.0))})), 1);
    assert!(!browser.driver.is_enabled("Undo"));
    assert!(browser.patch().values().any(|html| html.contains("data-camera=\"0.1 0 0\"")));
}
