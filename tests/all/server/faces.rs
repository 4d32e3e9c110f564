//! A team's mascot, from the picker to its entry and the standings.

use super::{hand_in, play, serve, teams};
use crate::support::{Place, assert_has, fond_of};

const ENTRY: &str = "work/hand-ins/team-1.yaml";

#[test]
fn a_mascot_that_is_chosen_after_a_hand_in_reaches_that_entry_and_later_ones() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let mut tab = class.team(&ants);
    tab.press("Choose your team’s mascot").press("Penguin").press("Purple").press("Take this one");
    tab.see_no("Choose your team’s mascot");
    assert_has(&place.read(ENTRY), &["name: Ants", "mascot: penguin", "colour: purple"]);

    drop((tab, class));
    let class = serve(&place, "");
    assert_eq!(hand_in(&class, &ants, &fond_of(5, "From a laptop")).0, 200);
    assert_has(&place.read(ENTRY), &["mascot: penguin", "colour: purple"]);
    class.team(&ants).press("Class").see("Change mascot");
}

#[test]
fn the_standings_have_a_face_for_each_team() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Bees", "Cats"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    assert_eq!(leader.html().matches(r#"<svg class="face""#).count(), 3);
}
