//! Work goes out of one browser and into another.

use serde_json::json;

use super::{Host, open};
use crate::browser::webdriver::Engine;
use crate::support::Place;

#[test]
#[ignore = "needs the site and Chromium"]
fn a_download_opens_in_the_installed_program_and_in_a_browser_that_was_emptied() {
    let (host, place) = (Host::start(), Place::new());
    let page = open(Engine::Chromium, &host);
    page.press("My strategies").press("New strategy").press("Prefer the centre").fill("Points", "37").see("Add 37");
    page.press("No copy: 1").see("1 strategy").audit("keep your work").press("Download all").see_no("No copy");
    place.write("playgraph.zip", page.download(".zip"));
    let (zip, home) = (place.path("playgraph.zip"), place.path("home"));
    let unzip = std::process::Command::new("python3").args(["-m", "zipfile", "-e"]).args([&zip, &home]).status();
    assert!(unzip.unwrap().success());
    place.stdout("check home/my-strategy.yaml");

    // The first tab stays open, and must not store its work again.
    let first = page.open_tab(&host.address);
    page.see("Add 37").press("Keep your work").press("Remove everything …").press("Remove for good");
    page.see_no("Add 37").switch_to(first);
    page.see_no("Add 37").reload().skip_welcome().press("My strategies").see_no("My strategy");

    let page = open(Engine::Chromium, &host);
    let chooser = page.value_of("document.querySelector('input[type=file]')");
    let id = chooser.as_object().unwrap().values().next().unwrap().as_str().unwrap();
    page.browser.call(&format!("/element/{id}/value"), json!({"text": zip}));
    page.see("“My strategy” is now one of your strategies.").reload().see("Add 37").see_no("No copy");
}
