//! A pupil with only a tablet.

use serde_json::json;

use super::page::{Page, Spot, line};
use super::{TABLET, joined, play_league_against_bees};
use crate::server::serve;
use crate::support::{Place, assert_has};

/// The first line of its title will do.
pub fn block(page: &Page, title: &str) -> Spot {
    page.spot("[data-card] text", title)
}

fn width_of_blocks(page: &Page) -> f64 {
    page.value_of("document.querySelector('.camera').getBoundingClientRect().width").as_f64().unwrap()
}

fn count(page: &Page, selector: &str) -> u64 {
    page.value_of(&format!("document.querySelectorAll('{selector}').length")).as_u64().unwrap()
}

/// Leaves the page in Build, with two blocks, of which one adds 37.
pub fn solve_lessons_and_build(page: &Page) {
    page.press("Lessons").press("Always play the middle").see("Give points to the middle");
    page.press("Prefer the centre").see("Add 100").press("Start the match").see("You beat").press("Next opponent");
    page.see("overlooks its own four in a row");
    let wire = page.spot("[data-wire]", "");
    page.drag(page.control("Sudden death"), wire)
        .see("If I win")
        .press("Start the match")
        .see("You beat")
        .press("Close");

    page.press("My strategies").press("New strategy").see_no("Start the match");
    let [x, y] = page.spot(".canvas", "*");
    page.press("Sudden death").see("If I win");
    page.drag(page.control("Prefer the centre"), [x + 60, y + 60]).see("Add 100");
    assert_eq!(count(page, "[data-wire]"), 1);
    page.tap(page.spot("[data-card] text", "next")).tap(block(page, "Add 100*"));
    page.until("the new wire", || (count(page, "[data-wire]") == 2).then_some(()));
    page.fill("Points", "37").see("Add 37");
}

#[test]
#[ignore = "needs Chromium"]
fn a_team_goes_from_joining_through_lessons_and_its_own_graph_to_the_tournament() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = joined(TABLET, &class, "<b>Ants</b>");

    solve_lessons_and_build(&page);

    page.reload().see("Add 37").press("Hand in").see("is handed in, as version 1");
    assert_has(&place.read("work/hand-ins/team-1.yaml"), &["sudden-death", "next: prefer-center", "points: 37"]);
    play_league_against_bees(&class);
    page.see("New results").press("Class").see("Standings").see("Bees").see("<b>Ants</b>");
    page.press("Pairings and games").see("Next game");
}

#[test]
#[ignore = "needs Chromium"]
fn fingers_move_blocks_and_the_view_and_the_session_hears_only_the_end() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = joined(TABLET, &class, "Ants");
    let before = block(&page, "For each direction");
    page.value_of(
        "void (window.sent = [], WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
            apply: (send, socket, [event]) => (sent.push(event), send.call(socket, event)),
        }))",
    );
    let to = [before[0] + 90, before[1] + 260];
    page.drag(before, to).see("Average Joe (copy)");
    let after = block(&page, "For each direction");
    assert!((after[0] - to[0]).abs() <= 10 && (after[1] - to[1]).abs() <= 10, "{after:?} is not at {to:?}");
    assert_eq!(page.value_of("sent.filter((event) => event.includes('\"made\"')).length"), json!(1));

    let ([x, y], width) = (page.spot(".canvas", "*"), width_of_blocks(&page));
    page.stroke(&[&line([x - 40, y], [x - 80, y]), &line([x + 40, y], [x + 80, y])]);
    let growth = width_of_blocks(&page) / width;
    assert!((1.7..2.3).contains(&growth), "pinching made it {growth} times as large");
}
