//! A pupil with only a keyboard.

use super::page::{ENTER, Page};
use super::webdriver::Engine;
use super::{join_page, play_league_against_bees};
use crate::server::serve;
use crate::support::{Place, assert_has};

fn add(page: &Page, button: &str, block: &str) {
    page.choose(button).keys(block).keys(ENTER);
}

/// Leaves the page in Build, with two blocks, of which one adds 37.
pub fn solve_lesson_and_build(page: &Page) {
    page.choose("Lessons").choose("Always play the middle").see("Give points to the middle").choose("Outline");
    add(page, "Add a block", "Prefer the centre");
    page.see("1. Add 100").choose("Start the match").see("You beat").choose("Close");

    page.choose("My strategies").choose("New strategy").see_no("Start the match");
    add(page, "Add a block", "Sudden death");
    add(page, "Add a block at “next”", "Prefer the centre");
    page.see("Otherwise go to 2 (Prefer the centre).").tab_to("Points").replace_text("37").see("2. Add 37");
    page.choose("Why?").choose("4").see("Runs for this move");
}

#[test]
#[ignore = "needs Chromium"]
fn a_team_goes_from_joining_through_a_lesson_and_its_own_graph_to_the_tournament() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = join_page(Engine::Chromium, &class);
    page.tab_to("Team name").keys("Ants").keys(ENTER).see("Teach a computer to win").choose("Build");

    solve_lesson_and_build(&page);

    page.choose("Hand in").see("is handed in, as version 1");
    assert_has(&place.read("work/hand-ins/team-1.yaml"), &["sudden-death", "next: prefer-center", "points: 37"]);
    page.choose("Play").choose("Column 7*").see("Moves: 2");
    play_league_against_bees(&class);
    page.see("New results").choose("Class").see("Standings").see("Bees");
}
