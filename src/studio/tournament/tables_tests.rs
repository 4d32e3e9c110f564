//! The screen with more than two firms in a market.

use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::studio::testing::Driver;
use crate::testing::{file, user_of};

/// Two teams, for markets of four. Its file dates from when there were two firms.
fn at_setup() -> (Location, Driver) {
    let folder = Location::in_memory();
    for (name, stem) in [("Ants", "premium"), ("Bees", "undercutter")] {
        file(&folder, &format!("hand-ins/{name}.yaml"), &format!("name: {name}\ngame: price-war\n{}", user_of(stem)));
    }
    let yaml = "game: price-war\nscenario: {firms: 4, rounds: 3}\nsystem: knockout\ngames: 5\nplayers: [hand-ins/]";
    file(&folder, "tournament.yaml", yaml);
    let mut driver = Driver::start_in(&folder, None);
    if driver.shows(&say!("who-lead")) {
        driver.press(&say!("who-lead"));
    }
    driver.press(&say!("screen-tournament"));
    (folder, driver)
}

#[test]
fn a_small_field_is_filled_up_with_bundled_firms() {
    let (_, mut driver) = at_setup();
    driver.see(&say!("tables-tick-more", firms = 4_usize, missing = 2_usize)).see_no(&say!("system-knockout"));
    assert!(!driver.is_enabled(&say!("run")));
    driver.press(&say!("tables-fill-up"));
    driver.see(&say!("tables-plan", firms = 4_usize, each = 5_u64, markets = text!("count-markets", count = 5_u64)));
    driver.press(&say!("run")).finish_work().press(&say!("standings"));
    driver.see("Ants").see("Matcher").see(&say!("tables-column-ahead")).see_no(&say!("column-duels-won"));
}

#[test]
fn any_firms_choice_in_any_market_can_be_explained() {
    let (_, mut driver) = at_setup();
    driver.press(&say!("tables-fill-up")).press(&say!("run")).finish_work();
    driver.press(&say!("tables-markets-tab")).press(&say!("tables-markets-of", name = "Bees")).finish_work();
    driver.press(&say!("tables-next-market")).finish_work();
    assert!(driver.is_chosen(&say!("tables-market-numbered", number = 2_u64)));
    for name in ["Ants", "Bees", "Ants"] {
        driver.press(&say!("tables-choice-of", name = name));
    }
    driver
        .press(&say!("why-that-move"))
        .finish_work()
        .see("Add the points of Premium")
        .see_no(&say!("tables-next-market"));
}
