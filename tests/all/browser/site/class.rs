//! A class with no server, from the leader's link to the show.

use serde_json::json;

use super::{Host, open};
use crate::browser::TABLET;
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;

/// A driver cannot read the clipboard, so this notes what the page puts there.
fn copy_link(page: &Page) -> String {
    page.value_of("addEventListener('copy', (event) => window.copied = event.clipboardData.getData('text/plain'))");
    page.press("Copy link");
    page.until("a link", || page.value_of("window.copied").as_str().map(str::to_owned))
}

#[test]
#[ignore = "needs the site, Chromium and axe-core"]
fn a_team_joins_by_link_and_hands_in_and_the_leader_runs_the_show() {
    let host = Host::start();
    let leader = open(Engine::Chromium, &host);
    leader.press("Tournament").press("Invite a class").press("Change the house rules").press("Usual for a workshop");
    leader.press("Apply").see("Forbidden:").audit("The class's link");

    let team = Page::open(TABLET, &copy_link(&leader));
    team.see("Join the class?").see("Forbidden:").audit("Joining").press("Join").see("You are in the class");
    team.reload().press("Hand in").fill("Team name", "Owls").press("Make the link").see("is ready").audit("Handing in");
    let link = copy_link(&team);
    team.press("Change name").fill("Team name", "Bees").press("Make the link").press("Download as a file");
    let file = String::from_utf8(team.download(".yaml")).unwrap();

    leader.press("Close").press("Collect hand-ins").fill("Paste the teams’ links", "Ada: ");
    leader.browser.call("/goog/cdp/execute", json!({"cmd": "Input.insertText", "params": {"text": link}}));
    leader.see("1 hand-in");
    let drop = "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], 'bees.yaml'));
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));";
    leader.browser.run(drop, json!([file]));
    leader.see("2 hand-ins").audit("Hand-ins").press("Done").press("Start as a show").see("Class tournament");
    leader.reload().press("Class tournament*").press("Tables").press("Standings, as CSV*");
    let table = String::from_utf8(leader.download(".csv")).unwrap();
    assert!(table.contains("Owls") && table.contains("Bees"), "{table}");
}
