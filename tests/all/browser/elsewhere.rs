//! Other browsers, another host, and a server or a network that fails.

use super::by_touch::block;
use super::network::LeadersLaptop;
use super::page::Page;
use super::webdriver::Engine;
use super::{TABLET, joined};
use crate::server::{Class, serve};
use crate::support::{Place, assert_has};

/// Leaves the page in Build, with a block that adds 37.
pub fn solve_lesson(page: &Page) {
    page.press("Lessons").press("Always play the middle").see("Give points to the middle");
    page.drag(page.control("Prefer the centre"), page.spot(".canvas", "*")).see("Add 100");
    page.fill("Points", "37").see("Add 37").press("Start the match").see("You beat").press("Close");
}

/// Leaves the page in Build, with a block that adds 37.
fn build_hand_in_and_play(engine: Engine, class: &Class, place: &Place) -> Page {
    let page = joined(engine, class, "Ants");
    solve_lesson(&page);
    page.press("Hand in").see("is handed in, as version 1");
    assert_has(&place.read("work/hand-ins/team-1.yaml"), &["points: 37"]);
    page.press("Play").press("Column 3, row 1*").see("Moves: 2").reload().see("Moves: 2").press("Build").see("Add 37");
    page
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn firefox_builds_hands_in_and_plays() {
    let place = Place::new();
    build_hand_in_and_play(Engine::Firefox, &serve(&place, ""), &place);
}

#[test]
#[ignore = "needs WebKitWebDriver and Xvfb"]
fn webkit_builds_hands_in_and_plays() {
    let place = Place::new();
    build_hand_in_and_play(Engine::WebKit, &serve(&place, ""), &place);
}

#[test]
#[ignore = "needs Chromium, iproute2 and root"]
fn a_tablet_on_another_host_works_over_plain_http_and_outlasts_a_broken_network_and_a_killed_server() {
    let (place, laptop) = (Place::new(), LeadersLaptop::connect());
    let start = || Class::start(place.through(&laptop.launcher(), "serve work --json --room"));
    let class = start();
    assert!(class.host().starts_with(LeadersLaptop::ADDRESS));
    let page = build_hand_in_and_play(TABLET, &class, &place);
    assert_eq!(page.value_of("isSecureContext"), false);

    page.tap(block(&page, "Add 37*")).control("Points");
    laptop.set_connected(false);
    page.fill("Points", "5").see("Not connected");
    laptop.set_connected(true);
    page.see_no("Not connected").see("Add 5");

    drop(class);
    page.see("Not connected");
    let _class = start();
    page.see_no("Not connected").see("Add 5").see("Always play the middle");
}
