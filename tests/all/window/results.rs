//! Tournaments and their results, in the window.

use super::driver::Window;
use crate::support::{Place, fond_of};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_set_up_follows_a_replaced_hand_in_and_a_click_loses_no_broken_one() {
    let place = Place::new();
    place.write("work/hand-ins/a.yaml", fond_of(1, "Ants"));
    place.write("work/hand-ins/bees/ours.yaml", fond_of(2, "Bees"));
    place.write("work/hand-ins/c.yaml", "nodes: [");
    let window = Window::open(place);
    window.click("Tournament");
    window.see("Bees");
    for name in ["Wasp", "Moth"] {
        window.place.write("work/hand-ins/bees/ours.yaml", fond_of(2, name));
        window.see(name);
    }
    window.click("hand-ins/c.yaml");
    window.click("Start the tournament");
    window.see("Left out: hand-ins/c.yaml*");
}
