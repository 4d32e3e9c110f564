//! Every screen passes axe-core, and fits its device.

use super::page::{ESCAPE, Page};
use super::webdriver::Engine;
use super::{TABLET, join_page, joined, play_league_against_bees};
use crate::server::serve;
use crate::support::Place;

/// Presses each control in turn, and audits what it leads to.
pub fn visit(page: &Page, controls: &[&str]) {
    for control in controls {
        page.press(control).audit(control);
    }
}

fn visit_dialogs(page: &Page, openers: &[&str]) {
    for opener in openers {
        page.press(opener).control("Close");
        page.audit(opener).keys(ESCAPE);
    }
}

/// From Build, on a tablet.
pub fn visit_studio(page: &Page) {
    visit(page, &["Why?", "Pins", "Outline", "Graph"]);
    visit_dialogs(page, &["My strategies", "Connect-four", "Settings", "Help"]);
    visit(page, &["Strength*", "Ladder", "Beat it", "Coach", "Worth", "Grade", "Knobs", "Versions"]);
    visit(page, &["Play", "Advice", "Search tree", "Tournament", "Lessons", "How to play"]);
    visit(
        page,
        &["Lab", "Rule cards", "Invent a card", "Duel", "Evolution", "You", "Bags", "Hoyle", "Neural net", "Game tree"],
    );
}

#[test]
#[ignore = "needs Chromium and axe-core"]
fn on_a_tablet() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = join_page(TABLET, &class);
    page.see("Join the class")
        .audit("joining")
        .fill("Team name", "Ants")
        .press("Join")
        .see("Lessons")
        .audit("the welcome");
    page.skip_welcome().audit("Build");
    visit_studio(&page);
    visit(&page, &["Build", "Hand in", "Class"]);
    play_league_against_bees(&class);
    visit(&page, &["Results", "Pairings and games"]);

    page.browser.call("/url", serde_json::json!({"url": class.fact("leader")}));
    page.see("Ants").audit("the room");
    visit_dialogs(&page, &["Ants", "Send to everyone …"]);
    visit(&page, &["Invite", "Tournament", "Study", "Settings"]);
    page.browser.call("/url", serde_json::json!({"url": class.fact("projector")}));
    page.see("Bees").audit("the projector");
}

#[test]
#[ignore = "needs Chromium and axe-core"]
fn in_a_trial_tournament_a_pause_and_a_study() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = joined(TABLET, &class, "Ants");
    page.press("Tournament").press("Starter").fill("Games", "2").press("Start the tournament");
    page.see("Standings").audit("a trial's results");
    visit(&page, &["Cross table", "Pairings and games"]);

    let mut leader = class.leader();
    leader.press("Pause all screens");
    page.see("Time for a short pause").audit("the pause");
    leader.press("Resume all screens").press("Study").press("Begin the study");
    page.see("Go to the study").audit("the call to a study");
    page.press("Go to the study").see("Your turn").audit("a study's game");
    page.browser.call("/url", serde_json::json!({"url": class.fact("leader")}));
    page.press("Study").see("Before and after").audit("the leader's study");
}

/// Its words are longer, and an upright tablet has little room for them.
#[test]
#[ignore = "needs Chromium and axe-core"]
fn in_german_on_an_upright_tablet() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = join_page(Engine::TouchChromium(768, 1024), &class);
    page.press("Deutsch").see("Teamname").audit("joining");
    page.fill("Teamname", "Ameisen").press("Beitreten").see("Lektionen").press("Bauen").audit("Build");
    assert_eq!(page.value_of("document.documentElement.lang"), "de");
    visit(&page, &["Warum?", "Spielen", "Turnier", "Lektionen", "Labor", "Klasse"]);
}

#[test]
#[ignore = "needs Chromium and axe-core"]
fn on_a_small_phone_in_the_dark() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = join_page(Engine::TouchChromium(320, 640), &class);
    let dark = serde_json::json!({"features": [{"name": "prefers-color-scheme", "value": "dark"}]});
    page.browser.call("/goog/cdp/execute", serde_json::json!({"cmd": "Emulation.setEmulatedMedia", "params": dark}));
    page.see("Join the class")
        .audit("joining")
        .fill("Team name", "Ants")
        .press("Join")
        .see("Lessons")
        .audit("the welcome");
    page.skip_welcome().audit("Build");
    assert_eq!(page.value_of("document.documentElement.classList.contains('dark')"), true);
    page.press("Class").audit("Class").press("Hand in").see("is your entry");
    page.press("Show the graph").control("Close");
    page.audit("a graph that is wider than the phone").keys(ESCAPE);
    visit(&page, &["Build", "Outline", "Play", "Tournament", "Lessons", "Always play the middle", "Lab"]);
}
