//! What has no copy outside the browser.

use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::host::Visit;
use crate::studio::testing::Driver;
use crate::testing::{adding, file};

const MARK: &str = "Connect-four, 1 block · no copy yet";

#[test]
fn a_strategy_is_marked_until_its_present_content_is_downloaded() {
    let folder = Location::in_memory();
    let mut driver = Driver::start_in_browser(&folder, "first");
    driver.see_no("No copy*").press("My strategies").press("New strategy").press("Prefer the centre");
    driver.see("No copy: 1").press("My strategies").see(MARK).act_on("My strategy", "Download");
    driver.see_no(MARK).press("Close").see_no("No copy*").press("Prefer the centre").see("No copy: 1");
    driver.press("Undo*").see_no("No copy*");
    Driver::start_in_browser(&folder, "later").see_no("No copy*");
}

#[test]
fn what_is_uploaded_has_a_copy_and_a_class_marks_nothing() {
    let folder = Location::in_memory();
    file(&folder, "own.yaml", &adding(1));
    Driver::start_in_browser(&folder, "first").upload("new.yaml", adding(2)).press("Close").see("No copy: 1");
    Driver::visit(&folder, Visit { is_in_class: true, ..Visit::default() }).see_no("No copy*");
}

#[test]
fn the_top_bar_leads_to_all_that_has_no_copy_and_to_its_download() {
    let folder = Location::in_memory();
    for path in ["a.yaml", "b.yaml", "versions/a/monday.yaml", "hand-ins/ants.yaml"] {
        file(&folder, path, &adding(1));
    }
    let games = file(&folder, "results/001-cup/games.jsonl", "one game");
    file(&folder, ".playgraph/settings.yaml", "solved: [first]");
    let mut driver = Driver::start_in_browser(&folder, "first");
    driver.press("No copy: 6").see("• 2 strategies").see("• The lessons that you have solved").check_page("copies");
    driver.press("Download all").see(&say!("all-has-copy"));
    games.write("two more games").unwrap();
    driver.press("Delete results …").see("• The results of 1 tournament").press("Cancel");
    assert!(games.exists());
    driver.press("Delete results …").press("Delete").see(&say!("results-deleted")).see_no("Delete results …");
    assert!(!games.exists() && folder.join("a.yaml").exists());
}
