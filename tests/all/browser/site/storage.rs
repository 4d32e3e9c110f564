//! What only a browser's own storage can show.

use serde_json::json;

use super::{Host, open};
use crate::browser::by_touch::block;
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;
use crate::support::project;

fn with_new_strategy(host: &Host) -> Page {
    let page = open(Engine::Chromium, host);
    page.press("My strategies").press("New strategy").press("Prefer the centre").fill("Points", "37").see("Add 37");
    page
}

#[test]
#[ignore = "needs the site and Chromium"]
fn two_tabs_see_each_others_edits_and_neither_overwrites_the_other() {
    let host = Host::start();
    let page = with_new_strategy(&host);
    let first = page.open_tab(&host.address);
    page.see("Add 37").press("Sudden death").see("If I win");
    let second = page.switch_to(first);
    page.see("If I win").tap(block(&page, "Add 37*")).fill("Points", "38").see("Add 38");
    page.switch_to(second);
    page.see("Add 38").reload().see("Add 38").see("If I win");
}

#[test]
#[ignore = "needs the site and Chromium"]
fn a_page_that_is_open_while_the_storage_is_cleared_stores_all_its_work_again() {
    let host = Host::start();
    let page = with_new_strategy(&host);
    page.press("My strategies").press("New strategy").press("Sudden death").see("If I win");
    let cleared = json!({"origin": page.value_of("location.origin"), "storageTypes": "indexeddb"});
    page.browser.call("/goog/cdp/execute", json!({"cmd": "Storage.clearDataForOrigin", "params": cleared}));
    page.fill("Points", "5").see("score to 5").reload().see("score to 5");
    page.press("My strategies").press("My strategy").see("Add 37");
}

/// The names here are those that browsers have stored, so they must never change.
#[test]
#[ignore = "needs the site and Chromium"]
fn a_database_of_format_1_opens() {
    let host = Host::start();
    let page = Page::open(Engine::Chromium, &format!("{}..", host.address));
    let pieces = std::fs::read_to_string(project("tests/formats/1-site/pieces.json")).unwrap();
    let store = r#"
        const request = indexedDB.open(`playgraph ${new URL(arguments[0]).pathname}`, 1);
        request.onupgradeneeded = () => {
            const pieces = request.result.createObjectStore("pieces", { keyPath: ["path", "offset"] });
            pieces.createIndex("revision", "revision");
            for (const piece of JSON.parse(arguments[1])) pieces.put({ ...piece, bytes: new TextEncoder().encode(piece.bytes) });
            request.result.createObjectStore("facts").put(0.5, "identity");
        };
        return new Promise((done) => (request.onsuccess = () => done(request.result.close())));"#;
    page.browser.run(store, json!([host.address, pieces]));
    page.browser.call("/url", json!({"url": host.address}));
    page.see("Latest").press("My strategies").see("Copied");
}
