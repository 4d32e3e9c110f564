//! A team invents a game on a tablet.

use super::{TABLET, joined};
use crate::server::serve;
use crate::support::Place;

#[test]
#[ignore = "needs Chromium and axe-core"]
fn fingers_paint_a_board_change_a_rule_and_win_by_it() {
    let place = Place::new();
    let class = serve(&place, "");
    let page = joined(TABLET, &class, "Ants");
    page.press("Connect-four").press("Invent a game").press("An empty board").see_no("Start from a game");
    page.fill("Name of the game", "Ant hill").press("a1: empty").press("b1: empty").audit("the designer's board");

    page.press("Rules").press("4 (ending 1)").press("3").see("Your turn").audit("the designer's rules");
    page.reload().see("Ant hill").press("c1*").see("You win!");
}
