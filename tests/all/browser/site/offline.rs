//! The service worker, and what the site asks of its host.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::{Host, open};
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;

const NEXT_VERSION: &str = "assets-next";

/// With some work, and once the service worker has the whole site.
fn first_visit(engine: Engine, host: &Host) -> Page {
    let page = open(engine, host);
    page.press("My strategies").press("New strategy").press("Prefer the centre").fill("Points", "37").see("Add 37");
    page.until("the service worker", || (page.value_of("!!navigator.serviceWorker.controller") == true).then_some(()));
    page
}

fn version_in(site: &Path) -> String {
    let mut names = fs::read_dir(site).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.find(|name| name.starts_with("assets-")).unwrap()
}

/// As a new build would, it leaves nothing of the old version on the host.
fn publish_next_version(site: &Path) {
    let old = version_in(site);
    fs::rename(site.join(&old), site.join(NEXT_VERSION)).unwrap();
    for file in ["index.html", "service-worker.js"].map(|name| site.join(name)) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(&old, NEXT_VERSION)).unwrap();
    }
}

/// Gives the new service worker's state in the end.
fn look_for_update(page: &Page) -> serde_json::Value {
    page.value_of(
        "navigator.serviceWorker.ready.then(async (registration) => {
            await registration.update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!['activated', 'redundant'].includes(worker.state)) await new Promise((go) => (worker.onstatechange = go));
            return worker.state;
        })",
    )
}

#[test]
#[ignore = "needs the site, Chromium and Firefox"]
fn with_the_host_gone_the_site_starts_and_has_its_work() {
    for engine in [Engine::Chromium, Engine::Firefox] {
        let host = Host::start();
        let page = first_visit(engine, &host);
        let address = json!({"url": host.address});
        drop(host);
        // WebDriver's own reload goes past Firefox's service worker, as Shift + F5 does.
        page.browser.call("/url", address.clone());
        page.see("Add 37").press("Sudden death").see("If I win");
        page.browser.call("/url", address);
        page.see("If I win");
    }
}

#[test]
#[ignore = "needs the site and Chromium"]
fn an_update_is_offered_only_when_whole_and_keeps_the_work_and_the_other_tab() {
    let host = Host::start();
    let (site, old) = (host.folder(), version_in(&host.folder()));
    let page = first_visit(Engine::Chromium, &host);
    let first = page.open_tab(&host.address);
    page.see("Add 37");

    publish_next_version(&site);
    let script = site.join(NEXT_VERSION).join("patch.js");
    let whole = fs::read(&script).unwrap();
    fs::write(&script, &whole[..100]).unwrap();
    assert_eq!(look_for_update(&page), "redundant");
    fs::write(&script, whole).unwrap();
    assert_eq!(look_for_update(&page), "activated");

    page.see("A new version").press("Sudden death").press("Update now");
    let version = || page.value_of("document.querySelector('link[rel=icon]')?.getAttribute('href').split('/')[0]");
    page.until("the new version", || (version() == NEXT_VERSION).then_some(()));
    page.see("Add 37").see("If I win").see_no("A new version");

    let second = page.switch_to(first);
    page.see("If I win").see("A new version");
    assert_eq!(page.value_of(&format!("fetch('{old}/site/worker/main.js').then((answer) => answer.status)")), 200);
    page.browser.call("/url", json!({"url": "about:blank"}));
    page.switch_to(second);
    page.reload().see("Add 37");
    let kept = json!([format!("playgraph /some/where/ {NEXT_VERSION}")]);
    page.until("the old version to go", || (page.value_of("caches.keys()") == kept).then_some(()));
}

#[test]
#[ignore = "needs the site and Chromium"]
fn the_program_is_fetched_once_and_all_requests_stay_in_the_sites_folder() {
    let (host, other_host) = (Host::start(), Host::start());
    let page = first_visit(Engine::Chromium, &host);
    page.reload().see("Add 37").press("Play").see("Swap seats");
    let requests = host.requests();
    assert_eq!(requests.iter().filter(|path| path.ends_with("/program.bin")).count(), 1);
    assert!(!requests.iter().any(|path| path.ends_with("/program_bg.wasm")));
    for path in requests {
        assert!(path.strip_prefix("/some/where/").is_some_and(|path| host.folder().join(path).exists()), "{path}");
    }
    let fetch = format!("fetch('{}', {{mode: 'no-cors'}}).then(() => 'sent', () => 'refused')", other_host.address);
    assert_eq!(page.value_of(&fetch), "refused");
    assert!(other_host.requests().is_empty());
}

#[test]
#[ignore = "needs the site and Chromium"]
fn the_plain_program_stands_in_for_a_packed_one_that_is_cut_off() {
    let host = Host::start();
    let packed = host.folder().join(version_in(&host.folder())).join("site/worker/program.bin");
    let whole = fs::read(&packed).unwrap();
    fs::write(&packed, &whole[..whole.len() / 2]).unwrap();
    Page::open(Engine::Chromium, &host.address).see("Tournament");
    assert!(host.requests().iter().any(|path| path.ends_with("/program_bg.wasm")));
}

#[test]
#[ignore = "needs the site and Chromium"]
fn a_site_that_cannot_start_says_why() {
    let host = Host::start();
    let page = Page::open(Engine::Chromium, &format!("file://{}/index.html", host.folder().display()));
    page.see("must come from a web server");
    let programs = host.folder().join(version_in(&host.folder())).join("site/worker");
    for name in ["program.bin", "program_bg.wasm"] {
        fs::remove_file(programs.join(name)).unwrap();
    }
    page.open_tab(&host.address);
    page.see("Check the connection");
    let older =
        json!({"cmd": "Page.addScriptToEvaluateOnNewDocument", "params": {"source": "delete window.WebAssembly"}});
    page.browser.call("/goog/cdp/execute", older);
    page.reload().see("too old");
}
