//! Work is kept at every edit, and tabs keep in step.

use std::time::Duration;

use serde_json::json;

use super::screen::Hello;
use super::testing::{Database, Tab};

fn with_new_strategy(database: &Database, name: &str) -> Tab {
    let mut tab = Tab::open(database, name);
    tab.press("My strategies").press("New strategy").press("Prefer the centre").fill("Points", "37").see("Add 37");
    tab
}

#[test]
fn an_edit_is_there_after_a_reload_and_on_a_later_visit() {
    let database = Database::default();
    with_new_strategy(&database, "first").press("Play");
    Tab::open(&database, "first").see("Swap seats").press("Build").see("Add 37");
    Tab::open(&database, "later").see("Add 37");
}

#[test]
fn two_tabs_edit_one_strategy_and_neither_overwrites_the_other() {
    let database = Database::default();
    let mut first = with_new_strategy(&database, "first");
    let mut second = Tab::open(&database, "second");
    second.press("Sudden death");
    first.fill("Points", "38").see("If I win");
    second.see("Add 38");
    let saved = database.files().yaml_files().unwrap()[0].read_text().unwrap();
    assert!(saved.contains("sudden-death") && saved.contains("points: 38"), "{saved}");
}

#[test]
fn a_full_storage_is_shown_until_the_work_is_kept() {
    let database = Database::default();
    let mut tab = with_new_strategy(&database, "first");
    database.set_full(true);
    tab.fill("Points", "38").see("is not keeping your work");
    database.set_full(false);
    tab.see_no("is not keeping your work");
    Tab::open(&database, "later").see("Add 38");
}

#[test]
fn the_opponent_still_moves_after_the_clock_was_put_back() {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    let mut tab = Tab::open(&Database::default(), "tab");
    tab.put_clock_forward(YEAR).press("Play").put_clock_back(YEAR);
    tab.send(json!({"key": {"key": "4"}})).see("is thinking").see("Your turn");
}

#[test]
fn a_start_after_failures_opens_no_work_and_loses_none() {
    let database = Database::default();
    with_new_strategy(&database, "first");
    let mut tab = Tab::greeting(&database, Hello { tab: "first".to_owned(), is_recovering: true, ..Hello::default() });
    assert!(!tab.see("My strategies").words().contains("Add 37"));
    tab.press("My strategies").press("My strategy").see("Add 37");
}

#[test]
fn the_own_strategy_is_back_after_a_look_at_another_game() {
    let mut tab = with_new_strategy(&Database::default(), "first");
    tab.press("Connect-four").press("Chess").see_no("Add 37").press("Chess").press("Connect-four").see("Add 37");
}
