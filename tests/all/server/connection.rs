//! Reconnecting, and the limits of a page's connection.

use serde_json::{Value, json};

use super::class::agent;
use super::{Tab, serve};
use crate::support::{Place, assert_has};

#[test]
fn a_team_gets_the_studio_and_a_reload_returns_to_the_same_screen() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut tab = class.team(&key);
    tab.press("Play").see("Swap seats");
    Tab::resume(class.host(), "team", &key, &tab.session).see("Swap seats");
    assert_eq!(tab.notice("taken"), true);
}

#[test]
fn after_a_break_the_page_learns_how_many_of_its_events_were_applied() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    tab.press("Play");
    // Its size, "Build" on the welcome, and "Play".
    assert_eq!(tab.reconnect(class.host()), Some(3));
    assert!((0..2).any(|_| tab.receive("a patch")["parts"]["screen"].is_string()), "the whole page is sent again");
    tab.see("Swap seats").press("Build").see_no("Swap seats");

    drop(class);
    let class = serve(&place, "");
    assert_eq!(tab.reconnect(class.host()), None);
    tab.press("Play").see("Swap seats");
}

#[test]
fn a_copy_of_a_tab_leaves_the_first_its_session() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut first = class.team(&key);
    let mut copy = Tab::knock(class.host(), json!({"key": key, "session": first.session, "yields": true}));
    assert_eq!(copy.notice("taken"), true);
    first.press("Play").see("Swap seats");
}

#[test]
fn a_session_belongs_to_the_key_that_made_it() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut ants = class.team(&class.join("Ants"));
    ants.press("Play").see("Swap seats");
    let bees = Tab::resume(class.host(), "team", &class.join("Bees"), &ants.session);
    assert!(!bees.shows("Swap seats"));
    ants.press("Build").see_no("Swap seats");
}

#[test]
fn a_damaged_or_huge_event_is_answered_and_the_session_goes_on() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    for damaged in ["{", "null", r#"{"press": 7}"#, &"[".repeat(5000)] {
        assert_eq!(tab.post(&damaged).notice("tell"), "The server cannot read this request.");
    }
    tab.send(json!({"type": ["field", "x".repeat(300_000)]}));
    assert_has(tab.notice("tell").as_str().unwrap(), &["256 KB at most"]);
    tab.press("Play").see("Swap seats");
}

#[test]
fn a_first_message_that_makes_no_sense_is_refused() {
    let place = Place::new();
    let class = serve(&place, "");
    let hellos: [Value; 4] =
        [json!({"role": "king"}), json!({"session": "../a"}), json!({"page": ""}), json!({"key": "x".repeat(5000)})];
    for hello in hellos {
        assert_eq!(Tab::knock(class.host(), hello).notice("closing")["refused"], "request-unreadable");
    }
}

#[test]
fn a_flood_of_events_is_refused_and_no_other_team_notices() {
    let place = Place::new();
    let class = serve(&place, "");
    let [mut ants, mut bees] = ["Ants", "Bees"].map(|name| class.team(&class.join(name)));
    let large = json!({"type": ["field", "x".repeat(250_000)]}).to_string();
    while ants.notices.iter().all(|notice| notice["closing"].is_null()) {
        ants.post(&large).receive("an answer");
    }
    assert_eq!(ants.notice("closing")["refused"], "too-many-requests");
    bees.press("Play").see("Swap seats");
}

#[test]
fn a_team_has_only_so_many_pages_and_is_told_in_its_language() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let _open: Vec<Tab> = (0..12).map(|_| class.team(&key)).collect();
    let refusal = Tab::knock(class.host(), json!({"key": key, "language": "de-AT"})).notice("closing");
    assert_has(refusal["message"].as_str().unwrap(), &["höchstens 12 Seiten"]);
    class.team(&class.join("Bees")).press("Play");
}

#[test]
fn the_page_may_connect_to_its_own_socket_by_name() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = agent().get(class.fact("address")).call().unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.ends_with(&format!("connect-src 'self' ws://{}", class.host())), "{policy}");
}
